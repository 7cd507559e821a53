/* Resolves a raise against its nearest handler, where the text shows which that is. */
#include "core/calculus/optimize/passes.h"
#include "core/calculus/outcomes.h"

/* The handler that is sure to take `outcome`, or NULL. */
static const Handler *sure_handler(HandlerList handlers, Outcome outcome) {
  LIST_EACH (handler, handlers) {
    if (outcome_may_match(outcome, &handler.pattern))
      return outcome_must_match(outcome, &handler.pattern) ? &handlers.items[handler_index] : NULL;
  }
  return NULL;
}

static bool catches_normal(HandlerList handlers) {
  return sure_handler(handlers, (Outcome){{FLOW_NORMAL}}) != NULL;
}

static const Expr *with_last_step(const Pass *pass, const Expr *block, const Expr *last) {
  if (LIST_LAST(block->block.steps) == last)
    return block;
  Expr *copy = rewrite_copy(pass, block);
  copy->block.steps = LIST_COPY(pass->arena, block->block.steps);
  LIST_LAST(copy->block.steps) = last;
  return copy;
}

/*     the handler of the jump j is `catch j#_ ()`, and none catches norm
 *  ------------------------------------------------------------------------ TAIL
 *            try { …; j#() } H   ==>   try { …; () } H
 *
 * Both branches of an `if` in last place are in last place too. */
static const Expr *resolve_tail(const Pass *pass, const Expr *expr, HandlerList handlers) {
  if (!expr)
    return NULL;
  if (expr->kind == EXPR_BLOCK && expr->block.steps.count > 0)
    return with_last_step(pass, expr, resolve_tail(pass, LIST_LAST(expr->block.steps), handlers));
  if (expr->kind == EXPR_IF) {
    Expr draft = *expr;
    draft.branch.then = resolve_tail(pass, expr->branch.then, handlers);
    draft.branch.otherwise = resolve_tail(pass, expr->branch.otherwise, handlers);
    bool is_same =
        draft.branch.then == expr->branch.then && draft.branch.otherwise == expr->branch.otherwise;
    return is_same ? expr : rewrite_copy(pass, &draft);
  }
  const Handler *handler =
      expr->kind == EXPR_FLOW ? sure_handler(handlers, (Outcome){expr->flow.flow}) : NULL;
  if (!handler || !rewrite_is_skip(handler->body))
    return expr;
  return rewrite_as_flow(pass, expr, (Flow){FLOW_NORMAL}, (Operand){0});
}

/* `{ T x; x := v; b }` for the raise of `v` and the handler `catch c#x b`. */
static const Expr *inline_handler(const Pass *pass, const Expr *raise, const Handler *handler) {
  Expr *block = expr_new(pass->arena, EXPR_BLOCK, handler->body->type, raise->span);
  Operand value = raise->kind == EXPR_THROW ? raise->value : raise->flow.value;
  if (handler->value) {
    Expr *binding = expr_new(pass->arena, EXPR_ASSIGN, type_plain(TYPE_VOID), raise->span);
    Expr *source = expr_new(pass->arena, EXPR_FLOW, handler->value->type, raise->span);
    source->flow.value = value;
    binding->is_statement = raise->is_statement;
    binding->assign.target = handler->value;
    binding->assign.value = source;
    LIST_PUSH(pass->arena, &block->block.locals, handler->value);
    LIST_PUSH(pass->arena, &block->block.steps, binding);
  }
  LIST_PUSH(pass->arena, &block->block.steps, handler->body);
  return block;
}

/* May a step before the last one end in a flow that `handlers` catch? */
static bool prefix_reaches(const Pass *pass, ExprList steps, HandlerList handlers) {
  for (uint32_t index = 0; index + 1 < steps.count; index++) {
    if (outcomes_reach(outcomes_of(pass->scratch, steps.items[index]), handlers))
      return true;
  }
  return false;
}

/*    H catches no outcome of a…    the first of H to match ft is `catch c#x b`
 *  ---------------------------------------------------------------------------- RAISE
 *               try { a…; ft#v } H   ==>   { a…; x := v; b }
 *
 * Returns NULL if the rule does not apply to `body`. */
static const Expr *resolve_only_raise(const Pass *pass, const Expr *body, HandlerList handlers) {
  if (body->kind == EXPR_BLOCK && body->block.steps.count > 0) {
    const Expr *last = prefix_reaches(pass, body->block.steps, handlers)
                           ? NULL
                           : resolve_only_raise(pass, LIST_LAST(body->block.steps), handlers);
    return last ? with_last_step(pass, body, last) : NULL;
  }
  if (body->kind != EXPR_FLOW && body->kind != EXPR_THROW)
    return NULL;
  const Handler *handler = sure_handler(handlers, outcomes_of(pass->scratch, body).all.items[0]);
  if (!handler || handler->flow || (handler->value && handler->value->type.kind == TYPE_ANY))
    return NULL;
  return inline_handler(pass, body, handler);
}

static const Expr *resume_normally(const Pass *pass, const Expr *expr, void *context) {
  const Handler *handler = context;
  if (expr->kind != EXPR_RESUME || expr->resume.flow != handler->flow)
    return expr;
  return rewrite_as_flow(pass, expr, (Flow){FLOW_NORMAL}, (Operand){0});
}

/*                      a can end only in norm#()
 *  ---------------------------------------------------------------- FINALLY
 *     try a catch (any@fv)#v b   ==>   { a; b[norm#() / fv#v] }
 *
 * Returns NULL if the rule does not apply. */
static const Expr *resolve_finally(const Pass *pass, const Expr *expr) {
  Handler handler = expr->attempt.handlers.items[0];
  if (!handler.is_finally || !catches_normal((HandlerList){&handler, 1, 1}))
    return NULL;
  Outcomes outcomes = outcomes_of(pass->scratch, expr->attempt.body);
  if (outcomes.is_open || outcomes.all.count != 1 || !outcomes_have_normal(outcomes) ||
      outcomes.all.items[0].kind != TYPE_VOID)
    return NULL;
  Expr *block = expr_new(pass->arena, EXPR_BLOCK, expr->type, expr->span);
  block->is_statement = expr->is_statement;
  LIST_PUSH(pass->arena, &block->block.steps, expr->attempt.body);
  LIST_PUSH(pass->arena, &block->block.steps,
            rewrite(pass, handler.body, resume_normally, &handler));
  return block;
}

static const Expr *resolve(const Pass *pass, const Expr *expr, [[maybe_unused]] void *context) {
  if (expr->kind != EXPR_TRY || expr->attempt.handlers.count == 0)
    return expr;
  HandlerList handlers = expr->attempt.handlers;
  if (catches_normal(handlers)) {
    const Expr *sequence = resolve_finally(pass, expr);
    return sequence ? sequence : expr;
  }
  const Expr *body = resolve_tail(pass, expr->attempt.body, handlers);
  const Expr *resolved = resolve_only_raise(pass, body, handlers);
  if (resolved)
    return rewrite_as_part(pass, expr, resolved);
  if (body == expr->attempt.body)
    return expr;
  Expr *attempt = rewrite_copy(pass, expr);
  attempt->attempt.body = body;
  return attempt;
}

const Expr *pass_resolve_raises(const Pass *pass, const Expr *body) {
  return rewrite(pass, body, resolve, NULL);
}
