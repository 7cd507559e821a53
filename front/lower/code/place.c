/* Variables, fields and array elements: reading and assigning them (JLS 15.11, 15.10.4, 15.26). */
#include "front/lower/code/rules.h"

Operand lower_instance(Body *body, const ClassSymbol *wanted, Span span) {
  ClassSymbol *class = body->self_class;
  Operand object = operand_of_variable(body->self);
  if (class && class != wanted && body->outer) {
    class = class->outer_instance;
    object = operand_of_variable(body->outer);
  }
  for (; class && class != wanted && class->outer_instance; class = class->outer_instance)
    object = emit_read(body, lower_outer_field(body->lowering, class), object, span);
  if (!class || class != wanted)
    body_fail(body, span, "no enclosing instance is in reach");
  return object;
}

Operand lower_local(Body *body, const VariableSymbol *symbol, Span span) {
  const Variable *variable = body_find(body, symbol);
  if (variable)
    return operand_of_variable(variable);
  for (ClassSymbol *class = body->self_class; class; class = class->outer_instance) {
    const Field *field = lower_capture_field(body->lowering, class, symbol);
    if (field)
      return emit_read(body, field, lower_instance(body, class, span), span);
  }
  body_fail(body, span, "the captured variable `%s` is not in reach", symbol->name);
  return operand_unit();
}

typedef enum { PLACE_LOCAL, PLACE_FIELD, PLACE_ELEMENT } PlaceKind;

/* What can be assigned, with its operands evaluated. */
typedef struct Place {
  PlaceKind kind;
  Span span;
  bool is_checked; /* for null and bounds */
  VariableSymbol *symbol;
  Operand object; /* or the array; the unit value for a static field */
  Operand index;
} Place;

/* The object before a dot. One before a static member is evaluated and dropped. */
static Operand lower_holder(Body *body, AstExpr *expr) {
  const VariableSymbol *field = expr->resolution->variable;
  AstExpr *target = expr->kind == AST_EXPR_SELECT ? expr->select.target : NULL;
  if (field->modifiers & AST_STATIC) {
    lower_static_qualifier(body, target);
    return operand_unit();
  }
  if (!target)
    return lower_instance(body, expr->resolution->instance, expr->span);
  return lower_receiver(body, target, field->owner);
}

/* Evaluates the operands of `expr`, and keeps them across `later`, which may be NULL. */
static Place lower_place(Body *body, AstExpr *expr, AstExpr *later) {
  Place place = {.span = expr->span};
  if (expr->kind == AST_EXPR_INDEX) {
    AstExpr *array = expr->index.array;
    AstExpr *after_array[] = {expr->index.index, later};
    place.kind = PLACE_ELEMENT;
    place.object = keep_across(body, lower_as(body, array, array->type), after_array,
                               G_N_ELEMENTS(after_array), array->span);
    place.index = lower_as(body, expr->index.index, basic_type(body, JAVA_INT));
    place.index = keep_across(body, place.index, &later, 1, expr->index.index->span);
    return place;
  }
  place.symbol = expr->resolution->variable;
  if (expr->resolution->kind == RESOLVED_FIELD) {
    place.kind = PLACE_FIELD;
    place.object = keep_across(body, lower_holder(body, expr), &later, 1, expr->span);
  }
  return place;
}

static void check_place(Body *body, Place *place) {
  if (place->is_checked || operand_kind(place->object) == TYPE_VOID)
    return;
  place->is_checked = true;
  emit_null_check(body, place->object, place->span);
  if (place->kind == PLACE_ELEMENT)
    emit_bounds_check(body, place->object, place->index, place->span);
}

static Operand read_place(Body *body, Place *place) {
  check_place(body, place);
  switch (place->kind) {
  case PLACE_LOCAL:
    return lower_local(body, place->symbol, place->span);
  case PLACE_FIELD: {
    const Field *field = lower_field(body->lowering, place->symbol);
    if (field->constant)
      return operand_of_constant(*field->constant);
    return emit_read(body, field, place->object, place->span);
  }
  case PLACE_ELEMENT:
    return emit_load(body, place->object, place->index, place->span);
  }
  g_assert_not_reached();
}

/* Returns an operand that holds the value afterwards. */
static Operand write_place(Body *body, Place *place, Operand value, Span span) {
  check_place(body, place);
  switch (place->kind) {
  case PLACE_LOCAL: {
    Operand local = lower_local(body, place->symbol, place->span);
    if (local.variable)
      emit_move(body, local.variable, value, span);
    return local;
  }
  case PLACE_FIELD:
    emit_write(body, lower_field(body->lowering, place->symbol), place->object, value, span);
    return value;
  case PLACE_ELEMENT:
    emit_store_check(body, place->object, value, span);
    emit_store(body, place->object, place->index, value, span);
    return value;
  }
  g_assert_not_reached();
}

Operand lower_access_of(Body *body, AstExpr *expr) {
  if (expr->kind == AST_EXPR_SELECT && expr->resolution->kind == RESOLVED_LENGTH) {
    Operand array = lower_as(body, expr->select.target, expr->select.target->type);
    emit_null_check(body, array, expr->span);
    return emit_length(body, array, expr->span);
  }
  Place place = lower_place(body, expr, NULL);
  return read_place(body, &place);
}

/* A simple assignment checks its place only after the right side has been evaluated. */
static Operand lower_simple_assignment(Body *body, AstExpr *expr) {
  AstExpr *left = expr->binary.left;
  Place place = lower_place(body, left, expr->binary.right);
  /* As with javac, the value for a generic field is cast only to the field's erasure. */
  JavaType *type = place.kind == PLACE_FIELD && !java_is_primitive(expr->binary.right->type)
                       ? place.symbol->type
                       : left->type;
  return write_place(body, &place, lower_as(body, expr->binary.right, type), expr->span);
}

static Operand lower_compound_assignment(Body *body, AstExpr *expr) {
  AstExpr *left = expr->binary.left;
  Place place = lower_place(body, left, expr->binary.right);
  Operand result = lower_operation(body, expr, read_place(body, &place));
  result = lower_conversion(body, result, expr->resolution->operand_type, left->type, expr->span);
  return write_place(body, &place, result, expr->span);
}

static Operand lower_increment(Body *body, AstExpr *expr, bool is_used) {
  Span span = expr->span;
  JavaType *type = expr->operand->type;
  JavaType *promoted = expr->resolution->operand_type;
  bool gives_old = expr->op == AST_OP_POST_INCREMENT || expr->op == AST_OP_POST_DECREMENT;
  bool adds = expr->op == AST_OP_PRE_INCREMENT || expr->op == AST_OP_POST_INCREMENT;

  Place place = lower_place(body, expr->operand, NULL);
  Operand old = read_place(body, &place);
  if (gives_old && is_used)
    old = emit_snapshot(body, old, span);
  Operand one = emit_conversion(body, operand_integer(TYPE_INT, 1),
                                lower_type(body->lowering, promoted).kind, span);
  Operand result = lower_conversion(body, old, type, promoted, span);
  result = emit_operation(body, adds ? OP_ADD : OP_SUBTRACT, result, one, span);
  result = write_place(body, &place, lower_conversion(body, result, promoted, type, span), span);
  return gives_old ? old : result;
}

Operand lower_assignment(Body *body, AstExpr *expr, bool is_used) {
  if (expr->kind == AST_EXPR_UNARY)
    return lower_increment(body, expr, is_used);
  if (expr->op == AST_OP_NONE)
    return lower_simple_assignment(body, expr);
  return lower_compound_assignment(body, expr);
}
