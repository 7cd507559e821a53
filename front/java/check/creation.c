/* The creation of objects (JLS 15.9), and calls from one constructor to another (JLS 8.8.7.1). */
#include "front/java/check/access.h"
#include "front/java/check/overload/overload.h"
#include "front/java/check/rules.h"

/* `symbol` with `outer` for the type parameters of the classes around it, and `own` for its own.
 * Without `own`, it is the type for a diamond. */
static JavaType *apply_class(Checker *checker, ClassSymbol *symbol, JavaTypeList outer,
                             JavaTypeList own) {
  JavaTypeList arguments = LIST_COPY(checker->arena, symbol->type_parameters);
  uint32_t outer_count = arguments.count - symbol->own_type_parameter_count;
  for (uint32_t i = 0; i < outer_count && i < outer.count; i++)
    arguments.items[i] = outer.items[i];
  LIST_EACH (argument, own)
    arguments.items[outer_count + argument_index] = argument;
  return java_class_type(checker->table, symbol, arguments);
}

JavaType *diamond_type(Checker *checker, ClassSymbol *symbol) {
  JavaTypeList outer = {0};
  scope_outer_arguments(checker->table, checker->scope, class_complete(checker->table, symbol),
                        &outer);
  return apply_class(checker, symbol, outer, (JavaTypeList){0});
}

bool check_instantiable(Checker *checker, Span span, JavaType *type) {
  const char *fault = NULL;
  if (type->kind != JAVA_CLASS)
    fault = "is not a class";
  else if (class_load(checker->table, type->symbol)->kind == AST_CLASS_ENUM)
    fault = "is an enum";
  else if (class_is_interface(type->symbol) || (type->symbol->modifiers & AST_ABSTRACT))
    fault = "is abstract";
  if (fault)
    checker_error(checker, span, "%s %s, so it cannot be created",
                  java_type_text(checker->table, type), fault);
  return !fault;
}

/* The class of `outer.new Inner<...>()`, which is looked up in the type of `outer`. */
static JavaType *check_inner_type(Checker *checker, JavaType *outer, AstType *written) {
  ClassTable *table = checker->table;
  outer = type_capture(checker, type_upper_bound(checker, outer));
  if (outer->kind == JAVA_ERROR)
    return outer;
  Name name = written->named.name;
  ClassSymbol *inner =
      outer->kind == JAVA_CLASS ? class_find_member_class(table, outer->symbol, name) : NULL;
  if (!inner && checker_doubts_members(checker, written->span, outer, name))
    return checker_basic_type(checker, JAVA_ERROR);
  if (!inner || !class_complete(table, inner)->outer_instance)
    return checker_error(checker, written->span, "%s has no inner class '%s'",
                         java_type_text(table, outer), name);
  JavaType *around = java_as_super(table, outer, inner->outer_instance);
  JavaTypeList own = check_type_arguments(checker, written->named.arguments);
  if (own.count > 0 && own.count != inner->own_type_parameter_count)
    return checker_error(checker, written->span, "wrong number of type arguments for %s", name);
  if (!written->named.is_diamond &&
      (type_is_raw(checker, around) || own.count < inner->own_type_parameter_count))
    return inner->erasure;
  return apply_class(checker, inner, around->arguments, own);
}

static bool is_diamond(const AstCreation *creation) {
  return creation->type && creation->type->named.is_diamond;
}

/* The class after `new`; JAVA_ERROR if it cannot be created or extended. */
static JavaType *check_created_type(Checker *checker, const AstCreation *creation) {
  AstType *written = creation->type;
  if (!written)
    return checker->scope->owner->type;
  if (creation->outer)
    written->type = check_inner_type(checker, check_value(checker, creation->outer), written);
  JavaType *type = creation->outer ? written->type : check_type(checker, written);
  if (type->kind == JAVA_ERROR)
    return type;
  if ((!creation->body || type->kind != JAVA_CLASS) &&
      !check_instantiable(checker, written->span, type))
    return checker_basic_type(checker, JAVA_ERROR);
  ClassSymbol *symbol = class_complete(checker->table, type->symbol);
  if (creation->body && (symbol->modifiers & AST_FINAL))
    return checker_error(checker, written->span, "%s is final, so it cannot be extended",
                         symbol->name);
  if (is_diamond(creation) && symbol->own_type_parameter_count == 0)
    return checker_error(checker, written->span, "%s has no type parameters", symbol->name);
  return is_diamond(creation) && !creation->outer ? diamond_type(checker, symbol) : type;
}

/* Its methods override those of `base` even if there is no telling how it is constructed. */
static void check_unconstructed_class(Checker *checker, AstClass *body, JavaType *base) {
  ClassSymbol *symbol = scope_declare_local_class(checker->table, checker->scope, body, base);
  check_local_class(checker, class_complete(checker->table, symbol));
}

Poly *poly_of_creation(Checker *checker, AstExpr *expr) {
  const AstCreation *creation = expr->creation;
  JavaType *type = check_created_type(checker, creation);
  Overloads overloads = {.span = creation->type ? creation->type->span : expr->span};
  overloads.type_arguments = check_type_arguments(checker, creation->type_arguments);
  overloads.arguments = poly_of_each(checker, creation->arguments);
  if (type->kind == JAVA_ERROR)
    return poly_abandon(checker, expr, overloads.arguments);
  overload_add_constructors(checker, &overloads, type, is_diamond(creation), creation->body);
  Invocation *invocation = overload_resolve(checker, &overloads, RESOLVED_CONSTRUCTOR);
  if (!invocation && creation->body)
    check_unconstructed_class(checker, creation->body, type);
  if (!invocation)
    return poly_abandon(checker, expr, overloads.arguments);
  if (type->symbol->outer_instance && !creation->outer)
    invocation->resolution->instance =
        access_enclosing_instance(checker, overloads.span, type->symbol);
  access_class(checker, checker->scope, type->symbol);
  return poly_of_invocation(checker, expr, invocation);
}

static MethodSymbol *add_anonymous_constructor(Checker *checker, ClassSymbol *symbol,
                                               const Resolution *call) {
  MethodSymbol *constructor = ARENA_NEW(checker->arena, MethodSymbol);
  *constructor = (MethodSymbol){.name = call->method->name,
                                .span = symbol->declaration->name.span,
                                .origin = symbol->origin,
                                .implicit = IMPLICIT_ANONYMOUS_CONSTRUCTOR,
                                .is_constructor = true,
                                .is_variadic = call->method->is_variadic,
                                .owner = symbol,
                                .parameter_types = call->parameter_types,
                                .result = checker_basic_type(checker, JAVA_VOID),
                                .throws = call->throws,
                                .super_constructor = call->method,
                                .attribution = {.state = ATTRIBUTION_DONE}};
  constructor->scope = scope_of_member(checker->table, symbol->scope, constructor, false);
  LIST_EACH (type, call->parameter_types) {
    VariableSymbol *parameter = ARENA_NEW(checker->arena, VariableSymbol);
    *parameter = (VariableSymbol){.kind = SYMBOL_PARAMETER,
                                  .name = name_format(checker->names, "arg%u", type_index),
                                  .span = constructor->span,
                                  .type = type,
                                  .owner = symbol};
    LIST_PUSH(checker->arena, &constructor->parameters, parameter);
  }
  LIST_PUSH(checker->arena, &symbol->methods, constructor);
  return constructor;
}

JavaType *check_anonymous_class(Checker *checker, AstExpr *expr) {
  Resolution *resolution = expr->resolution;
  ClassSymbol *symbol = scope_declare_local_class(checker->table, checker->scope,
                                                  expr->creation->body, resolution->result);
  class_complete(checker->table, symbol);
  resolution->method = add_anonymous_constructor(checker, symbol, resolution);
  resolution->result = symbol->type;
  if (symbol->outer_instance)
    access_instance(checker, symbol->outer_instance);
  check_local_class(checker, symbol);
  return symbol->type;
}

/* Is `call` the one of a constructor, written or not? */
static bool belongs_to_constructor(const Checker *checker, const AstExpr *call) {
  const Scope *body = access_current_body(checker);
  const MethodSymbol *method = body->kind == SCOPE_MEMBER ? body->method : NULL;
  if (!method || !method->is_constructor)
    return false;
  return method->super_call == call || constructor_call_of(method) == call;
}

AstExpr *constructor_call_of(const MethodSymbol *constructor) {
  const AstStmt *body = constructor->declaration ? constructor->declaration->body : NULL;
  if (!body)
    return NULL;
  LIST_EACH (statement, body->statements)
    if (ast_is_constructor_call(statement))
      return statement->expression;
  return NULL;
}

static Invocation *resolve_constructor_call(Checker *checker, const AstExpr *expr,
                                            Overloads *overloads) {
  ClassSymbol *owner = checker->scope->owner;
  bool is_super = expr->kind == AST_EXPR_SUPER_CALL;
  JavaType *type = is_super ? owner->superclass : owner->type;
  if (!type || !belongs_to_constructor(checker, expr)) {
    checker_error(checker, expr->span,
                  "a constructor can make this call once, and only outside its other statements");
    return NULL;
  }
  if (checker_need_type(checker, expr->span, type)->kind == JAVA_ERROR)
    return NULL;
  overload_add_constructors(checker, overloads, type, false, true);
  Invocation *invocation = overload_resolve(checker, overloads, RESOLVED_CONSTRUCTOR);
  if (!invocation || !is_super)
    return invocation;
  ClassSymbol *needed = type->symbol->outer_instance;
  if (expr->call->target && !needed)
    checker_error(checker, expr->span, "%s takes no enclosing instance", type->symbol->name);
  else if (expr->call->target)
    check_assignable(checker, expr->call->target, needed->erasure);
  else if (needed)
    invocation->resolution->instance = access_enclosing_instance(checker, expr->span, type->symbol);
  return invocation;
}

Poly *poly_of_constructor_call(Checker *checker, AstExpr *expr) {
  const Scope *scope = checker->scope;
  checker->scope = scope_push(checker->table, scope, SCOPE_PROLOGUE);
  if (expr->call->target)
    check_value(checker, expr->call->target);
  Overloads overloads = {.span = expr->span};
  overloads.type_arguments = check_type_arguments(checker, expr->call->type_arguments);
  overloads.arguments = poly_of_each(checker, expr->call->arguments);
  Invocation *invocation = resolve_constructor_call(checker, expr, &overloads);
  if (invocation)
    poly_of_invocation(checker, expr, invocation);
  else
    poly_abandon(checker, expr, overloads.arguments);
  checker->scope = scope;
  return poly_standalone(checker, expr, checker_basic_type(checker, JAVA_VOID));
}
