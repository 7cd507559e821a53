/* term_operator.h: the operators of the core calculus, as terms. */
#pragma once

#include "core/calculus/operator.h"
#include "prover/term/term.h"

typedef enum {
  ARITHMETIC_WRAPPING, /* as on the JVM */
  ARITHMETIC_EXACT,    /* integer `+ - * / %` and negation do not wrap */
} Arithmetic;

/* The sort and range of the values of `kind`. A flow is an integer. */
Sort term_sort_of(TypeKind kind);
Range term_range_of(TypeKind kind);

/* Any constant but a string or unit. */
const Term *term_of_constant(TermTable *table, Constant constant);

/* Agrees with `operator_evaluate`. `operand` is the kind of `left`, and `result` the
 * kind of the result; either may be TYPE_INTEGER under exact arithmetic. Bit
 * operators and shifts work at the width of `result`, wrap their operands to it, and
 * like casts are Java's under either arithmetic. `right` is NULL if `op` is unary. */
const Term *term_operate(TermTable *table, Operator op, Arithmetic arithmetic, TypeKind operand,
                         TypeKind result, const Term *left, const Term *right);

/* The term for a call of a static method of the JDK that the logic models itself,
 * such as `java.lang.Math.sqrt` or `java.lang.Double.isNaN`, or NULL. None of them
 * throws or has an effect. The overload is told by the sorts of `arguments`. */
const Term *term_library_function(TermTable *table, const char *class_name, const char *name,
                                  TermList arguments);
