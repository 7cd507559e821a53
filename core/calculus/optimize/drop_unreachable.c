/* Drops the handlers that no flow can reach, and the steps after a raise. */
#include "core/calculus/optimize/passes.h"
#include "core/calculus/outcomes.h"

/*   no outcome of a that the handlers before it leave is in c
 *  ------------------------------------------------------------ DROP
 *          try a H catch c b H'   ==>   try a H H'
 */
static const Expr *drop_handlers(const Pass *pass, const Expr *expr) {
  Outcomes pending = outcomes_of(pass->scratch, expr->attempt.body);
  HandlerList kept = {0};
  LIST_EACH (handler, expr->attempt.handlers) {
    if (!outcomes_are_none(outcomes_catch(pass->scratch, &pending, &handler.pattern)))
      LIST_PUSH(pass->scratch, &kept, handler);
  }
  if (kept.count == 0)
    return rewrite_as_part(pass, expr, expr->attempt.body);
  if (kept.count == expr->attempt.handlers.count)
    return expr;
  Expr *attempt = rewrite_copy(pass, expr);
  attempt->attempt.handlers = LIST_COPY(pass->arena, kept);
  return attempt;
}

/*        a never ends in norm
 *  -------------------------------- CUT
 *    { …; a; b… }   ==>   { …; a }
 */
static const Expr *drop_steps(const Pass *pass, const Expr *expr) {
  for (uint32_t count = 1; count < expr->block.steps.count; count++) {
    if (outcomes_have_normal(outcomes_of(pass->scratch, expr->block.steps.items[count - 1])))
      continue;
    Expr *block = rewrite_copy(pass, expr);
    block->block.steps = (ExprList){expr->block.steps.items, count, count};
    return block;
  }
  return expr;
}

static const Expr *drop(const Pass *pass, const Expr *expr, [[maybe_unused]] void *context) {
  if (expr->kind == EXPR_TRY)
    return drop_handlers(pass, expr);
  return expr->kind == EXPR_BLOCK ? drop_steps(pass, expr) : expr;
}

const Expr *pass_drop_unreachable(const Pass *pass, const Expr *body) {
  return rewrite(pass, body, drop, NULL);
}
