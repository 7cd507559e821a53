#include "prover/engine/explain/annotation.h"

#include "core/calculus/expr.h"
#include "prover/engine/explain/notation.h"
#include "prover/engine/guarantee/difference.h"
#include "prover/engine/state/ownership.h"

#include <string.h>

enum { CLASS_TEST_DEPTH = 3, MAX_FACTS_COMPARED = 40 };

typedef struct Snapshot {
  Span span;
  StateList states;
} Snapshot;

void annotation_record(Proof *proof, Span span, StateList states) {
  if (!proof->analysis->options.wants_annotations || !obligations_are_checked(proof))
    return;
  Snapshot snapshot = {span, LIST_COPY(proof->arena, states)};
  LIST_PUSH(proof->arena, &proof->sink->snapshots,
            arena_copy(proof->arena, &snapshot, sizeof snapshot));
}

typedef struct Variables {
  Arena *arena;
  VariableList all;
} Variables;

static void note_variables(const Expr *expr, void *context) {
  Variables *variables = context;
  if (expr->kind == EXPR_BLOCK)
    LIST_APPEND(variables->arena, &variables->all, expr->block.locals);
  for (uint32_t index = 0; expr->kind == EXPR_TRY && index < expr->attempt.handlers.count;
       index++) {
    if (expr->attempt.handlers.items[index].value)
      LIST_PUSH(variables->arena, &variables->all, expr->attempt.handlers.items[index].value);
  }
}

static const char *operand_text(Proof *proof, State state, const Term *term) {
  const char *text = notation_term(proof, state, term);
  bool is_loose = term->kind == TERM_IF || (term->sort == SORT_BOOLEAN && term->operands.count > 0);
  return is_loose ? arena_format(proof->arena, "(%s)", text) : text;
}

static void append_equation(Proof *proof, GString *text, State state, const char *name,
                            const Term *value) {
  if (notation_is_internal(proof, value))
    return;
  const char *spelled = operand_text(proof, state, value);
  if (strcmp(name, spelled) != 0)
    g_string_append_printf(text, " && %s == %s", name, spelled);
  else if (value->kind == TERM_CONSTANT && value->sort == SORT_REFERENCE &&
           !g_str_equal(name, "this"))
    g_string_append_printf(text, " && \\fresh(%s)", name);
}

static bool mentions_classes(Proof *proof, const Term *fact, unsigned depth) {
  if (fact->kind == TERM_APPLY)
    return fact->symbol == proof->symbols->class_of && fact->operands.items[0]->range.high > 0;
  LIST_EACH (operand, fact->operands) {
    if (depth > 0 && mentions_classes(proof, operand, depth - 1))
      return true;
  }
  return false;
}

static bool is_plain_to_see(Proof *proof, State state, const Term *fact) {
  if (mentions_classes(proof, fact, CLASS_TEST_DEPTH))
    return true;
  for (uint32_t index = 0; fact->kind == TERM_EQUAL && index < fact->operands.count; index++) {
    const Allocation *made = object_allocation(proof, fact->operands.items[index]);
    if (made && type_is_subtype(made->type, type_of_class(proof->program->throwable)))
      return true;
  }
  LIST_EACH (exception, proof->symbols->thrown) {
    if (fact == value_is_non_null(proof, exception))
      return true;
  }
  LIST_EACH (chunk, state.chunks) {
    if (!chunk.layout)
      continue;
    Place place = ownership_place(chunk);
    if (fact == value_is_non_null(proof, place.object) ||
        (chunk.arguments.count > 1 && fact == term_equal(proof->terms, chunk.arguments.items[1],
                                                         memory_read(proof, state.memory, place))))
      return true;
  }
  return g_str_equal(notation_term(proof, state, fact), "this != null");
}

/* The conjuncts of `fact` that mean something to a reader, or NULL if there are none. */
static const Term *readable_part(Proof *proof, const Term *fact) {
  if (fact->kind != TERM_AND)
    return notation_is_internal(proof, fact) ? NULL : fact;
  TermList readable = {0};
  LIST_EACH (conjunct, fact->operands) {
    if (!notation_is_internal(proof, conjunct))
      LIST_PUSH(proof->arena, &readable, conjunct);
  }
  return readable.count > 0 ? term_all(proof->terms, readable) : NULL;
}

/* The facts of the path, less those that the rest of the state shows or that the others imply. */
static TermList telling_facts(Proof *proof, State state) {
  TermList facts = path_facts_since(proof->terms, state.path, NULL);
  LIST_EACH (fact, facts) {
    const Term *readable = readable_part(proof, fact);
    facts.items[fact_index] =
        readable && !is_plain_to_see(proof, state, readable) ? readable : NULL;
  }
  for (uint32_t index = facts.count; facts.count <= MAX_FACTS_COMPARED && index-- > 0;) {
    const Path *others = NULL;
    LIST_EACH (fact, facts) {
      if (fact && fact_index != index && fact->theories == 0)
        others = path_assume(proof->terms, others, fact);
    }
    if (facts.items[index] && solver_knows(proof->solver, others, facts.items[index]))
      facts.items[index] = NULL;
  }
  return facts;
}

static void append_facts(Proof *proof, GString *text, State state) {
  TermList facts = telling_facts(proof, state);
  LIST_EACH (fact, facts) {
    if (!fact)
      continue;
    bool is_loose = fact->kind == TERM_OR || fact->kind == TERM_IF;
    g_string_append_printf(text, is_loose ? " && (%s)" : " && %s",
                           notation_term(proof, state, fact));
  }
}

static void append_writes(Proof *proof, GString *text, State state) {
  DifferenceList differences = differences_from(
      proof, state.memory, (Baseline){proof->symbols->entry_memory, proof->symbols->clock});
  LIST_EACH (difference, differences) {
    const Class *owner = difference.place.field->owner;
    if (!difference.cause && (!owner || owner->origin != ORIGIN_LIBRARY))
      append_equation(proof, text, state, notation_location(proof, state, difference.place),
                      difference.after);
  }
}

static const char *disjunct_of(Proof *proof, State state, VariableList variables) {
  g_autoptr(GString) text = g_string_new(notation_flow(proof, state));
  if (state.flow.kind == FLOW_RETURN && state.value)
    append_equation(proof, text, state, "\\result", state.value);
  append_facts(proof, text, state);
  LIST_EACH (variable, variables) {
    const Term *value = store_get(state.store, variable->slot);
    if (value && variable->name && variable->role != VARIABLE_TEMPORARY &&
        !g_str_equal(variable->name, "this$0"))
      append_equation(proof, text, state, variable->name, value);
  }
  if (proof->policy.is_closed)
    g_string_append_printf(text, " ** %s", notation_owned(proof, state));
  else
    append_writes(proof, text, state);
  return arena_text(proof->sink->arena, text->str, text->len);
}

static Annotation *annotation_at(Proof *proof, Span span) {
  Result *result = proof->sink->result;
  uint32_t place = 0;
  while (place < result->annotations.count &&
         result->annotations.items[place].statement.end < span.end)
    place++;
  for (; place < result->annotations.count &&
         result->annotations.items[place].statement.end == span.end;
       place++) {
    if (result->annotations.items[place].statement.start == span.start)
      return &result->annotations.items[place];
  }
  LIST_PUSH(proof->sink->arena, &result->annotations, (Annotation){0});
  Annotation *items = result->annotations.items;
  memmove(items + place + 1, items + place,
          (result->annotations.count - 1 - place) * sizeof *items);
  items[place] = (Annotation){span};
  return &items[place];
}

static void add_disjunct(Proof *proof, Annotation *annotation, const char *disjunct) {
  LIST_EACH (known, annotation->disjuncts) {
    if (strcmp(known, disjunct) == 0)
      return;
  }
  LIST_PUSH(proof->sink->arena, &annotation->disjuncts, disjunct);
}

void annotation_finish(Proof *proof) {
  Variables variables = {proof->arena, LIST_COPY(proof->arena, proof->method->parameters)};
  if (proof->sink->snapshots.count > 0)
    expr_walk(proof->method->body, note_variables, &variables);
  proof->symbols->shown_variables = variables.all;
  LIST_EACH (snapshot, proof->sink->snapshots) {
    Annotation *annotation = annotation_at(proof, snapshot->span);
    LIST_EACH (state, snapshot->states) {
      if (state_is_feasible(proof, state))
        add_disjunct(proof, annotation, disjunct_of(proof, state, variables.all));
    }
  }
}
