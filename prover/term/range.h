/* range.h: intervals of integers.
 *
 * The result of each operation holds every value that the operation can give on
 * members of its operands. A bound too large to hold is given up. */
#pragma once

#include "core/base/arena.h"

#include <stdbool.h>

typedef __int128 Integer;

/* Inclusive. A bound of RANGE_INFINITY, or its negation, is no bound. */
typedef struct Range {
  Integer low;
  Integer high;
} Range;

#define RANGE_INFINITY ((Integer)1 << 126)
#define RANGE_ALL ((Range){-RANGE_INFINITY, RANGE_INFINITY})
#define RANGE_BOOLEAN ((Range){0, 1})

/* Each returns false if the result does not lie strictly between the infinities. */
bool integer_add(Integer left, Integer right, Integer *sum);
bool integer_multiply(Integer left, Integer right, Integer *product);

/* `divisor` is positive. */
Integer integer_floor_divide(Integer dividend, Integer divisor);
Integer integer_magnitude(Integer value);
Integer integer_power_of_two(unsigned exponent);
const char *integer_to_text(Arena *arena, Integer value);

Range range_point(Integer value);
Range range_at_least(Integer low);
Range range_at_most(Integer high);

/* The values of `width` bits. */
Range range_of_width(unsigned width, bool is_signed);

/* The fewest bits that hold the bounded `range` in two's complement. */
unsigned range_signed_width(Range range);

bool range_is_point(Range range);
bool range_is_empty(Range range);
bool range_is_bounded(Range range);
bool range_contains(Range range, Integer value);
bool range_within(Range inner, Range outer);

/* The member of `range` that is nearest to `value`. */
Integer range_clamp(Range range, Integer value);

Range range_hull(Range left, Range right);
Range range_intersect(Range left, Range right);

Range range_add(Range left, Range right);
Range range_negate(Range range);
Range range_subtract(Range left, Range right);
Range range_multiply(Range left, Range right);

/* These truncate, with `x / 0 == 0` and `x % 0 == x`. */
Range range_divide(Range dividend, Range divisor);
Range range_remainder(Range dividend, Range divisor);

/* Rounds down. `divisor` is positive. */
Range range_floor_divide(Range dividend, Integer divisor);

/* The `x` for which `factor * x` lies in `product`. `factor` is not zero. */
Range range_unscale(Range product, Integer factor);

/* What must be subtracted from `value` to wrap it into `target`. */
Integer range_wrap_offset(Range target, Integer value);

/* Do all of `range` wrap into `target` with one offset? */
bool range_wraps_evenly(Range range, Range target);

/* Does `range` lie within one period of `target`? */
bool range_wraps_at_most_once(Range range, Range target);
Range range_wrap(Range range, Range target);
