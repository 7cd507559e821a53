/* term_float.h: IEEE 754 operations, rounding to nearest, and the functions of `Math`. */
#pragma once

#include "prover/term/term.h"

typedef enum {
  FLOAT_EQUAL, /* the comparisons are Java's: false on NaN, with 0.0 equal to -0.0 */
  FLOAT_LESS,
  FLOAT_LESS_EQUAL,
  FLOAT_NEGATE,
  FLOAT_ABS,
  FLOAT_ADD, /* the operations that round start here */
  FLOAT_SUBTRACT,
  FLOAT_MULTIPLY,
  FLOAT_DIVIDE,
  FLOAT_REMAINDER,
  FLOAT_CONVERT, /* from an integer or the other float sort */
  FLOAT_TO_INT,  /* Java's casts, which saturate */
  FLOAT_TO_LONG,
  FLOAT_SQRT,
  FLOAT_FLOOR,
  FLOAT_CEIL,
  FLOAT_RINT,
  FLOAT_SIN, /* these five are known only to within the error that Java allows them */
  FLOAT_COS,
  FLOAT_EXP,
  FLOAT_LOG,
  FLOAT_POW,
} FloatOperation;

bool float_operation_rounds(FloatOperation operation);

/* `value` must be one of `sort`. */
const Term *term_real(TermTable *table, Sort sort, double value);

/* Any operation but FLOAT_CONVERT. */
const Term *term_float(TermTable *table, FloatOperation operation, TermList operands);
const Term *term_float_convert(TermTable *table, Sort sort, const Term *operand);
const Term *term_is_nan(TermTable *table, const Term *operand);

/* What a boolean TERM_FLOAT says, by identity and the total order alone. */
const Term *term_float_ordering(TermTable *table, const Term *comparison);
