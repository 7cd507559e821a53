#include "core/calculus/expr.h"

Expr *expr_new(Arena *arena, ExprKind kind, Type type, Span span) {
  Expr *expr = ARENA_NEW(arena, Expr);
  expr->kind = kind;
  expr->type = type;
  expr->span = span;
  return expr;
}

Operand operand_of_variable(const Variable *variable) {
  return (Operand){.variable = variable};
}

Operand operand_of_constant(Constant constant) {
  return (Operand){.constant = constant};
}

TypeKind operand_kind(Operand operand) {
  return operand.variable ? operand.variable->type.kind : operand.constant.kind;
}

void expr_walk(const Expr *expr, void (*visit)(const Expr *expr, void *context), void *context) {
  if (!expr)
    return;
  visit(expr, context);
  switch (expr->kind) {
  case EXPR_ASSIGN:
    expr_walk(expr->assign.value, visit, context);
    break;
  case EXPR_BLOCK:
    LIST_EACH (step, expr->block.steps)
      expr_walk(step, visit, context);
    break;
  case EXPR_IF:
    expr_walk(expr->branch.then, visit, context);
    expr_walk(expr->branch.otherwise, visit, context);
    break;
  case EXPR_LOOP:
    expr_walk(expr->loop.body, visit, context);
    break;
  case EXPR_TRY:
    expr_walk(expr->attempt.body, visit, context);
    LIST_EACH (handler, expr->attempt.handlers)
      expr_walk(handler.body, visit, context);
    break;
  case EXPR_CONTRACT:
    expr_walk(expr->contracted.body, visit, context);
    break;
  case EXPR_GHOST:
    expr_walk(expr->ghost, visit, context);
    break;
  default: /* the other kinds hold no expression */
    break;
  }
}
