#include "prover/heap/model/two_valued.h"

#include "prover/heap/formula/profile.h"
#include "prover/heap/formula/rewrite.h"
#include "prover/heap/model/diagram.h"

/* Each parameter of a recursive predicate has three neighbouring levels. Other variables follow. */
typedef enum { ROLE_PARAMETER, ROLE_BETWEEN, ROLE_ARGUMENT, ROLE_COUNT } Role;

enum {
  MOST_PARAMETERS = 64,
  FIRST_LOCAL = ROLE_COUNT * MOST_PARAMETERS,
  MOST_LEVELS = 1024,
  MOST_STEPS = 400000,
  MOST_CASES = 20000,
  MOST_DEPTH = 200,
};

typedef struct Solution {
  HeapProver *prover;
  Arena *arena;
  DiagramTable *table;
  GHashTable *closures; /* by recursive definition; false while it is being worked out */
  Diagram variables[MOST_LEVELS];
  uint32_t next_level;
  uint32_t cases;
  uint32_t depth;
} Solution;

/* When is each of `variables` not null? */
typedef struct Values {
  TermList variables;
  LIST(Diagram) diagrams;
} Values;

static void bind_variable(Solution *solution, Values *values, const Term *variable, Diagram value) {
  LIST_PUSH(solution->arena, &values->variables, variable);
  LIST_PUSH(solution->arena, &values->diagrams, value);
}

/* Null, and whatever is no reference, count as false. */
static Diagram value_of(const Values *values, const Term *term) {
  int at = terms_find(values->variables, term);
  return at < 0 ? DIAGRAM_FALSE : values->diagrams.items[at];
}

static Diagram level_of(const Solution *solution, uint32_t position, Role role) {
  return solution->variables[ROLE_COUNT * position + role];
}

static Diagram of_instance(Solution *solution, Chunk instance, const Values *values);

/* The conjunction of `heap` but for the chunk `skipped`, with its existentials added to `values`
 * and not yet bound. */
static Diagram of_parts(Solution *solution, SymbolicHeap heap, Values *values,
                        const Chunk *skipped) {
  DiagramTable *table = solution->table;
  if (!heap_is_plain(heap) || chunks_count_instances(heap.chunks) < heap.chunks.count ||
      ++solution->cases > MOST_CASES ||
      solution->next_level + heap.existentials.count > MOST_LEVELS)
    return DIAGRAM_FALSE;
  LIST_EACH (existential, heap.existentials) {
    if (terms_find(values->variables, existential) < 0)
      bind_variable(solution, values, existential, solution->variables[solution->next_level++]);
  }
  Diagram all = DIAGRAM_TRUE;
  LIST_EACH (conjunct, heap.pure) {
    Literal literal;
    literal_of(conjunct.fact, &literal);
    Diagram is_equal =
        diagram_equal(table, value_of(values, literal.left), value_of(values, literal.right));
    all = diagram_and(table, all, literal.is_equal ? is_equal : diagram_not(table, is_equal));
  }
  for (uint32_t at = 0; at < heap.chunks.count && all != DIAGRAM_FALSE; at++) {
    if (&heap.chunks.items[at] != skipped)
      all = diagram_and(table, all, of_instance(solution, heap.chunks.items[at], values));
  }
  return all;
}

/* Binds the variables from `first` on, and frees their levels. */
static Diagram bind_locals(Solution *solution, Diagram diagram, uint32_t first) {
  solution->next_level = first;
  return diagram_replace(solution->table, diagram, solution->variables, first);
}

static Diagram of_case(Solution *solution, SymbolicHeap body, Values values) {
  uint32_t first = solution->next_level;
  values.variables = LIST_COPY(solution->arena, values.variables);
  values.diagrams = LIST_COPY(solution->arena, values.diagrams);
  return bind_locals(solution, of_parts(solution, body, &values, NULL), first);
}

/* How the parameters of a case are related to the arguments of its `recursion`. */
static Diagram of_step(Solution *solution, SymbolicHeap body, const Chunk *recursion,
                       Values values) {
  DiagramTable *table = solution->table;
  uint32_t first = solution->next_level;
  values.variables = LIST_COPY(solution->arena, values.variables);
  values.diagrams = LIST_COPY(solution->arena, values.diagrams);
  LIST_EACH (argument, recursion->arguments) {
    if (terms_find(body.existentials, argument) >= 0 && terms_find(values.variables, argument) < 0)
      bind_variable(solution, &values, argument, level_of(solution, argument_index, ROLE_ARGUMENT));
  }
  Diagram step = of_parts(solution, body, &values, recursion);
  LIST_EACH (argument, recursion->arguments) {
    if (argument->sort == SORT_REFERENCE)
      step = diagram_and(table, step,
                         diagram_equal(table, value_of(&values, argument),
                                       level_of(solution, argument_index, ROLE_ARGUMENT)));
  }
  return bind_locals(solution, step, first);
}

/* `diagram`, with the variables of each role in the place that `roles` gives it; ROLE_COUNT lets
 * them have either value. */
static Diagram recast(Solution *solution, Diagram diagram, const Role roles[ROLE_COUNT]) {
  Diagram replacements[FIRST_LOCAL];
  for (uint32_t level = 0; level < FIRST_LOCAL; level++) {
    Role role = roles[level % ROLE_COUNT];
    replacements[level] =
        role == ROLE_COUNT ? DIAGRAM_EITHER : level_of(solution, level / ROLE_COUNT, role);
  }
  return diagram_replace(solution->table, diagram, replacements, FIRST_LOCAL);
}

/* `step` from the parameters to some values between, and `rest` from there on. */
static Diagram chained(Solution *solution, Diagram step, Diagram rest) {
  static const Role TO_BETWEEN[] = {ROLE_PARAMETER, ROLE_BETWEEN, ROLE_BETWEEN};
  static const Role FROM_BETWEEN[] = {ROLE_BETWEEN, ROLE_BETWEEN, ROLE_ARGUMENT};
  static const Role ANY_BETWEEN[] = {ROLE_PARAMETER, ROLE_COUNT, ROLE_ARGUMENT};
  Diagram front = recast(solution, step, TO_BETWEEN);
  return recast(solution, diagram_and(solution->table, front, recast(solution, rest, FROM_BETWEEN)),
                ANY_BETWEEN);
}

static const Chunk *direct_recursion(SymbolicHeap body, const Definition *definition) {
  LIST_EACH (chunk, body.chunks) {
    if (chunk.definition == definition)
      return &body.chunks.items[chunk_index];
  }
  return NULL;
}

/* The parameters for which a recursive predicate holds. */
static Diagram closure_of(Solution *solution, const Profile *profile) {
  DiagramTable *table = solution->table;
  const Definition *definition = profile->definition;
  void *known = NULL;
  if (g_hash_table_lookup_extended(solution->closures, definition, NULL, &known))
    return GPOINTER_TO_UINT(known);
  g_hash_table_insert(solution->closures, (void *)definition, GUINT_TO_POINTER(DIAGRAM_FALSE));
  Values values = {0};
  LIST_EACH (parameter, definition->parameters)
    bind_variable(solution, &values, parameter,
                  level_of(solution, parameter_index, ROLE_PARAMETER));
  Diagram reached = DIAGRAM_FALSE;
  Diagram step = DIAGRAM_FALSE;
  LIST_EACH (body, profile->cases) {
    const Chunk *recursion = direct_recursion(body, definition);
    if (recursion)
      step = diagram_or(table, step, of_step(solution, body, recursion, values));
    else
      reached = diagram_or(table, reached, of_case(solution, body, values));
  }
  for (Diagram before = DIAGRAM_FALSE; reached != before && !diagram_table_is_full(table);) {
    before = reached;
    reached = diagram_or(table, reached, chained(solution, step, reached));
    step = chained(solution, step, step);
  }
  g_hash_table_insert(solution->closures, (void *)definition, GUINT_TO_POINTER(reached));
  return reached;
}

static Diagram of_recursive(Solution *solution, const Profile *profile, const Values *arguments) {
  if (arguments->diagrams.count > MOST_PARAMETERS)
    return DIAGRAM_FALSE;
  Diagram replacements[FIRST_LOCAL] = {0};
  LIST_EACH (argument, arguments->diagrams)
    replacements[ROLE_COUNT * argument_index + ROLE_PARAMETER] = argument;
  return diagram_replace(solution->table, closure_of(solution, profile), replacements, FIRST_LOCAL);
}

static Diagram of_instance(Solution *solution, Chunk instance, const Values *values) {
  if (solution->depth == MOST_DEPTH)
    return DIAGRAM_FALSE;
  const Profile *profile = profile_outline(solution->prover, instance.definition);
  Values arguments = {0};
  LIST_EACH (argument, instance.arguments)
    bind_variable(solution, &arguments, instance.definition->parameters.items[argument_index],
                  value_of(values, argument));
  solution->depth++;
  Diagram any = profile->is_recursive ? of_recursive(solution, profile, &arguments) : DIAGRAM_FALSE;
  for (uint32_t at = 0; !profile->is_recursive && at < profile->cases.count; at++)
    any = diagram_or(solution->table, any, of_case(solution, profile->cases.items[at], arguments));
  solution->depth--;
  return any;
}

bool two_valued_has_model(HeapProver *prover, SymbolicHeap heap) {
  if (heap.chunks.count == 0 || chunks_count_instances(heap.chunks) < heap.chunks.count)
    return false;
  Solution solution = {.prover = prover,
                       .arena = arena_new(),
                       .table = diagram_table_new(MOST_STEPS),
                       .closures = g_hash_table_new(NULL, NULL),
                       .next_level = FIRST_LOCAL};
  for (uint32_t level = 0; level < MOST_LEVELS; level++)
    solution.variables[level] = diagram_variable(solution.table, level);
  TermList variables = LIST_COPY(solution.arena, heap.existentials);
  bool has_model = heap_collect_free(solution.arena, heap, &variables);
  heap.existentials = variables;
  has_model = has_model && of_case(&solution, heap, (Values){0}) != DIAGRAM_FALSE &&
              !diagram_table_is_full(solution.table);
  g_hash_table_unref(solution.closures);
  diagram_table_free(solution.table);
  arena_free(solution.arena);
  return has_model;
}
