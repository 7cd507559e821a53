#include "prover/term/term_arithmetic.h"

#include "prover/term/linear.h"
#include "prover/term/term_table.h"

/* Products are multiplied out, and their factors sorted, only up to these sizes. */
enum { MAX_EXPANDED_MONOMIALS = 16, MAX_SORTED_FACTORS = 8 };

const Term *term_add(TermTable *table, const Term *left, const Term *right) {
  Linear sum;
  if (linear_of(&sum, left) && linear_add(&sum, 1, right))
    return linear_term(table, &sum);
  return term_make(table, TERM_ADD, SORT_INTEGER, 0, TERMS(left, right));
}

static const Term *scale(TermTable *table, const Term *factor, const Term *operand) {
  Linear scaled;
  linear_clear(&scaled);
  if (linear_add(&scaled, factor->integer, operand))
    return linear_term(table, &scaled);
  return term_make(table, TERM_MULTIPLY, SORT_INTEGER, 0, TERMS(factor, operand));
}

const Term *term_negate(TermTable *table, const Term *operand) {
  return scale(table, term_integer(table, -1), operand);
}

const Term *term_subtract(TermTable *table, const Term *left, const Term *right) {
  Linear difference;
  if (linear_difference(&difference, left, right))
    return linear_term(table, &difference);
  return term_add(table, left, term_negate(table, right));
}

const Term *term_is_between(TermTable *table, const Term *low, const Term *value,
                            const Term *high) {
  const Term *is_above = term_less_equal(table, low, value);
  return term_and(table, is_above, term_less(table, value, high));
}

const Term *term_lies_in(TermTable *table, const Term *value, Range range) {
  const Term *inside = term_boolean(table, true);
  if (range.low > value->range.low)
    inside = term_less_equal(table, term_constant(table, value->sort, range.low), value);
  if (range.high < value->range.high)
    inside = term_and(table, inside,
                      term_less_equal(table, value, term_constant(table, value->sort, range.high)));
  return inside;
}

/* Products */

static const Term *product_as_written(TermTable *table, const Term *left, const Term *right) {
  return term_make(table, TERM_MULTIPLY, SORT_INTEGER, 0, TERMS(left, right));
}

static bool collect_factors(const Term *term, TermList *factors) {
  if (term->kind == TERM_MULTIPLY && !term_is_constant(term_operand(term, 0)))
    return collect_factors(term_operand(term, 1), factors) &&
           collect_factors(term_operand(term, 0), factors);
  if (factors->count == MAX_SORTED_FACTORS)
    return false;
  factors->items[factors->count++] = term;
  return true;
}

static const Term *product_of_atoms(TermTable *table, const Term *left, const Term *right) {
  const Term *storage[MAX_SORTED_FACTORS];
  TermList factors = {storage, 0, 0};
  if (!collect_factors(left, &factors) || !collect_factors(right, &factors))
    return product_as_written(table, left, right);
  term_list_sort(factors);
  const Term *product = storage[0];
  for (uint32_t index = 1; index < factors.count; index++)
    product = product_as_written(table, product, storage[index]);
  return product;
}

/* `(a + m) * (b + n) = a * b + m * right + n * a`, where `m` and `n` are the constants. */
static bool multiply_out(TermTable *table, Linear *product, const Term *left, const Term *right) {
  Linear first;
  Linear second;
  if (!linear_of(&first, left) || !linear_of(&second, right) ||
      first.count * second.count > MAX_EXPANDED_MONOMIALS)
    return false;
  linear_clear(product);
  bool fits = linear_add(product, first.constant, right);
  LIST_EACH (outer, first) {
    Integer factor = 0;
    fits = fits && integer_multiply(outer.coefficient, second.constant, &factor) &&
           linear_add(product, factor, outer.atom);
    LIST_EACH (inner, second) {
      fits = fits && integer_multiply(outer.coefficient, inner.coefficient, &factor) &&
             linear_add(product, factor, product_of_atoms(table, outer.atom, inner.atom));
    }
  }
  return fits;
}

const Term *term_multiply(TermTable *table, const Term *left, const Term *right) {
  g_assert(left->sort == SORT_INTEGER && right->sort == SORT_INTEGER);
  if (term_is_constant(left))
    return scale(table, left, right);
  if (term_is_constant(right))
    return scale(table, right, left);
  Linear product;
  if (multiply_out(table, &product, left, right))
    return linear_term(table, &product);
  return product_as_written(table, left, right);
}

/* Division */

/* `dividend / divisor` if that is a whole number for all values of the atoms, or NULL. */
static const Term *exact_quotient(TermTable *table, const Term *dividend, const Term *divisor) {
  Linear quotient;
  if (!term_is_constant(divisor) || divisor->integer == 0 || !linear_of(&quotient, dividend) ||
      quotient.constant % divisor->integer != 0)
    return NULL;
  quotient.constant /= divisor->integer;
  LIST_EACH (monomial, quotient) {
    if (monomial.coefficient % divisor->integer != 0)
      return NULL;
    quotient.items[monomial_index].coefficient /= divisor->integer;
  }
  return linear_term(table, &quotient);
}

const Term *term_total_divide(TermTable *table, const Term *left, const Term *right) {
  g_assert(left->sort == SORT_INTEGER && right->sort == SORT_INTEGER);
  const Term *exact = exact_quotient(table, left, right);
  return exact ? exact : term_make(table, TERM_DIVIDE, SORT_INTEGER, 0, TERMS(left, right));
}

const Term *term_total_remainder(TermTable *table, const Term *left, const Term *right) {
  g_assert(left->sort == SORT_INTEGER && right->sort == SORT_INTEGER);
  if (exact_quotient(table, left, right))
    return term_integer(table, 0);
  Range quotient = range_divide(left->range, right->range);
  if (range_is_point(quotient) && quotient.low == 0)
    return left;
  return term_make(table, TERM_REMAINDER, SORT_INTEGER, 0, TERMS(left, right));
}

static const Term *unless_zero(TermTable *table, const Term *left, const Term *right,
                               const Symbol *by_zero, const Term *total) {
  const Term *is_zero = term_equal(table, right, term_integer(table, 0));
  return term_if(table, is_zero, term_apply(table, by_zero, TERMS(left)), total);
}

const Term *term_divide(TermTable *table, const Term *left, const Term *right) {
  return unless_zero(table, left, right, table->quotient_by_zero,
                     term_total_divide(table, left, right));
}

const Term *term_remainder(TermTable *table, const Term *left, const Term *right) {
  return unless_zero(table, left, right, table->remainder_by_zero,
                     term_total_remainder(table, left, right));
}

/* Wrap-around */

static bool wraps_at_or_above(const Term *term, unsigned width) {
  return term->kind == TERM_WRAP && term_wrap_width(term) >= width;
}

/* A term that is congruent to `operand` and has no wraps among its summands, so that
 * `(a + b) - b` is `a`. It is not taken if it could overflow more than once, since the
 * solver would then need a modulus where a comparison did. */
static const Term *without_inner_wraps(TermTable *table, const Term *operand, unsigned width,
                                       Range target) {
  if (wraps_at_or_above(operand, width))
    return term_operand(operand, 0);
  Linear sum;
  Linear bare;
  if (!linear_of(&sum, operand))
    return operand;
  linear_clear(&bare);
  bare.constant = sum.constant;
  LIST_EACH (monomial, sum) {
    const Term *atom = monomial.atom;
    if (!linear_add(&bare, monomial.coefficient,
                    wraps_at_or_above(atom, width) ? term_operand(atom, 0) : atom))
      return operand;
  }
  const Term *congruent = linear_term(table, &bare);
  return range_wraps_at_most_once(congruent->range, target) ? congruent : operand;
}

/* The low bits of a constant, or of a product of two that was too large to fold. Any other
 * term comes back as it is. */
static const Term *reduced_number(TermTable *table, const Term *term, unsigned width) {
  Integer bits = term->integer;
  if (term->kind == TERM_MULTIPLY && term_is_constant(term_operand(term, 0)) &&
      term_is_constant(term_operand(term, 1)))
    (void)__builtin_mul_overflow(term_operand(term, 0)->integer, term_operand(term, 1)->integer,
                                 &bits);
  else if (!term_is_constant(term))
    return term;
  return term_integer(table, bits & (integer_power_of_two(width) - 1));
}

const Term *term_wrap(TermTable *table, const Term *operand, unsigned width, bool is_signed) {
  g_assert(operand->sort == SORT_INTEGER && width > 0);
  Range target = range_of_width(width, is_signed);
  if (range_within(operand->range, target))
    return operand;
  operand = reduced_number(table, operand, width);
  if (!range_wraps_evenly(operand->range, target))
    operand = without_inner_wraps(table, operand, width, target);
  if (!range_wraps_evenly(operand->range, target))
    return term_make(table, TERM_WRAP, SORT_INTEGER, is_signed ? -(int)width : (int)width,
                     TERMS(operand));
  Integer offset = range_wrap_offset(target, operand->range.low);
  return offset == 0 ? operand : term_subtract(table, operand, term_integer(table, offset));
}
