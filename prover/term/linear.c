#include "prover/term/linear.h"

#include "prover/term/term_table.h"

#include <string.h>

/* Numbers stay this far from infinity, so that a strict bound can be made inclusive. */
#define LARGEST_NUMBER (RANGE_INFINITY - 4)

void linear_clear(Linear *linear) {
  linear->constant = 0;
  linear->count = 0;
}

static bool accumulate(Integer *total, Integer addend) {
  return integer_add(*total, addend, total) && integer_magnitude(*total) <= LARGEST_NUMBER;
}

static bool add_monomial(Linear *linear, Integer coefficient, const Term *atom) {
  Monomial *end = linear->items + linear->count;
  Monomial *place = end;
  while (place > linear->items && place[-1].atom->id >= atom->id)
    place--;
  if (place == end || place->atom != atom) {
    if (linear->count == LINEAR_CAPACITY)
      return false;
    memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
    *place = (Monomial){coefficient, atom};
    linear->count++;
    return true;
  }
  if (!accumulate(&place->coefficient, coefficient))
    return false;
  if (place->coefficient == 0) {
    memmove(place, place + 1, (size_t)(end - place - 1) * sizeof *place);
    linear->count--;
  }
  return true;
}

bool linear_add(Linear *linear, Integer factor, const Term *term) {
  g_assert(term->sort == SORT_INTEGER);
  Integer product = 0;
  if (factor == 0)
    return true;
  if (term_is_constant(term))
    return integer_multiply(factor, term->integer, &product) &&
           accumulate(&linear->constant, product);
  if (term->kind == TERM_MULTIPLY && term_is_constant(term_operand(term, 0)))
    return integer_multiply(factor, term_operand(term, 0)->integer, &product) &&
           linear_add(linear, product, term_operand(term, 1));
  if (term->kind != TERM_ADD || term->operands.count > LINEAR_MAX_SUMMANDS)
    return add_monomial(linear, factor, term);
  LIST_EACH (summand, term->operands) {
    if (!linear_add(linear, factor, summand))
      return false;
  }
  return true;
}

bool linear_of(Linear *linear, const Term *term) {
  linear_clear(linear);
  return linear_add(linear, 1, term);
}

bool linear_difference(Linear *linear, const Term *left, const Term *right) {
  return linear_of(linear, left) && linear_add(linear, -1, right);
}

Integer linear_coefficient(const Linear *linear, const Term *atom) {
  LIST_EACH (monomial, *linear) {
    if (monomial.atom == atom)
      return monomial.coefficient;
  }
  return 0;
}

static Integer common_divisor(Integer left, Integer right) {
  return right == 0 ? left : common_divisor(right, left % right);
}

Integer linear_extract_factor(Linear *linear) {
  Integer factor = integer_magnitude(linear->items[0].coefficient);
  LIST_EACH (monomial, *linear)
    factor = common_divisor(integer_magnitude(monomial.coefficient), factor);
  if (linear->items[0].coefficient < 0)
    factor = -factor;
  for (uint32_t index = 0; index < linear->count; index++)
    linear->items[index].coefficient /= factor;
  linear->constant = 0;
  return factor;
}

static const Term *monomial_term(TermTable *table, Monomial monomial) {
  if (monomial.coefficient == 1)
    return monomial.atom;
  const Term *coefficient = term_integer(table, monomial.coefficient);
  return term_make(table, TERM_MULTIPLY, SORT_INTEGER, 0, TERMS(coefficient, monomial.atom));
}

const Term *linear_term(TermTable *table, const Linear *linear) {
  const Term *storage[LINEAR_CAPACITY + 1];
  TermList summands = {storage, 0, 0};
  LIST_EACH (monomial, *linear)
    storage[summands.count++] = monomial_term(table, monomial);
  if (linear->constant != 0 || summands.count == 0)
    storage[summands.count++] = term_integer(table, linear->constant);
  return summands.count == 1 ? storage[0] : term_make(table, TERM_ADD, SORT_INTEGER, 0, summands);
}

static const Term *side_of_sign(TermTable *table, const Linear *linear, int sign,
                                Integer constant) {
  Linear side;
  linear_clear(&side);
  side.constant = constant;
  LIST_EACH (monomial, *linear) {
    if (sign * monomial.coefficient > 0)
      side.items[side.count++] = (Monomial){sign * monomial.coefficient, monomial.atom};
  }
  return linear_term(table, &side);
}

Sides linear_sides(TermTable *table, const Linear *linear, Integer bound) {
  const Term *left = side_of_sign(table, linear, 1, 0);
  return (Sides){left, side_of_sign(table, linear, -1, bound)};
}
