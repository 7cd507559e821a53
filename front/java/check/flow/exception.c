/* `throw` and `try`, and the checked exceptions that code lets out (JLS 11.2). */
#include "front/java/check/access.h"
#include "front/java/check/flow/reachability.h"
#include "front/java/check/rules.h"
#include "front/java/check/types/inference.h"
#include "front/java/check/types/lattice.h"

static bool is_among(Checker *checker, JavaType *type, JavaTypeList types) {
  LIST_EACH (other, types)
    if (type_is_subtype_of(checker, type, other))
      return true;
  return false;
}

bool exception_is_allowed(Checker *checker, JavaType *type, JavaTypeList declared) {
  return type_extends(checker, type, KNOWN_RUNTIME_EXCEPTION) ||
         type_extends(checker, type, KNOWN_ERROR) || is_among(checker, type, declared);
}

/* Returns JAVA_ERROR unless `type` can be thrown. */
static JavaType *check_throwable(Checker *checker, Span span, JavaType *type) {
  if (type_extends(checker, type, KNOWN_THROWABLE))
    return type;
  return conversion_refuse(checker, span, type, known_type(checker->table, KNOWN_THROWABLE));
}

void note_thrown(Checker *checker, Span span, JavaTypeList types) {
  LIST_EACH (type, types)
    if (!checker->contract &&
        (type->has_unknowns || check_throwable(checker, span, type)->kind != JAVA_ERROR))
      LIST_PUSH(checker->arena, &checker->thrown, (Thrown){type, span});
}

void check_declared(Checker *checker, ThrownList thrown, JavaTypeList declared) {
  if (checker->attribution->unsupported || access_is_in_skeleton(checker))
    return;
  declared = inference_resolve_all(checker, declared);
  LIST_EACH (place, thrown) {
    JavaType *type = inference_resolve(checker, place.type);
    if (!exception_is_allowed(checker, type, declared))
      checker_error(checker, place.span, "the checked exception %s is neither caught nor declared",
                    java_type_text(checker->table, type));
  }
}

void check_throw(Checker *checker, AstStmt *statement) {
  AstExpr *expr = statement->expression;
  JavaType *type = check_throwable(checker, expr->span, check_value(checker, expr));
  bool is_local = expr->resolution && expr->resolution->kind == RESOLVED_LOCAL;
  LIST_PUSH(checker->arena, &checker->thrown,
            (Thrown){type, statement->span, is_local ? expr->resolution->variable : NULL});
}

/* `try` */

static void check_resource(Checker *checker, AstResource *resource) {
  AstVariable *variable = resource->variable;
  if (variable) {
    check_local_variable(checker, variable);
    variable->symbol->modifiers |= AST_FINAL;
  }
  Span span = variable ? variable->name.span : resource->expression->span;
  JavaType *type = variable ? variable->symbol->type : check_value(checker, resource->expression);
  if (type->kind == JAVA_ERROR)
    return;
  if (!type_extends(checker, type, KNOWN_AUTO_CLOSEABLE)) {
    conversion_refuse(checker, span, type, known_type(checker->table, KNOWN_AUTO_CLOSEABLE));
    return;
  }
  const Resolution *close = check_hidden_call(checker, span, type, "close");
  resource->close = close ? close->method : NULL;
}

/* Gives a written `A | B` its least upper bound, and returns the classes that the handler takes. */
static JavaTypeList check_caught_types(Checker *checker, AstType *written, JavaTypeList earlier) {
  AstTypeList parts =
      written->kind == AST_TYPE_UNION ? written->parts : (AstTypeList){&written, 1, 1};
  JavaTypeList types = {0};
  LIST_EACH (part, parts) {
    JavaType *type = check_throwable(checker, part->span, check_type(checker, part));
    if (type->kind == JAVA_VARIABLE)
      type = checker_error(checker, part->span, "a handler cannot catch a type variable");
    if (!checker->attribution->unsupported && is_among(checker, type, earlier))
      checker_error(checker, part->span, "an earlier handler already catches %s",
                    java_type_text(checker->table, type));
    LIST_PUSH(checker->arena, &types, type);
  }
  written->type = type_least_upper_bound(checker, types);
  return types;
}

static bool is_narrowed_by(Checker *checker, JavaType *type, JavaTypeList types) {
  LIST_EACH (handled, types)
    if (type_is_subtype_of(checker, handled, type))
      return true;
  return false;
}

/* Takes from `escaping` what a handler of `types` catches. Returns all that it may catch. */
static JavaTypeList catch_from(Checker *checker, ThrownList *escaping, JavaTypeList types) {
  JavaTypeList caught = {0};
  uint32_t kept = 0;
  LIST_EACH (thrown, *escaping) {
    JavaType *type = inference_apply(checker, thrown.type);
    if (type->has_unknowns)
      continue;
    if (is_among(checker, type, types)) {
      if (!thrown.rethrown)
        LIST_PUSH(checker->arena, &caught, type);
      continue;
    }
    /* What a rethrow throws is not known yet, so give it the benefit of the doubt. */
    if (thrown.rethrown && is_narrowed_by(checker, type, types))
      continue;
    escaping->items[kept++] = thrown;
    LIST_EACH (handled, types)
      if (type_is_subtype_of(checker, handled, type))
        LIST_PUSH(checker->arena, &caught, handled);
  }
  escaping->count = kept;
  return caught;
}

/* A handler that rethrows its parameter throws only what it may have `caught` (JLS 11.2.2). */
static void check_handler(Checker *checker, const AstHandler *handler, JavaTypeList caught) {
  const Scope *scope = checker->scope;
  AstVariable *declaration = handler->parameter;
  VariableSymbol *parameter =
      checker_declare(checker, declaration, SYMBOL_LOCAL, declaration->type->type);
  ThrownList before = checker->thrown;
  checker->thrown = (ThrownList){0};
  check_statement(checker, handler->body);
  ThrownList inside = checker->thrown;
  checker->thrown = before;
  LIST_EACH (thrown, inside)
    if (thrown.rethrown == parameter && !parameter->is_reassigned)
      note_thrown(checker, thrown.span, caught);
    else
      LIST_PUSH(checker->arena, &checker->thrown, thrown);
  checker->scope = scope;
}

void check_try(Checker *checker, AstTry *attempt) {
  const Scope *scope = checker->scope;
  ThrownList before = checker->thrown;
  checker->thrown = (ThrownList){0};
  for (uint32_t i = 0; i < attempt->resources.count; i++)
    check_resource(checker, &attempt->resources.items[i]);
  check_statement(checker, attempt->body);
  checker->scope = scope;

  ThrownList escaping = checker->thrown;
  checker->thrown = (ThrownList){0};
  JavaTypeList earlier = {0};
  LIST_EACH (handler, attempt->handlers) {
    JavaTypeList types = check_caught_types(checker, handler.parameter->type, earlier);
    check_handler(checker, &handler, catch_from(checker, &escaping, types));
    LIST_APPEND(checker->arena, &earlier, types);
  }
  LIST_APPEND(checker->arena, &escaping, checker->thrown);

  checker->thrown = before;
  if (attempt->finaliser)
    check_statement(checker, attempt->finaliser);
  if (!attempt->finaliser || statement_can_complete(attempt->finaliser))
    LIST_APPEND(checker->arena, &checker->thrown, escaping);
}
