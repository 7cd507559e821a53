/* Which targets of a virtual call are followed one by one, and which are joined. */
#include "prover/engine/call/apply.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/object.h"

/* More bodies than this are joined; in a frugal proof, more than a few. */
enum { MOST_FOLLOWED = 12, MOST_FOLLOWED_FRUGALLY = 3 };

enum { MOST_SEARCHED_FOR_LEAKS = 32 };

static void invoke_target(Proof *proof, const Call *call, const Method *method, State state,
                          StateList *out) {
  Call direct = *call;
  direct.method = method;
  direct.binding = BINDING_DIRECT;
  call_invoke(proof, &direct, state, out);
}

static bool says_more(const Method *override, const Method *method) {
  return override->origin == ORIGIN_LIBRARY && (override->contract || !method->contract);
}

static bool is_known_among(Proof *proof, State state, FlowSet classes, const Term *object) {
  const Term *is_among = classes_contain(proof, classes, object_class(proof, object));
  return solver_knows(proof->solver, state.path, is_among);
}

/* The library's override that the receiver is known to run, or NULL. The contract of a class says
 * more than that of its interface. */
static const Method *known_library_override(Proof *proof, const Call *call, State state) {
  const Term *object = call->arguments.items[0];
  TargetList targets =
      dispatch_overrides(proof->analysis, call->method,
                         call->expr ? dispatch_receiver(call->expr) : call->method->owner);
  FlowSet described = {0};
  LIST_EACH (target, targets) {
    if (says_more(target.method, call->method))
      described = flow_set_union(proof->arena, described, target.classes);
  }
  if (described.count == 0 || !is_known_among(proof, state, described, object))
    return NULL;
  LIST_EACH (target, targets) {
    if (says_more(target.method, call->method) &&
        is_known_among(proof, state, target.classes, object))
      return target.method;
  }
  return NULL;
}

/* Within a callee that is followed, the receiver may be known better than type flow knows it. */
static TargetList possible_overrides(Proof *proof, const Term *receiver, TargetList overrides) {
  const Provenance *provenance =
      receiver->kind == TERM_APPLY ? value_provenance(proof, receiver->symbol) : NULL;
  if (!provenance || provenance->type.class == proof->program->object || overrides.count == 0)
    return overrides;
  TargetList possible = {0};
  if (provenance->type.dimensions > 0)
    return possible;
  ledger_note(proof->analysis->ledger, DEPENDS_ON_SUBTYPES, provenance->type.class);
  FlowSet below = flow_set_below(proof->arena, provenance->type.class);
  LIST_EACH (target, overrides) {
    /* An unseen subclass may add an interface. */
    bool may_add = provenance->type.class->is_interface && !target.method->owner->is_final &&
                   target.method->owner->is_exported;
    if (may_add || flow_set_intersection(proof->arena, target.classes, below).count > 0)
      LIST_PUSH(proof->arena, &possible, target);
  }
  return possible;
}

/* One that may leak is worth following: that shows the leak, where a join could only doubt. */
static bool may_leak(Proof *proof, const Method *method) {
  if (proof->policy.purpose != PURPOSE_RESOURCES)
    return false;
  SkippedCode code = {.effects = *effects_of_body(proof->analysis, method),
                      .bodies = {.items = &method, .count = 1}};
  return proof->verifier->inferrer->handover_of(proof, &code).doubted == method;
}

/* Takes out of `overrides` the bodies that are too many to follow. */
static MethodList take_joined(Proof *proof, TargetList *overrides) {
  MethodList joined = {0};
  TargetList followed = {0};
  LIST_EACH (target, *overrides) {
    if (method_is_opaque(proof->analysis, target.method) ||
        call_must_follow(proof, target.method) ||
        (overrides->count <= MOST_SEARCHED_FOR_LEAKS && may_leak(proof, target.method)))
      LIST_PUSH(proof->arena, &followed, target);
    else
      LIST_PUSH(proof->arena, &joined, target.method);
  }
  if (joined.count <= (proof->policy.budget.is_frugal ? MOST_FOLLOWED_FRUGALLY : MOST_FOLLOWED))
    return (MethodList){0};
  *overrides = followed;
  return joined;
}

/* Where the join may do anything, the contracts of other targets would add nothing to it. Only
 * their dealings with resources are followed apart. */
static void join_opaque(Proof *proof, const Call *call, TargetList *overrides, Callees *callees) {
  if (proof->policy.purpose != PURPOSE_OBLIGATIONS || !callees->code.effects.runs_unknown)
    return;
  TargetList followed = {0};
  LIST_EACH (target, *overrides) {
    Call direct = *call;
    direct.method = target.method;
    direct.binding = BINDING_DIRECT;
    if (method_is_opaque(proof->analysis, target.method) &&
        !specification_has_precondition(proof->analysis, target.method))
      opaque_join(proof, callees, &direct);
    else
      LIST_PUSH(proof->arena, &followed, target);
  }
  *overrides = followed;
}

/* Follows each of `overrides`, and returns the state of the receivers that run none. */
static State follow_each(Proof *proof, const Call *call, TargetList overrides, State state,
                         StateList *out) {
  const Term *class = object_class(proof, call->arguments.items[0]);
  FlowSet split = {0};
  LIST_EACH (target, overrides) {
    split = flow_set_union(proof->arena, split, target.classes);
    State branch = state_assume(proof, state, classes_contain(proof, target.classes, class));
    if (state_is_worth_following(proof, branch))
      invoke_target(proof, call, target.method, branch, out);
  }
  return state_assume(proof, state, term_not(proof->terms, classes_contain(proof, split, class)));
}

/*    for each target m':   { P && class(o) runs m' }  m'(o, v...)  { Q' }
 *   ----------------------------------------------------------------------- DISPATCH
 *    { P }  o.m(v...)  { Q' || ... }
 *
 * Targets that are joined count as one, which any receiver may run. */
static void dispatch_on_class(Proof *proof, const Call *call, const Targets *targets, State state,
                              StateList *out) {
  const Method *method = call->method;
  TargetList overrides = possible_overrides(proof, call->arguments.items[0], targets->overrides);
  MethodList joined = take_joined(proof, &overrides);
  /* A call in a contract has no value where it is not followed. */
  bool is_for_value = proof->policy.purpose == PURPOSE_VALUE;
  Callees callees = CALLEES_NONE;
  if (joined.count > 0 && !is_for_value) {
    callees_add_bodies(proof, &callees, call, joined, effects_of_targets(proof->analysis, targets));
    join_opaque(proof, call, &overrides, &callees);
  }
  if (targets->may_be_overridden)
    proof_assumes(
        proof,
        (Assumption){.kind = ASSUMES_NO_OVERRIDE, .method = method, .place = call->site->span});
  state = follow_each(proof, call, overrides, state, out);
  bool has_rest = joined.count > 0 || targets->runs_called || targets->runs_unseen;
  if (!has_rest || (overrides.count > 0 && !state_is_worth_following(proof, state)))
    return;
  if (is_for_value && (joined.count > 0 || targets->runs_unseen))
    return;
  if (joined.count > 0)
    apply_callees(proof, call, state, &callees, out);
  if (targets->runs_unseen)
    call_unknown(proof, call, state, out);
  if (targets->runs_called && specification_of(proof->analysis, method)->has_contract)
    call_invoke(proof, call, state, out);
  else if (targets->runs_called)
    invoke_target(proof, call, method, state, out);
}

void call_dispatch(Proof *proof, const Call *call, State state, StateList *out) {
  const Method *method = call->method;
  const Term *class = object_class(proof, call->arguments.items[0]);
  if (class->kind == TERM_CONSTANT) {
    Type exact = classes_type_numbered(proof, class->integer);
    bool is_subclass =
        exact.dimensions == 0 && exact.class && class_is_subtype(exact.class, method->owner);
    invoke_target(proof, call, is_subclass ? class_dispatch(exact.class, method) : method, state,
                  out);
    return;
  }
  const Method *known = known_library_override(proof, call, state);
  bool binds_overrides = specification_of(proof->analysis, method)->has_contract &&
                         !specification_is_librarys(method) &&
                         !call_must_look_inside(proof, method);
  if (known) {
    invoke_target(proof, call, known, state, out);
  } else if (binds_overrides && call->frame->method) {
    call_invoke(proof, call, state, out);
  } else if (proof->policy.purpose == PURPOSE_VALUE) {
    /* A contract may speak of any object, whatever flows in the code. */
    ledger_note(proof->analysis->ledger, DEPENDS_ON_EFFECTS, method);
    dispatch_on_class(proof, call, targets_of_any(proof->analysis, method), state, out);
  } else {
    dispatch_on_class(proof, call, targets_of(proof->analysis, call->frame->method, call->expr),
                      state, out);
  }
}
