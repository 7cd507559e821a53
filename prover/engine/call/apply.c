/* Getting past a call by assuming the worst. */
#include "prover/analysis/effects.h"
#include "prover/analysis/holding.h"
#include "prover/engine/call/behaviour.h"
#include "prover/engine/call/callback.h"
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/obligation.h"

/* A final field that proofs take as set, and that `object` has not had set yet. */
static const Field *unset_field(Proof *proof, State state, const Allocation *allocation) {
  const Class *class = allocation->type.class;
  LIST_EACH (field, proof->analysis->taken_as_set) {
    bool has_field = class_is_subtype(class, field->owner) ||
                     (!allocation->class && class_is_subtype(field->owner, class));
    if (has_field && field->owner->origin != ORIGIN_LIBRARY &&
        memory_read(proof, state.memory, (Place){field, allocation->address}) ==
            value_zero(proof, field->type))
      return field;
  }
  return NULL;
}

static bool is_among(TermList terms, const Term *wanted) {
  LIST_EACH (term, terms) {
    if (term == wanted)
      return true;
  }
  return false;
}

bool call_lets_out(Proof *proof, const Call *call, State state) {
  LIST_EACH (argument, call->arguments)
    object_escape(proof, argument);
  const Method *method = call->method;
  LIST_EACH (object, proof->constructing) {
    const Allocation *allocation = object_allocation(proof, object);
    bool is_its_constructor =
        method->kind == METHOD_CONSTRUCTOR && call->arguments.items[0] == object;
    bool is_stranger = method->origin == ORIGIN_LIBRARY && !is_among(call->arguments, object);
    if (!allocation || !allocation->has_escaped || is_its_constructor || is_stranger)
      continue;
    const Field *field = unset_field(proof, state, allocation);
    if (field) {
      obligation_unsupported(proof, state, call->site,
                             arena_format(proof->arena,
                                          "`this` is let out before its final field `%s` is set",
                                          field->name));
      return false;
    }
  }
  return true;
}

/* The object at `holder`, unless the callee is given it. */
static RegionList held_state(Proof *proof, const Call *call, State state, Place holder) {
  const Term *held = memory_read(proof, state.memory, holder);
  bool is_given = !origin_is_source(call->method->origin) && is_among(call->arguments, held);
  const Type *made = holder.field->initial_type;
  return is_given ? (RegionList){0}
                  : location_of_object(proof, held, made ? *made : holder.field->type);
}

/* The private fields of the `this` of the method under proof, and what only they hold. */
static RegionList private_state(Proof *proof, const Call *call, State state) {
  RegionList regions = {0};
  const Term *self =
      call->method->intrinsic == INTRINSIC_REFLECTION ? NULL : call->frame->checked->scope.self;
  for (const Class *class = proof->method->owner; self && class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (origin_is_source(class->origin) && field->access == ACCESS_PRIVATE && !field->is_static &&
          !field->is_final)
        LIST_PUSH(proof->arena, &regions, (Region){field, self});
      if (holding_is_sole(proof->analysis, field))
        LIST_APPEND(proof->arena, &regions, held_state(proof, call, state, (Place){field, self}));
    }
  }
  return regions;
}

static FlowSet declared_or_unchecked(Proof *proof, const Method *method) {
  Arena *arena = proof->arena;
  FlowSet thrown = flow_set_union(arena, flow_set_subtree(arena, proof->program->runtime_exception),
                                  flow_set_subtree(arena, proof->program->error));
  LIST_EACH (class, method->throws)
    thrown = flow_set_union(arena, thrown, flow_set_subtree(arena, class));
  return thrown;
}

/* All that is known of a callee. Zeroed footprints are everything. */
typedef struct Behaviour {
  FlowSet thrown;
  Footprint on_return;
  Footprint on_throw;
  bool never_returns;
  bool returns_non_null;
  bool returns_fresh; /* or null */
  RegionList stores;  /* where it may leave a new resource */
} Behaviour;

static State forget(Proof *proof, const Call *call, State state, Footprint footprint) {
  if (call->method->kind == METHOD_CONSTRUCTOR) {
    footprint.constructed = call->arguments.items[0];
    footprint.constructor = call->method->owner;
  }
  state.memory = memory_havoc(proof, state.memory, footprint, proof_reserve_addresses(proof),
                              SOURCE_CALLEE, call->site);
  return state;
}

static State acquire_stored(Proof *proof, const Call *call, State state, RegionList stores,
                            Integer clock) {
  LIST_EACH (region, stores) {
    Place place = {region.field, region_holder(proof, region)};
    state = resource_acquire_stored(proof, state, place, clock, call->site);
  }
  return state;
}

/*   -------------------------------------------------------------------------------- UNKNOWN
 *    { P }  m(v)  { P with the footprint forgotten, && (norm#_ || typeof(x)#x) }
 */
static void do_anything(Proof *proof, const Call *call, State state, Behaviour behaviour,
                        StateList *out) {
  const Method *method = call->method;
  Integer clock = proof->symbols->clock;
  const Effects *effects = effects_of(proof->analysis, method);
  assumed_invariant_before_call(proof, state, effects);
  if (behaviour.thrown.count > 0) {
    State failed = forget(proof, call, state, behaviour.on_throw);
    failed = acquire_stored(proof, call, failed, behaviour.stores, clock);
    states_add(proof, out,
               exec_throw_unknown(proof, failed, behaviour.thrown, SOURCE_CALLEE, call->site));
  }
  const Memory *before = state.memory;
  state = assumed_invariant_restore(proof, forget(proof, call, state, behaviour.on_return), before,
                                    method, effects);
  state = acquire_stored(proof, call, state, behaviour.stores, clock);
  const char *name = arena_format(proof->arena, "%s()", method->name);
  LIST_EACH (type, method->return_points) {
    const Term *value =
        type.kind == TYPE_VOID ? NULL : value_fresh(proof, name, type, SOURCE_CALLEE);
    states_add(proof, out,
               state_jump(proof, state, (Flow){FLOW_RETURN, type_index + 1}, value, call->site));
  }
  if (method->return_points.count > 0 || behaviour.never_returns)
    return;
  Type type = method->result;
  state = state_normal(
      state, type.kind == TYPE_VOID ? NULL : value_fresh(proof, name, type, SOURCE_CALLEE));
  if (behaviour.returns_non_null)
    state = state_assume(proof, state, value_is_non_null(proof, state.value));
  if (behaviour.returns_fresh)
    state = state_assume(proof, state,
                         term_or(proof->terms, value_is_null(proof, state.value),
                                 value_is_newer(proof, state.value, clock)));
  states_add(proof, out, resource_acquire_result(proof, state, type, clock, call->site));
}

void call_unknown(Proof *proof, const Call *call, State state, StateList *out) {
  const char *title = method_title(proof->arena, call->method);
  if (proof->policy.is_closed) {
    const char *message = arena_format(
        proof->arena, "`%s` has no contract or body, so it may assign what is not owned", title);
    obligation_check(proof, &state, term_boolean(proof->terms, false),
                     (Complaint){FINDING_PERMISSION, call->site, message, "called here"});
    return;
  }
  if (!call_lets_out(proof, call, state) || !state_is_worth_following(proof, state))
    return;
  if (call->frame->checked->promise->written->accessible.is_given)
    obligation_unsupported(proof, state, call->site, "what unknown code reads cannot be checked");
  proof_assumes(proof, (Assumption){.kind = ASSUMES_UNKNOWN_CODE,
                                    .method = call->method,
                                    .place = call->site->span});
  Footprint footprint = footprint_sparing(proof, (Footprint){0}, private_state(proof, call, state));
  footprint = footprint_sparing(proof, footprint, assumed_invariant_spared(proof, call->arguments));
  uint32_t first = out->count;
  do_anything(proof, call, state,
              (Behaviour){declared_or_unchecked(proof, call->method), footprint, footprint}, out);
  callback_forget_writes(proof, call, CALLED_BACK_ALL, out, first);
}

/* Some checks need more of a callee than what it may write. */
static bool may_pass_over(Proof *proof, const Call *call, State state, bool hides_resources) {
  const CheckedCase *checked = call->frame->checked;
  bool needs_more = proof->policy.is_closed || checked->promise->written->accessible.is_given ||
                    (proof->policy.purpose == PURPOSE_RESOURCES && hides_resources) ||
                    (checked->measure.count > 0 && call_is_recursive(proof, call));
  if (needs_more && state_is_feasible(proof, state))
    proof_report(proof, FINDING_LIMIT, call->site->span,
                 "`%s` is recursive or too large to follow, and has no contract",
                 method_title(proof->arena, call->method));
  return !needs_more && call_lets_out(proof, call, state);
}

void call_widely(Proof *proof, const Call *call, State state, StateList *out) {
  if (!may_pass_over(proof, call, state, false))
    return;
  proof_assumes(
      proof,
      (Assumption){.kind = ASSUMES_WIDE_CALL, .method = call->method, .place = call->site->span});
  state.is_rough = term_boolean(proof->terms, true);
  Footprint footprint =
      footprint_sparing(proof, (Footprint){0}, assumed_invariant_spared(proof, call->arguments));
  do_anything(proof, call, state,
              (Behaviour){declared_or_unchecked(proof, call->method), footprint, footprint}, out);
}

static void add_touches(Proof *proof, const Call *call, TouchList touches, RegionList *regions) {
  LIST_EACH (touch, touches) {
    Region region = {touch.field,
                     touch.parameter >= 0 ? call->arguments.items[touch.parameter] : NULL};
    if (!regions_have(*regions, region))
      LIST_PUSH(proof->arena, regions, region);
  }
}

/* All of `methods` have summaries. */
static Behaviour behaviour_of_summaries(Proof *proof, const Call *call, MethodList methods) {
  Behaviour behaviour = {.never_returns = true, .returns_non_null = true, .returns_fresh = true};
  RegionList on_return = {0};
  RegionList on_throw = {0};
  LIST_EACH (method, methods) {
    const Summary *summary = proof->verifier->inferrer->summary_for(proof, method);
    LIST_EACH (assumption, summary->assumes)
      proof_assumes(proof, assumption);
    behaviour.thrown = flow_set_union(proof->arena, behaviour.thrown, summary->thrown);
    behaviour.never_returns &= summary->never_returns;
    behaviour.returns_non_null &= summary->returns_non_null;
    behaviour.returns_fresh &= summary->returns_fresh;
    add_touches(proof, call, summary->on_return, &on_return);
    add_touches(proof, call, summary->on_throw, &on_throw);
    add_touches(proof, call, summary->stores, &behaviour.stores);
  }
  behaviour.on_return = footprint_of_regions(proof, on_return);
  behaviour.on_throw = footprint_of_regions(proof, on_throw);
  return behaviour;
}

bool call_jointly(Proof *proof, const Call *call, MethodList methods, State state, StateList *out) {
  LIST_EACH (method, methods) {
    const Summary *summary = proof->verifier->inferrer->summary_for(proof, method);
    if (!summary || !summary->keeps_resources_plain || assumed_invariant_must_follow(proof, method))
      return false;
  }
  if (may_pass_over(proof, call, state, false)) {
    proof_assumes(proof, (Assumption){.kind = ASSUMES_NO_OVERRIDE,
                                      .method = call->method,
                                      .place = call->site->span});
    state.is_rough = term_boolean(proof->terms, true);
    do_anything(proof, call, state, behaviour_of_summaries(proof, call, methods), out);
  }
  return true;
}

static Behaviour behaviour_of_effects(Proof *proof, const Call *call, const Effects *effects) {
  Behaviour behaviour = {flow_set_subtree(proof->arena, proof->program->throwable)};
  if (!effects->writes_anything) {
    behaviour.on_return = footprint_of_regions(proof, location_of_fields(proof, effects->writes));
    behaviour.on_throw = behaviour.on_return;
  }
  proof_assumes(
      proof,
      (Assumption){.kind = ASSUMES_ROUGH_CALL, .method = call->method, .place = call->site->span});
  return behaviour;
}

void call_roughly(Proof *proof, const Call *call, State state, StateList *out) {
  const Method *method = call->method;
  const Effects *effects = effects_of_body(proof->analysis, method);
  const Summary *summary = proof->verifier->inferrer->summary_for(proof, method);
  bool hides_resources = effects->touches_resources && !(summary && summary->keeps_resources_plain);
  if (!may_pass_over(proof, call, state, hides_resources))
    return;
  state.is_rough = term_boolean(proof->terms, true);
  do_anything(proof, call, state,
              summary ? behaviour_of_summaries(proof, call, (MethodList){&method, 1, 0})
                      : behaviour_of_effects(proof, call, effects),
              out);
}
