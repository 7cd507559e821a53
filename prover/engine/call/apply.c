#include "prover/engine/call/apply.h"

#include "prover/engine/call/coarse.h"
#include "prover/engine/call/reach.h"
#include "prover/engine/call/resource_step_rule.h"
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/contract/consume.h"
#include "prover/engine/explain/notation.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/obligation.h"

static State forget_footprint(Proof *proof, const Call *call, State state, Footprint footprint) {
  if (call->method->kind == METHOD_CONSTRUCTOR) {
    footprint.constructed = call->arguments.items[0];
    footprint.constructor = call->method->owner;
  }
  state.memory = memory_havoc(proof, state.memory, footprint, proof_reserve_addresses(proof),
                              SOURCE_CALLEE, call->site);
  return state;
}

static Region region_of(const Call *call, Touch touch) {
  return (Region){.field = touch.field,
                  .object = touch.parameter >= 0 ? call->arguments.items[touch.parameter] : NULL};
}

State apply_forget(Proof *proof, const Call *call, State state, TouchList touches,
                   const Effects *callbacks) {
  RegionList regions = {0};
  RegionList unread = callbacks && touches.count > 0
                          ? reach_unread_state(proof, call, state, callbacks)
                          : (RegionList){0};
  bool runs_unknown = false;
  LIST_EACH (touch, touches) {
    if (!touch.field)
      return forget_footprint(proof, call, state, (Footprint){0});
    /* Where resources are followed, the code has been shown to leave each lock as it was. */
    bool is_balanced = touch.field->is_counted && proof->policy.purpose == PURPOSE_RESOURCES;
    if (touch.field == &proof->analysis->unnamed)
      runs_unknown = true;
    else if (!is_balanced)
      LIST_PUSH(proof->arena, &regions, region_of(call, touch));
  }
  if (runs_unknown) {
    Footprint reach =
        footprint_sparing(proof, (Footprint){0}, reach_private_state(proof, call, state));
    reach = footprint_sparing(proof, reach, assumed_invariant_spared(proof, call->arguments));
    state = forget_footprint(proof, call, state, reach);
  }
  if (runs_unknown && regions.count == 0)
    return state;
  return forget_footprint(proof, call, state,
                          footprint_sparing(proof, footprint_of_regions(proof, regions), unread));
}

/* What passing over code demands */

static bool refuse(Proof *proof, const Call *call, State state, const char *reason) {
  if (state_is_feasible(proof, state))
    proof_report(proof, FINDING_LIMIT, call->site->span, "%s", reason);
  return false;
}

static bool refuse_doubted(Proof *proof, const Call *call, State state, const Method *doubted) {
  refuse(proof, call, state,
         arena_format(proof->arena,
                      "the resources of `%s`, which this call may run, cannot be followed",
                      method_title(proof->arena, doubted)));
  proof->meter->is_abandoned |=
      proof->policy.ends_at_doubt && !proof_is_trial(proof) && proof->sink->findings->count > 0;
  return false;
}

static Handover handover_of(Proof *proof, const Callees *callees) {
  if (proof->policy.purpose != PURPOSE_RESOURCES)
    return (Handover){0};
  return proof->verifier->inferrer->handover_of(proof, &callees->code);
}

/* Some checks need more of a callee than what it may write. */
static bool needs_the_code(Proof *proof, const Call *call, const Callees *callees) {
  const CheckedCase *checked = call->frame->checked;
  if (callees->code.bodies.count == 0)
    return false;
  return proof->policy.is_closed || checked->promise->written->accessible.is_given ||
         (checked->measure.count > 0 && call_is_recursive(proof, call));
}

/* A method that relies on its class's invariant may be run on the `this` of the method under proof.
 */
static void check_invariant_of_this(Proof *proof, const Call *call, State *state,
                                    const Effects *effects) {
  const CheckedCase *checked = call->frame->checked;
  if (!effects->relies_on_invariants || !obligations_are_checked(proof) || proof->policy.is_closed)
    return;
  bool may_read = false;
  for (const Class *class = proof->method->owner; class; class = class->superclass) {
    LIST_EACH (field, class->fields)
      may_read |= !field->is_final && effects_may_read(effects, field);
  }
  if (!may_read)
    return;
  Assertion invariant = {.clauses =
                             clauses_of_invariants(proof, checked->specification,
                                                   checked->scope.self, BINDING_DIRECT, true),
                         .scope = scope_moved(proof, checked->scope, *state)};
  consume(proof, *state, invariant,
          (Demand){.site = call->site,
                   .occasion = " at this call, which may re-enter `this`",
                   .label = "called here"});
}

bool apply_may_pass_over(Proof *proof, const Call *call, State *state, const Callees *callees) {
  const char *title = method_title(proof->arena, call->method);
  if (needs_the_code(proof, call, callees))
    return refuse(proof, call, *state,
                  arena_format(proof->arena,
                               "`%s` is recursive or too large to follow, and has no contract",
                               title));
  if (callees->behaviour.has_precondition && obligations_are_checked(proof))
    refuse(proof, call, *state,
           arena_format(proof->arena,
                        "`%s` may lead to a call whose precondition cannot be checked here",
                        title));
  const Method *doubted = handover_of(proof, callees).doubted;
  if (doubted)
    return refuse_doubted(proof, call, *state, doubted);
  if (!call_lets_out(proof, call, *state))
    return false;
  LIST_EACH (assumption, callees->behaviour.assumes)
    proof_assumes(proof, assumption);
  if (callees->code.effects.touches_resources)
    resources_note_deletion(proof, *state);

  check_invariant_of_this(proof, call, state, &callees->code.effects);
  assumed_invariant_before_call(proof, *state, &callees->code.effects);
  return true;
}

/* The outcomes */

static State acquire_stored(Proof *proof, const Call *call, State state, TouchList stores,
                            Integer clock) {
  LIST_EACH (store, stores) {
    Place place = {.field = store.field, .object = region_holder(proof, region_of(call, store))};
    state = resource_acquire_stored(proof, state, place, clock, call->site);
  }
  return state;
}

static const Term *fresh_result(Proof *proof, const Call *call, Type type) {
  if (type.kind == TYPE_VOID)
    return NULL;
  return value_fresh(proof, notation_result_of(proof, call->method), type, SOURCE_CALLEE);
}

static void give_result(Proof *proof, const Call *call, State state, const Callees *callees,
                        Integer clock, StateList *out) {
  const Behaviour *behaviour = &callees->behaviour;
  const Method *method = call->method;
  LIST_EACH (type, method->return_points) {
    Flow flow = {.kind = FLOW_RETURN, .target = type_index + 1};
    states_add(proof, out,
               state_jump(proof, state, flow, fresh_result(proof, call, type), call->site));
  }
  if (method->return_points.count > 0 || behaviour->never_returns)
    return;
  state = state_normal(state, callees->result ? callees->result
                                              : fresh_result(proof, call, method->result));
  bool is_reference = method->result.kind == TYPE_REFERENCE;
  if (is_reference && behaviour->returns_non_null)
    state = state_assume(proof, state, value_is_non_null(proof, state.value));
  if (is_reference && behaviour->returns_fresh)
    state = state_assume(proof, state,
                         term_or(proof->terms, value_is_null(proof, state.value),
                                 value_is_newer(proof, state.value, clock)));
  if (method->result_ownership != OWNERSHIP_NOT_OWNING || callees->code.bodies.count > 0)
    state = resource_acquire_result(proof, state, method->result, clock, call->site);
  bool may_acquire = callees->code.bodies.count > 0 && callees->code.effects.touches_resources;
  states_add(proof, out, resource_step_take_result(proof, call, clock, may_acquire, state));
}

/*    B allows all that each target does, and each callback that it may run
 *   ------------------------------------------------------------------------------------ APPLY
 *    { P }  m(v)  { P less B's writes on return && norm#_  ||  P less those on throw && B's
 * thrown#_ }
 */
void apply_callees(Proof *proof, const Call *call, State state, const Callees *callees,
                   StateList *out) {
  if ((proof->policy.drops_rough && callees->code.bodies.count > 0) ||
      !apply_may_pass_over(proof, call, &state, callees))
    return;
  const Behaviour *behaviour = &callees->behaviour;
  const Effects *callbacks = callees->code.is_unknown ? &callees->code.effects : NULL;
  TouchList stores = handover_of(proof, callees).stores;
  coarse_note_call(proof, call, state, behaviour);
  Integer clock = proof->symbols->clock;
  if (callees->code.bodies.count > 0)
    state.is_rough = term_boolean(proof->terms, true);
  if (behaviour->thrown.count > 0) {
    State failed = apply_forget(proof, call, state, behaviour->on_throw, callbacks);
    failed = assumed_invariant_restore(proof, failed, state.memory, call->method,
                                       &callees->code.effects);
    failed = acquire_stored(proof, call, failed, stores, clock);
    states_add(proof, out,
               exec_throw_unknown(proof, failed, behaviour->thrown, SOURCE_CALLEE, call->site));
  }
  State returned = apply_forget(proof, call, state, behaviour->on_return, callbacks);
  returned = assumed_invariant_restore(proof, returned, state.memory, call->method,
                                       &callees->code.effects);
  give_result(proof, call, acquire_stored(proof, call, returned, stores, clock), callees, clock,
              out);
}
