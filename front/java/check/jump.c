/* `break`, `continue`, `yield` and `return`. */
#include "front/java/check/rules.h"

/* No jump leaves a method, a lambda or a switch expression. */
static bool stops_jumps(const Scope *link) {
  return link->kind == SCOPE_MEMBER || link->kind == SCOPE_LAMBDA ||
         link->kind == SCOPE_SWITCH_EXPRESSION;
}

static const Scope *innermost_stop(const Scope *link) {
  while (!stops_jumps(link))
    link = link->outer;
  return link;
}

static bool is_target(const AstStmt *statement, Name label, bool is_continue) {
  if (statement->kind == AST_STMT_LABELLED)
    return statement->labelled.label == label;
  return !label && (!is_continue || ast_is_loop(statement));
}

AstStmt *checker_jump_target(Checker *checker, Span span, Name label, bool is_continue) {
  const Scope *link = checker->scope;
  while (!stops_jumps(link) &&
         (link->kind != SCOPE_STATEMENT || !is_target(link->statement, label, is_continue)))
    link = link->outer;
  AstStmt *target = link->kind == SCOPE_STATEMENT ? link->statement : NULL;
  while (target && is_continue && target->kind == AST_STMT_LABELLED)
    target = target->labelled.body;
  if (target && (!is_continue || ast_is_loop(target)))
    return target;
  if (target)
    checker_error(checker, span, "'%s' is not the label of a loop", label);
  else if (label)
    checker_error(checker, span, "unknown label '%s'", label);
  else
    checker_error(checker, span, "%s",
                  is_continue ? "there is no loop to continue"
                              : "there is nothing to break out of");
  return NULL;
}

void check_yield(Checker *checker, AstStmt *statement) {
  const Scope *link = innermost_stop(checker->scope);
  if (link->kind != SCOPE_SWITCH_EXPRESSION) {
    check_assignable(checker, statement->jump.value,
                     checker_error(checker, statement->span, "'yield' needs a switch expression"));
    return;
  }
  statement->jump.choice = link->poly->expr->choice;
  LIST_PUSH(checker->arena, &link->poly->results, poly_of(checker, statement->jump.value));
}

/* The type that `statement` must return from a method with this result. */
static JavaType *type_at_point(Checker *checker, const AstStmt *statement, JavaType *result) {
  uint32_t point = statement->jump.point;
  if (result->kind != JAVA_RETURNS)
    return point == 0 ? result
                      : checker_error(checker, statement->span, "this method has no return points");
  if (point == 0 || point > result->parts.count)
    return checker_error(checker, statement->span, "expected a return point from #1 to #%u",
                         result->parts.count);
  return result->parts.items[point - 1];
}

static JavaType *type_to_return(Checker *checker, const AstStmt *statement, const Scope *body) {
  if (body->kind == SCOPE_SWITCH_EXPRESSION)
    return checker_error(checker, statement->span, "'return' cannot leave a switch expression");
  if (body->kind == SCOPE_LAMBDA)
    return checker_error(checker, statement->span, "a lambda has no return points");
  if (!body->method)
    return checker_error(checker, statement->span, "'return' cannot leave an initialiser");
  JavaType *type = type_at_point(checker, statement, body->method->result);
  if (type->kind == JAVA_VOID && statement->jump.value)
    return checker_error(checker, statement->jump.value->span, "this method returns no value");
  if (type->kind != JAVA_VOID && type->kind != JAVA_ERROR && !statement->jump.value)
    return checker_error(checker, statement->span, "expected a value of type %s to return",
                         java_type_text(checker->table, type));
  return checker_need_type(checker, statement->span, type);
}

void check_return(Checker *checker, AstStmt *statement) {
  const Scope *body = innermost_stop(checker->scope);
  AstExpr *value = statement->jump.value;
  if (body->kind == SCOPE_LAMBDA && statement->jump.point == 0) {
    if (value)
      LIST_PUSH(checker->arena, &body->poly->results, poly_of(checker, value));
    return;
  }
  JavaType *type = type_to_return(checker, statement, body);
  if (value)
    check_assignable(checker, value, type);
}
