#include "prover/term/term_float.h"

#include "prover/term/float_range.h"
#include "prover/term/term_table.h"

#include <math.h>

bool float_operation_rounds(FloatOperation operation) {
  return operation >= FLOAT_ADD;
}

const Term *term_real(TermTable *table, Sort sort, double value) {
  return term_constant(table, sort, float_rank(sort, value));
}

static const Term *is_exactly(TermTable *table, const Term *operand, double value) {
  return term_equal(table, operand, term_real(table, operand->sort, value));
}

const Term *term_is_nan(TermTable *table, const Term *operand) {
  return is_exactly(table, operand, NAN);
}

/* `left <= right` for a `right` that is not NaN. NaN is last in the total order, so
 * only the zeros need care. */
static const Term *at_most(TermTable *table, const Term *left, const Term *right) {
  if (term_is_constant(right) && right->real == 0)
    return term_less_equal(table, left, term_real(table, left->sort, 0.0));
  if (term_is_constant(left) && left->real == 0)
    return term_less_equal(table, term_real(table, left->sort, -0.0), right);
  const Term *is_positive_zero = is_exactly(table, left, 0.0);
  const Term *are_zeros = term_and(table, is_positive_zero, is_exactly(table, right, -0.0));
  return term_or(table, term_less_equal(table, left, right), are_zeros);
}

static const Term *ordering(TermTable *table, FloatOperation operation, const Term *left,
                            const Term *right) {
  const Term *is_number = term_not(table, term_is_nan(table, right));
  const Term *forward = at_most(table, left, right);
  if (operation == FLOAT_LESS_EQUAL)
    return term_and(table, is_number, forward);
  const Term *backward = at_most(table, right, left);
  if (operation == FLOAT_LESS)
    return term_and(table, is_number, term_not(table, backward));
  return term_all(table, TERMS(is_number, forward, backward));
}

const Term *term_float_ordering(TermTable *table, const Term *comparison) {
  return ordering(table, comparison->operation, term_operand(comparison, 0),
                  term_operand(comparison, 1));
}

static Sort result_sort(FloatOperation operation, Sort operand) {
  if (operation <= FLOAT_LESS_EQUAL)
    return SORT_BOOLEAN;
  return operation == FLOAT_TO_INT || operation == FLOAT_TO_LONG ? SORT_INTEGER : operand;
}

static bool commutes(FloatOperation operation) {
  return operation == FLOAT_EQUAL || operation == FLOAT_ADD || operation == FLOAT_MULTIPLY;
}

const Term *term_float(TermTable *table, FloatOperation operation, TermList operands) {
  const Term *first = operands.items[0];
  const Term *last = LIST_LAST(operands);
  g_assert(term_sort_is_float(first->sort) && last->sort == first->sort);
  if (commutes(operation) && !term_is_constant(last) &&
      (term_is_constant(first) || first->id > last->id))
    return term_float(table, operation, TERMS(last, first));
  if (operation == FLOAT_NEGATE && first->kind == TERM_FLOAT && first->operation == FLOAT_NEGATE)
    return term_operand(first, 0);
  Sort sort = result_sort(operation, first->sort);
  if (sort == SORT_BOOLEAN) {
    const Term *meaning = ordering(table, operation, first, last);
    if (term_is_constant(meaning))
      return meaning;
  }
  return term_make(table, TERM_FLOAT, sort, (int)operation, operands);
}

const Term *term_float_convert(TermTable *table, Sort sort, const Term *operand) {
  g_assert(term_sort_is_float(sort));
  if (operand->sort == sort)
    return operand;
  return term_make(table, TERM_FLOAT, sort, FLOAT_CONVERT, TERMS(operand));
}
