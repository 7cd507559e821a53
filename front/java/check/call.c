/* Method calls (JLS 15.12). */
#include "front/java/check/access.h"
#include "front/java/check/overload/overload.h"
#include "front/java/check/rules.h"

JavaTypeList check_type_arguments(Checker *checker, AstTypeList written) {
  JavaTypeList types = {0};
  LIST_EACH (type, written)
    LIST_PUSH(checker->arena, &types, check_type(checker, type));
  return types;
}

static void note_call(Checker *checker, const Invocation *invocation) {
  if (!invocation->may_throw_less)
    note_thrown(checker, invocation->span, invocation->resolution->throws);
}

Poly *poly_of_invocation(Checker *checker, AstExpr *expr, Invocation *invocation) {
  Poly *poly = poly_new(checker, POLY_INVOCATION, expr);
  poly->invocation = invocation;
  expr->resolution = invocation->resolution;
  note_call(checker, invocation);
  if (invocation->resolution->result->has_unknowns && !invocation->is_unchecked)
    return poly;
  poly->type = type_capture(checker, poly_complete(checker, poly, NULL));
  poly->kind = POLY_STANDALONE;
  return poly;
}

static bool has_candidates(const Overloads *overloads) {
  return overloads->candidates.count + overloads->inaccessible.count > 0;
}

/* Finds the methods that a simple name means. Returns the class around the code that has them, or
 * NULL if they are imported or unknown. */
static ClassSymbol *find_unqualified(Checker *checker, Overloads *overloads, Name name) {
  for (ClassSymbol *around = checker->scope->owner; around; around = around->enclosing) {
    overload_add_methods(checker, overloads, class_complete(checker->table, around)->type, name,
                         NULL);
    if (has_candidates(overloads) || class_missing_ancestor(checker->table, around))
      return around;
  }
  overloads->site = NULL;
  overload_add_imported(checker, overloads, name, false);
  if (overload_select(checker, overloads).best.count == 0)
    overload_add_imported(checker, overloads, name, true);
  return NULL;
}

static Invocation *resolve_unqualified(Checker *checker, Overloads *overloads, Name name) {
  ClassSymbol *around = find_unqualified(checker, overloads, name);
  if (!around && overload_select(checker, overloads).best.count == 0 &&
      access_doubts_name(checker, overloads->span, name))
    return NULL;
  Invocation *invocation = overload_resolve(checker, overloads, RESOLVED_METHOD);
  if (!invocation || (invocation->resolution->method->modifiers & AST_STATIC))
    return invocation;
  invocation->resolution->instance = around;
  if (!access_instance(checker, around))
    checker_error(checker, overloads->span, "%s needs an object, and there is no 'this' here",
                  method_text(checker->table, invocation->resolution->method));
  return invocation;
}

static Invocation *resolve_qualified(Checker *checker, Overloads *overloads, const AstCall *call) {
  JavaType *receiver = call->target->type;
  bool is_super = call->target->kind == AST_EXPR_SUPER;
  if (receiver->kind == JAVA_ERROR)
    return NULL;
  overload_add_methods(checker, overloads, receiver, call->name, is_super ? NULL : receiver);
  Invocation *invocation = overload_resolve(checker, overloads, RESOLVED_METHOD);
  if (!invocation)
    return NULL;
  Resolution *resolution = invocation->resolution;
  MethodSymbol *method = resolution->method;
  bool is_static = method->modifiers & AST_STATIC;
  resolution->is_super_call = is_super && !is_static;
  if (type_is_object(checker, method->owner->erasure) && resolution->result->kind == JAVA_ARRAY) {
    resolution->kind = RESOLVED_ARRAY_CLONE;
    resolution->throws = (JavaTypeList){0};
  }
  if (names_type(call->target) && !is_static)
    checker_error(checker, overloads->span, "%s is not static, so it needs an object",
                  method_text(checker->table, method));
  if (is_super && (method->modifiers & AST_ABSTRACT) &&
      !checker_doubts_members(checker, overloads->span, receiver, method->name))
    checker_error(checker, overloads->span, "%s is abstract, so 'super' cannot call it",
                  method_text(checker->table, method));
  return invocation;
}

Poly *poly_of_call(Checker *checker, AstExpr *expr) {
  const AstCall *call = expr->call;
  if (call->target)
    call->target->type = check_qualifier(checker, call->target);
  Overloads overloads = {.span = checker_focus(expr, call->name), .name = call->name};
  overloads.type_arguments = check_type_arguments(checker, call->type_arguments);
  overloads.arguments = poly_of_each(checker, call->arguments);
  Invocation *invocation = call->target ? resolve_qualified(checker, &overloads, call)
                                        : resolve_unqualified(checker, &overloads, call->name);
  if (!invocation)
    return poly_abandon(checker, expr, overloads.arguments);
  return poly_of_invocation(checker, expr, invocation);
}

Resolution *check_hidden_call(Checker *checker, Span span, JavaType *receiver, const char *name) {
  Overloads overloads = {.span = span, .name = name};
  overload_add_methods(checker, &overloads, receiver, name_intern(checker->names, name), receiver);
  Invocation *invocation = overload_resolve(checker, &overloads, RESOLVED_METHOD);
  if (!invocation)
    return NULL;
  note_call(checker, invocation);
  return invocation->resolution;
}
