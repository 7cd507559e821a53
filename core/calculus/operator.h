/* operator.h: the primitive operations.
 *
 * No operator throws or promotes: the code before it has tested the divisor and
 * converted the operands. Both operands have one kind, which is int, long,
 * float, double, boolean or (for equality) a reference, except that a shift's
 * distance may be int or long, and OP_CONVERT takes any numeric kind. */
#pragma once

#include "core/calculus/constant.h"

typedef enum {
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_REMAINDER,
  OP_SHIFT_LEFT,
  OP_SHIFT_RIGHT,
  OP_SHIFT_RIGHT_UNSIGNED,
  OP_AND, /* these three take integers or booleans */
  OP_OR,
  OP_XOR,
  OP_EQUAL,
  OP_NOT_EQUAL,
  OP_LESS,
  OP_LESS_EQUAL,
  OP_GREATER,
  OP_GREATER_EQUAL,
  OP_NEGATE, /* the unary operators start here */
  OP_COMPLEMENT,
  OP_NOT,
  OP_CONVERT, /* Java's cast to the numeric kind of the result */
} Operator;

const char *operator_spelling(Operator op);
bool operator_is_unary(Operator op);
bool operator_is_comparison(Operator op);

/* Applies `op` exactly as the JVM does. `result` matters only to OP_CONVERT, and
 * `right` only to binary operators. An integer divisor must not be zero. */
Constant operator_evaluate(Operator op, TypeKind result, Constant left, Constant right);
