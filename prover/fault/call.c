/* A call on a path: which target it runs, and whether that is followed. */
#include "prover/analysis/calls/targets.h"
#include "prover/analysis/effects.h"
#include "prover/analysis/resources.h"
#include "prover/fault/run.h"

enum {
  DEEPEST_CALL = 6,       /* for a callee that gets or gives a resource, or that cleans up */
  DEEPEST_OTHER_CALL = 3, /* for any other, which is followed for what it throws and returns */
  LARGEST_OTHER_BODY = 250,
  LARGEST_GETTER = 12, /* which is followed for as long as there are steps */
};

static bool is_running(const Activation *activation, const Method *method) {
  while (activation && activation->method != method)
    activation = activation->caller;
  return activation != NULL;
}

static void count_node(const Expr *expr, void *context) {
  (void)expr;
  ++*(uint32_t *)context;
}

static Integer size_of(Search *search, const Method *method) {
  const Term **known = search_memo(search, (MemoKey){.kind = KNOWN_BODY_SIZE, .parts = {method}});
  if (!*known) {
    uint32_t size = 0;
    expr_walk(method->body, count_node, &size);
    *known = term_integer(search->terms, size);
  }
  return (*known)->integer;
}

static bool deals_in_resources(Search *search, const PathCall *call, PathState state) {
  bool has_one = resources_is_followed_type(search->analysis, call->method->result);
  LIST_EACH (each, state.acquired)
    has_one |= each.status == STATUS_OPEN && call->caller->depth < DEEPEST_OTHER_CALL;
  LIST_EACH (parameter, call->method->parameters) {
    bool is_self = search_object(search, call->arguments.items[parameter_index]) == search->self;
    has_one |= !is_self && resources_is_type(search->analysis, parameter->type);
  }
  return has_one || call->method->intrinsic == INTRINSIC_CLOSE || call->caller->is_in_handler ||
         custody_leads_to_open(search, state, call->arguments);
}

/* Half of the steps are kept for the callees that matter. */
static bool should_follow(Search *search, const PathCall *call, PathState state) {
  const Method *method = call->method;
  const VerifyOptions *options = &search->analysis->options;
  if (!method->body || !origin_is_source(method->origin) || class_is_platform(method->owner) ||
      is_running(call->caller, method) || method->return_points.count > 0 ||
      resources_lock_step(method).count || method->result_ownership != OWNERSHIP_UNSTATED ||
      class_is_subtype(method->owner, search->program->throwable) ||
      method_list_has(options->acquirers, method) || method_list_has(options->releasers, method))
    return false;
  ledger_note(search->analysis->ledger, DEPENDS_ON_BODY, method);
  uint32_t depth = call->caller->depth;
  Integer largest = search->steps < search->step_limit / 2 ? LARGEST_OTHER_BODY : LARGEST_GETTER;
  if (depth < DEEPEST_OTHER_CALL && size_of(search, method) <= largest)
    return true;
  return depth < DEEPEST_CALL && search->steps < search->step_limit &&
         deals_in_resources(search, call, state);
}

static void leave(Search *search, const PathCall *call, PathState start, PathState *end) {
  end->store = start.store;
  end->found_null = NULL;
  if (end->flow.kind == FLOW_RETURN)
    end->flow = (Flow){.kind = FLOW_NORMAL};
  bool is_thrown = end->flow.kind == FLOW_EXCEPTION;
  TermList roots = LIST_COPY(search->arena, call->arguments);
  if (is_thrown && call->method->kind == METHOD_CONSTRUCTOR)
    roots.items[0] = NULL;
  LIST_PUSH(search->arena, &roots, end->value);
  custody_leave_callee(search, end, start.acquired.count, roots);
  if (!is_thrown)
    return;
  end->thrown.is_by_call = true;
  if (call->method->intrinsic == INTRINSIC_CLOSE && call->receiver != search->self)
    end->thrown.released = call->receiver;
  if (!call->caller->caller)
    path_state_note(search, end, call->site, "it comes out of this call of `%s`",
                    call->method->name);
}

/* False if no path through the body returns, which may be for want of rounds or steps. */
static bool follow(Search *search, const PathCall *call, PathState state, PathStateList *out) {
  enum { MULTIPLIER = 31 };
  const Method *method = call->method;
  Activation callee = {.method = method,
                       .caller = call->caller,
                       .call = call->site,
                       .depth = call->caller->depth + !method->is_bridge,
                       .context = call->caller->context * MULTIPLIER + call->expr->span.start,
                       .is_in_handler = call->caller->is_in_handler};
  PathState entry = state;
  entry.store = store_new(search->arena, method->slot_count);
  LIST_EACH (parameter, method->parameters)
    entry.store = store_set(search->arena, entry.store, parameter->slot,
                            call->arguments.items[parameter_index]);
  if (method->intrinsic == INTRINSIC_CLOSE && call->receiver != search->self)
    path_state_log(
        search, &entry,
        (Event){
            .kind = EVENT_RELEASE, .object = call->receiver, .is_sure = true, .site = call->site});
  uint32_t first = out->count;
  run_expr(search, &callee, entry, method->body, out);
  bool returns = false;
  for (uint32_t index = first; index < out->count; index++) {
    leave(search, call, state, &out->items[index]);
    returns |= out->items[index].flow.kind == FLOW_NORMAL;
  }
  path_states_prune(search, out, first);
  return returns;
}

static void note_loop(const Expr *expr, void *context) {
  *(bool *)context |= expr->kind == EXPR_LOOP;
}

/* A body with no loop that does not return on this path does not return. */
static void invoke(Search *search, PathCall call, const Method *target, PathState state,
                   PathStateList *out) {
  call.method = target;
  if (should_follow(search, &call, state)) {
    if (follow(search, &call, state, out))
      return;
    bool has_loop = false;
    expr_walk(target->body, note_loop, &has_loop);
    if (!has_loop)
      return;
  }
  run_unread_call(search, &call, state, out);
}

/* The path takes a receiver to run the same implementation each time, so a call with several
 * possible ones is not followed, unless the method that it names is among them. */
static void dispatch(Search *search, PathCall call, PathState state, PathStateList *out) {
  const Method *method = call.method;
  const Class *class = call.receiver->class;
  if (class && class_is_subtype(class, method->owner) && !class->is_interface) {
    const Method *selected = class_dispatch(class, method);
    if (call.receiver->is_exact || (selected && !selected->is_abstract))
      method = selected ? selected : method;
  }
  if (method->is_abstract && origin_is_source(method->origin)) {
    ledger_note(search->analysis->ledger, DEPENDS_ON_CALLS, call.caller->method);
    const Targets *targets = targets_of(search->analysis, call.caller->method, call.expr);
    if (!targets->runs_unseen && targets->overrides.count == 1)
      method = targets->overrides.items[0].method;
  }
  invoke(search, call, method, state, out);
}

/* An object whose class has `@MustCall` is its maker's to end, unless its constructor let it out.
 */
static void acquire_declared(Search *search, const PathCall *call, PathStateList *out,
                             uint32_t first) {
  for (uint32_t index = first; index < out->count; index++) {
    PathState *made = &out->items[index];
    if (made->flow.kind == FLOW_NORMAL && !path_state_find(*made, EVENT_GIVE, call->receiver))
      custody_acquire(
          search, made,
          (Acquisition){.kind = RESOURCE_SERVICE, .object = call->receiver, .site = call->site});
  }
}

void run_call(Search *search, const Activation *activation, PathState state, const Expr *expr,
              PathStateList *out) {
  PathCall call = {.caller = activation,
                   .expr = expr,
                   .method = expr->call.method,
                   .site = activation->caller ? activation->call : expr->span};
  LIST_EACH (argument, expr->call.arguments)
    LIST_PUSH(search->arena, &call.arguments, run_operand(search, state, argument));
  if (!call.method->is_static && call.arguments.count > 0) {
    call.receiver = search_object(search, call.arguments.items[0]);
    if (!call.receiver)
      return;
  }
  const Class *class = call.receiver ? call.receiver->class : NULL;
  if (class && resource_is_declared_ending(class, call.method))
    custody_release(search, &state, call.receiver, call.site);
  uint32_t first = out->count;
  if (call.receiver && expr->call.kind == CALL_VIRTUAL)
    dispatch(search, call, state, out);
  else
    invoke(search, call, call.method, state, out);
  if (class && class->must_call.count > 0 && expr->call.kind == CALL_CONSTRUCT)
    acquire_declared(search, &call, out, first);
}
