/* An invariant as Java. Fields are read by reflection, and integers are compared as longs. */
#include "core/calculus/formula.h"
#include "front/witness/oracle/oracle.h"

#include <inttypes.h>
#include <stdlib.h>

/* `value` is an expression of type Object that holds a value of `type`. */
static const char *unboxed(Arena *arena, const char *value, Type type) {
  if (type.kind == TYPE_REFERENCE)
    return value;
  if (type.kind == TYPE_BOOLEAN)
    return arena_format(arena, "((Boolean) %s).booleanValue()", value);
  if (type_kind_is_float(type.kind))
    return arena_format(arena, "((Number) %s).doubleValue()", value);
  return arena_format(arena, "WitnessFields.integer(%s)", value);
}

static const char *constant_text(Arena *arena, Constant constant) {
  if (type_kind_is_integer(constant.kind))
    return arena_format(arena, "(%" PRId64 "L)", constant.integer);
  return constant.kind == TYPE_REFERENCE && constant.string ? NULL
                                                            : constant_to_source(arena, constant);
}

static const char *field_text(Arena *arena, const Formula *formula, const char *holder) {
  const Field *field = formula->field;
  if (field->is_static || field->is_ghost || field->is_model)
    return NULL;
  return unboxed(arena,
                 arena_format(arena, "WitnessFields.read(%s, %s, %s)", holder,
                              java_string_literal(arena, field->owner->binary_name),
                              java_string_literal(arena, field->name)),
                 field->type);
}

/* As `Class.getTypeName` spells it. */
static const char *type_text(Arena *arena, Type type) {
  if (type.dimensions > 0)
    return arena_format(arena, "%s[]", type_text(arena, type_element(type)));
  return type.class ? type.class->binary_name : type_kind_name(type.kind);
}

/* A long holds a short sum of ints with small factors. Other arithmetic could wrap where a
 * contract's does not. */
static bool fits_long(const Formula *formula) {
  enum { LARGEST_FACTOR = 1 << 16 };
  if (formula->type.kind != TYPE_INTEGER)
    return formula->type.kind != TYPE_LONG;
  if (formula->kind != FORMULA_OPERATION || formula->operands.count != 2)
    return false;
  const Formula *left = formula->operands.items[0];
  const Formula *right = formula->operands.items[1];
  if (formula->op != OP_MULTIPLY)
    return fits_long(left) && fits_long(right);
  return left->kind == FORMULA_CONSTANT && llabs(left->constant.integer) <= LARGEST_FACTOR &&
         right->type.kind != TYPE_INTEGER && fits_long(right);
}

/* Wrapping does no harm under a cast, and sides that differ when wrapped do differ. */
static const char *operation_text(Arena *arena, const Formula *formula, const char *const *parts) {
  Operator op = formula->op;
  if (op == OP_NOT)
    return arena_format(arena, "!%s", parts[0]);
  if (op == OP_CONVERT && type_kind_is_integer(formula->type.kind))
    return arena_format(arena, "(long) (%s) %s", type_kind_name(formula->type.kind), parts[0]);
  if (!operator_is_comparison(op) && op != OP_ADD && op != OP_SUBTRACT && op != OP_MULTIPLY)
    return NULL;
  LIST_EACH (operand, formula->operands) {
    if (operator_is_comparison(op) && op != OP_EQUAL && operand->type.kind == TYPE_INTEGER &&
        !fits_long(operand))
      return NULL;
  }
  return arena_format(arena, "(%s %s %s)", parts[0], operator_spelling(op), parts[1]);
}

const char *oracle_expression(Arena *arena, const Formula *formula) {
  const char **parts = ARENA_ARRAY(arena, const char *, formula->operands.count + 1);
  LIST_EACH (operand, formula->operands) {
    parts[operand_index] = oracle_expression(arena, operand);
    if (!parts[operand_index])
      return NULL;
  }
  switch (formula->kind) {
  case FORMULA_CONSTANT:
    return constant_text(arena, formula->constant);
  case FORMULA_THIS:
    return "target";
  case FORMULA_FIELD:
    return field_text(arena, formula, parts[0]);
  case FORMULA_LENGTH:
    return arena_format(arena, "(long) java.lang.reflect.Array.getLength(%s)", parts[0]);
  case FORMULA_OPERATION:
    return operation_text(arena, formula, parts);
  case FORMULA_AND:
    return arena_format(arena, "(%s && %s)", parts[0], parts[1]);
  case FORMULA_OR:
    return arena_format(arena, "(%s || %s)", parts[0], parts[1]);
  case FORMULA_IMPLIES:
    return arena_format(arena, "(!%s || %s)", parts[0], parts[1]);
  case FORMULA_CONDITIONAL:
    return arena_format(arena, "(%s ? %s : %s)", parts[0], parts[1], parts[2]);
  case FORMULA_TYPE_OF:
    return arena_format(arena, "%s.getClass().getTypeName().intern()", parts[0]);
  case FORMULA_TYPE:
    return java_string_literal(arena, type_text(arena, formula->tested));
  default: /* quantifiers, calls, ownership and the rest of the contract language */
    return NULL;
  }
}
