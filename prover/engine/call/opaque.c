/* Getting past a target whose code is not read, and the callbacks that it may run. */
#include "prover/analysis/null_stream.h"
#include "prover/analysis/resources.h"
#include "prover/engine/call/apply.h"
#include "prover/engine/call/resource_flow.h"
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/rule/finishing.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/object.h"
#include "prover/engine/state/obligation.h"

/* Such a result counts as acquired, and may be the one that a callback has made. */
static bool returns_resource(const Proof *proof, const Call *call) {
  return resources_is_hidden_by(proof->analysis, call->expr);
}

/* A future or an executor is not unknown code: nothing closes what its stages and tasks return. */
static void add_callbacks(Proof *proof, const Call *call, Callees *callees, CallbackUse use,
                          FlowSet allowed) {
  callees_add_callbacks(proof, callees, use, allowed);
  if (use.set->have_escaped && call->method->callbacks.calls_escaped &&
      g_str_equal(call->method->owner->package, "java.util.concurrent"))
    LIST_APPEND(proof->arena, &callees->code.served, use.set->methods);
}

static void apply_with_callbacks(Proof *proof, const Call *call, State state, Callees *callees,
                                 CallbackUseList uses, StateList *out) {
  LIST_EACH (use, uses) {
    add_callbacks(proof, call, callees, use, callees->behaviour.thrown);
    if (use.set->are_reflected)
      LIST_APPEND(proof->arena, &callees->code.reflected, use.set->methods);
  }
  if (callees->code.served.count > 0 && callees->code.is_unknown && returns_resource(proof, call))
    callees->code.served.count = 0;
  apply_callees(proof, call, state, callees, out);
}

void opaque_join(Proof *proof, Callees *callees, const Call *call) {
  bool is_unknown = method_is_unknown(proof->analysis, call->method);
  Callees own = CALLEES_NONE;
  (is_unknown ? callees_add_unknown : callees_add_opaque)(proof, &own, call);
  behaviour_join(proof->arena, &callees->behaviour, &own.behaviour);
  effects_add(proof->analysis, &callees->code.effects, &own.code.effects);
  CallbackUseList uses = callees_callbacks_of(proof, call, is_unknown);
  LIST_EACH (use, uses)
    callees_add_callbacks(proof, callees, use, own.behaviour.thrown);
}

static void run_unknown(Proof *proof, const Call *call, State state, StateList *out) {
  if (proof->policy.is_closed) {
    const char *message = arena_format(
        proof->arena, "`%s` has no contract or body, so it may assign what is not owned",
        method_title(proof->arena, call->method));
    obligation_check(proof, &state, term_boolean(proof->terms, false),
                     (Complaint){FINDING_PERMISSION, call->site, message, "called here"});
    return;
  }
  if (!state_is_worth_following(proof, state))
    return;
  if (call->frame->checked->promise->written->accessible.is_given)
    obligation_unsupported(proof, state, call->site, "what unknown code reads cannot be checked");
  Callees callees = CALLEES_NONE;
  callees_add_unknown(proof, &callees, call);
  uint32_t first = out->count;
  apply_with_callbacks(proof, call, state, &callees, callees_callbacks_of(proof, call, true), out);
  if (finishing_trusts(proof, call->method))
    finishing_note_results(proof, out, first);
}

/* Hooks */

static const Term *is_among(Proof *proof, const Term *object, FlowSet classes) {
  return term_and(proof->terms, value_is_non_null(proof, object),
                  classes_contain(proof, classes, object_class(proof, object)));
}

/* The objects behind a wrapper or a view, to which the contract says that the call is passed on. */
static TermList objects_behind(Proof *proof, const Call *call, State *state) {
  TermList objects = {0};
  Scope scope = scope_of_call(proof, call->method, call->arguments, state->memory);
  LIST_EACH (promise, specification_of(proof->analysis, call->method)->promises) {
    RegionList regions = location_regions(proof, state, scope, &promise->written->assignable);
    LIST_EACH (region, regions) {
      if (region.field && region.field->is_ghost && !region.field->is_static &&
          !term_list_has(objects, region.object))
        LIST_PUSH(proof->arena, &objects, region.object);
    }
  }
  return objects;
}

/* When may a hook of `use` run? Otherwise what may run is left in `use`. */
static const Term *when_hooked(Proof *proof, const Call *call, State *state, CallbackUse *use) {
  FlowSet hooked = use->set->hooked;
  TermList objects = {0};
  if (hooked.count == 0)
    return term_boolean(proof->terms, false);
  if (use->parameter >= 0)
    LIST_PUSH(proof->arena, &objects, call->arguments.items[use->parameter]);
  else if (use->is_from_outside)
    objects = objects_behind(proof, call, state);
  else
    return term_boolean(proof->terms, true);
  const Term *when = term_boolean(proof->terms, false);
  LIST_EACH (object, objects)
    when = term_or(proof->terms, when, is_among(proof, object, hooked));
  if (objects.count > 0)
    use->set = use->is_from_outside ? use->set->undelegated : use->set->unhooked;
  return when;
}

/* Queries and functions */

static State forget_callbacks(Proof *proof, const Call *call, State state, const Callees *callees) {
  /* The constructed object is the contract's business. */
  Call plain = *call;
  plain.method = callees->code.callbacks.items[0];
  State after =
      apply_forget(proof, &plain, state, callees->behaviour.on_return, &callees->code.effects);
  return assumed_invariant_restore(proof, after, state.memory, call->method,
                                   &callees->code.effects);
}

/* A contract says nothing of inferred invariants, though the code behind it keeps them. */
static void run_by_contract(Proof *proof, const Call *call, State state, StateList *out) {
  uint32_t first = out->count;
  call_by_contract(proof, call, state, out);
  if (!proof->assumed_invariants || !origin_is_source(call->method->origin))
    return;
  const Effects *effects = effects_of(proof->analysis, call->method);
  assumed_invariant_before_call(proof, state, effects);
  for (uint32_t index = first; index < out->count; index++)
    out->items[index] =
        assumed_invariant_restore(proof, out->items[index], state.memory, call->method, effects);
}

/* A wrapper that only takes a stream passes nothing on to it yet. */
static bool may_meet_null_stream(Proof *proof, const Call *call) {
  const CallbackContract *contract = &call->method->callbacks;
  bool only_wraps = call->method->kind == METHOD_CONSTRUCTOR && contract->states_calls &&
                    contract->calls.count == 0;
  return call->expr && !only_wraps && !origin_is_source(call->method->origin) &&
         null_stream_may_be_used(proof->analysis, call->frame->method, call->expr);
}

/* The callbacks may run before the contract's own work and after it. If one throws what the
 * contract does not allow for, that work may be half done. */
static void run_with_callbacks(Proof *proof, const Call *call, State state, CallbackUseList uses,
                               StateList *out) {
  const Specification *specification = specification_of(proof->analysis, call->method);
  FlowSet allowed = call->method->is_callback ? specification_may_throw(proof->arena, specification)
                                              : (FlowSet){0};
  Callees callees = CALLEES_NONE;
  LIST_EACH (use, uses)
    add_callbacks(proof, call, &callees, use, allowed);
  if (may_meet_null_stream(proof, call))
    callees.behaviour.thrown =
        flow_set_union(proof->arena, callees.behaviour.thrown,
                       flow_set_subtree(proof->arena, proof->program->faults[FAULT_NULL_POINTER]));
  if (callees.code.callbacks.count > 0 && !apply_may_pass_over(proof, call, &state, &callees))
    return;
  bool writes = callees.behaviour.on_return.count > 0;
  if (writes && proof->policy.is_closed)
    obligation_unsupported(proof, state, call->site,
                           "a callback that writes is not supported under a spatial precondition");
  if (writes)
    state = forget_callbacks(proof, call, state, &callees);
  if (callees.behaviour.thrown.count > 0 && !resource_flow_defers_callbacks(proof, call)) {
    const Effects *own = effects_of_body(proof->analysis, call->method);
    State failed = apply_forget(proof, call, state,
                                touches_of_effects(proof->analysis, proof->arena, own), NULL);
    states_add(
        proof, out,
        exec_throw_unknown(proof, failed, callees.behaviour.thrown, SOURCE_CALLEE, call->site));
  }
  uint32_t first = out->count;
  run_by_contract(proof, call, state, out);
  for (uint32_t index = first; writes && index < out->count; index++)
    out->items[index] = forget_callbacks(proof, call, out->items[index], &callees);
}

void call_sort_keys(Proof *proof, const Call *call, StateList *out, uint32_t first) {
  if (!call->expr->call.key_class || proof->policy.purpose == PURPOSE_VALUE)
    return;
  Callees callees = CALLEES_NONE;
  CallbackUseList uses =
      callbacks_of_sorting(proof->analysis, proof->arena, call->frame->method, call->expr);
  LIST_EACH (use, uses)
    callees_add_callbacks(proof, &callees, use, (FlowSet){0});
  uint32_t end = callees.code.callbacks.count > 0 ? out->count : first;
  for (uint32_t index = first; index < end; index++) {
    State after = out->items[index];
    if (!state_is_normal(after) || !apply_may_pass_over(proof, call, &after, &callees))
      continue;
    if (callees.behaviour.on_return.count > 0)
      after = forget_callbacks(proof, call, after, &callees);
    out->items[index] = after;
    if (callees.behaviour.thrown.count > 0)
      states_add(
          proof, out,
          exec_throw_unknown(proof, after, callees.behaviour.thrown, SOURCE_CALLEE, call->site));
  }
}

/* A contract describes the library's own classes. Where a hook may run, only its frame holds. */
static void run_described(Proof *proof, const Call *call, State state, StateList *out) {
  CallbackUseList uses = callees_callbacks_of(proof, call, false);
  CallbackUseList plain = LIST_COPY(proof->arena, uses);
  const Term *is_hooked = term_boolean(proof->terms, false);
  for (uint32_t index = 0; index < plain.count; index++)
    is_hooked =
        term_or(proof->terms, is_hooked, when_hooked(proof, call, &state, &plain.items[index]));
  if (!term_is_false(is_hooked)) {
    State hooked = state_assume(proof, state, is_hooked);
    if (state_is_worth_following(proof, hooked)) {
      if (proof->policy.is_closed)
        obligation_unsupported(
            proof, hooked, call->site,
            "an override that the library runs is not supported under a spatial precondition");
      Callees callees = CALLEES_NONE;
      callees_add_opaque(proof, &callees, call);
      apply_with_callbacks(proof, call, hooked, &callees, uses, out);
    }
    state = state_assume(proof, state, term_not(proof->terms, is_hooked));
    if (!state_is_worth_following(proof, state))
      return;
  }
  run_with_callbacks(proof, call, state, plain, out);
}

static void run_between_resources(Proof *proof, const Call *call, State state, StateList *out,
                                  void (*run)(Proof *, const Call *, State, StateList *)) {
  Moment start = {.memory = state.memory, .clock = proof->symbols->clock};
  uint32_t first = out->count;
  run(proof, call, state, out);
  resource_flow_leave_target(proof, call, start, out, first);
}

void call_described(Proof *proof, const Call *call, State state, StateList *out) {
  run_between_resources(proof, call, state, out, run_described);
}

void call_unknown(Proof *proof, const Call *call, State state, StateList *out) {
  run_between_resources(proof, call, state, out, run_unknown);
}
