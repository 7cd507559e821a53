#include "prover/analysis/flow/escape.h"
#include "prover/analysis/dispatch.h"

#include "prover/analysis/flow/retention.h"
#include "prover/analysis/flow/type_flow.h"
#include "prover/analysis/specification.h"

/* An object that is passed on more often than this counts as escaped. */
enum { MAX_CALL_DEPTH = 6 };

/* What a callee may do with an argument, or with a view of it. Each includes those before it. */
typedef enum { FATE_DROPPED = 1, FATE_RETURNED, FATE_ESCAPED } Fate;

/* Follows some objects through one body: those of `field`, or else those of one parameter. */
typedef struct Tracker {
  Analysis *analysis;
  const Method *method;
  const Field *field;
  unsigned depth;
  bool *is_tracked; /* by slot: it may be one of the objects, or a view of one */
  bool *is_stored;  /* by slot: its value may end up in `field` */
  bool has_grown;
  Fate fate;
} Tracker;

static Fate track(Tracker tracker, const Variable *parameter);

/* Callees */

static bool is_clone(const Method *method) {
  return method->intrinsic == INTRINSIC_CLONE || method->intrinsic == INTRINSIC_ARRAY_CLONE;
}

static bool is_immutable(const Analysis *analysis, Type type) {
  return type.dimensions == 0 && type.class->is_final && type.class->type_parameter_count == 0 &&
         (type.class->is_immutable || type.class == analysis->program->string);
}

/* A new array is no view of anything. */
static bool returns_copy(Analysis *analysis, const Method *method) {
  return is_clone(method) || (method->generic && method->result.dimensions > 0 &&
                              retention_returns_fresh(analysis, method));
}

/* The library keeps no receiver, though it may return a view of one. An element is none. */
static Fate fate_by_contract(Analysis *analysis, const Method *callee, uint32_t position) {
  Type result = callee->result;
  bool may_be_view = result.kind == TYPE_REFERENCE && !is_immutable(analysis, result) &&
                     !returns_copy(analysis, callee);
  if (position == 0 && !callee->is_static) {
    return may_be_view && !shape_is_variable(callee->generic->result) ? FATE_RETURNED
                                                                      : FATE_DROPPED;
  }
  if (retention_copies(callee, position))
    return FATE_DROPPED;
  Retention retention = retention_of(analysis, callee, position);
  if (retention.by_anyone ||
      (retention.by_receiver && !is_immutable(analysis, type_of_class(callee->owner))))
    return FATE_ESCAPED;
  bool may_be_itself = type_is_subtype(callee->parameters.items[position]->type, result) &&
                       !retention_returns_receiver(analysis, callee);
  return may_be_view && (retention.by_result || may_be_itself) ? FATE_RETURNED : FATE_DROPPED;
}

static Fate fate_by_body(Analysis *analysis, const Method *callee, uint32_t position,
                         unsigned depth) {
  const Variable *parameter = callee->parameters.items[position];
  Fate *by_depth = g_hash_table_lookup(analysis->fates, parameter);
  if (!by_depth) {
    by_depth = ARENA_ARRAY(analysis->arena, Fate, MAX_CALL_DEPTH + 1);
    g_hash_table_insert(analysis->fates, (void *)parameter, by_depth);
  }
  if (!by_depth[depth])
    by_depth[depth] =
        track((Tracker){.analysis = analysis, .method = callee, .depth = depth}, parameter);
  return by_depth[depth];
}

static Fate fate_in(const Tracker *tracker, const Method *callee, uint32_t position) {
  Analysis *analysis = tracker->analysis;
  if (is_clone(callee) || callee->intrinsic == INTRINSIC_ARRAY_COPY)
    return FATE_DROPPED;
  if (callee->intrinsic == INTRINSIC_REFLECTION)
    return FATE_ESCAPED;
  if (retention_is_known(analysis, callee))
    return specification_is_librarys(callee) ? fate_by_contract(analysis, callee, position)
                                             : FATE_ESCAPED;
  bool is_librarys_contract = callee->generic && specification_of(analysis, callee)->has_contract;
  if (!callee->body || is_librarys_contract || tracker->depth == MAX_CALL_DEPTH)
    return FATE_ESCAPED;
  return fate_by_body(analysis, callee, position, tracker->depth + 1);
}

static Fate worse(Fate left, Fate right) {
  return left > right ? left : right;
}

/* In the overrides of the exposed classes below `class`. */
static Fate fate_below(const Tracker *tracker, const Class *class, const Method *method,
                       uint32_t position) {
  Fate fate = FATE_DROPPED;
  LIST_EACH (sub, class->subtypes) {
    if (type_flow_is_exposed(tracker->analysis, sub)) {
      const Method *target = class_dispatch(sub, method);
      if (!target->is_abstract)
        fate = worse(fate, fate_in(tracker, target, position));
    }
    if (fate != FATE_ESCAPED)
      fate = worse(fate, fate_below(tracker, sub, method, position));
  }
  return fate;
}

static const Class *dispatching_class(Type type, const Method *method) {
  bool is_narrower = type.dimensions == 0 && class_is_subtype(type.class, method->owner);
  return is_narrower ? type.class : method->owner;
}

static Fate fate_in_call(const Tracker *tracker, const Expr *call, uint32_t position) {
  const Method *method = call->call.method;
  const Variable *receiver = call->call.arguments.items[0].variable;
  if (call->call.kind != CALL_VIRTUAL || !receiver)
    return fate_in(tracker, method, position);
  const TypeSet *receivers = type_flow_of(tracker->analysis, tracker->method, receiver);
  Fate fate = FATE_DROPPED;
  LIST_EACH (type, receivers->exact) {
    const Class *class = dispatching_class(type, method);
    fate = worse(fate, fate_in(tracker, class_dispatch(class, method), position));
  }
  LIST_EACH (type, receivers->outside) {
    const Class *class = dispatching_class(type, method);
    if (dispatch_may_miss_overrides(class_dispatch(class, method), class))
      return FATE_ESCAPED;
    fate = worse(fate, fate_in(tracker, class_dispatch(class, method), position));
    if (fate != FATE_ESCAPED)
      fate = worse(fate, fate_below(tracker, class, method, position));
  }
  return fate;
}

/* One body */

static bool is_tracked(const Tracker *tracker, Operand operand) {
  return operand.variable && tracker->is_tracked[operand.variable->slot];
}

static Fate fate_of_arguments(const Tracker *tracker, const Expr *call) {
  Fate fate = FATE_DROPPED;
  LIST_EACH (argument, call->call.arguments) {
    if (is_tracked(tracker, argument))
      fate = worse(fate, fate_in_call(tracker, call, argument_index));
  }
  return fate;
}

static void mark(Tracker *tracker, bool *marks, const Variable *variable) {
  if (variable && variable->type.kind == TYPE_REFERENCE && !marks[variable->slot]) {
    marks[variable->slot] = true;
    tracker->is_tracked[variable->slot] = true;
    tracker->has_grown = true;
  }
}

static bool gives_tracked(const Tracker *tracker, const Expr *value) {
  if (value->kind == EXPR_FLOW)
    return is_tracked(tracker, value->flow.value);
  if (value->kind == EXPR_READ)
    return value->field.field == tracker->field;
  return value->kind == EXPR_CALL && fate_of_arguments(tracker, value) != FATE_DROPPED;
}

/* Being tracked spreads with the values, and being stored against them. */
static void spread(const Expr *expr, void *context) {
  Tracker *tracker = context;
  if (expr->kind == EXPR_WRITE && expr->field.field == tracker->field)
    mark(tracker, tracker->is_stored, expr->field.value.variable);
  if (expr->kind != EXPR_ASSIGN)
    return;
  const Variable *target = expr->assign.target;
  const Expr *value = expr->assign.value;
  if (target->type.kind == TYPE_REFERENCE && gives_tracked(tracker, value))
    mark(tracker, tracker->is_tracked, target);
  if (value->kind == EXPR_FLOW && tracker->is_stored[target->slot])
    mark(tracker, tracker->is_stored, value->flow.value.variable);
}

static bool is_this(const Tracker *tracker, Operand operand) {
  return !tracker->method->is_static && operand.variable && operand.variable->slot == 0;
}

static bool is_string(Operand operand) {
  return !operand.variable && operand.constant.kind == TYPE_REFERENCE && operand.constant.string;
}

/* May `value` be stored in the field? A variable is judged where it is assigned. */
static bool is_new_or_own(const Tracker *tracker, const Expr *value) {
  if (value->kind == EXPR_FLOW)
    return !is_string(value->flow.value);
  if (value->kind == EXPR_READ)
    return value->field.field == tracker->field && is_this(tracker, value->field.object);
  return value->kind == EXPR_NEW || value->kind == EXPR_NEW_ARRAY ||
         (value->kind == EXPR_CALL && returns_copy(tracker->analysis, value->call.method));
}

static Fate escaped_if(bool condition) {
  return condition ? FATE_ESCAPED : FATE_DROPPED;
}

static Fate fate_of_flow(const Tracker *tracker, const Expr *expr) {
  Flow flow = expr->flow.flow;
  if (flow.kind == FLOW_NORMAL || !is_tracked(tracker, expr->flow.value))
    return FATE_DROPPED;
  return flow.kind == FLOW_RETURN && flow.target == 0 ? FATE_RETURNED : FATE_ESCAPED;
}

static Fate fate_at(const Tracker *tracker, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_ASSIGN:
    return escaped_if(tracker->is_stored[expr->assign.target->slot] &&
                      !is_new_or_own(tracker, expr->assign.value));
  case EXPR_WRITE:
    if (expr->field.field == tracker->field)
      return escaped_if(!is_this(tracker, expr->field.object) || is_string(expr->field.value));
    return escaped_if(is_tracked(tracker, expr->field.value));
  case EXPR_STORE:
    return escaped_if(is_tracked(tracker, expr->element.value));
  case EXPR_THROW:
    return escaped_if(is_tracked(tracker, expr->value));
  case EXPR_FLOW:
    return fate_of_flow(tracker, expr);
  case EXPR_CALL:
    return escaped_if(fate_of_arguments(tracker, expr) == FATE_ESCAPED);
  case EXPR_TRY:
    LIST_EACH (handler, expr->attempt.handlers) {
      if (handler.value && tracker->is_stored[handler.value->slot])
        return FATE_ESCAPED;
    }
    return FATE_DROPPED;
  default: /* the other kinds pass no reference on */
    return FATE_DROPPED;
  }
}

static void judge(const Expr *expr, void *context) {
  Tracker *tracker = context;
  if (tracker->fate != FATE_ESCAPED)
    tracker->fate = worse(tracker->fate, fate_at(tracker, expr));
}

/* `parameter`, if given, is tracked on entry. */
static Fate track(Tracker tracker, const Variable *parameter) {
  const Method *method = tracker.method;
  g_autofree bool *tracked = g_new0(bool, method->slot_count + 1);
  g_autofree bool *stored = g_new0(bool, method->slot_count + 1);
  tracker.is_tracked = tracked;
  tracker.is_stored = stored;
  tracker.fate = FATE_DROPPED;
  mark(&tracker, tracked, parameter);
  do {
    tracker.has_grown = false;
    expr_walk(method->body, spread, &tracker);
  } while (tracker.has_grown);
  LIST_EACH (other, method->parameters) {
    if (stored[other->slot])
      return FATE_ESCAPED;
  }
  expr_walk(method->body, judge, &tracker);
  return tracker.fate;
}

/* Fields */

/* A copy of the holder would share the object. */
static bool may_be_cloned(const Class *class, const Class *cloneable) {
  bool may = class_is_subtype(class, cloneable);
  LIST_EACH (sub, class->subtypes)
    may = may || may_be_cloned(sub, cloneable);
  return may;
}

static bool is_confined(Analysis *analysis, const Field *field) {
  const Class *cloneable = program_find_class(analysis->program, "java.lang.Cloneable");
  if ((cloneable && may_be_cloned(field->owner, cloneable)) ||
      type_flow_is_opened(analysis, field->owner))
    return false;
  LIST_EACH (class, analysis->program->classes) {
    if (class->name_span.source != field->owner->name_span.source)
      continue;
    LIST_EACH (method, class->methods) {
      Tracker tracker = {.analysis = analysis, .method = method, .field = field};
      if (method->unsupported || (method->body && track(tracker, NULL) != FATE_DROPPED))
        return false;
    }
  }
  return true;
}

bool escape_is_confined(Analysis *analysis, const Field *field) {
  if (field->access != ACCESS_PRIVATE || field->is_static || field->is_synthetic ||
      field->type.kind != TYPE_REFERENCE || !field->owner->has_whole_file)
    return false;
  ledger_note(analysis->ledger, DEPENDS_ON_CONFINEMENT, field);
  void *answer = NULL;
  if (!g_hash_table_lookup_extended(analysis->confinement, field, NULL, &answer)) {
    answer = is_confined(analysis, field) ? (void *)field : NULL;
    g_hash_table_insert(analysis->confinement, (void *)field, answer);
  }
  return answer != NULL;
}
