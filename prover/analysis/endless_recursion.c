#include "prover/analysis/endless_recursion.h"

#include "prover/analysis/dispatch.h"
#include "prover/analysis/effects.h"

enum { DEEPEST_CALL = 4 };

/* The ways in which an expression may end, other than by an exception, as a set. */
enum { ENDS_NORMALLY = 1, ENDS_BY_JUMP = 2, ENDS_BY_RETURN = 4 };

/* The method in question, or a call that it makes of a static method or on its own `this`. */
typedef struct Activation {
  Analysis *analysis;
  const Method *subject;
  const Method *method;
  uint32_t depth;
  const Expr *recursion; /* the latest call that cannot return */
} Activation;

static unsigned endings(Activation *activation, const Expr *expr);

/* The method that `call` runs if the subject's `this` is of just the subject's class, or NULL. */
static const Method *target_of(const Activation *activation, const Expr *call) {
  const Method *method = call->call.method;
  if (call->call.kind != CALL_VIRTUAL || !dispatch_is_open(method))
    return method;
  const Method *subject = activation->subject;
  if (activation->method->is_static || subject->is_static ||
      call->call.arguments.items[0].variable != activation->method->parameters.items[0] ||
      !class_is_subtype(subject->owner, method->owner))
    return NULL;
  const Method *target = class_dispatch(subject->owner, method);
  return target == subject || !subject->owner->is_abstract ? target : NULL;
}

static bool keeps_receiver(const Activation *activation, const Expr *call) {
  return call->call.method->is_static ||
         (!activation->method->is_static &&
          call->call.arguments.items[0].variable == activation->method->parameters.items[0]);
}

static bool may_return(Activation *activation, const Expr *call) {
  const Method *target = target_of(activation, call);
  if (target == activation->subject)
    return false;
  if (!target || !target->body || !origin_is_source(target->origin) ||
      !keeps_receiver(activation, call) || activation->depth == DEEPEST_CALL ||
      !call_graph_leads_back(activation->analysis, activation->subject, target))
    return true;
  ledger_note(activation->analysis->ledger, DEPENDS_ON_BODY, target);
  Activation callee = {.analysis = activation->analysis,
                       .subject = activation->subject,
                       .method = target,
                       .depth = activation->depth + 1};
  return endings(&callee, target->body) != 0 || !callee.recursion;
}

static unsigned endings_of_block(Activation *activation, ExprList steps) {
  unsigned all = ENDS_NORMALLY;
  LIST_EACH (step, steps) {
    if (all & ENDS_NORMALLY)
      all = (all & ~ENDS_NORMALLY) | endings(activation, step);
  }
  return all;
}

static bool takes_exceptions(const Handler *handler) {
  bool does = handler->pattern.is_any;
  LIST_EACH (flow, handler->pattern.included)
    does |= flow.kind == FLOW_EXCEPTION;
  return does;
}

/* Any handler may run if the body ends somehow. Otherwise only an exception gets to one, and a
 * `finally` that ends normally passes that on. */
static unsigned endings_of_try(Activation *activation, const Expr *expr) {
  unsigned body = endings(activation, expr->attempt.body);
  unsigned all = body;
  LIST_EACH (handler, expr->attempt.handlers) {
    if (body || takes_exceptions(&handler))
      all |= endings(activation, handler.body);
  }
  return all;
}

static unsigned endings(Activation *activation, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_FLOW:
    if (expr->flow.flow.kind == FLOW_NORMAL)
      return ENDS_NORMALLY;
    return expr->flow.flow.kind == FLOW_RETURN ? ENDS_BY_RETURN : ENDS_BY_JUMP;
  case EXPR_THROW:
  case EXPR_FAULT:
  case EXPR_RESUME: /* the `try` that caught the flow has counted it */
    return 0;
  case EXPR_ASSIGN:
    return endings(activation, expr->assign.value);
  case EXPR_CALL:
    if (may_return(activation, expr))
      return ENDS_NORMALLY;
    activation->recursion = expr;
    return 0;
  case EXPR_BLOCK:
    return endings_of_block(activation, expr->block.steps);
  case EXPR_IF: {
    unsigned then = endings(activation, expr->branch.then);
    return then |
           (expr->branch.otherwise ? endings(activation, expr->branch.otherwise) : ENDS_NORMALLY);
  }
  case EXPR_LOOP:
    return endings(activation, expr->loop.body) & ~ENDS_NORMALLY;
  case EXPR_TRY:
    return endings_of_try(activation, expr);
  case EXPR_CONTRACT:
    return endings(activation, expr->contracted.body);
  default: /* the other kinds only give a value */
    return ENDS_NORMALLY;
  }
}

const Expr *endless_recursion_in(Analysis *analysis, const Method *method) {
  if (!method->body || !effects_of_body(analysis, method)->may_diverge)
    return NULL;
  Activation activation = {.analysis = analysis, .subject = method, .method = method};
  return endings(&activation, method->body) == 0 ? activation.recursion : NULL;
}
