#include "prover/term/float_range.h"

#include "core/calculus/operator.h"
#include "prover/term/term_float.h"
#include "prover/term/term_table.h"

#include <float.h>
#include <math.h>
#include <mpfr.h>
#include <string.h>

/* Java allows one ulp, which spans two floats just below a power of two. */
enum { ALLOWED_ERROR = 2 };

#define RANGE_NONE ((Range){RANGE_INFINITY, -RANGE_INFINITY})

static Integer infinity_rank(Sort sort) {
  return sort == SORT_FLOAT ? 0x7F800000 : 0x7FF0000000000000;
}

static Integer nan_rank(Sort sort) {
  return infinity_rank(sort) + 1;
}

Integer float_rank(Sort sort, double value) {
  if (isnan(value))
    return nan_rank(sort);
  if (signbit(value))
    return ~float_rank(sort, -value);
  if (sort == SORT_FLOAT) {
    float narrow = (float)value;
    uint32_t bits = 0;
    memcpy(&bits, &narrow, sizeof bits);
    return bits;
  }
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

double float_of_rank(Sort sort, Integer rank) {
  if (rank < 0)
    return -float_of_rank(sort, ~rank);
  if (rank > infinity_rank(sort))
    return NAN;
  if (sort == SORT_FLOAT) {
    uint32_t bits = (uint32_t)rank;
    float narrow = 0;
    memcpy(&narrow, &bits, sizeof bits);
    return narrow;
  }
  uint64_t bits = (uint64_t)rank;
  double value = 0;
  memcpy(&value, &bits, sizeof bits);
  return value;
}

Range float_range_all(Sort sort) {
  return (Range){~infinity_rank(sort), nan_rank(sort)};
}

/* Parts of a range. Each may be empty. */

static Range numbers_in(Sort sort, Range range) {
  return range_intersect(range, range_at_most(infinity_rank(sort)));
}

static Range part_with_sign(Sort sort, Range range, bool is_negative) {
  return range_intersect(numbers_in(sort, range),
                         is_negative ? range_at_most(-1) : range_at_least(0));
}

static bool may_be_nan(Sort sort, Range range) {
  return range.high > infinity_rank(sort);
}

static bool may_be_infinite(Sort sort, Range range) {
  return range_contains(range, infinity_rank(sort)) || range_contains(range, ~infinity_rank(sort));
}

static Range join(Range left, Range right) {
  if (range_is_empty(left))
    return right;
  return range_is_empty(right) ? left : range_hull(left, right);
}

static Range with_nan_if(Sort sort, Range range, bool has_nan) {
  return has_nan ? join(range, range_point(nan_rank(sort))) : range;
}

static Range mirror(Range numbers) {
  return (Range){~numbers.high, ~numbers.low};
}

static Range magnitudes_in(Sort sort, Range range) {
  return join(part_with_sign(sort, range, false), mirror(part_with_sign(sort, range, true)));
}

/* Operations whose results Java fixes */

static TypeKind kind_of(Sort sort) {
  return sort == SORT_FLOAT ? TYPE_FLOAT : TYPE_DOUBLE;
}

static Constant constant_at(Sort sort, Integer rank) {
  return (Constant){.kind = kind_of(sort), .real = float_of_rank(sort, rank)};
}

static Integer operate_at(Operator op, Sort sort, Integer left, Integer right) {
  Constant result =
      operator_evaluate(op, kind_of(sort), constant_at(sort, left), constant_at(sort, right));
  return float_rank(sort, result.real);
}

/* With the signs of both operands fixed, `+ - * /` are monotone in each, and give NaN
 * only at a corner. Beside such a corner lie the zero and the infinity of the result. */
static Range quadrant_range(Operator op, Sort sort, Range left, Range right) {
  if (range_is_empty(left) || range_is_empty(right))
    return RANGE_NONE;
  Range corners = RANGE_NONE;
  for (unsigned corner = 0; corner < 4; corner++) {
    Integer value = operate_at(op, sort, corner & 1 ? left.high : left.low,
                               corner & 2 ? right.high : right.low);
    corners = join(corners, range_point(value));
  }
  if (may_be_nan(sort, corners) && !(range_is_point(left) && range_is_point(right))) {
    bool is_product = op == OP_MULTIPLY || op == OP_DIVIDE;
    bool is_positive = is_product && (left.low < 0) == (right.low < 0);
    corners.low = is_positive ? 0 : ~infinity_rank(sort);
  }
  return corners;
}

static Range arithmetic_range(Operator op, const Term *term, Range left, Range right) {
  Sort sort = term->sort;
  bool is_same = term_operand(term, 0) == term_operand(term, 1);
  Range result = RANGE_NONE;
  for (unsigned signs = 0; signs < 4; signs++) {
    bool left_is_negative = signs & 1;
    bool right_is_negative = signs & 2;
    if (is_same && left_is_negative != right_is_negative)
      continue;
    result = join(result, quadrant_range(op, sort, part_with_sign(sort, left, left_is_negative),
                                         part_with_sign(sort, right, right_is_negative)));
  }
  return with_nan_if(sort, result, may_be_nan(sort, left) || may_be_nan(sort, right));
}

/* The remainder has the dividend's sign, and is smaller than the divisor. */
static Range remainder_range(Sort sort, Range left, Range right) {
  if (range_is_point(left) && range_is_point(right))
    return range_point(operate_at(OP_REMAINDER, sort, left.low, right.low));
  Range divisor = magnitudes_in(sort, right);
  Range result = RANGE_NONE;
  if (!range_is_empty(divisor)) {
    Range signs = {left.low < 0 ? -1 : 0, left.high < 0 ? -1 : 0};
    result = range_intersect(range_hull(left, signs), (Range){-divisor.high, divisor.high - 1});
  }
  return with_nan_if(sort, result,
                     may_be_nan(sort, left) || may_be_nan(sort, right) ||
                         may_be_infinite(sort, left) || range_contains(divisor, 0));
}

static Integer convert_at(Sort from, Sort to, Integer value) {
  Constant operand = from == SORT_INTEGER ? (Constant){.kind = TYPE_LONG, .integer = (int64_t)value}
                                          : constant_at(from, value);
  return float_rank(to, operator_evaluate(OP_CONVERT, kind_of(to), operand, operand).real);
}

static Range conversion_range(Sort from, Sort to, Range operand) {
  if (from != SORT_INTEGER)
    return (Range){convert_at(from, to, operand.low), convert_at(from, to, operand.high)};
  Range longs = range_of_width(64, true);
  return (Range){operand.low < longs.low ? ~infinity_rank(to)
                                         : convert_at(from, to, range_clamp(longs, operand.low)),
                 operand.high > longs.high
                     ? infinity_rank(to)
                     : convert_at(from, to, range_clamp(longs, operand.high))};
}

static Range truncate_at(Sort sort, TypeKind kind, Integer rank) {
  Constant operand = constant_at(sort, rank);
  return range_point(operator_evaluate(OP_CONVERT, kind, operand, operand).integer);
}

static Range truncation_range(Sort sort, TypeKind kind, Range operand) {
  Range ends =
      range_hull(truncate_at(sort, kind, operand.low), truncate_at(sort, kind, operand.high));
  Range numbers = numbers_in(sort, operand);
  return range_is_empty(numbers) ? ends : range_hull(ends, truncate_at(sort, kind, numbers.high));
}

/* The functions of `Math`, all on doubles */

typedef int UnaryFunction(mpfr_ptr result, mpfr_srcptr operand, mpfr_rnd_t rounding);

static double value_at(Integer rank) {
  return float_of_rank(SORT_DOUBLE, rank);
}

static Integer rank_of(double value) {
  return float_rank(SORT_DOUBLE, value);
}

/* For a function that Java rounds correctly, and whose results are never subnormal. */
static Range nearest_at(UnaryFunction *function, Integer rank) {
  MPFR_DECL_INIT(number, DBL_MANT_DIG);
  mpfr_set_d(number, value_at(rank), MPFR_RNDN);
  function(number, number, MPFR_RNDN);
  return range_point(rank_of(mpfr_get_d(number, MPFR_RNDN)));
}

/* The doubles that Java may give for a real that lies in `[below, above]`. The error is
 * relative, so it does not change the sign. */
static Range with_allowed_error(mpfr_srcptr below, mpfr_srcptr above) {
  Range exact = {rank_of(mpfr_get_d(below, MPFR_RNDD)), rank_of(mpfr_get_d(above, MPFR_RNDU))};
  Range allowed = range_add(exact, (Range){-ALLOWED_ERROR, ALLOWED_ERROR});
  Range same_sign = {exact.low < 0 ? rank_of(-INFINITY) : 0,
                     exact.high < 0 ? -1 : rank_of(INFINITY)};
  return range_intersect(allowed, same_sign);
}

/* Where `sin`, `cos`, `exp` or `log` has an exact result, Java specifies that result. */
static Range approximate_at(UnaryFunction *function, Integer rank) {
  MPFR_DECL_INIT(operand, DBL_MANT_DIG);
  MPFR_DECL_INIT(below, DBL_MANT_DIG);
  MPFR_DECL_INIT(above, DBL_MANT_DIG);
  mpfr_set_d(operand, value_at(rank), MPFR_RNDN);
  if (function(below, operand, MPFR_RNDD) == 0)
    return range_point(rank_of(mpfr_get_d(below, MPFR_RNDN)));
  function(above, operand, MPFR_RNDU);
  return with_allowed_error(below, above);
}

/* For a function that rises from `first` on, and is NaN before. */
static Range rising_range(Range (*at)(UnaryFunction *, Integer), UnaryFunction *function,
                          double first, Range operand) {
  Range domain = {rank_of(first), rank_of(INFINITY)};
  Range defined = range_intersect(operand, domain);
  Range result = RANGE_NONE;
  if (!range_is_empty(defined))
    result = range_hull(at(function, defined.low), at(function, defined.high));
  return with_nan_if(SORT_DOUBLE, result, !range_within(operand, domain));
}

static bool wave_rises(FloatOperation operation, Integer rank) {
  if (operation == FLOAT_SIN)
    return nearest_at(mpfr_cos, rank).low >= 0;
  return nearest_at(mpfr_sin, rank).low < 0;
}

/* An interval shorter than pi holds at most one crest or trough, where the slope turns.
 * The double G_PI lies below pi. */
static Range wave_range(FloatOperation operation, Range operand) {
  Range unit = {rank_of(-1.0), rank_of(1.0)};
  Range finite = {rank_of(-DBL_MAX), rank_of(DBL_MAX)};
  if (!range_within(operand, finite))
    return with_nan_if(SORT_DOUBLE,
                       range_is_empty(range_intersect(operand, finite)) ? RANGE_NONE : unit, true);
  MPFR_DECL_INIT(length, DBL_MANT_DIG);
  mpfr_set_d(length, value_at(operand.high), MPFR_RNDN);
  mpfr_sub_d(length, length, value_at(operand.low), MPFR_RNDU);
  if (mpfr_cmp_d(length, G_PI) > 0)
    return unit;
  UnaryFunction *function = operation == FLOAT_SIN ? mpfr_sin : mpfr_cos;
  Range result =
      range_hull(approximate_at(function, operand.low), approximate_at(function, operand.high));
  bool starts_rising = wave_rises(operation, operand.low);
  if (starts_rising != wave_rises(operation, operand.high))
    result = range_hull(result, range_point(starts_rising ? unit.high : unit.low));
  return range_intersect(result, unit);
}

static bool is_whole(double value) {
  return isfinite(value) && floor(value) == value;
}

/* `base` is not negative. Java's power of two integers is exact if a double can be. */
static Range power_at(Integer base, Integer exponent) {
  MPFR_DECL_INIT(first, DBL_MANT_DIG);
  MPFR_DECL_INIT(second, DBL_MANT_DIG);
  MPFR_DECL_INIT(below, DBL_MANT_DIG);
  MPFR_DECL_INIT(above, DBL_MANT_DIG);
  mpfr_set_d(first, value_at(base), MPFR_RNDN);
  mpfr_set_d(second, value_at(exponent), MPFR_RNDN);
  bool is_exact = mpfr_pow(below, first, second, MPFR_RNDD) == 0;
  mpfr_pow(above, first, second, MPFR_RNDU);
  double nearest = mpfr_get_d(below, MPFR_RNDN);
  if (is_exact && mpfr_cmp_d(below, nearest) == 0 && is_whole(value_at(base)) &&
      is_whole(value_at(exponent)))
    return range_point(rank_of(nearest));
  return with_allowed_error(below, above);
}

/* A power of a magnitude is monotone in each operand, and Java promises as much. */
static Range magnitude_power_range(Range base, Range exponent) {
  if (range_is_empty(base) || range_is_empty(exponent))
    return RANGE_NONE;
  Range corners = RANGE_NONE;
  for (unsigned corner = 0; corner < 4; corner++)
    corners = join(corners, power_at(corner & 1 ? base.high : base.low,
                                     corner & 2 ? exponent.high : exponent.low));
  return with_nan_if(SORT_DOUBLE, corners,
                     range_contains(base, rank_of(1.0)) && may_be_infinite(SORT_DOUBLE, exponent));
}

static Range power_range(Range base, Range exponent) {
  Sort sort = SORT_DOUBLE;
  Range zeros = {-1, 0};
  if (range_within(exponent, zeros))
    return range_point(rank_of(1.0));
  Range negative = part_with_sign(sort, base, true);
  Range result =
      magnitude_power_range(part_with_sign(sort, base, false), numbers_in(sort, exponent));
  if (!range_is_empty(negative)) {
    if (!range_is_point(exponent) || !is_whole(value_at(exponent.low)))
      return float_range_all(sort);
    Range magnitudes = magnitude_power_range(mirror(negative), exponent);
    result = join(result, fmod(value_at(exponent.low), 2) == 0 ? magnitudes : mirror(magnitudes));
  }
  if (!range_is_empty(range_intersect(exponent, zeros)))
    result = join(result, range_point(rank_of(1.0)));
  return with_nan_if(sort, result, may_be_nan(sort, base) || may_be_nan(sort, exponent));
}

Range float_range(const Term *term, const Range *operands) {
  Sort sort = term_operand(term, 0)->sort;
  Range first = operands[0];
  switch ((FloatOperation)term->operation) {
  case FLOAT_EQUAL:
  case FLOAT_LESS:
  case FLOAT_LESS_EQUAL:
    return RANGE_BOOLEAN;
  case FLOAT_NEGATE:
    return with_nan_if(sort, mirror(numbers_in(sort, first)), may_be_nan(sort, first));
  case FLOAT_ABS:
    return with_nan_if(sort, magnitudes_in(sort, first), may_be_nan(sort, first));
  case FLOAT_ADD:
    return arithmetic_range(OP_ADD, term, first, operands[1]);
  case FLOAT_SUBTRACT:
    return arithmetic_range(OP_SUBTRACT, term, first, operands[1]);
  case FLOAT_MULTIPLY:
    return arithmetic_range(OP_MULTIPLY, term, first, operands[1]);
  case FLOAT_DIVIDE:
    return arithmetic_range(OP_DIVIDE, term, first, operands[1]);
  case FLOAT_REMAINDER:
    return remainder_range(sort, first, operands[1]);
  case FLOAT_CONVERT:
    return conversion_range(sort, term->sort, first);
  case FLOAT_TO_INT:
    return truncation_range(sort, TYPE_INT, first);
  case FLOAT_TO_LONG:
    return truncation_range(sort, TYPE_LONG, first);
  case FLOAT_SQRT:
    return rising_range(nearest_at, mpfr_sqrt, -0.0, first);
  case FLOAT_FLOOR:
    return rising_range(nearest_at, mpfr_rint_floor, -INFINITY, first);
  case FLOAT_CEIL:
    return rising_range(nearest_at, mpfr_rint_ceil, -INFINITY, first);
  case FLOAT_RINT:
    return rising_range(nearest_at, mpfr_rint_roundeven, -INFINITY, first);
  case FLOAT_SIN:
  case FLOAT_COS:
    return wave_range(term->operation, first);
  case FLOAT_EXP:
    return rising_range(approximate_at, mpfr_exp, -INFINITY, first);
  case FLOAT_LOG:
    return rising_range(approximate_at, mpfr_log, -0.0, first);
  case FLOAT_POW:
    return power_range(first, operands[1]);
  }
  g_assert_not_reached();
}
