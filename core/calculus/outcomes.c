#include "core/calculus/outcomes.h"

/* What each flow variable in scope may hold, innermost first. */
typedef struct Caught {
  const Variable *flow;
  Outcomes outcomes;
  const struct Caught *outer;
} Caught;

typedef struct Collector {
  Arena *arena;
  const Caught *caught;
  Outcomes *abrupt; /* gathers every outcome but `norm` */
} Collector;

/* The kinds of value that an expression may end normally with, a bit for each. */
typedef uint32_t KindSet;

static KindSet kind_set(TypeKind kind) {
  return 1U << kind;
}

static void add_outcome(Arena *arena, Outcomes *outcomes, Outcome added) {
  LIST_EACH (outcome, outcomes->all) {
    if (outcome.flow.kind == added.flow.kind && outcome.flow.target == added.flow.target &&
        outcome.flow.class == added.flow.class && outcome.kind == added.kind)
      return;
  }
  LIST_PUSH(arena, &outcomes->all, added);
}

static KindSet collect_outcome(Collector collector, Outcome outcome) {
  if (outcome.flow.kind == FLOW_NORMAL)
    return kind_set(outcome.kind);
  add_outcome(collector.arena, collector.abrupt, outcome);
  return 0;
}

static KindSet collect_all(Collector collector, Outcomes outcomes) {
  KindSet normal = 0;
  LIST_EACH (outcome, outcomes.all)
    normal |= collect_outcome(collector, outcome);
  collector.abrupt->is_open |= outcomes.is_open;
  return normal;
}

static KindSet collect_exception(Collector collector, const Class *class) {
  return collect_outcome(collector,
                         (Outcome){{.kind = FLOW_EXCEPTION, .class = class}, TYPE_REFERENCE});
}

/* The type of the thrown variable bounds the flow, unless it is an interface. */
static KindSet collect_throw(Collector collector, Operand thrown) {
  const Class *class = thrown.variable ? thrown.variable->type.class : NULL;
  return collect_exception(collector, class && !class->is_interface ? class : NULL);
}

static KindSet collect_resume(Collector collector, const Variable *flow) {
  for (const Caught *caught = collector.caught; caught; caught = caught->outer) {
    if (caught->flow == flow)
      return collect_all(collector, caught->outcomes);
  }
  collector.abrupt->is_open = true;
  return 0;
}

static KindSet collect_call(Collector collector, const Expr *call) {
  TypeList points = call->call.method->return_points;
  collect_exception(collector, NULL);
  LIST_EACH (point, points)
    collect_outcome(collector, (Outcome){{FLOW_RETURN, point_index + 1}, point.kind});
  return points.count > 0 ? 0 : kind_set(call->type.kind);
}

static KindSet collect(Collector collector, const Expr *expr);

static Outcomes outcomes_within(Arena *arena, const Caught *caught, const Expr *expr) {
  Outcomes outcomes = {0};
  KindSet normal = collect((Collector){arena, caught, &outcomes}, expr);
  for (TypeKind kind = TYPE_VOID; normal >> kind; kind++) {
    if (normal & kind_set(kind))
      LIST_PUSH(arena, &outcomes.all, (Outcome){{FLOW_NORMAL}, kind});
  }
  return outcomes;
}

/* An open step may end normally even if no listed outcome does, so the rest counts too. */
static KindSet collect_block(Collector collector, ExprList steps) {
  KindSet normal = kind_set(TYPE_VOID);
  LIST_EACH (step, steps) {
    normal = collect(collector, step);
    if (!normal && !collector.abrupt->is_open)
      break;
  }
  return normal;
}

static KindSet collect_attempt(Collector collector, const Expr *attempt) {
  Outcomes pending = outcomes_within(collector.arena, collector.caught, attempt->attempt.body);
  KindSet normal = 0;
  LIST_EACH (handler, attempt->attempt.handlers) {
    Caught caught = {handler.flow, outcomes_catch(collector.arena, &pending, &handler.pattern),
                     collector.caught};
    if (!outcomes_are_none(caught.outcomes))
      normal |= collect((Collector){collector.arena, &caught, collector.abrupt}, handler.body);
  }
  return normal | collect_all(collector, pending);
}

static KindSet collect(Collector collector, const Expr *expr) {
  if (!expr)
    return kind_set(TYPE_VOID);
  switch (expr->kind) {
  case EXPR_FLOW:
    return collect_outcome(collector, (Outcome){expr->flow.flow, operand_kind(expr->flow.value)});
  case EXPR_THROW:
    return collect_throw(collector, expr->value);
  case EXPR_RESUME:
    return collect_resume(collector, expr->resume.flow);
  case EXPR_FAULT:
    return collect_exception(collector, NULL);
  case EXPR_ASSIGN:
    return collect(collector, expr->assign.value) ? kind_set(TYPE_VOID) : 0;
  case EXPR_READ:
  case EXPR_WRITE: /* initialising a class may fail */
    if (expr->field.field->is_static)
      collect_exception(collector, NULL);
    return kind_set(expr->type.kind);
  case EXPR_NEW:
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE: /* so may allocating */
    collect_exception(collector, NULL);
    return kind_set(TYPE_REFERENCE);
  case EXPR_LOAD:
  case EXPR_STORE:
  case EXPR_LENGTH:
  case EXPR_CAN_STORE:
  case EXPR_INSTANCE_OF:
  case EXPR_CLASS_LITERAL:
  case EXPR_OPERATION:
  case EXPR_MONITOR_ENTER:
  case EXPR_MONITOR_EXIT:
  case EXPR_ASSERT:
  case EXPR_ASSUME:
  case EXPR_GHOST:
  case EXPR_FORMULA:
    return kind_set(expr->type.kind);
  case EXPR_CALL:
    return collect_call(collector, expr);
  case EXPR_BLOCK:
    return collect_block(collector, expr->block.steps);
  case EXPR_IF: {
    KindSet then = collect(collector, expr->branch.then);
    return then | collect(collector, expr->branch.otherwise);
  }
  case EXPR_LOOP:
    collect(collector, expr->loop.body);
    return 0;
  case EXPR_TRY:
    return collect_attempt(collector, expr);
  case EXPR_CONTRACT: {
    KindSet normal = collect(collector, expr->contracted.body);
    collector.abrupt->is_open = true;
    return normal;
  }
  }
  g_assert_not_reached();
}

Outcomes outcomes_of(Arena *arena, const Expr *expr) {
  return outcomes_within(arena, NULL, expr);
}

/* Does `flows` name a class that shares an instance with the exception `outcome`? */
static bool overlaps(FlowList flows, Outcome outcome) {
  const Class *class = outcome.flow.class;
  LIST_EACH (flow, flows) {
    if (flow.kind == FLOW_EXCEPTION &&
        (!class || class_is_subtype(flow.class, class) || class_is_subtype(class, flow.class)))
      return true;
  }
  return false;
}

bool outcome_may_match(Outcome outcome, const FlowPattern *pattern) {
  if (outcome.flow.kind != FLOW_EXCEPTION)
    return flow_pattern_matches(pattern, outcome.flow);
  return pattern->is_any || overlaps(pattern->included, outcome);
}

bool outcome_must_match(Outcome outcome, const FlowPattern *pattern) {
  if (outcome.flow.kind != FLOW_EXCEPTION)
    return flow_pattern_matches(pattern, outcome.flow);
  if (overlaps(pattern->excluded, outcome))
    return false;
  return pattern->is_any ||
         (outcome.flow.class && !pattern->is_exact && flow_pattern_matches(pattern, outcome.flow));
}

Outcomes outcomes_catch(Arena *arena, Outcomes *pending, const FlowPattern *pattern) {
  Outcomes caught = {.is_open = pending->is_open};
  Outcomes left = {.is_open = pending->is_open};
  LIST_EACH (outcome, pending->all) {
    if (outcome_may_match(outcome, pattern))
      LIST_PUSH(arena, &caught.all, outcome);
    if (!outcome_must_match(outcome, pattern))
      LIST_PUSH(arena, &left.all, outcome);
  }
  *pending = left;
  return caught;
}

bool outcomes_are_none(Outcomes outcomes) {
  return !outcomes.is_open && outcomes.all.count == 0;
}

bool outcomes_have_normal(Outcomes outcomes) {
  LIST_EACH (outcome, outcomes.all) {
    if (outcome.flow.kind == FLOW_NORMAL)
      return true;
  }
  return outcomes.is_open;
}

bool outcomes_reach(Outcomes outcomes, HandlerList handlers) {
  LIST_EACH (handler, handlers) {
    LIST_EACH (outcome, outcomes.all) {
      if (outcome_may_match(outcome, &handler.pattern))
        return true;
    }
  }
  return outcomes.is_open && handlers.count > 0;
}
