#include "front/lower/walk.h"

static void walk_exprs(const Walker *walker, AstExprList exprs) {
  LIST_EACH (expr, exprs)
    walk_expr(walker, expr);
}

static void walk_statements(const Walker *walker, AstStmtList statements) {
  LIST_EACH (statement, statements)
    walk_statement(walker, statement);
}

static void walk_class(const Walker *walker, AstClass *declaration) {
  if (declaration && walker->visit_class)
    walker->visit_class(declaration, walker->context);
}

static void walk_variable(const Walker *walker, const AstVariable *variable) {
  if (variable && !(variable->modifiers & AST_GHOST))
    walk_expr(walker, variable->initialiser);
}

static void walk_switch(const Walker *walker, const AstSwitch *choice) {
  walk_expr(walker, choice->selector);
  LIST_EACH (group, choice->cases) {
    walk_expr(walker, group.guard);
    walk_statements(walker, group.body);
  }
}

void walk_parts(const Walker *walker, AstExpr *expr) {
  switch (expr->kind) {
  case AST_EXPR_SELECT:
    walk_expr(walker, expr->select.target);
    break;
  case AST_EXPR_INDEX:
    walk_expr(walker, expr->index.array);
    walk_expr(walker, expr->index.index);
    break;
  case AST_EXPR_CALL:
  case AST_EXPR_THIS_CALL:
  case AST_EXPR_SUPER_CALL:
  case AST_EXPR_METHOD_REFERENCE:
    walk_expr(walker, expr->call->target);
    walk_exprs(walker, expr->call->arguments);
    break;
  case AST_EXPR_NEW:
    walk_expr(walker, expr->creation->outer);
    walk_exprs(walker, expr->creation->arguments);
    walk_class(walker, expr->creation->body);
    break;
  case AST_EXPR_NEW_ARRAY:
    walk_exprs(walker, expr->new_array.dimensions);
    walk_expr(walker, expr->new_array.initialiser);
    break;
  case AST_EXPR_ARRAY_INITIALISER:
    walk_exprs(walker, expr->elements);
    break;
  case AST_EXPR_UNARY:
    walk_expr(walker, expr->operand);
    break;
  case AST_EXPR_BINARY:
  case AST_EXPR_ASSIGN:
    walk_expr(walker, expr->binary.left);
    walk_expr(walker, expr->binary.right);
    break;
  case AST_EXPR_CONDITIONAL:
    walk_expr(walker, expr->conditional.condition);
    walk_expr(walker, expr->conditional.then);
    walk_expr(walker, expr->conditional.otherwise);
    break;
  case AST_EXPR_CAST:
    walk_expr(walker, expr->cast.operand);
    break;
  case AST_EXPR_INSTANCEOF:
    walk_expr(walker, expr->instance_of.operand);
    break;
  case AST_EXPR_LAMBDA:
    walk_expr(walker, expr->lambda->expression);
    walk_statement(walker, expr->lambda->block);
    break;
  case AST_EXPR_SWITCH:
    walk_switch(walker, expr->choice);
    break;
  default: /* the other kinds hold no code */
    break;
  }
}

void walk_expr(const Walker *walker, AstExpr *expr) {
  if (expr && walker->visit_expr(expr, walker->context))
    walk_parts(walker, expr);
}

static void walk_loop(const Walker *walker, const AstLoop *loop) {
  walk_statements(walker, loop->start);
  walk_expr(walker, loop->iterable);
  walk_expr(walker, loop->condition);
  walk_exprs(walker, loop->updates);
  walk_statement(walker, loop->body);
}

static void walk_try(const Walker *walker, const AstTry *attempt) {
  LIST_EACH (resource, attempt->resources) {
    walk_variable(walker, resource.variable);
    walk_expr(walker, resource.expression);
  }
  walk_statement(walker, attempt->body);
  LIST_EACH (handler, attempt->handlers)
    walk_statement(walker, handler.body);
  walk_statement(walker, attempt->finaliser);
}

void walk_statement(const Walker *walker, AstStmt *statement) {
  if (!statement)
    return;
  switch (statement->kind) {
  case AST_STMT_BLOCK:
    walk_statements(walker, statement->statements);
    break;
  case AST_STMT_VARIABLES:
    LIST_EACH (variable, statement->variables)
      walk_variable(walker, variable);
    break;
  case AST_STMT_CLASS:
    walk_class(walker, statement->local_class);
    break;
  case AST_STMT_EXPRESSION:
  case AST_STMT_THROW:
    walk_expr(walker, statement->expression);
    break;
  case AST_STMT_IF:
    walk_expr(walker, statement->branch.condition);
    walk_statement(walker, statement->branch.then);
    walk_statement(walker, statement->branch.otherwise);
    break;
  case AST_STMT_WHILE:
  case AST_STMT_DO:
  case AST_STMT_FOR:
  case AST_STMT_FOR_EACH:
    walk_loop(walker, statement->loop);
    break;
  case AST_STMT_LABELLED:
    walk_statement(walker, statement->labelled.body);
    break;
  case AST_STMT_SWITCH:
    walk_switch(walker, statement->choice);
    break;
  case AST_STMT_YIELD:
  case AST_STMT_RETURN:
    walk_expr(walker, statement->jump.value);
    break;
  case AST_STMT_TRY:
    walk_try(walker, statement->attempt);
    break;
  case AST_STMT_SYNCHRONIZED:
    walk_expr(walker, statement->synchronized.monitor);
    walk_statement(walker, statement->synchronized.body);
    break;
  case AST_STMT_ASSERT:
    walk_expr(walker, statement->assertion.condition);
    walk_expr(walker, statement->assertion.message);
    break;
  case AST_STMT_MULTI_CALL:
    walk_expr(walker, statement->multi_call.call);
    LIST_EACH (point, statement->multi_call.cases)
      walk_statement(walker, point.body);
    break;
  case AST_STMT_EMPTY:
  case AST_STMT_BREAK:
  case AST_STMT_CONTINUE:
  case AST_STMT_ANNOTATION:
  case AST_STMT_UNSUPPORTED:
    break;
  }
}
