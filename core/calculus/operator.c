#include "core/calculus/operator.h"

#include <float.h>
#include <glib.h>
#include <math.h>
#include <mpfr.h>

static const char *const SPELLINGS[] = {
    [OP_ADD] = "+",
    [OP_SUBTRACT] = "-",
    [OP_MULTIPLY] = "*",
    [OP_DIVIDE] = "/",
    [OP_REMAINDER] = "%",
    [OP_SHIFT_LEFT] = "<<",
    [OP_SHIFT_RIGHT] = ">>",
    [OP_SHIFT_RIGHT_UNSIGNED] = ">>>",
    [OP_AND] = "&",
    [OP_OR] = "|",
    [OP_XOR] = "^",
    [OP_EQUAL] = "==",
    [OP_NOT_EQUAL] = "!=",
    [OP_LESS] = "<",
    [OP_LESS_EQUAL] = "<=",
    [OP_GREATER] = ">",
    [OP_GREATER_EQUAL] = ">=",
    [OP_NEGATE] = "-",
    [OP_COMPLEMENT] = "~",
    [OP_NOT] = "!",
    [OP_CONVERT] = "convert",
};

const char *operator_spelling(Operator op) {
  return SPELLINGS[op];
}

bool operator_is_unary(Operator op) {
  return op >= OP_NEGATE;
}

bool operator_is_comparison(Operator op) {
  return op >= OP_EQUAL && op <= OP_GREATER_EQUAL;
}

static Constant boolean(bool value) {
  return (Constant){.kind = TYPE_BOOLEAN, .integer = value};
}

/* Integers */

/* The low bits of `bits`, as a value of `kind`. */
static Constant wrap(TypeKind kind, uint64_t bits) {
  if (kind == TYPE_BOOLEAN)
    return boolean(bits & 1);
  uint64_t minimum = (uint64_t)type_kind_minimum(kind);
  uint64_t mask = (uint64_t)type_kind_maximum(kind) - minimum;
  return (Constant){.kind = kind, .integer = (int64_t)(((bits - minimum) & mask) + minimum)};
}

static uint64_t shift(Operator op, Constant value, int64_t distance) {
  unsigned width = value.kind == TYPE_LONG ? 64 : 32;
  unsigned places = (unsigned)distance & (width - 1);
  if (op == OP_SHIFT_LEFT)
    return (uint64_t)value.integer << places;
  if (op == OP_SHIFT_RIGHT)
    return (uint64_t)(value.integer >> places);
  return ((uint64_t)value.integer & (UINT64_MAX >> (64 - width))) >> places;
}

/* The result modulo 2^64. A divisor of -1 stands apart, because C lets that overflow. */
static uint64_t integer_bits(Operator op, Constant left, Constant right) {
  uint64_t first = (uint64_t)left.integer;
  uint64_t second = (uint64_t)right.integer;
  switch (op) {
  case OP_ADD:
    return first + second;
  case OP_SUBTRACT:
    return first - second;
  case OP_MULTIPLY:
    return first * second;
  case OP_DIVIDE:
    return right.integer == -1 ? -first : (uint64_t)(left.integer / right.integer);
  case OP_REMAINDER:
    return right.integer == -1 ? 0 : (uint64_t)(left.integer % right.integer);
  case OP_SHIFT_LEFT:
  case OP_SHIFT_RIGHT:
  case OP_SHIFT_RIGHT_UNSIGNED:
    return shift(op, left, right.integer);
  case OP_AND:
    return first & second;
  case OP_OR:
    return first | second;
  case OP_XOR:
    return first ^ second;
  case OP_NEGATE:
    return -first;
  case OP_COMPLEMENT:
  case OP_NOT:
    return ~first;
  default: /* comparisons and conversions do not come here */
    g_assert_not_reached();
  }
}

/* Floats. MPFR rounds each result once, so none depends on the host's arithmetic. */

/* A number under the precision and the exponent range of float or double. */
typedef struct Rounding {
  TypeKind kind;
  mpfr_t number;
  mpfr_exp_t outer_minimum;
  mpfr_exp_t outer_maximum;
} Rounding;

static void rounding_begin(Rounding *rounding, TypeKind kind) {
  bool is_float = kind == TYPE_FLOAT;
  int precision = is_float ? FLT_MANT_DIG : DBL_MANT_DIG;
  rounding->kind = kind;
  rounding->outer_minimum = mpfr_get_emin();
  rounding->outer_maximum = mpfr_get_emax();
  mpfr_set_emin((is_float ? FLT_MIN_EXP : DBL_MIN_EXP) - precision + 1);
  mpfr_set_emax(is_float ? FLT_MAX_EXP : DBL_MAX_EXP);
  mpfr_init2(rounding->number, precision);
}

/* `direction` is what the MPFR call returned. It saves a subnormal from rounding twice. */
static Constant rounding_end(Rounding *rounding, int direction) {
  mpfr_subnormalize(rounding->number, direction, MPFR_RNDN);
  Constant result = {.kind = rounding->kind, .real = mpfr_get_d(rounding->number, MPFR_RNDN)};
  mpfr_clear(rounding->number);
  mpfr_set_emin(rounding->outer_minimum);
  mpfr_set_emax(rounding->outer_maximum);
  return result;
}

static int apply_to_number(Operator op, mpfr_ptr number, mpfr_srcptr right) {
  switch (op) {
  case OP_ADD:
    return mpfr_add(number, number, right, MPFR_RNDN);
  case OP_SUBTRACT:
    return mpfr_sub(number, number, right, MPFR_RNDN);
  case OP_MULTIPLY:
    return mpfr_mul(number, number, right, MPFR_RNDN);
  case OP_DIVIDE:
    return mpfr_div(number, number, right, MPFR_RNDN);
  case OP_REMAINDER:
    return mpfr_fmod(number, number, right, MPFR_RNDN);
  default: /* no other binary operator gives a float */
    g_assert_not_reached();
  }
}

static Constant float_arithmetic(Operator op, Constant left, Constant right) {
  if (op == OP_NEGATE)
    return (Constant){.kind = left.kind, .real = -left.real};
  Rounding rounding;
  rounding_begin(&rounding, left.kind);
  MPFR_DECL_INIT(second, DBL_MANT_DIG);
  mpfr_set_d(rounding.number, left.real, MPFR_RNDN);
  mpfr_set_d(second, right.real, MPFR_RNDN);
  return rounding_end(&rounding, apply_to_number(op, rounding.number, second));
}

/* Conversions */

static Constant convert_to_float(TypeKind kind, Constant value) {
  Rounding rounding;
  rounding_begin(&rounding, kind);
  int direction = type_kind_is_float(value.kind)
                      ? mpfr_set_d(rounding.number, value.real, MPFR_RNDN)
                      : mpfr_set_sj(rounding.number, value.integer, MPFR_RNDN);
  return rounding_end(&rounding, direction);
}

/* Truncates, with NaN as zero and the nearest bound for what `kind` cannot hold. */
static int64_t saturate(TypeKind kind, double value) {
  if (isnan(value))
    return 0;
  if (value <= (double)type_kind_minimum(kind))
    return type_kind_minimum(kind);
  if (value >= (double)type_kind_maximum(kind))
    return type_kind_maximum(kind);
  return (int64_t)value;
}

static Constant convert(TypeKind kind, Constant value) {
  if (type_kind_is_float(kind))
    return convert_to_float(kind, value);
  if (type_kind_is_float(value.kind))
    return wrap(kind, (uint64_t)saturate(kind == TYPE_LONG ? TYPE_LONG : TYPE_INT, value.real));
  return wrap(kind, (uint64_t)value.integer);
}

/* Comparisons */

static bool is_equal(Constant left, Constant right) {
  if (left.kind != TYPE_REFERENCE)
    return type_kind_is_float(left.kind) ? left.real == right.real : left.integer == right.integer;
  if (!left.string || !right.string)
    return left.string == right.string;
  return text_equal(*left.string, *right.string);
}

static bool is_less(Constant lesser, Constant greater) {
  return type_kind_is_float(lesser.kind) ? lesser.real < greater.real
                                         : lesser.integer < greater.integer;
}

static bool compare(Operator op, Constant first, Constant second) {
  switch (op) {
  case OP_EQUAL:
    return is_equal(first, second);
  case OP_NOT_EQUAL:
    return !is_equal(first, second);
  case OP_LESS:
    return is_less(first, second);
  case OP_LESS_EQUAL:
    return is_less(first, second) || is_equal(first, second);
  case OP_GREATER:
    return is_less(second, first);
  case OP_GREATER_EQUAL:
    return is_less(second, first) || is_equal(first, second);
  default: /* not a comparison */
    g_assert_not_reached();
  }
}

Constant operator_evaluate(Operator op, TypeKind result, Constant left, Constant right) {
  if (op == OP_CONVERT)
    return convert(result, left);
  if (operator_is_comparison(op))
    return boolean(compare(op, left, right));
  if (type_kind_is_float(left.kind))
    return float_arithmetic(op, left, right);
  return wrap(left.kind, integer_bits(op, left, right));
}
