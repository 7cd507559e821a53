/* The bits of floats, their literals, and the real functions of Math. */
#include "core/machine/native/native.h"

#include <float.h>
#include <math.h>
#include <mpfr.h>
#include <stdlib.h>
#include <string.h>

typedef union FloatBits {
  float real;
  int32_t bits;
} FloatBits;

/* A Value holds a double and its bits alike. */
static Value same_bits([[maybe_unused]] Machine *machine, const Value *arguments) {
  return arguments[0];
}

static Value float_to_bits([[maybe_unused]] Machine *machine, const Value *arguments) {
  return native_integer((FloatBits){.real = (float)arguments[0].real}.bits);
}

static Value bits_to_float([[maybe_unused]] Machine *machine, const Value *arguments) {
  return (Value){.real = (FloatBits){.bits = (int32_t)arguments[0].integer}.real};
}

/* The literal has been checked, so it is ASCII. Reading stops at its suffix. */
static Value read_literal(Machine *machine, const Value *arguments) {
  Text text = world_text(machine->world, arguments[0].object);
  g_autofree char *literal = g_utf16_to_utf8(text.units, text.length, NULL, NULL, NULL);
  if (machine->in_native->result.kind == TYPE_DOUBLE)
    return (Value){.real = strtod(literal, NULL)};
  return (Value){.real = strtof(literal, NULL)};
}

static Value multiply_add([[maybe_unused]] Machine *machine, const Value *arguments) {
  return (Value){.real = fma(arguments[0].real, arguments[1].real, arguments[2].real)};
}

static Value scale([[maybe_unused]] Machine *machine, const Value *arguments) {
  return (Value){.real = scalbn(arguments[0].real, (int)arguments[1].integer)};
}

static Value random_fraction([[maybe_unused]] Machine *machine,
                             [[maybe_unused]] const Value *arguments) {
  return (Value){.real = g_random_double()};
}

typedef struct RealFunction {
  const char *name;
  int (*unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  int (*binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
} RealFunction;

static const RealFunction REAL_FUNCTIONS[] = {
    {"sqrt", mpfr_sqrt},
    {"floor", mpfr_rint_floor},
    {"rint", mpfr_rint},
    {"cbrt", mpfr_cbrt},
    {"exp", mpfr_exp},
    {"expm1", mpfr_expm1},
    {"log", mpfr_log},
    {"log10", mpfr_log10},
    {"log1p", mpfr_log1p},
    {"sin", mpfr_sin},
    {"cos", mpfr_cos},
    {"tan", mpfr_tan},
    {"asin", mpfr_asin},
    {"acos", mpfr_acos},
    {"atan", mpfr_atan},
    {"sinh", mpfr_sinh},
    {"cosh", mpfr_cosh},
    {"tanh", mpfr_tanh},
    {"power", .binary = mpfr_pow},
    {"atan2", .binary = mpfr_atan2},
    {"hypot", .binary = mpfr_hypot},
    {"IEEEremainder", .binary = mpfr_remainder},
};

static const RealFunction *find_real_function(const char *name) {
  for (size_t index = 0; index < G_N_ELEMENTS(REAL_FUNCTIONS); index++) {
    if (strcmp(REAL_FUNCTIONS[index].name, name) == 0)
      return &REAL_FUNCTIONS[index];
  }
  return NULL;
}

static Value apply_real_function(Machine *machine, const Value *arguments) {
  const RealFunction *function = find_real_function(machine->in_native->name);
  MPFR_DECL_INIT(number, DBL_MANT_DIG);
  MPFR_DECL_INIT(second, DBL_MANT_DIG);
  mpfr_set_d(number, arguments[0].real, MPFR_RNDN);
  if (function->unary) {
    function->unary(number, number, MPFR_RNDN);
  } else {
    mpfr_set_d(second, arguments[1].real, MPFR_RNDN);
    function->binary(number, number, second, MPFR_RNDN);
  }
  return (Value){.real = mpfr_get_d(number, MPFR_RNDN)};
}

Native *native_real_function(const char *name) {
  return find_real_function(name) ? apply_real_function : NULL;
}

const NativeEntry NATIVES_OF_NUMBERS[] = {
    {"Double.doubleToRawLongBits", same_bits},
    {"Double.longBitsToDouble", same_bits},
    {"Double.read", read_literal},
    {"Float.floatToRawIntBits", float_to_bits},
    {"Float.intBitsToFloat", bits_to_float},
    {"Float.read", read_literal},
    {"Math.fma", multiply_add},
    {"Math.random", random_fraction},
    {"Math.scalb", scale},
    {0},
};
