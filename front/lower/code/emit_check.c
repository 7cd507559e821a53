/* The checks that the JVM makes by itself, as explicit tests. */
#include "front/lower/code/emit.h"

static Expr *fault_expr(Body *body, Fault kind, OperandList details, Span span) {
  Expr *expr = void_expr(body, EXPR_FAULT, span);
  expr->fault.kind = kind;
  expr->fault.details = details;
  return expr;
}

static bool is_natural_constant(Operand operand) {
  return !operand.variable && operand.constant.integer >= 0;
}

static Operand emit_is_negative(Body *body, Operand number, Span span) {
  return emit_operation(body, OP_LESS, number, operand_integer(TYPE_INT, 0), span);
}

void emit_null_check(Body *body, Operand reference, Span span) {
  if (body_knows_non_null(body, reference))
    return;
  Operand is_null = emit_operation(body, OP_EQUAL, reference, operand_null(), span);
  emit_if(body, is_null, fault_expr(body, FAULT_NULL_POINTER, (OperandList){0}, span), NULL, span);
  body_note_non_null(body, reference);
}

void emit_bounds_check(Body *body, Operand array, Operand index, Span span) {
  Operand length = emit_length(body, array, span);
  Operand is_outside = emit_operation(body, OP_GREATER_EQUAL, index, length, span);
  if (!is_natural_constant(index))
    is_outside = emit_operation(body, OP_OR, emit_is_negative(body, index, span), is_outside, span);
  const Expr *fault = fault_expr(body, FAULT_ARRAY_INDEX, OPERANDS(body, index, length), span);
  emit_if(body, is_outside, fault, NULL, span);
}

void emit_store_check(Body *body, Operand array, Operand value, Span span) {
  Type array_type = operand_type(body, array);
  Type element = type_element(array_type);
  if (element.kind != TYPE_REFERENCE || operand_is_null(value) ||
      (type_is_final(element) && type_is_subtype(operand_type(body, value), element)))
    return;
  Expr *test = expr_new(body->arena, EXPR_CAN_STORE, type_plain(TYPE_BOOLEAN), span);
  test->element.array = array;
  test->element.value = value;
  test->element.array_type = array_type;
  const Expr *fault = fault_expr(body, FAULT_ARRAY_STORE, OPERANDS(body, value), span);
  emit_unless(body, emit_value(body, test), fault, span);
}

void emit_size_check(Body *body, Operand length, Span span) {
  if (is_natural_constant(length))
    return;
  const Expr *fault = fault_expr(body, FAULT_NEGATIVE_SIZE, OPERANDS(body, length), span);
  emit_if(body, emit_is_negative(body, length, span), fault, NULL, span);
}

void emit_divisor_check(Body *body, Operand divisor, Span span) {
  TypeKind kind = operand_kind(divisor);
  if (type_kind_is_float(kind) || (!divisor.variable && divisor.constant.integer != 0))
    return;
  Operand zero = operand_integer(kind == TYPE_LONG ? TYPE_LONG : TYPE_INT, 0);
  const Expr *fault = fault_expr(body, FAULT_DIVISION_BY_ZERO, (OperandList){0}, span);
  emit_if(body, emit_operation(body, OP_EQUAL, divisor, zero, span), fault, NULL, span);
}

Operand emit_cast(Body *body, Operand value, Type type, CastKind kind, Span span) {
  if (operand_is_null(value))
    return type.dimensions > 0 ? emit_copy(body, value, type, span) : value;
  if (type.kind != TYPE_REFERENCE || type_is_subtype(operand_type(body, value), type))
    return value;
  Operand fits = emit_instance_of(body, value, type, span);
  if (!body_knows_non_null(body, value)) {
    Operand is_null = emit_operation(body, OP_EQUAL, value, operand_null(), span);
    fits = emit_operation(body, OP_OR, is_null, fits, span);
  }
  Expr *fault = fault_expr(body, FAULT_CLASS_CAST, OPERANDS(body, value), span);
  fault->fault.target = type;
  fault->fault.is_erasure_cast = kind == CAST_ERASURE;
  emit_unless(body, fits, fault, span);
  return emit_copy(body, value, type, span);
}

Operand emit_instance_cast(Body *body, Operand value, Type type, Span span) {
  Expr *fault = fault_expr(body, FAULT_CLASS_CAST, OPERANDS(body, value), span);
  fault->fault.target = type;
  emit_unless(body, emit_instance_of(body, value, type, span), fault, span);
  return emit_copy(body, value, type, span);
}
