/* Method calls (JLS 15.12.4): the receiver, then the arguments, and only then the null check. */
#include "front/lower/code/rules.h"
#include "front/lower/entry.h"

void lower_static_qualifier(Body *body, AstExpr *target) {
  if (target && !(target->resolution && target->resolution->kind == RESOLVED_TYPE))
    lower_effect(body, target);
}

Operand lower_receiver(Body *body, AstExpr *target, ClassSymbol *owner) {
  Operand receiver = lower_as(body, target, target->type);
  return lower_conversion(body, receiver, target->type, owner->erasure, target->span);
}

JavaType *argument_type(const Resolution *resolution, uint32_t index) {
  JavaTypeList types = resolution->parameter_types;
  if (resolution->is_variadic_call && index + 1 >= types.count)
    return LIST_LAST(types)->element;
  return types.items[index];
}

OperandList pack_arguments(Body *body, const Resolution *resolution, OperandList arguments,
                           Span span) {
  if (!resolution->is_variadic_call)
    return arguments;
  uint32_t fixed = resolution->parameter_types.count - 1;
  OperandList rest = {0};
  for (uint32_t index = fixed; index < arguments.count; index++)
    LIST_PUSH(body->arena, &rest, arguments.items[index]);
  Type type = lower_type(body->lowering, LIST_LAST(resolution->parameter_types));
  arguments.count = fixed;
  LIST_PUSH(body->arena, &arguments, lower_array_of(body, type, rest, span));
  return arguments;
}

OperandList lower_arguments(Body *body, const Resolution *resolution, AstExprList arguments,
                            Span span) {
  OperandList values = {0};
  LIST_EACH (argument, arguments) {
    Operand value = lower_as(body, argument, argument_type(resolution, argument_index));
    uint32_t next = argument_index + 1;
    value =
        keep_across(body, value, arguments.items + next, arguments.count - next, argument->span);
    LIST_PUSH(body->arena, &values, value);
  }
  return pack_arguments(body, resolution, values, span);
}

const Class *lower_key_class(Body *body, const MethodSymbol *method, JavaTypeList parameter_types) {
  static const char *const ADDERS[] = {
      "add", "addAll", "put", "putAll", "putIfAbsent", "merge", "compute", "computeIfAbsent", NULL};
  const char *owner = method->owner->qualified_name;
  if (body->owner->origin == FROM_BUILTIN || parameter_types.count == 0 ||
      method->owner->origin <= FROM_SOURCEPATH || !g_strv_contains(ADDERS, method->name) ||
      !g_str_has_prefix(owner, "java.util.") ||
      !(g_str_has_suffix(owner, "Map") || g_str_has_suffix(owner, "Set") ||
        g_str_has_suffix(owner, "Collection")))
    return NULL;
  JavaType *key = parameter_types.items[0];
  if (g_str_has_suffix(method->name, "All")) {
    key = key->kind == JAVA_CLASS && key->arguments.count > 0 ? key->arguments.items[0] : NULL;
    if (key && key->kind == JAVA_WILDCARD)
      key = key->wildcard.bound;
  }
  return key ? lower_type(body->lowering, key).class : body->lowering->program->object;
}

/* Since Java 21, `reversed()` gives a `LinkedList` that is a view of another. The library's
 * contracts for that class take each of its objects to hold its own elements, so a program that
 * makes this call, by whichever supertype, must do without them. */
void lower_note_reversed_view(Body *body, const MethodSymbol *method, Operand receiver, Span span) {
  Lowering *lowering = body->lowering;
  if (lowering->is_runnable || !g_str_equal(method->name, "reversed") ||
      method->parameters.count > 0)
    return;
  ClassSymbol *symbol = class_table_find(lowering->table, "java.util.LinkedList");
  if (!symbol || symbol->origin != FROM_BUILTIN ||
      !class_is_subclass(lowering->table, symbol, method->owner))
    return;
  Class *list = lowering->classes.items[lower_class(lowering, symbol)->number]->class;
  const Class *declared = operand_type(body, receiver).class;
  if (declared && !declared->is_interface && !class_is_subtype(list, declared) &&
      !class_is_subtype(declared, list))
    return;
  if (!list->unsupported)
    list->unsupported = lower_unsupported(
        lowering, span, "a `LinkedList` may be a view from `reversed()`, which is not supported");
}

Expr *lower_invocation(Body *body, MethodSymbol *method, bool is_super_call, Operand receiver,
                       OperandList arguments, Span span) {
  if (method->modifiers & AST_STATIC)
    return call_expr(body, CALL_DIRECT, lower_method(body->lowering, method), arguments, span);
  lower_note_reversed_view(body, method, receiver, span);
  emit_null_check(body, receiver, span);
  OperandList all = OPERANDS(body, receiver);
  LIST_APPEND(body->arena, &all, arguments);
  if (is_super_call || method->modifiers & AST_PRIVATE)
    return call_expr(body, CALL_DIRECT, lower_method(body->lowering, method), all, span);
  return call_expr(body, CALL_VIRTUAL, lower_virtual_method(body->lowering, method), all, span);
}

/* In a body of the library, `C.this.m()` runs the `m` of `C` and no override. It stands for work
 * that the JDK does on its own fields. */
static bool is_own_call(const Body *body, const AstExpr *target, const MethodSymbol *method) {
  return body->owner->origin == FROM_BUILTIN && target && target->kind == AST_EXPR_THIS &&
         target->qualifier && !(method->modifiers & AST_ABSTRACT);
}

Expr *lower_call_operands(Body *body, AstExpr *expr) {
  const Resolution *resolution = expr->resolution;
  MethodSymbol *method = resolution->method;
  AstExpr *target = expr->call->target;
  AstExprList written = expr->call->arguments;
  Operand receiver = operand_unit();
  if (method->modifiers & AST_STATIC)
    lower_static_qualifier(body, target);
  else if (target)
    receiver = lower_receiver(body, target, method->owner);
  else
    receiver = lower_instance(body, resolution->instance, expr->span);
  receiver = keep_across(body, receiver, written.items, written.count, expr->span);
  OperandList arguments = lower_arguments(body, resolution, written, expr->span);
  bool is_direct = resolution->is_super_call || is_own_call(body, target, method);
  Expr *call = lower_invocation(body, method, is_direct, receiver, arguments, expr->span);
  call->call.key_class = lower_key_class(body, method, resolution->parameter_types);
  return call;
}

Operand lower_call(Body *body, AstExpr *expr) {
  if (expr->resolution->kind == RESOLVED_ARRAY_CLONE) {
    AstExpr *array = expr->call->target;
    return lower_array_clone(body, lower_as(body, array, array->type), expr->span);
  }
  if (expr->resolution->method->result->kind == JAVA_RETURNS)
    body_fail(body, expr->span, "a multi-return method is called outside a `call` statement");
  Operand updated;
  if (lower_updater_call(body, expr, &updated))
    return updated;
  Expr *call = lower_call_operands(body, expr);
  if (call->type.kind == TYPE_REFERENCE)
    call->call.source_type = lower_type(body->lowering, expr->type);
  return emit_value(body, call);
}
