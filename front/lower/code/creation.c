/* The creation of objects and arrays (JLS 15.9.4, 15.10.2). */
#include "front/lower/access_order.h"
#include "front/lower/code/rules.h"
#include "front/lower/entry.h"

void lower_constructor_call(Body *body, CallKind kind, MethodSymbol *constructor,
                            const HiddenArguments *hidden, OperandList arguments, Span span) {
  ConstructorLayout layout = constructor_layout(body->lowering, constructor);
  if (kind != CALL_CONSTRUCT)
    access_order_note_super_call(body->lowering, body->method->owner, constructor);
  OperandList all = OPERANDS(body, hidden->object);
  if (layout.enum_name) {
    LIST_PUSH(body->arena, &all, hidden->enum_name);
    LIST_PUSH(body->arena, &all, hidden->enum_ordinal);
  }
  if (layout.outer)
    LIST_PUSH(body->arena, &all, hidden->outer);
  if (layout.super_outer)
    LIST_PUSH(body->arena, &all, hidden->super_outer);
  LIST_APPEND(body->arena, &all, arguments);
  LIST_EACH (captured, constructor->owner->captures)
    LIST_PUSH(body->arena, &all, lower_local(body, captured, span));
  body_emit(body, call_expr(body, kind, lower_method(body->lowering, constructor), all, span));
}

Operand lower_outer_argument(Body *body, const ClassSymbol *class, AstExpr *outer,
                             const Resolution *resolution, Span span) {
  if (!class->outer_instance)
    return operand_unit();
  if (!outer)
    return lower_instance(body, resolution->instance ? resolution->instance : class->outer_instance,
                          span);
  Operand object = emit_snapshot(body, lower_receiver(body, outer, class->outer_instance), span);
  emit_null_check(body, object, span);
  return object;
}

/* The object is allocated, and its class initialised, before any argument is evaluated. */
Operand lower_creation(Body *body, AstExpr *expr, const VariableSymbol *constant) {
  const Resolution *resolution = expr->resolution;
  MethodSymbol *constructor = resolution->method;
  ClassSymbol *class = constructor->owner;
  AstExpr *outer = expr->creation->outer;
  Span span = expr->span;

  HiddenArguments hidden = {
      .object = emit_new(body, access_order_class_made_by(body->lowering, constructor), span)};
  if (constant) {
    hidden.enum_name = operand_string(body, constant->name);
    hidden.enum_ordinal = operand_integer(TYPE_INT, constant->ordinal);
  }
  if (constructor->super_constructor) {
    if (class->outer_instance)
      hidden.outer = lower_instance(body, class->outer_instance, span);
    hidden.super_outer =
        lower_outer_argument(body, constructor->super_constructor->owner, outer, resolution, span);
  } else {
    hidden.outer = lower_outer_argument(body, class, outer, resolution, span);
  }
  OperandList arguments = lower_arguments(body, resolution, expr->creation->arguments, span);
  lower_constructor_call(body, CALL_CONSTRUCT, constructor, &hidden, arguments, span);
  return hidden.object;
}

/* All lengths are evaluated before any is checked. */
Operand lower_array_creation(Body *body, AstExpr *expr) {
  JavaType *type = expr->new_array.type->type;
  if (expr->new_array.initialiser)
    return lower_array_initialiser(body, expr->new_array.initialiser, type);
  AstExprList dimensions = expr->new_array.dimensions;
  OperandList lengths = {0};
  LIST_EACH (dimension, dimensions) {
    Operand length = lower_as(body, dimension, basic_type(body, JAVA_INT));
    uint32_t next = dimension_index + 1;
    length = keep_across(body, length, dimensions.items + next, dimensions.count - next,
                         dimension->span);
    LIST_PUSH(body->arena, &lengths, length);
  }
  LIST_EACH (length, lengths)
    emit_size_check(body, length, expr->span);
  return emit_new_array(body, lower_type(body->lowering, type), lengths, expr->span);
}

static Operand emit_array_of_length(Body *body, Type type, uint32_t length, Span span) {
  return emit_new_array(body, type, OPERANDS(body, operand_integer(TYPE_INT, length)), span);
}

Operand lower_array_initialiser(Body *body, AstExpr *expr, JavaType *type) {
  Operand array = emit_array_of_length(body, lower_type(body->lowering, type), expr->elements.count,
                                       expr->span);
  LIST_EACH (element, expr->elements) {
    Operand value = lower_as(body, element, type->element);
    emit_store(body, array, operand_integer(TYPE_INT, element_index), value, element->span);
  }
  return array;
}

Operand lower_array_of(Body *body, Type type, OperandList elements, Span span) {
  Operand array = emit_array_of_length(body, type, elements.count, span);
  LIST_EACH (element, elements)
    emit_store(body, array, operand_integer(TYPE_INT, element_index), element, span);
  return array;
}
