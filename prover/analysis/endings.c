#include "prover/analysis/endings.h"

#include "prover/analysis/dispatch.h"
#include "prover/analysis/effects.h"

enum { DEEPEST_CALL = 4, MOST_CALLS = 256 };

/* The ways in which an expression may end, other than by an exception, as a set. */
enum { ENDS_NORMALLY = 1, ENDS_BY_JUMP = 2, ENDS_BY_RETURN = 4 };

typedef struct Question {
  Analysis *analysis;
  const Method *subject;
  uint32_t calls;
} Question;

/* The subject, or a call that it has led to. */
typedef struct Activation {
  Question *question;
  const Variable *self; /* that holds the subject's `this`, or NULL */
  uint32_t depth;
  const Expr *recursion; /* the latest call that leads back to the subject and cannot return */
} Activation;

static unsigned endings(Activation *activation, const Expr *expr);

static bool is_on_self(const Activation *activation, const Expr *call) {
  return activation->self && !call->call.method->is_static &&
         call->call.arguments.items[0].variable == activation->self;
}

/* The method that `call` runs if the subject's `this` is of just the subject's class, or NULL. */
static const Method *target_of(const Activation *activation, const Expr *call) {
  const Method *method = call->call.method;
  if (call->call.kind != CALL_VIRTUAL || !dispatch_is_open(method))
    return method;
  if (!is_on_self(activation, call))
    return NULL;
  const Method *subject = activation->question->subject;
  const Method *target = class_dispatch(subject->owner, method);
  return target == subject || !subject->owner->is_abstract ? target : NULL;
}

static bool may_return(Activation *activation, const Expr *call) {
  Question *question = activation->question;
  const Method *target = target_of(activation, call);
  if (target == question->subject) {
    activation->recursion = call;
    return false;
  }
  if (!target || !target->body || target->origin == ORIGIN_LIBRARY ||
      activation->depth == DEEPEST_CALL || question->calls == MOST_CALLS)
    return true;
  if (!call_graph_leads_back(question->analysis, question->subject, target))
    return true;
  ledger_note(question->analysis->ledger, DEPENDS_ON_BODY, target);
  question->calls++;
  Activation callee = {.question = question,
                       .self = is_on_self(activation, call) ? target->parameters.items[0] : NULL,
                       .depth = activation->depth + 1};
  if (endings(&callee, target->body) != 0)
    return true;
  if (callee.recursion)
    activation->recursion = call;
  return false;
}

static unsigned endings_of_branch(Activation *activation, const Expr *expr) {
  Operand condition = expr->branch.condition;
  unsigned all = 0;
  if (condition.variable || condition.constant.integer)
    all |= endings(activation, expr->branch.then);
  if (condition.variable || !condition.constant.integer)
    all |= expr->branch.otherwise ? endings(activation, expr->branch.otherwise) : ENDS_NORMALLY;
  return all;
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
    return may_return(activation, expr) ? ENDS_NORMALLY : 0;
  case EXPR_BLOCK:
    return endings_of_block(activation, expr->block.steps);
  case EXPR_IF:
    return endings_of_branch(activation, expr);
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

static Activation start(Question *question) {
  const Method *method = question->subject;
  return (Activation){.question = question,
                      .self = method->is_static ? NULL : method->parameters.items[0]};
}

const Expr *endings_endless_recursion(Analysis *analysis, const Method *method) {
  if (!method->body || !effects_of_body(analysis, method)->may_diverge)
    return NULL;
  Question question = {.analysis = analysis, .subject = method};
  Activation activation = start(&question);
  return endings(&activation, method->body) == 0 ? activation.recursion : NULL;
}
