#include "core/calculus/float_text.h"

#include <float.h>
#include <glib.h>
#include <gmp.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
  RADIX = 10,
  /* Values from 10^-3 up to, but not including, 10^7 are written without an exponent. */
  LEAST_PLAIN_EXPONENT = -3,
  GREATEST_PLAIN_EXPONENT = 6,
};

/* The value `digits` × 10^`scale`. */
typedef struct Decimal {
  uint64_t digits;
  int scale;
} Decimal;

/* The power of two by which `value` differs from the next greater float. */
static int spacing_exponent(TypeKind kind, double value) {
  int exponent = ilogb(value) + 1;
  return kind == TYPE_FLOAT ? MAX(exponent, FLT_MIN_EXP) - FLT_MANT_DIG
                            : MAX(exponent, DBL_MIN_EXP) - DBL_MANT_DIG;
}

/* A whole number that fits a long keeps all its digits, except that it is rounded to
 * the greatest power of ten within a quarter of its spacing. */
static Decimal whole_decimal(TypeKind kind, double value) {
  double noise = ldexp(1, spacing_exponent(kind, value) - 2);
  uint64_t unit = 1;
  int scale = 0;
  for (; (double)unit * RADIX <= noise; scale++)
    unit *= RADIX;
  return (Decimal){((uint64_t)value + unit / 2) / unit, scale};
}

/* Exact long division of a float into decimal digits. */
typedef struct Division {
  mpz_t rest;   /* the value less the digits so far */
  mpz_t unit;   /* what one in the place of the next digit is worth */
  mpz_t margin; /* a decimal nearer than this to the value reads back as the value */
} Division;

static void division_shift(Division *division) {
  mpz_mul_ui(division->rest, division->rest, RADIX);
  mpz_mul_ui(division->margin, division->margin, RADIX);
}

/* Sets up the division, and returns the power of ten of the first digit. */
static int division_begin(Division *division, TypeKind kind, double value) {
  bool is_power_of_two = value == ldexp(1, ilogb(value));
  int spacing = spacing_exponent(kind, value);
  int margin = spacing - (is_power_of_two ? 2 : 1);
  mpz_init_set_d(division->rest, ldexp(value, -margin));
  mpz_init_set_ui(division->margin, 1);
  mpz_init_set_ui(division->unit, 1);
  mpz_mul_2exp(division->rest, division->rest, MAX(margin, 0));
  mpz_mul_2exp(division->margin, division->margin, MAX(margin, 0));
  mpz_mul_2exp(division->unit, division->unit, MAX(-margin, 0));

  int exponent = 0;
  for (; mpz_cmp(division->rest, division->unit) >= 0; exponent++)
    mpz_mul_ui(division->unit, division->unit, RADIX);
  for (; mpz_cmp(division->rest, division->unit) < 0; exponent--)
    division_shift(division);
  return exponent;
}

/* Java guesses the place of the first digit from the logarithm's tangent at 1.5, which may be one
 * too high. It then counts a leading zero as a digit. */
static int guessed_exponent(double value) {
  static const double TOUCHING = 1.5;
  int exponent = ilogb(value);
  double tangent = log10(TOUCHING) + (scalbn(value, -exponent) / TOUCHING - 1) / G_LN10;
  return (int)floor(tangent + exponent * G_LOG_2_BASE_10);
}

/* Takes digits, two at least, until they or their successor lie within the margin. */
static Decimal shortest_decimal(TypeKind kind, double value) {
  Division division;
  Decimal decimal = {.scale = division_begin(&division, kind, value)};
  int second_scale = guessed_exponent(value) - 1;
  mpz_t digit;
  mpz_t lack;
  mpz_inits(digit, lack, NULL);
  for (;; decimal.scale--, division_shift(&division)) {
    mpz_fdiv_qr(digit, division.rest, division.rest, division.unit);
    decimal.digits = decimal.digits * RADIX + mpz_get_ui(digit);
    mpz_sub(lack, division.unit, division.rest);
    bool fits_below = mpz_cmp(division.rest, division.margin) < 0;
    bool fits_above = mpz_cmp(lack, division.margin) < 0;
    if (decimal.scale > second_scale || (!fits_below && !fits_above))
      continue;
    int excess = mpz_cmp(division.rest, lack);
    if (excess > 0 || (excess == 0 && decimal.digits % 2 == 1))
      decimal.digits++;
    break;
  }
  mpz_clears(digit, lack, division.rest, division.unit, division.margin, NULL);
  return decimal;
}

static const char *lay_out(Arena *arena, Decimal decimal) {
  static const char ZEROS[] = "000000";
  for (; decimal.digits % RADIX == 0; decimal.scale++)
    decimal.digits /= RADIX;
  const char *digits = arena_format(arena, "%" PRIu64, decimal.digits);
  int exponent = decimal.scale + (int)strlen(digits) - 1;
  if (exponent < LEAST_PLAIN_EXPONENT || exponent > GREATEST_PLAIN_EXPONENT)
    return arena_format(arena, "%c.%sE%d", digits[0], digits[1] ? digits + 1 : "0", exponent);
  if (exponent < 0)
    return arena_format(arena, "0.%.*s%s", -exponent - 1, ZEROS, digits);
  if (decimal.scale >= 0)
    return arena_format(arena, "%s%.*s.0", digits, decimal.scale, ZEROS);
  return arena_format(arena, "%.*s.%s", exponent + 1, digits, digits + exponent + 1);
}

const char *float_to_text(Arena *arena, TypeKind kind, double value) {
  if (isnan(value))
    return "NaN";
  if (signbit(value))
    return arena_format(arena, "-%s", float_to_text(arena, kind, -value));
  if (isinf(value))
    return "Infinity";
  if (value == 0)
    return "0.0";
  bool is_whole = value == floor(value) && value < -(double)INT64_MIN;
  return lay_out(arena, is_whole ? whole_decimal(kind, value) : shortest_decimal(kind, value));
}
