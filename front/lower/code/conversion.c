/* Conversions (JLS 5): between primitives, boxing, unboxing, casts and strings. */
#include "front/lower/code/rules.h"

JavaType *basic_type(const Body *body, JavaTypeKind kind) {
  return java_basic_type(body->lowering->table, kind);
}

JavaType *unboxed_type(const Body *body, JavaType *type) {
  ClassTable *table = body->lowering->table;
  JavaType *unboxed = java_unboxed(table, java_erasure(table, type));
  return java_is_primitive(unboxed) ? unboxed : type;
}

/* A byte, short or char stands for an int as it is. */
static Operand convert_primitive(Body *body, Operand value, JavaType *to, Span span) {
  TypeKind from = operand_kind(value);
  if (to->kind == JAVA_INT && value.variable &&
      (from == TYPE_BYTE || from == TYPE_SHORT || from == TYPE_CHAR))
    return value;
  return emit_conversion(body, value, lower_type(body->lowering, to).kind, span);
}

static Operand box(Body *body, Operand value, JavaType *primitive, Span span) {
  ClassSymbol *class = java_boxed(body->lowering->table, primitive)->symbol;
  OperandList arguments = OPERANDS(body, convert_primitive(body, value, primitive, span));
  Operand boxed = lower_library_call(body, class, "valueOf", primitive, arguments, span);
  body_note_non_null(body, boxed);
  return boxed;
}

static Operand unbox(Body *body, Operand value, JavaType *primitive, CastKind kind, Span span) {
  JavaType *boxed = java_boxed(body->lowering->table, primitive);
  value = emit_cast(body, value, lower_type(body->lowering, boxed), kind, span);
  emit_null_check(body, value, span);
  char name[sizeof "booleanValue"];
  g_snprintf(name, sizeof name, "%sValue",
             type_kind_name(lower_type(body->lowering, primitive).kind));
  return lower_library_call(body, boxed->symbol, name, NULL, OPERANDS(body, value), span);
}

static Operand convert(Body *body, Operand value, JavaType *from, JavaType *to, CastKind kind,
                       Span span) {
  if (to->kind == JAVA_VOID)
    return operand_unit();
  if (java_is_primitive(to)) {
    if (java_is_primitive(from))
      return convert_primitive(body, value, to, span);
    JavaType *primitive = unboxed_type(body, from);
    value = java_is_primitive(primitive) ? unbox(body, value, primitive, CAST_ERASURE, span)
                                         : unbox(body, value, to, kind, span);
    return convert_primitive(body, value, to, span);
  }
  if (java_is_primitive(from)) {
    JavaType *primitive = unboxed_type(body, to);
    return box(body, value, java_is_primitive(primitive) ? primitive : from, span);
  }
  return emit_cast(body, value, lower_type(body->lowering, to), kind, span);
}

Operand lower_conversion(Body *body, Operand value, JavaType *from, JavaType *to, Span span) {
  return convert(body, value, from, to, CAST_ERASURE, span);
}

Operand lower_as(Body *body, AstExpr *expr, JavaType *type) {
  if (expr->kind == AST_EXPR_ARRAY_INITIALISER)
    return lower_array_initialiser(body, expr, type);
  return lower_conversion(body, lower_expr(body, expr), expr->type, type, expr->span);
}

Operand lower_condition(Body *body, AstExpr *expr) {
  return lower_as(body, expr, basic_type(body, JAVA_BOOLEAN));
}

/* A cast that only repeats what the generic types say fails as rarely as a hidden one. */
static CastKind cast_kind(Body *body, JavaType *from, JavaType *to) {
  Lowering *lowering = body->lowering;
  return type_is_subtype(lower_type(lowering, from), lower_type(lowering, to)) ? CAST_ERASURE
                                                                               : CAST_WRITTEN;
}

Operand lower_cast(Body *body, AstExpr *expr) {
  JavaType *from = expr->cast.operand->type;
  JavaType *to = expr->cast.type->type;
  Operand value = lower_expr(body, expr->cast.operand);
  if (to->kind != JAVA_INTERSECTION || java_is_primitive(from))
    return convert(body, value, from, to, cast_kind(body, from, to), expr->span);
  for (uint32_t index = to->parts.count; index-- > 0;) {
    JavaType *part = to->parts.items[index];
    Operand checked = convert(body, value, from, part, cast_kind(body, from, part), expr->span);
    if (index == 0)
      value = checked;
  }
  return value;
}

/* `value == null ? null : value.toString()` */
static Operand object_to_string(Body *body, Operand value, Span span) {
  OperandList receiver = OPERANDS(body, value);
  if (body_knows_non_null(body, value))
    return lower_known_call(body, KNOWN_OBJECT, "toString", NULL, receiver, span);
  const Variable *text = body_temporary(body, type_of_class(body->lowering->program->string));
  Operand is_null = emit_operation(body, OP_EQUAL, value, operand_null(), span);
  Block block;
  block_open(body, &block);
  emit_move(body, text, operand_null(), span);
  const Expr *if_null = block_close(body, &block, span);
  block_open(body, &block);
  emit_move(body, text, lower_known_call(body, KNOWN_OBJECT, "toString", NULL, receiver, span),
            span);
  emit_if(body, is_null, if_null, block_close(body, &block, span), span);
  return operand_of_variable(text);
}

Operand lower_string_part(Body *body, Operand value, JavaType *type, Span span) {
  Type erased = lower_type(body->lowering, type);
  if (java_is_primitive(type))
    return emit_conversion(body, value, erased.kind, span);
  Type string = type_of_class(body->lowering->program->string);
  if (type->kind == JAVA_CLASS && type_equal(erased, string))
    return emit_cast(body, value, string, CAST_ERASURE, span);
  if (operand_is_null(value) || type_equal(operand_type(body, value), string))
    return value;
  return object_to_string(body, value, span);
}
