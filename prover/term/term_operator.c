#include "prover/term/term_operator.h"

#include "prover/term/float_range.h"
#include "prover/term/term_arithmetic.h"
#include "prover/term/term_bits.h"
#include "prover/term/term_float.h"
#include "prover/term/term_table.h"

Sort term_sort_of(TypeKind kind) {
  switch (kind) {
  case TYPE_BOOLEAN:
    return SORT_BOOLEAN;
  case TYPE_BYTE:
  case TYPE_CHAR:
  case TYPE_SHORT:
  case TYPE_INT:
  case TYPE_LONG:
  case TYPE_INTEGER:
  case TYPE_LOCATIONS: /* a set is known by a number */
  case TYPE_FLOW:
    return SORT_INTEGER;
  case TYPE_FLOAT:
    return SORT_FLOAT;
  case TYPE_DOUBLE:
    return SORT_DOUBLE;
  case TYPE_VOID:
  case TYPE_REFERENCE:
  case TYPE_ANY:
    return SORT_REFERENCE;
  case TYPE_SEQUENCE:
    return SORT_SEQUENCE;
  }
  g_assert_not_reached();
}

static bool has_width(TypeKind kind) {
  return type_kind_is_integer(kind) && kind != TYPE_INTEGER;
}

Range term_range_of(TypeKind kind) {
  if (has_width(kind))
    return (Range){type_kind_minimum(kind), type_kind_maximum(kind)};
  if (type_kind_is_float(kind))
    return float_range_all(term_sort_of(kind));
  return kind == TYPE_BOOLEAN ? RANGE_BOOLEAN : RANGE_ALL;
}

const Term *term_of_constant(TermTable *table, Constant constant) {
  Sort sort = term_sort_of(constant.kind);
  if (sort == SORT_REFERENCE)
    return term_null(table);
  if (term_sort_is_float(sort))
    return term_real(table, sort, constant.real);
  return term_constant(table, sort, constant.integer);
}

static const Term *wrap_to(TermTable *table, TypeKind kind, const Term *operand) {
  if (!has_width(kind))
    return operand;
  return term_wrap(table, operand, type_kind_width(kind), kind != TYPE_CHAR);
}

static const Term *convert(TermTable *table, TypeKind result, const Term *operand) {
  if (type_kind_is_float(result))
    return term_float_convert(table, term_sort_of(result), operand);
  if (term_sort_is_float(operand->sort)) {
    bool is_long = result == TYPE_LONG || result == TYPE_INTEGER;
    operand = term_float(table, is_long ? FLOAT_TO_LONG : FLOAT_TO_INT, TERMS(operand));
  }
  return wrap_to(table, result, operand);
}

static const Term *compare(TermTable *table, Operator op, const Term *left, const Term *right) {
  bool is_float = term_sort_is_float(left->sort);
  switch (op) {
  case OP_EQUAL:
    return is_float ? term_float(table, FLOAT_EQUAL, TERMS(left, right))
                    : term_equal(table, left, right);
  case OP_NOT_EQUAL:
    return term_not(table, compare(table, OP_EQUAL, left, right));
  case OP_LESS:
    return is_float ? term_float(table, FLOAT_LESS, TERMS(left, right))
                    : term_less(table, left, right);
  case OP_LESS_EQUAL:
    return is_float ? term_float(table, FLOAT_LESS_EQUAL, TERMS(left, right))
                    : term_less_equal(table, left, right);
  case OP_GREATER:
    return compare(table, OP_LESS, right, left);
  case OP_GREATER_EQUAL:
    return compare(table, OP_LESS_EQUAL, right, left);
  default: /* not a comparison */
    g_assert_not_reached();
  }
}

static const Term *on_booleans(TermTable *table, Operator op, const Term *left, const Term *right) {
  switch (op) {
  case OP_AND:
    return term_and(table, left, right);
  case OP_OR:
    return term_or(table, left, right);
  case OP_XOR:
    return term_distinct(table, left, right);
  case OP_NOT:
    return term_not(table, left);
  default: /* no other operator takes booleans */
    g_assert_not_reached();
  }
}

static const Term *on_floats(TermTable *table, Operator op, const Term *left, const Term *right) {
  static const FloatOperation OPERATIONS[] = {
      [OP_ADD] = FLOAT_ADD,       [OP_SUBTRACT] = FLOAT_SUBTRACT,   [OP_MULTIPLY] = FLOAT_MULTIPLY,
      [OP_DIVIDE] = FLOAT_DIVIDE, [OP_REMAINDER] = FLOAT_REMAINDER,
  };
  if (op == OP_NEGATE)
    return term_float(table, FLOAT_NEGATE, TERMS(left));
  g_assert(op <= OP_REMAINDER);
  return term_float(table, OPERATIONS[op], TERMS(left, right));
}

static const Term *shift(TermTable *table, Operator op, TypeKind kind, const Term *value,
                         const Term *distance) {
  enum { INT_DISTANCE_BITS = 5, LONG_DISTANCE_BITS = 6 };
  distance =
      term_wrap(table, distance, kind == TYPE_LONG ? LONG_DISTANCE_BITS : INT_DISTANCE_BITS, false);
  value = term_wrap(table, value, type_kind_width(kind), op != OP_SHIFT_RIGHT_UNSIGNED);
  BitOperation operation = op == OP_SHIFT_LEFT ? BITS_SHIFT_LEFT : BITS_SHIFT_RIGHT;
  return wrap_to(table, kind, term_bits(table, operation, value, distance));
}

static const Term *on_bits(TermTable *table, Operator op, TypeKind result, const Term *left,
                           const Term *right) {
  TypeKind kind = result == TYPE_LONG || result == TYPE_INTEGER ? TYPE_LONG : TYPE_INT;
  if (op >= OP_SHIFT_LEFT && op <= OP_SHIFT_RIGHT_UNSIGNED)
    return shift(table, op, kind, left, right);
  left = wrap_to(table, kind, left);
  if (op == OP_COMPLEMENT)
    return term_complement(table, left);
  static const BitOperation OPERATIONS[] = {
      [OP_AND] = BITS_AND, [OP_OR] = BITS_OR, [OP_XOR] = BITS_XOR};
  g_assert(op >= OP_AND && op <= OP_XOR);
  return term_bits(table, OPERATIONS[op], left, wrap_to(table, kind, right));
}

/* The exact result, or NULL for a bit operator. Code has tested its divisor. */
static const Term *calculate(TermTable *table, Operator op, Arithmetic arithmetic, const Term *left,
                             const Term *right) {
  bool is_tested = arithmetic == ARITHMETIC_WRAPPING;
  switch (op) {
  case OP_ADD:
    return term_add(table, left, right);
  case OP_SUBTRACT:
    return term_subtract(table, left, right);
  case OP_MULTIPLY:
    return term_multiply(table, left, right);
  case OP_DIVIDE:
    return is_tested ? term_total_divide(table, left, right) : term_divide(table, left, right);
  case OP_REMAINDER:
    return is_tested ? term_total_remainder(table, left, right)
                     : term_remainder(table, left, right);
  case OP_NEGATE:
    return term_negate(table, left);
  default:
    return NULL;
  }
}

const Term *term_operate(TermTable *table, Operator op, Arithmetic arithmetic, TypeKind operand,
                         TypeKind result, const Term *left, const Term *right) {
  if (op == OP_CONVERT)
    return convert(table, result, left);
  if (operator_is_comparison(op))
    return compare(table, op, left, right);
  if (operand == TYPE_BOOLEAN)
    return on_booleans(table, op, left, right);
  if (type_kind_is_float(operand))
    return on_floats(table, op, left, right);
  const Term *exact = calculate(table, op, arithmetic, left, right);
  if (!exact)
    return on_bits(table, op, result, left, right);
  return arithmetic == ARITHMETIC_EXACT ? exact : wrap_to(table, result, exact);
}
