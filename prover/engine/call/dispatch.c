/* Which targets of a virtual call are followed, and for which receivers. */
#include "prover/analysis/dispatch.h"
#include "prover/analysis/effects.h"
#include "prover/engine/call/behaviour.h"
#include "prover/engine/call/call.h"
#include "prover/engine/call/library.h"
#include "prover/engine/state/classes.h"

static void invoke_target(Proof *proof, const Call *call, const Method *method, State state,
                          StateList *out) {
  Call direct = *call;
  direct.method = method;
  direct.binding = BINDING_DIRECT;
  call_invoke(proof, &direct, state, out);
}

/* A state in which the receiver is of a class that runs `method`. */
typedef struct Branch {
  const Method *method;
  State state;
} Branch;

typedef LIST(Branch) BranchList;

/* Leaves in `state` the receivers that run none of the targets. */
static BranchList split_on_targets(Proof *proof, const Call *call, TargetList targets,
                                   State *state) {
  const Term *class = object_class(proof, call->arguments.items[0]);
  BranchList branches = {0};
  FlowSet split = {0};
  LIST_EACH (target, targets) {
    split = flow_set_union(proof->arena, split, target.classes);
    State branch = state_assume(proof, *state, classes_contain(proof, target.classes, class));
    if (state_is_worth_following(proof, branch))
      LIST_PUSH(proof->arena, &branches, (Branch){target.method, branch});
  }
  *state =
      state_assume(proof, *state, term_not(proof->terms, classes_contain(proof, split, class)));
  return branches;
}

static void invoke_wide(Proof *proof, const Call *call, State state, StateList *out) {
  const Method *method = call->method;
  bool has_contract = specification_of(proof->analysis, method)->has_contract;
  if (method->is_callback || (has_contract && !specification_is_librarys(method)))
    call_invoke(proof, call, state, out);
  else if (proof->policy.purpose != PURPOSE_VALUE)
    call_widely(proof, call, state, out);
}

static bool invoke_jointly(Proof *proof, const Call *call, TargetList targets, State state,
                           StateList *out) {
  const Method *method = call->method;
  if (proof->policy.purpose == PURPOSE_VALUE || !origin_is_source(method->origin))
    return false;
  MethodList methods = {0};
  if (!method->is_abstract)
    LIST_PUSH(proof->arena, &methods, method);
  LIST_EACH (target, targets)
    LIST_PUSH(proof->arena, &methods, target.method);
  return call_jointly(proof, call, methods, state, out);
}

/* An override that is seen to leak is not taken on trust, if there are few enough to follow. */
static bool does_any_leak(Proof *proof, TargetList targets) {
  if (proof->policy.purpose != PURPOSE_RESOURCES)
    return false;
  LIST_EACH (target, targets) {
    const Summary *summary = effects_of_body(proof->analysis, target.method)->touches_resources
                                 ? proof->verifier->inferrer->summary_for(proof, target.method)
                                 : NULL;
    if (summary && summary->is_seen_to_leak)
      return true;
  }
  return false;
}

/*    for each override m':   { P && class(o) runs m' }  m'(o, v...)  { Q' }
 *   ------------------------------------------------------------------------- DISPATCH
 *    { P }  o.m(v...)  { Q' || ... }
 */
static void dispatch_on_class(Proof *proof, const Call *call, const Class *receiver, State state,
                              StateList *out) {
  const Method *method = call->method;
  TargetList targets = dispatch_targets(proof->analysis, method, receiver);
  bool is_many = proof->policy.budget.is_frugal && targets.count > DISPATCH_FEW_TARGETS;
  if (is_many && targets.count <= DISPATCH_MAX_TARGETS &&
      invoke_jointly(proof, call, targets, state, out))
    return;
  if (targets.count > DISPATCH_MAX_TARGETS || (is_many && !does_any_leak(proof, targets))) {
    invoke_wide(proof, call, state, out);
    return;
  }
  BranchList branches = split_on_targets(proof, call, targets, &state);
  LIST_EACH (branch, branches)
    invoke_target(proof, call, branch.method, branch.state, out);
  bool is_described = specification_of(proof->analysis, method)->has_contract;
  bool is_all_seen = method->body ? !is_described
                                  : method->is_abstract && origin_is_source(method->origin) &&
                                        !is_described && branches.count > 0;
  if (is_all_seen && !receiver->is_final && !receiver->is_sealed)
    proof_assumes(proof, (Assumption){.kind = ASSUMES_NO_OVERRIDE,
                                      .method = call->method,
                                      .place = call->site->span});
  if ((is_all_seen && !method->body) ||
      (branches.count > 0 && !state_is_worth_following(proof, state)))
    return;
  if (is_described)
    call_invoke(proof, call, state, out);
  else
    invoke_target(proof, call, method, state, out);
}

void call_dispatch(Proof *proof, const Call *call, const Class *receiver, State state,
                   StateList *out) {
  const Method *method = call->method;
  const Term *class = object_class(proof, call->arguments.items[0]);
  if (class->kind == TERM_CONSTANT) {
    Type exact = classes_type_numbered(proof, class->integer);
    bool is_subclass =
        exact.dimensions == 0 && exact.class && class_is_subtype(exact.class, method->owner);
    const Method *selected = is_subclass ? class_dispatch(exact.class, method) : method;
    invoke_target(proof, call, selected, state, out);
    return;
  }
  const Method *known = library_known_override(proof, call, receiver, state);
  if (known) {
    invoke_target(proof, call, known, state, out);
    return;
  }
  bool binds_overrides = specification_of(proof->analysis, method)->has_contract &&
                         !specification_is_librarys(method) &&
                         !call_must_look_inside(proof, method);
  if (binds_overrides && call->frame->method)
    call_invoke(proof, call, state, out);
  else
    dispatch_on_class(proof, call, receiver, state, out);
}
