#include "prover/term/term_bits.h"

#include "prover/term/term_table.h"

enum { MAX_DISTANCE = 63 };

static Range complement_range(Range range) {
  return (Range){~range.high, ~range.low};
}

/* All values with no more bits than the widest of `range`. */
static Range same_width(Range range) {
  unsigned width = range_signed_width(range);
  return range.low >= 0 ? range_of_width(width - 1, false) : range_of_width(width, true);
}

static Range and_range(Range left, Range right) {
  if (range_is_point(left) && range_is_point(right))
    return range_point(left.low & right.low);
  if (left.low >= 0 && right.low >= 0)
    return (Range){0, MIN(left.high, right.high)};
  if (left.low >= 0 || right.low >= 0)
    return (Range){0, left.low >= 0 ? left.high : right.high};
  Range both = range_hull(left, right);
  return (Range){same_width(both).low, both.high};
}

static Range xor_range(Range left, Range right) {
  if (range_is_point(left) && range_is_point(right))
    return range_point(left.low ^ right.low);
  if (left.high < 0)
    return complement_range(xor_range(complement_range(left), right));
  if (right.high < 0)
    return xor_range(right, left);
  return same_width(range_hull(left, right));
}

static Range shift_range(BitOperation operation, Range value, Range distance) {
  Range allowed = {0, MAX_DISTANCE};
  Range factor = {integer_power_of_two((unsigned)range_clamp(allowed, distance.low)),
                  integer_power_of_two((unsigned)range_clamp(allowed, distance.high))};
  if (operation == BITS_SHIFT_LEFT)
    return range_multiply(value, factor);
  return range_hull(range_floor_divide(value, factor.low), range_floor_divide(value, factor.high));
}

Range bits_range(BitOperation operation, Range left, Range right) {
  if (!range_is_bounded(left) || !range_is_bounded(right))
    return RANGE_ALL;
  switch (operation) {
  case BITS_AND:
    return and_range(left, right);
  case BITS_OR:
    return complement_range(and_range(complement_range(left), complement_range(right)));
  case BITS_XOR:
    return xor_range(left, right);
  case BITS_SHIFT_LEFT:
  case BITS_SHIFT_RIGHT:
    return shift_range(operation, left, right);
  }
  g_assert_not_reached();
}

bool term_bits_is_linear(const Term *term) {
  return term->operation == BITS_SHIFT_RIGHT && term_is_constant(term_operand(term, 1));
}

const Term *term_complement(TermTable *table, const Term *operand) {
  return term_subtract(table, term_integer(table, -1), operand);
}

/* The cases of `value op mask` that are arithmetic, or NULL. */
static const Term *with_mask(TermTable *table, BitOperation operation, const Term *value,
                             const Term *mask) {
  Integer bits = mask->integer;
  if (bits == 0)
    return operation == BITS_AND ? mask : value;
  if (bits == -1 && operation == BITS_XOR)
    return term_complement(table, value);
  if (bits == -1)
    return operation == BITS_AND ? value : mask;
  bool is_low_bits = bits > 0 && (bits & (bits + 1)) == 0;
  if (operation == BITS_AND && is_low_bits)
    return term_wrap(table, value, range_signed_width(mask->range) - 1, false);
  return NULL;
}

static const Term *bitwise(TermTable *table, BitOperation operation, const Term *left,
                           const Term *right) {
  if (left == right)
    return operation == BITS_XOR ? term_integer(table, 0) : left;
  if (!term_is_constant(right) && (term_is_constant(left) || left->id > right->id))
    return bitwise(table, operation, right, left);
  const Term *simple = term_is_constant(right) ? with_mask(table, operation, left, right) : NULL;
  return simple ? simple
                : term_make(table, TERM_BITS, SORT_INTEGER, (int)operation, TERMS(left, right));
}

const Term *term_bits(TermTable *table, BitOperation operation, const Term *left,
                      const Term *right) {
  g_assert(left->sort == SORT_INTEGER && right->sort == SORT_INTEGER);
  if (operation != BITS_SHIFT_LEFT && operation != BITS_SHIFT_RIGHT)
    return bitwise(table, operation, left, right);
  if (term_is_constant(right) && (operation == BITS_SHIFT_LEFT || right->integer == 0)) {
    unsigned distance = (unsigned)range_clamp((Range){0, MAX_DISTANCE}, right->integer);
    return term_multiply(table, left, term_integer(table, integer_power_of_two(distance)));
  }
  return term_make(table, TERM_BITS, SORT_INTEGER, (int)operation, TERMS(left, right));
}
