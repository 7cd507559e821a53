#include "prover/infer/invariant/refutation.h"

#include "core/calculus/formula.h"

/* The value of a formula in one state. A class is held as a reference to an object of it. */
typedef struct Estimate {
  bool is_known;
  Reading reading;
} Estimate;

static Estimate truth(bool holds) {
  return (Estimate){true, {holds}};
}

static Estimate compare(const Formula *formula, Reading left, Reading right) {
  TypeKind kind = formula->operands.items[0]->type.kind;
  bool wants_equal = formula->op == OP_EQUAL;
  if (kind == TYPE_FLOW)
    return truth(type_equal(*left.type, *right.type) == wants_equal);
  if (kind == TYPE_REFERENCE)
    return left.type && right.type ? (Estimate){0}
                                   : truth((left.type == right.type) == wants_equal);
  return truth(operator_evaluate(formula->op, TYPE_BOOLEAN,
                                 (Constant){.kind = TYPE_LONG, .integer = left.integer},
                                 (Constant){.kind = TYPE_LONG, .integer = right.integer})
                   .integer);
}

static Estimate evaluate(const Observation *observation, const Reading *state,
                         const Formula *formula) {
  if (formula->kind == FORMULA_FIELD)
    return (Estimate){true, observation_read(observation, state, formula->field)};
  if (formula->kind == FORMULA_CONSTANT)
    return (Estimate){true, {formula->constant.integer}};
  if (formula->kind == FORMULA_TYPE)
    return (Estimate){true, {.type = &formula->tested}};
  Estimate first = evaluate(observation, state, formula->operands.items[0]);
  if (!first.is_known)
    return first;
  if (formula->kind == FORMULA_LENGTH || formula->kind == FORMULA_TYPE_OF)
    return (Estimate){first.reading.type != NULL, first.reading};
  if (formula->kind == FORMULA_OPERATION && formula->op == OP_NOT)
    return truth(!first.reading.integer);
  Estimate second = evaluate(observation, state, formula->operands.items[1]);
  if (formula->kind == FORMULA_IMPLIES)
    return first.reading.integer ? second : truth(true);
  g_assert(formula->kind == FORMULA_OPERATION && operator_is_comparison(formula->op));
  return second.is_known ? compare(formula, first.reading, second.reading) : second;
}

bool refutation_exists(const Observation *observation, const Formula *candidate) {
  LIST_EACH (state, observation->states) {
    Estimate estimate = evaluate(observation, state, candidate);
    if (estimate.is_known && !estimate.reading.integer)
      return true;
  }
  return false;
}
