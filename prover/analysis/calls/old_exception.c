#include "prover/analysis/calls/old_exception.h"

#include "prover/analysis/calls/targets.h"

enum { MOST_STEPS = 16 };

/* A search back from a variable, or with none from the result of the method. */
typedef struct Trace {
  Analysis *analysis;
  const Method *method;
  const Variable *variable;
  uint32_t *steps;
  bool may_be_old;
} Trace;

static bool may_be_old(Trace trace);

static bool operand_may_be_old(const Trace *from, Operand operand) {
  Trace trace = *from;
  trace.variable = operand.variable;
  return operand.variable && may_be_old(trace);
}

static bool result_may_be_old(const Trace *from, const Method *callee) {
  if (method_is_unknown(from->analysis, callee))
    return false;
  Trace trace = {.analysis = from->analysis, .method = callee, .steps = from->steps};
  return !callee->body || may_be_old(trace);
}

static bool value_may_be_old(const Trace *trace, const Expr *value) {
  if (value->kind == EXPR_FLOW)
    return operand_may_be_old(trace, value->flow.value);
  if (value->kind != EXPR_CALL)
    return value->kind != EXPR_NEW;
  const Targets *targets = targets_of(trace->analysis, trace->method, value);
  bool may = targets->runs_called && result_may_be_old(trace, targets->called);
  LIST_EACH (target, targets->overrides)
    may = may || result_may_be_old(trace, target.method);
  return may;
}

static void note_source(const Expr *expr, void *context) {
  Trace *trace = context;
  if (trace->may_be_old)
    return;
  if (expr->kind == EXPR_ASSIGN && expr->assign.target == trace->variable)
    trace->may_be_old = value_may_be_old(trace, expr->assign.value);
  else if (!trace->variable && expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_RETURN)
    trace->may_be_old = operand_may_be_old(trace, expr->flow.value);
}

/* What a handler catches has been judged where it was thrown. */
static bool may_be_old(Trace trace) {
  if ((trace.variable && trace.variable->role == VARIABLE_PARAMETER) || ++*trace.steps > MOST_STEPS)
    return true;
  trace.may_be_old = false;
  expr_walk(trace.method->body, note_source, &trace);
  return trace.may_be_old;
}

bool old_exception_is_used(Analysis *analysis, const Method *method, const Expr *expr) {
  if (!origin_is_source(method->origin))
    return false;
  if (expr->kind == EXPR_READ || expr->kind == EXPR_LOAD)
    return type_is_subtype(expr->type, type_of_class(analysis->program->throwable));
  Trace trace = {.analysis = analysis, .method = method, .steps = &(uint32_t){0}};
  return expr->kind == EXPR_THROW && operand_may_be_old(&trace, expr->value);
}
