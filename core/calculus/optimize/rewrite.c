#include "core/calculus/optimize/passes.h"

typedef struct Rewriting {
  const Pass *pass;
  Rule *rule;
  void *context;
} Rewriting;

static const Expr *rewrite_expr(const Rewriting *rewriting, const Expr *expr);

/* Rewrites `*part` in place, and tells whether it changed. */
static bool rewrite_part(const Rewriting *rewriting, const Expr **part) {
  const Expr *before = *part;
  if (before)
    *part = rewrite_expr(rewriting, before);
  return *part != before;
}

static bool rewrite_steps(const Rewriting *rewriting, ExprList *steps) {
  bool is_changed = false;
  LIST_EACH (step, *steps) {
    if (!rewrite_part(rewriting, &step))
      continue;
    if (!is_changed)
      *steps = LIST_COPY(rewriting->pass->arena, *steps);
    steps->items[step_index] = step;
    is_changed = true;
  }
  return is_changed;
}

static bool rewrite_attempt(const Rewriting *rewriting, Expr *attempt) {
  bool is_changed = rewrite_part(rewriting, &attempt->attempt.body);
  HandlerList handlers = LIST_COPY(rewriting->pass->scratch, attempt->attempt.handlers);
  for (uint32_t index = 0; index < handlers.count; index++)
    is_changed |= rewrite_part(rewriting, &handlers.items[index].body);
  if (is_changed)
    attempt->attempt.handlers = LIST_COPY(rewriting->pass->arena, handlers);
  return is_changed;
}

static bool rewrite_parts(const Rewriting *rewriting, Expr *draft) {
  switch (draft->kind) {
  case EXPR_ASSIGN:
    return rewrite_part(rewriting, &draft->assign.value);
  case EXPR_BLOCK:
    return rewrite_steps(rewriting, &draft->block.steps);
  case EXPR_IF: {
    bool is_changed = rewrite_part(rewriting, &draft->branch.then);
    return rewrite_part(rewriting, &draft->branch.otherwise) || is_changed;
  }
  case EXPR_LOOP:
    return rewrite_part(rewriting, &draft->loop.body);
  case EXPR_TRY:
    return rewrite_attempt(rewriting, draft);
  case EXPR_CONTRACT:
    return rewrite_part(rewriting, &draft->contracted.body);
  default: /* ghost code, or a kind that holds no expression */
    return false;
  }
}

static const Expr *rewrite_expr(const Rewriting *rewriting, const Expr *expr) {
  Expr draft = *expr;
  if (rewrite_parts(rewriting, &draft))
    expr = rewrite_copy(rewriting->pass, &draft);
  return rewriting->rule(rewriting->pass, expr, rewriting->context);
}

const Expr *rewrite(const Pass *pass, const Expr *expr, Rule *rule, void *context) {
  return rewrite_expr(&(Rewriting){pass, rule, context}, expr);
}

Expr *rewrite_copy(const Pass *pass, const Expr *expr) {
  return arena_copy(pass->arena, expr, sizeof *expr);
}

const Expr *rewrite_as_flow(const Pass *pass, const Expr *replaced, Flow flow, Operand value) {
  Type type = replaced->type;
  if (flow.kind == FLOW_NORMAL && value.variable)
    type = value.variable->type;
  else if (flow.kind == FLOW_NORMAL && value.constant.kind != TYPE_REFERENCE)
    type = type_plain(value.constant.kind);
  Expr *expr = expr_new(pass->arena, EXPR_FLOW, type, replaced->span);
  expr->is_statement = replaced->is_statement;
  expr->flow.flow = flow;
  expr->flow.value = value;
  return expr;
}

const Expr *rewrite_as_part(const Pass *pass, const Expr *whole, const Expr *part) {
  if (!whole->is_statement)
    return part;
  Expr *block = expr_new(pass->arena, EXPR_BLOCK, whole->type, whole->span);
  block->is_statement = true;
  LIST_PUSH(pass->arena, &block->block.steps, part);
  return block;
}

const Expr *rewrite_unwrapped(const Expr *expr) {
  while (expr->kind == EXPR_BLOCK && expr->block.locals.count == 0 && expr->block.steps.count == 1)
    expr = expr->block.steps.items[0];
  return expr;
}

bool rewrite_is_skip(const Expr *expr) {
  if (expr->kind == EXPR_BLOCK)
    return expr->block.steps.count == 0;
  return expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_NORMAL &&
         operand_kind(expr->flow.value) == TYPE_VOID;
}
