/* Makes one `try` of two that are nested. */
#include "core/calculus/optimize/passes.h"
#include "core/calculus/outcomes.h"

/*      no handler of G can catch an outcome of a handler of H
 *  -------------------------------------------------------------- FUSE
 *              try (try a H) G   ==>   try a H G
 */
static const Expr *fuse(const Pass *pass, const Expr *expr, [[maybe_unused]] void *context) {
  const Expr *inner = expr->kind == EXPR_TRY ? rewrite_unwrapped(expr->attempt.body) : NULL;
  if (!inner || inner->kind != EXPR_TRY)
    return expr;
  LIST_EACH (handler, inner->attempt.handlers) {
    if (outcomes_reach(outcomes_of(pass->scratch, handler.body), expr->attempt.handlers))
      return expr;
  }
  Expr *fused = rewrite_copy(pass, expr);
  fused->attempt.body = inner->attempt.body;
  fused->attempt.handlers = LIST_COPY(pass->arena, inner->attempt.handlers);
  LIST_APPEND(pass->arena, &fused->attempt.handlers, expr->attempt.handlers);
  return fused;
}

const Expr *pass_fuse_handlers(const Pass *pass, const Expr *body) {
  return rewrite(pass, body, fuse, NULL);
}
