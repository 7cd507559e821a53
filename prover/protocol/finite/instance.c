#include "prover/protocol/finite/instance.h"

#include <string.h>

enum { MOST_CELLS = 20000 };

Sizes sizes_uniform(const Protocol *protocol, uint32_t size) {
  Sizes sizes = {0};
  for (uint32_t sort = 0; sort < protocol->sorts.count; sort++)
    sizes.of[sort] = protocol->fixed_sizes[sort] ? protocol->fixed_sizes[sort] : size;
  return sizes;
}

uint32_t instance_tuples(const Instance *instance, TermList variables) {
  uint64_t count = 1;
  LIST_EACH (variable, variables)
    count = MIN(count * instance_size(instance, variable->sort), UINT32_MAX);
  return (uint32_t)count;
}

/* Places the choices, or else the other functions. False if there are too many cells. */
static bool lay_out(const Protocol *protocol, Instance *instance, bool are_choices) {
  LIST_EACH (function, protocol->functions) {
    if ((function->kind == FUNCTION_CHOICE) != are_choices)
      continue;
    uint32_t count = instance_tuples(instance, function->parameters);
    if (count > MOST_CELLS - instance->all_cells)
      return false;
    instance->first_cell[function->index] = instance->all_cells;
    instance->all_cells += count;
  }
  return true;
}

const Instance *instance_of(Attempt *attempt, Sizes sizes) {
  LIST_EACH (known, attempt->instances)
    if (memcmp(&known->sizes, &sizes, sizeof sizes) == 0)
      return known;
  const Protocol *protocol = attempt->protocol;
  Instance *instance = ARENA_NEW(attempt->arena, Instance);
  *instance =
      (Instance){.sizes = sizes,
                 .largest = 2,
                 .first_cell = ARENA_ARRAY(attempt->arena, uint32_t, protocol->functions.count)};
  for (uint32_t sort = 0; sort < protocol->sorts.count; sort++)
    instance->largest = MAX(instance->largest, sizes.of[sort]);
  if (instance->largest > PROTOCOL_MOST_ELEMENTS || !lay_out(protocol, instance, false))
    return NULL;
  instance->state_cells = instance->all_cells;
  if (!lay_out(protocol, instance, true))
    return NULL;
  instance->cell_sizes = ARENA_ARRAY(attempt->arena, uint8_t, instance->all_cells + 1);
  instance->is_constant = ARENA_ARRAY(attempt->arena, bool, instance->all_cells + 1);
  LIST_EACH (function, protocol->functions) {
    for (uint32_t row = 0; row < instance_tuples(instance, function->parameters); row++) {
      uint32_t cell = instance->first_cell[function->index] + row;
      instance->cell_sizes[cell] = instance_size(instance, function->symbol->sort);
      instance->is_constant[cell] = function->kind == FUNCTION_STATE && !function->is_mutable;
    }
  }
  LIST_PUSH(attempt->arena, &attempt->instances, instance);
  return instance;
}

void tuple_first(Attempt *attempt, TermList variables) {
  for (uint32_t at = 0; at < variables.count; at++) {
    uint32_t id = variables.items[at]->symbol->id;
    if (id >= attempt->bindings->len)
      g_byte_array_set_size(attempt->bindings, id + 1);
    attempt->bindings->data[id] = 0;
  }
}

bool tuple_next(Attempt *attempt, const Instance *instance, TermList variables) {
  for (uint32_t at = variables.count; at-- > 0;) {
    const Term *variable = variables.items[at];
    Element *element = &attempt->bindings->data[variable->symbol->id];
    if (++*element < instance_size(instance, variable->sort))
      return true;
    *element = 0;
  }
  return false;
}

static Element evaluate_application(Evaluator *evaluator, const Term *term) {
  const Function *function = term->symbol->meaning;
  if (!function)
    return tuple_element(evaluator->attempt, term);
  uint32_t cell = 0;
  for (uint32_t at = 0; at < term->operands.count; at++) {
    const Term *operand = term->operands.items[at];
    Element argument = instance_evaluate(evaluator, operand);
    if (argument == ELEMENT_UNKNOWN)
      return argument;
    cell = cell * instance_size(evaluator->instance, operand->sort) + argument;
  }
  cell += evaluator->instance->first_cell[function->index];
  evaluator->wanted = cell;
  return evaluator->cells[cell];
}

/* A conjunction or disjunction so far. */
typedef struct Junction {
  Element decisive;
  Element value;
  uint32_t wanted;
} Junction;

/* Returns whether the operands that remain matter. */
static bool junction_add(Evaluator *evaluator, Junction *junction, const Term *operand) {
  Element value = instance_evaluate(evaluator, operand);
  if (value == junction->decisive) {
    junction->value = value;
    return false;
  }
  if (value == ELEMENT_UNKNOWN && junction->value != ELEMENT_UNKNOWN) {
    junction->value = value;
    junction->wanted = evaluator->wanted;
    return evaluator->is_thorough;
  }
  return true;
}

static Element evaluate_junction(Evaluator *evaluator, const Term *term) {
  Junction junction = {.decisive = term->kind == TERM_OR, .value = term->kind != TERM_OR};
  if (term->kind == TERM_FORALL) {
    Attempt *attempt = evaluator->attempt;
    TermList variables = term_bound_variables(term);
    tuple_first(attempt, variables);
    while (junction_add(evaluator, &junction, term_body(term)) && !attempt_is_spent(attempt) &&
           tuple_next(attempt, evaluator->instance, variables))
      continue;
  } else {
    for (uint32_t at = 0; at < term->operands.count; at++)
      if (!junction_add(evaluator, &junction, term->operands.items[at]))
        break;
  }
  evaluator->wanted = junction.wanted;
  return junction.value;
}

Element instance_evaluate(Evaluator *evaluator, const Term *term) {
  evaluator->attempt->work++;
  if (term->kind == TERM_APPLY)
    return evaluate_application(evaluator, term);
  if (term->kind == TERM_CONSTANT)
    return term_is_true(term);
  if (term->kind == TERM_AND || term->kind == TERM_OR || term->kind == TERM_FORALL)
    return evaluate_junction(evaluator, term);
  Element first = instance_evaluate(evaluator, term->operands.items[0]);
  if (first == ELEMENT_UNKNOWN)
    return first;
  if (term->kind == TERM_NOT)
    return !first;
  if (term->kind == TERM_IF)
    return instance_evaluate(evaluator, term->operands.items[first ? 1 : 2]);
  g_assert(term->kind == TERM_EQUAL);
  Element second = instance_evaluate(evaluator, term->operands.items[1]);
  return second == ELEMENT_UNKNOWN ? second : first == second;
}

const Property *instance_violation(Attempt *attempt, const Instance *instance,
                                   const Element *state) {
  Evaluator evaluator = {.attempt = attempt, .instance = instance, .cells = state};
  LIST_EACH (property, attempt->protocol->properties)
    if (!instance_evaluate(&evaluator, property.formula) && !attempt_is_spent(attempt))
      return &attempt->protocol->properties.items[property_index];
  return NULL;
}
