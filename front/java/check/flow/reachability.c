#include "front/java/check/flow/reachability.h"

#include "core/calculus/constant.h"

typedef struct Jump {
  AstStmtKind kind;
  Name label;      /* of a break or continue, or NULL */
  bool with_value; /* of a return */
} Jump;

static bool holds_jump(const AstStmt *statement, Jump jump);

static bool any_holds_jump(AstStmtList statements, Jump jump) {
  LIST_EACH (statement, statements)
    if (holds_jump(statement, jump))
      return true;
  return false;
}

static bool cases_hold_jump(const AstSwitch *choice, Jump jump) {
  LIST_EACH (group, choice->cases)
    if (any_holds_jump(group.body, jump))
      return true;
  return false;
}

static bool try_holds_jump(const AstTry *attempt, Jump jump) {
  if (attempt->finaliser && holds_jump(attempt->finaliser, jump))
    return true;
  if (attempt->finaliser && jump.kind != AST_STMT_RETURN &&
      !statement_can_complete(attempt->finaliser))
    return false;
  LIST_EACH (handler, attempt->handlers)
    if (holds_jump(handler.body, jump))
      return true;
  return holds_jump(attempt->body, jump);
}

static bool call_holds_jump(const AstStmt *call, Jump jump) {
  LIST_EACH (handler, call->multi_call.cases)
    if (holds_jump(handler.body, jump))
      return true;
  return false;
}

/* Does such a jump come out of `statement`? */
static bool holds_jump(const AstStmt *statement, Jump jump) {
  bool passes_loops = jump.label || jump.kind == AST_STMT_RETURN;
  switch (statement->kind) {
  case AST_STMT_BLOCK:
    return any_holds_jump(statement->statements, jump);
  case AST_STMT_IF:
    return holds_jump(statement->branch.then, jump) ||
           (statement->branch.otherwise && holds_jump(statement->branch.otherwise, jump));
  case AST_STMT_WHILE:
  case AST_STMT_DO:
  case AST_STMT_FOR:
  case AST_STMT_FOR_EACH:
    return passes_loops && holds_jump(statement->loop->body, jump);
  case AST_STMT_LABELLED:
    return holds_jump(statement->labelled.body, jump);
  case AST_STMT_SWITCH:
    return (passes_loops || jump.kind == AST_STMT_CONTINUE) &&
           cases_hold_jump(statement->choice, jump);
  case AST_STMT_BREAK:
  case AST_STMT_CONTINUE:
    return statement->kind == jump.kind && statement->jump.label == jump.label;
  case AST_STMT_RETURN:
    return jump.kind == AST_STMT_RETURN && (statement->jump.value != NULL) == jump.with_value;
  case AST_STMT_TRY:
    return try_holds_jump(statement->attempt, jump);
  case AST_STMT_SYNCHRONIZED:
    return holds_jump(statement->synchronized.body, jump);
  case AST_STMT_MULTI_CALL:
    return call_holds_jump(statement, jump);
  case AST_STMT_EMPTY:
  case AST_STMT_VARIABLES:
  case AST_STMT_CLASS:
  case AST_STMT_EXPRESSION:
  case AST_STMT_YIELD:
  case AST_STMT_THROW:
  case AST_STMT_ASSERT:
  case AST_STMT_ANNOTATION:
  case AST_STMT_UNSUPPORTED:
    break;
  }
  return false;
}

bool statement_has_break(const AstStmt *statement) {
  Jump jump = {.kind = AST_STMT_BREAK};
  return statement->kind == AST_STMT_SWITCH ? cases_hold_jump(statement->choice, jump)
                                            : holds_jump(statement->loop->body, jump);
}

bool statement_has_return(const AstStmt *statement, bool with_value) {
  return holds_jump(statement, (Jump){.kind = AST_STMT_RETURN, .with_value = with_value});
}

static bool is_always_true(const AstExpr *condition) {
  if (!condition)
    return true;
  if (condition->constant)
    return condition->constant->kind == TYPE_BOOLEAN && condition->constant->integer;
  return condition->kind == AST_EXPR_BOOLEAN && condition->integer;
}

/* Comments are no code: the compiler does not see them, even after a `return`. */
static bool is_comment(const AstStmt *statement) {
  return statement->kind == AST_STMT_ANNOTATION ||
         (statement->kind == AST_STMT_VARIABLES &&
          (statement->variables.items[0]->modifiers & AST_GHOST));
}

bool statements_can_complete(AstStmtList statements) {
  while (statements.count > 0 && is_comment(LIST_LAST(statements)))
    statements.count--;
  return statements.count == 0 || statement_can_complete(LIST_LAST(statements));
}

static bool do_can_complete(const AstStmt *statement, Name label) {
  const AstStmt *body = statement->loop->body;
  if (statement_has_break(statement))
    return true;
  return !is_always_true(statement->loop->condition) &&
         (statement_can_complete(body) || holds_jump(body, (Jump){.kind = AST_STMT_CONTINUE}) ||
          holds_jump(body, (Jump){.kind = AST_STMT_CONTINUE, .label = label}));
}

static bool labelled_can_complete(const AstStmt *statement) {
  const AstStmt *body = statement->labelled.body;
  Name label = statement->labelled.label;
  return (body->kind == AST_STMT_DO ? do_can_complete(body, label)
                                    : statement_can_complete(body)) ||
         holds_jump(body, (Jump){.kind = AST_STMT_BREAK, .label = label});
}

static bool switch_can_complete(const AstStmt *statement) {
  const AstSwitch *choice = statement->choice;
  bool is_exhaustive = choice->is_enhanced;
  LIST_EACH (group, choice->cases) {
    is_exhaustive |= group.is_default;
    bool leads_out = choice->has_arrows || group_index + 1 == choice->cases.count;
    if (leads_out && statements_can_complete(group.body))
      return true;
  }
  return !is_exhaustive || statement_has_break(statement);
}

static bool try_can_complete(const AstTry *attempt) {
  if (attempt->finaliser && !statement_can_complete(attempt->finaliser))
    return false;
  LIST_EACH (handler, attempt->handlers)
    if (statement_can_complete(handler.body))
      return true;
  return statement_can_complete(attempt->body);
}

static bool call_can_complete(const AstStmt *call) {
  LIST_EACH (handler, call->multi_call.cases)
    if (statement_can_complete(handler.body))
      return true;
  return false;
}

bool statement_can_complete(const AstStmt *statement) {
  switch (statement->kind) {
  case AST_STMT_BLOCK:
    return statements_can_complete(statement->statements);
  case AST_STMT_IF:
    return !statement->branch.otherwise || statement_can_complete(statement->branch.then) ||
           statement_can_complete(statement->branch.otherwise);
  case AST_STMT_WHILE:
  case AST_STMT_FOR:
    return !is_always_true(statement->loop->condition) || statement_has_break(statement);
  case AST_STMT_DO:
    return do_can_complete(statement, NULL);
  case AST_STMT_LABELLED:
    return labelled_can_complete(statement);
  case AST_STMT_SWITCH:
    return switch_can_complete(statement);
  case AST_STMT_TRY:
    return try_can_complete(statement->attempt);
  case AST_STMT_SYNCHRONIZED:
    return statement_can_complete(statement->synchronized.body);
  case AST_STMT_MULTI_CALL:
    return call_can_complete(statement);
  case AST_STMT_BREAK:
  case AST_STMT_CONTINUE:
  case AST_STMT_YIELD:
  case AST_STMT_RETURN:
  case AST_STMT_THROW:
    return false;
  case AST_STMT_EMPTY:
  case AST_STMT_VARIABLES:
  case AST_STMT_CLASS:
  case AST_STMT_EXPRESSION:
  case AST_STMT_FOR_EACH:
  case AST_STMT_ASSERT:
  case AST_STMT_ANNOTATION:
  case AST_STMT_UNSUPPORTED:
    break;
  }
  return true;
}
