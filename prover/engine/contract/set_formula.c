#include "prover/engine/contract/set_formula.h"

#include "prover/engine/state/location_set.h"
#include "prover/engine/state/value.h"

static const Term *whole_object(Evaluator *evaluator, const Formula *object) {
  Proof *proof = evaluator->proof;
  const Field *elements =
      object->type.dimensions > 0 ? analysis_elements(proof->analysis, object->type) : NULL;
  return set_of_object(proof, evaluate(evaluator, object), elements);
}

static const Term *some_elements(Evaluator *evaluator, const Formula *array, const Formula *first,
                                 const Formula *last) {
  Region range = {.field = analysis_elements(evaluator->proof->analysis, array->type)};
  range.object = evaluate(evaluator, array);
  range.first = evaluate(evaluator, first);
  range.last = evaluate(evaluator, last);
  return set_of_elements(evaluator->proof, range);
}

const Term *set_formula_evaluate(Evaluator *evaluator, const Formula *formula) {
  Proof *proof = evaluator->proof;
  const Formula **operands = formula->operands.items;
  if (formula->kind == FORMULA_SET_OF_FIELD)
    return set_of_field(proof, evaluate_place(evaluator, formula->field,
                                              formula->operands.count > 0 ? operands[0] : NULL));
  if (formula->kind == FORMULA_SET_OF_OBJECT)
    return whole_object(evaluator, operands[0]);
  if (formula->kind == FORMULA_SET_OF_ELEMENTS)
    return some_elements(evaluator, operands[0], operands[1], operands[2]);
  if (formula->kind == FORMULA_SET_UNION) {
    const Term *all = set_empty(proof);
    LIST_EACH (operand, formula->operands)
      all = set_union(proof, all, evaluate(evaluator, operand));
    return all;
  }
  const Term *left = evaluate(evaluator, operands[0]);
  const Term *right = evaluate(evaluator, operands[1]);
  if (formula->kind == FORMULA_SUBSET)
    return set_is_subset(proof, left, right);
  return formula->kind == FORMULA_SET_INTERSECTION ? set_intersection(proof, left, right)
                                                   : set_difference(proof, left, right);
}

static const Term *set_of_location(Evaluator *evaluator, Location location) {
  switch (location.kind) {
  case LOCATION_EVERYTHING:
  case LOCATION_UNSUPPORTED:
    return NULL;
  case LOCATION_FIELD:
    return set_of_field(evaluator->proof,
                        evaluate_place(evaluator, location.field, location.object));
  case LOCATION_ALL_FIELDS:
  case LOCATION_ELEMENTS:
    return location.first ? some_elements(evaluator, location.object, location.first, location.last)
                          : whole_object(evaluator, location.object);
  case LOCATION_SET:
    return evaluate(evaluator, location.object);
  }
  g_assert_not_reached();
}

const Term *set_formula_of_clause(Evaluator *evaluator, const LocationSet *clause) {
  const Term *all = set_empty(evaluator->proof);
  LIST_EACH (location, clause->locations) {
    const Term *set = set_of_location(evaluator, location);
    if (!set)
      return NULL;
    all = set_union(evaluator->proof, all, set);
  }
  return all;
}
