#include "tests/unit/support/small_heaps.h"

#include <stdint.h>

enum { NIL, X, Y, U, W }; /* the variables of a case */
enum { FREE_VARIABLES = 3, MOST_VARIABLES = 6, MOST_LOCATIONS = 5 };

static int pick(GRand *random, int count) {
  return g_rand_int_range(random, 0, count);
}

static bool chance(GRand *random, int percent) {
  return pick(random, 100) < percent;
}

static void add_atom(SmallHeap *heap, int predicate, int first, int second, int third) {
  heap->atoms[heap->atom_count++] = (SmallAtom){predicate, {first, second, third}};
}

static void add_literal(SmallHeap *heap, int left, int right, bool is_equal) {
  heap->literals[heap->literal_count++] = (SmallLiteral){left, right, is_equal};
}

static SmallHeap base_case(GRand *random) {
  SmallHeap body = {.free_count = 2};
  if (chance(random, 70))
    add_literal(&body, X, chance(random, 80) ? Y : NIL, true);
  else
    add_atom(&body, SMALL_CELL, X, Y, NIL);
  return body;
}

/* A step at the front or the back, or two at the front, perhaps with a branch. */
static SmallHeap step_case(GRand *random, int fields, int self) {
  SmallHeap body = {.free_count = 2, .existential_count = 2};
  int next = chance(random, 75) ? self : pick(random, SMALL_PREDICATES);
  int side = fields == 2 ? pick(random, W + 1) : NIL;
  int kind = pick(random, 10);
  if (kind < 2) {
    add_atom(&body, SMALL_CELL, U, Y, side);
    add_atom(&body, next, X, U, NIL);
  } else if (kind < 4 && side != W) {
    add_atom(&body, SMALL_CELL, X, W, side);
    add_atom(&body, SMALL_CELL, W, U, side);
    add_atom(&body, next, U, Y, NIL);
  } else {
    add_atom(&body, SMALL_CELL, X, U, side);
    add_atom(&body, next, U, chance(random, 90) ? Y : X, NIL);
  }
  if (side == W && chance(random, 70))
    add_atom(&body, pick(random, SMALL_PREDICATES), W, chance(random, 50) ? NIL : U, NIL);
  if (chance(random, 35))
    add_literal(&body, X, Y, false);
  if (side != W && body.atom_count < 3)
    body.existential_count = 1;
  return body;
}

SmallTheory small_theory(GRand *random, int fields, bool is_counted) {
  SmallTheory theory = {fields, is_counted};
  for (int predicate = 0; predicate < SMALL_PREDICATES; predicate++) {
    theory.case_counts[predicate] = chance(random, 80) ? 2 : 3;
    theory.cases[predicate][0] = base_case(random);
    for (int at = 1; at < theory.case_counts[predicate]; at++)
      theory.cases[predicate][at] = step_case(random, fields, predicate);
  }
  return theory;
}

/* Atoms along `route`, with now and then a wrong turn. Most are of the `favourite` predicate. */
static void add_chain(GRand *random, const SmallTheory *theory, SmallHeap *heap, const int *route,
                      int length, int favourite) {
  int variables = 1 + heap->free_count + heap->existential_count;
  for (int at = 0; at < length; at++) {
    int predicate = chance(random, 70) ? favourite : pick(random, SMALL_PREDICATES);
    add_atom(heap, chance(random, 30) ? SMALL_CELL : predicate, route[at],
             chance(random, 93) ? route[at + 1] : pick(random, variables),
             chance(random, 70) ? NIL : pick(random, variables));
    SmallAtom *atom = &heap->atoms[at];
    atom->count_kind = theory->is_counted ? pick(random, COUNT_RELATIVE + 1) : COUNT_ANY;
    atom->count = pick(random, 3) - (atom->count_kind == COUNT_RELATIVE);
  }
}

SmallProblem small_problem(GRand *random, const SmallTheory *theory) {
  SmallProblem problem = {{FREE_VARIABLES}, {FREE_VARIABLES}};
  int favourite = pick(random, SMALL_PREDICATES);
  int length = 1 + pick(random, 3);
  int route[] = {1, 2, 3, NIL};
  if (chance(random, 30))
    route[length] = pick(random, length + 1);
  add_chain(random, theory, &problem.premise, route, length, favourite);
  while (problem.premise.literal_count < 2 && chance(random, 35))
    add_literal(&problem.premise, pick(random, 2), 2 + pick(random, 2), chance(random, 20));
  int goal_length = 1 + pick(random, 2);
  int goal_route[] = {1, route[length - 1], NIL};
  if (chance(random, 40)) {
    problem.goal.existential_count = 1;
    goal_route[1] = FREE_VARIABLES + 1;
  }
  goal_route[goal_length] = chance(random, 90) ? route[length] : goal_route[1];
  add_chain(random, theory, &problem.goal, goal_route, goal_length, favourite);
  if (chance(random, 10))
    add_literal(&problem.goal, pick(random, 2), goal_route[1], chance(random, 30));
  return problem;
}

static void print_variable(GString *text, int variable) {
  g_string_append_printf(text, variable == NIL ? " (as nil Loc)" : " v%d", variable);
}

static void print_atom(GString *text, const SmallTheory *theory, SmallAtom atom, int number) {
  g_string_append_printf(text, atom.predicate == SMALL_CELL ? " (pto" : " (p%d", atom.predicate);
  print_variable(text, atom.arguments[0]);
  g_string_append(text, atom.predicate == SMALL_CELL ? " (node" : "");
  print_variable(text, atom.arguments[1]);
  if (atom.predicate == SMALL_CELL && theory->fields == 2)
    print_variable(text, atom.arguments[2]);
  if (atom.predicate == SMALL_CELL)
    g_string_append(text, ")");
  else if (theory->is_counted && atom.count_kind == COUNT_ANY)
    g_string_append_printf(text, " k%d", number);
  else if (theory->is_counted && atom.count_kind == COUNT_CONSTANT)
    g_string_append_printf(text, " %d", atom.count);
  else if (theory->is_counted)
    g_string_append_printf(text, " (+ n %d (- 1))", atom.count + 1);
  g_string_append(text, ")");
}

static void print_heap(GString *text, const SmallTheory *theory, const SmallHeap *heap,
                       bool is_case) {
  g_string_append(text, "\n  (exists (");
  for (int at = 1; at <= heap->existential_count; at++)
    g_string_append_printf(text, "(v%d Loc)", heap->free_count + at);
  for (int at = 0; at < heap->atom_count && theory->is_counted; at++)
    g_string_append_printf(text, heap->atoms[at].predicate == SMALL_CELL ? "" : "(k%d Int)", at);
  g_string_append(text, ") (and");
  for (int at = 0; at < heap->literal_count; at++) {
    g_string_append(text, heap->literals[at].is_equal ? " (=" : " (distinct");
    print_variable(text, heap->literals[at].left);
    print_variable(text, heap->literals[at].right);
    g_string_append(text, ")");
  }
  if (is_case && theory->is_counted) {
    g_string_append(text, " (= n (+ 0");
    for (int at = 0; at < heap->atom_count; at++)
      g_string_append_printf(text, heap->atoms[at].predicate == SMALL_CELL ? " 1" : " k%d", at);
    g_string_append(text, "))");
  }
  g_string_append(text, " (sep emp");
  for (int at = 0; at < heap->atom_count; at++)
    print_atom(text, theory, heap->atoms[at], at);
  g_string_append(text, ")))");
}

char *small_problem_text(const SmallTheory *theory, const SmallProblem *problem) {
  GString *text = g_string_new("(declare-sort Loc 0)\n");
  g_string_append_printf(text, "(declare-datatype Node ((node (next Loc)%s)))\n",
                         theory->fields == 2 ? " (side Loc)" : "");
  g_string_append(text, "(declare-heap (Loc Node))\n(define-funs-rec (");
  for (int predicate = 0; predicate < SMALL_PREDICATES; predicate++)
    g_string_append_printf(text, "(p%d ((v1 Loc) (v2 Loc)%s) Bool)", predicate,
                           theory->is_counted ? " (n Int)" : "");
  g_string_append(text, ") (");
  for (int predicate = 0; predicate < SMALL_PREDICATES; predicate++) {
    g_string_append(text, "\n (or");
    for (int at = 0; at < theory->case_counts[predicate]; at++)
      print_heap(text, theory, &theory->cases[predicate][at], true);
    g_string_append(text, ")");
  }
  g_string_append(text, "))\n(declare-const v1 Loc) (declare-const v2 Loc) (declare-const v3 Loc)\n"
                        "(declare-const n Int)\n(assert");
  print_heap(text, theory, &problem->premise, false);
  g_string_append(text, ")\n(assert (not");
  print_heap(text, theory, &problem->goal, false);
  g_string_append(text, "))\n(check-sat)\n");
  return g_string_free(text, false);
}

/* A footprint is a set of locations, as bits. This has one bit for each footprint. */
typedef uint32_t Footprints;

/* The contents of every location. A heap is the part of that within a footprint. */
typedef struct Memory {
  const SmallTheory *theory;
  int locations;
  int contents[MOST_LOCATIONS + 1][2];
  Footprints holds[SMALL_PREDICATES][MOST_LOCATIONS + 1][MOST_LOCATIONS + 1];
  Footprints of_size[MOST_LOCATIONS + 1];
  int n;
} Memory;

static Footprints separate(Footprints left, Footprints right) {
  Footprints both = 0;
  for (; left; left &= left - 1) {
    for (Footprints rest = right; rest; rest &= rest - 1) {
      int first = __builtin_ctz(left);
      int second = __builtin_ctz(rest);
      both |= first & second ? 0 : 1U << (first | second);
    }
  }
  return both;
}

static Footprints atom_footprints(const Memory *memory, const SmallAtom *atom, const int *values) {
  int first = values[atom->arguments[0]];
  int second = values[atom->arguments[1]];
  if (atom->predicate == SMALL_CELL) {
    bool is_there =
        first != NIL && memory->contents[first][0] == second &&
        (memory->theory->fields == 1 || memory->contents[first][1] == values[atom->arguments[2]]);
    return is_there ? 1U << (1 << (first - 1)) : 0;
  }
  Footprints all = memory->holds[atom->predicate][first][second];
  int size = atom->count + (atom->count_kind == COUNT_RELATIVE ? memory->n : 0);
  if (atom->count_kind == COUNT_ANY)
    return all;
  return 0 <= size && size <= memory->locations ? all & memory->of_size[size] : 0;
}

/* The first `known` of `values` are chosen; tries all values for the others. */
static Footprints heap_footprints(const Memory *memory, const SmallHeap *heap, int *values,
                                  int known) {
  if (known <= heap->free_count + heap->existential_count) {
    Footprints any = 0;
    for (values[known] = 0; values[known] <= memory->locations; values[known]++)
      any |= heap_footprints(memory, heap, values, known + 1);
    return any;
  }
  Footprints all = 1;
  for (int at = 0; at < heap->literal_count; at++) {
    SmallLiteral literal = heap->literals[at];
    all &= (values[literal.left] == values[literal.right]) == literal.is_equal;
  }
  for (int at = 0; at < heap->atom_count && all; at++)
    all = separate(all, atom_footprints(memory, &heap->atoms[at], values));
  return all;
}

static void compute_predicates(Memory *memory) {
  memset(memory->holds, 0, sizeof memory->holds);
  int width = memory->locations + 1;
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (int instance = 0; instance < SMALL_PREDICATES * width * width; instance++) {
      int predicate = instance / (width * width);
      int values[MOST_VARIABLES] = {NIL, instance / width % width, instance % width};
      Footprints *known = &memory->holds[predicate][values[X]][values[Y]];
      for (int at = 0; at < memory->theory->case_counts[predicate]; at++) {
        Footprints found =
            heap_footprints(memory, &memory->theory->cases[predicate][at], values, U);
        has_grown |= (found & ~*known) != 0;
        *known |= found;
      }
    }
  }
}

/* An existential of the goal may need a location that the heap does not mention, to differ
 * from all others. It never does here: each occurs in a cell or an instance, or nowhere. */
static void test_values(const Memory *memory, SmallProblem *problem, int *values) {
  Footprints premise = heap_footprints(memory, &problem->premise, values, FREE_VARIABLES + 1);
  if (!premise)
    return;
  Footprints goal = heap_footprints(memory, &problem->goal, values, FREE_VARIABLES + 1);
  Footprints any = UINT32_MAX >> (32 - (1 << memory->locations));
  problem->is_refuted |= (premise & ~goal) != 0;
  problem->is_refuted_with_frame |= premise & ~goal && premise & ~separate(goal, any);
}

/* Locations are alike, so each variable takes an earlier value or the next new one. */
static void test_stacks(Memory *memory, SmallProblem *problem, int *values, int known,
                        int highest) {
  if (known > FREE_VARIABLES) {
    int limit = memory->theory->is_counted ? memory->locations + 1 : -1;
    for (memory->n = -1; memory->n <= limit; memory->n++)
      test_values(memory, problem, values);
    return;
  }
  for (values[known] = 0; values[known] <= MIN(highest + 1, memory->locations); values[known]++)
    test_stacks(memory, problem, values, known + 1, MAX(highest, values[known]));
}

static bool next_contents(Memory *memory) {
  for (int location = 1; location <= memory->locations; location++) {
    for (int field = 0; field < memory->theory->fields; field++) {
      if (++memory->contents[location][field] <= memory->locations)
        return true;
      memory->contents[location][field] = 0;
    }
  }
  return false;
}

void small_refute(const SmallTheory *theory, SmallProblem *problems, int count, int locations) {
  Memory memory = {theory, locations};
  for (int footprint = 0; footprint < 1 << locations; footprint++)
    memory.of_size[__builtin_popcount((unsigned)footprint)] |= 1U << footprint;
  do {
    compute_predicates(&memory);
    for (int at = 0; at < count; at++) {
      int values[MOST_VARIABLES] = {NIL};
      if (!problems[at].is_refuted_with_frame)
        test_stacks(&memory, &problems[at], values, 1, 0);
    }
  } while (next_contents(&memory));
}
