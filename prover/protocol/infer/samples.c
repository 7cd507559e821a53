#include "prover/protocol/infer/samples.h"

#include <string.h>

Batch *batch_new(const Instance *instance, FeatureList features, GBytes *const *states,
                 uint32_t count) {
  Arena *arena = arena_new();
  Batch *batch = ARENA_NEW(arena, Batch);
  *batch =
      (Batch){.instance = instance,
              .arena = arena,
              .cells = ARENA_ARRAY(arena, StateSet, instance->state_cells * instance->largest + 1),
              .tables = ARENA_ARRAY(arena, StateSet *, features.count + 1)};
  for (uint32_t at = 0; at < count; at++) {
    const Element *state = g_bytes_get_data(states[at], NULL);
    StateSet bit = (StateSet)1 << at;
    batch->all |= bit;
    for (uint32_t cell = 0; cell < instance->state_cells; cell++)
      batch->cells[cell * instance->largest + state[cell]] |= bit;
  }
  return batch;
}

void batch_free(Batch *batch) {
  arena_free(batch->arena);
}

/* Evaluation */

static StateSet where_equal(Attempt *attempt, const Batch *batch, const Term *term, Element value);

/* The arguments before number `at` have selected the row `row` of the function's cells. */
static StateSet where_cell_equal(Attempt *attempt, const Batch *batch, const Term *term,
                                 Element value, uint32_t at, uint32_t row) {
  const Instance *instance = batch->instance;
  if (at == term->operands.count) {
    uint32_t cell = instance->first_cell[function_of(term)->index] + row;
    return batch->cells[cell * instance->largest + value];
  }
  const Term *argument = term->operands.items[at];
  uint32_t size = instance_size(instance, argument->sort);
  StateSet states = 0;
  for (uint32_t element = 0; element < size; element++) {
    StateSet selecting = where_equal(attempt, batch, argument, element);
    if (selecting)
      states |=
          selecting & where_cell_equal(attempt, batch, term, value, at + 1, row * size + element);
  }
  return states;
}

static StateSet where_true(Attempt *attempt, const Batch *batch, const Term *term) {
  const Term *const *operands = term->operands.items;
  StateSet states = term->kind == TERM_AND || term->kind == TERM_FORALL ? batch->all : 0;
  if (term->kind == TERM_FORALL) {
    TermList variables = term_bound_variables(term);
    tuple_first(attempt, variables);
    do
      states &= where_equal(attempt, batch, term_body(term), true);
    while (states && tuple_next(attempt, batch->instance, variables));
  } else if (term->kind == TERM_EQUAL) {
    for (uint32_t value = 0; value < instance_size(batch->instance, operands[0]->sort); value++)
      states |= where_equal(attempt, batch, operands[0], value) &
                where_equal(attempt, batch, operands[1], value);
  } else if (term->kind == TERM_AND) {
    LIST_EACH (operand, term->operands)
      states &= where_equal(attempt, batch, operand, true);
  } else {
    g_assert(term->kind == TERM_OR);
    LIST_EACH (operand, term->operands)
      states |= where_equal(attempt, batch, operand, true);
  }
  return states;
}

static StateSet where_equal(Attempt *attempt, const Batch *batch, const Term *term, Element value) {
  const Term *const *operands = term->operands.items;
  attempt->work++;
  if (function_of(term))
    return where_cell_equal(attempt, batch, term, value, 0, 0);
  if (term->kind == TERM_APPLY)
    return tuple_element(attempt, term) == value ? batch->all : 0;
  if (term->kind == TERM_CONSTANT)
    return term_is_true(term) == value ? batch->all : 0;
  if (term->kind == TERM_NOT)
    return where_equal(attempt, batch, operands[0], !value);
  if (term->kind == TERM_IF) {
    StateSet condition = where_equal(attempt, batch, operands[0], true);
    return (condition & where_equal(attempt, batch, operands[1], value)) |
           (~condition & where_equal(attempt, batch, operands[2], value));
  }
  StateSet states = where_true(attempt, batch, term);
  return value ? states : batch->all & ~states;
}

static void fill_table(Attempt *attempt, Batch *batch, const Feature *feature) {
  StateSet *table =
      ARENA_ARRAY(batch->arena, StateSet, instance_tuples(batch->instance, feature->parameters));
  batch->tables[feature->index] = table;
  tuple_first(attempt, feature->parameters);
  do
    *table++ = where_equal(attempt, batch, feature->formula, true);
  while (tuple_next(attempt, batch->instance, feature->parameters));
}

StateSet batch_satisfying(Attempt *attempt, Batch *batch, const Literal *literal,
                          const Element *elements) {
  const Feature *feature = literal->feature;
  if (!batch->tables[feature->index])
    fill_table(attempt, batch, feature);
  uint32_t row = 0;
  for (uint32_t at = 0; at < feature->parameters.count; at++)
    row = row * instance_size(batch->instance, feature->parameters.items[at]->sort) +
          elements[literal->variables[at]];
  attempt->work++;
  StateSet states = batch->tables[feature->index][row];
  return literal->holds ? states : batch->all & ~states;
}

/* Matching */

/* One step of a search: try each element for a variable, or test a literal. */
typedef struct Instruction {
  const Literal *literal; /* NULL to choose */
  uint8_t variable;
  Sort sort;
} Instruction;

typedef struct Matcher {
  Attempt *attempt;
  Instruction plan[CUBE_MOST_LITERALS * (FEATURE_MOST_PARAMETERS + 1)];
  uint32_t length;
  Batch *batch;
  Match *match;
} Matcher;

static int count_unbound(const Literal *literal, uint64_t bound) {
  int count = 0;
  for (uint32_t at = 0; at < literal->feature->parameters.count; at++)
    count += !(bound >> literal->variables[at] & 1);
  return count;
}

/* Takes next the literal that needs the fewest further choices. */
static void make_plan(Matcher *matcher, const Cube *cube) {
  uint64_t bound = 0;
  bool is_planned[CUBE_MOST_LITERALS] = {0};
  for (uint32_t round = 0; round < cube->count; round++) {
    uint32_t best = 0;
    while (is_planned[best])
      best++;
    for (uint32_t at = best + 1; at < cube->count; at++)
      if (!is_planned[at] &&
          count_unbound(&cube->literals[at], bound) < count_unbound(&cube->literals[best], bound))
        best = at;
    is_planned[best] = true;
    const Literal *literal = &cube->literals[best];
    LIST_EACH (parameter, literal->feature->parameters) {
      uint8_t variable = literal->variables[parameter_index];
      if (!(bound >> variable & 1))
        matcher->plan[matcher->length++] =
            (Instruction){.variable = variable, .sort = parameter->sort};
      bound |= (uint64_t)1 << variable;
    }
    matcher->plan[matcher->length++] = (Instruction){.literal = literal};
  }
}

static bool follow_plan(Matcher *matcher, uint32_t at, StateSet states) {
  Element *elements = matcher->match->elements;
  for (; at < matcher->length && matcher->plan[at].literal; at++) {
    states &=
        batch_satisfying(matcher->attempt, matcher->batch, matcher->plan[at].literal, elements);
    if (!states)
      return false;
  }
  if (at == matcher->length) {
    matcher->match->states = states;
    return true;
  }
  Instruction choice = matcher->plan[at];
  uint32_t size = instance_size(matcher->batch->instance, choice.sort);
  for (uint32_t element = 0; element < size; element++) {
    elements[choice.variable] = element;
    if (follow_plan(matcher, at + 1, states))
      return true;
  }
  return false;
}

bool samples_match(Attempt *attempt, Batch *const *batches, uint32_t count, const Cube *cube,
                   Match *match) {
  Matcher matcher = {.attempt = attempt, .match = match};
  make_plan(&matcher, cube);
  memset(match->elements, ELEMENT_UNKNOWN, sizeof match->elements);
  for (match->batch = count; match->batch-- > 0;) {
    matcher.batch = batches[match->batch];
    if (follow_plan(&matcher, 0, matcher.batch->all))
      return true;
  }
  return false;
}
