#include "prover/term/range.h"

#include <glib.h>

static bool is_finite(Integer value) {
  return -RANGE_INFINITY < value && value < RANGE_INFINITY;
}

bool integer_add(Integer left, Integer right, Integer *sum) {
  return !__builtin_add_overflow(left, right, sum) && is_finite(*sum);
}

bool integer_multiply(Integer left, Integer right, Integer *product) {
  return !__builtin_mul_overflow(left, right, product) && is_finite(*product);
}

Integer integer_floor_divide(Integer dividend, Integer divisor) {
  return dividend / divisor - (dividend % divisor < 0);
}

Integer integer_magnitude(Integer value) {
  return value < 0 ? -value : value;
}

Integer integer_power_of_two(unsigned exponent) {
  return (Integer)1 << exponent;
}

const char *integer_to_text(Arena *arena, Integer value) {
  char digits[sizeof "-170141183460469231731687303715884105728"];
  char *end = digits + sizeof digits;
  char *start = end;
  Integer rest = integer_magnitude(value);
  do {
    *--start = (char)('0' + (int)(rest % 10));
    rest /= 10;
  } while (rest > 0);
  if (value < 0)
    *--start = '-';
  return arena_text(arena, start, (size_t)(end - start));
}

/* A lower bound that grew to infinity is still a bound, though a finite one. */
static Range between(Integer low, Integer high) {
  return (Range){CLAMP(low, -RANGE_INFINITY, RANGE_INFINITY - 1),
                 CLAMP(high, 1 - RANGE_INFINITY, RANGE_INFINITY)};
}

Range range_point(Integer value) {
  return (Range){value, value};
}

Range range_at_least(Integer low) {
  return between(low, RANGE_INFINITY);
}

Range range_at_most(Integer high) {
  return between(-RANGE_INFINITY, high);
}

Range range_of_width(unsigned width, bool is_signed) {
  Integer low = is_signed ? -integer_power_of_two(width - 1) : 0;
  return (Range){low, low + integer_power_of_two(width) - 1};
}

unsigned range_signed_width(Range range) {
  unsigned width = 1;
  for (Integer rest = MAX(range.high, ~range.low); rest > 0; rest >>= 1)
    width++;
  return width;
}

bool range_is_point(Range range) {
  return range.low == range.high;
}

bool range_is_empty(Range range) {
  return range.low > range.high;
}

bool range_is_bounded(Range range) {
  return is_finite(range.low) && is_finite(range.high);
}

bool range_contains(Range range, Integer value) {
  return range.low <= value && value <= range.high;
}

bool range_within(Range inner, Range outer) {
  return outer.low <= inner.low && inner.high <= outer.high;
}

Integer range_clamp(Range range, Integer value) {
  return CLAMP(value, range.low, range.high);
}

Range range_hull(Range left, Range right) {
  return (Range){MIN(left.low, right.low), MAX(left.high, right.high)};
}

Range range_intersect(Range left, Range right) {
  return (Range){MAX(left.low, right.low), MIN(left.high, right.high)};
}

static Integer add_bounds(Integer left, Integer right) {
  if (!is_finite(left))
    return left;
  return is_finite(right) ? left + right : right;
}

Range range_add(Range left, Range right) {
  return between(add_bounds(left.low, right.low), add_bounds(left.high, right.high));
}

Range range_negate(Range range) {
  return (Range){-range.high, -range.low};
}

Range range_subtract(Range left, Range right) {
  return range_add(left, range_negate(right));
}

static Range multiply_bounds(Integer left, Integer right) {
  Integer product = 0;
  if (!integer_multiply(left, right, &product))
    product = (left < 0) == (right < 0) ? RANGE_INFINITY : -RANGE_INFINITY;
  return between(product, product);
}

Range range_multiply(Range left, Range right) {
  return range_hull(
      range_hull(multiply_bounds(left.low, right.low), multiply_bounds(left.low, right.high)),
      range_hull(multiply_bounds(left.high, right.low), multiply_bounds(left.high, right.high)));
}

static Range divide_by_positive(Range dividend, Range divisor) {
  Range quotient = dividend;
  if (is_finite(dividend.low))
    quotient.low = dividend.low / (dividend.low < 0 ? divisor.low : divisor.high);
  if (is_finite(dividend.high))
    quotient.high = dividend.high / (dividend.high < 0 ? divisor.high : divisor.low);
  return quotient;
}

Range range_divide(Range dividend, Range divisor) {
  if (divisor.low > 0)
    return divide_by_positive(dividend, divisor);
  if (divisor.high < 0)
    return range_negate(divide_by_positive(dividend, range_negate(divisor)));
  Range quotient = range_point(0);
  if (divisor.high > 0)
    quotient = range_hull(quotient, dividend);
  if (divisor.low < 0)
    quotient = range_hull(quotient, range_negate(dividend));
  return quotient;
}

Range range_remainder(Range dividend, Range divisor) {
  if (range_is_point(dividend) && range_is_point(divisor) && divisor.low != 0)
    return range_point(dividend.low % divisor.low);
  Range remainder = range_hull(dividend, range_point(0));
  if (range_contains(divisor, 0) || !range_is_bounded(divisor))
    return remainder;
  Integer largest = MAX(divisor.high, -divisor.low) - 1;
  return range_intersect(remainder, (Range){-largest, largest});
}

Range range_floor_divide(Range dividend, Integer divisor) {
  if (is_finite(dividend.low))
    dividend.low = integer_floor_divide(dividend.low, divisor);
  if (is_finite(dividend.high))
    dividend.high = integer_floor_divide(dividend.high, divisor);
  return dividend;
}

Range range_unscale(Range product, Integer factor) {
  if (factor < 0)
    return range_unscale(range_negate(product), -factor);
  return (Range){-range_floor_divide(range_negate(product), factor).high,
                 range_floor_divide(product, factor).high};
}

Integer range_wrap_offset(Range target, Integer value) {
  Integer period = target.high - target.low + 1;
  return integer_floor_divide(value - target.low, period) * period;
}

bool range_wraps_evenly(Range range, Range target) {
  if (!range_is_bounded(range))
    return false;
  Integer offset = range_wrap_offset(target, range.low);
  return is_finite(offset) && offset == range_wrap_offset(target, range.high);
}

bool range_wraps_at_most_once(Range range, Range target) {
  Integer period = target.high - target.low + 1;
  return range_within(range, (Range){target.low - period, target.high + period});
}

Range range_wrap(Range range, Range target) {
  if (!range_wraps_evenly(range, target))
    return target;
  return range_subtract(range, range_point(range_wrap_offset(target, range.low)));
}
