/* Dispatch, and the choice of how to get past each target of a call. */
#include "prover/engine/exec/call.h"

#include "prover/engine/analysis/dispatch.h"
#include "prover/engine/analysis/effects.h"
#include "prover/engine/contract/pure_call.h"
#include "prover/engine/exec/library.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/obligation.h"

enum { MAX_TARGETS = 12, MAX_CALL_DEPTH = 12, MAX_INLINED_CALLS = 3000 };

static bool is_running(const Frame *frame, const Method *method) {
  while (frame && frame->method != method)
    frame = frame->caller;
  return frame != NULL;
}

/* A contract does not say which resources a callee hands on, or where to. */
static bool must_look_inside(Proof *proof, const Method *method) {
  return proof->purpose == PURPOSE_RESOURCES && origin_is_source(method->origin) &&
         effects_of(proof->verifier, method)->touches_resources;
}

/* Within a contract, only a call that surely returns has a value. */
static void value_by_contract(Proof *proof, const Call *call, State state, StateList *out) {
  const Specification *specification = specification_of(proof->verifier, call->method);
  if (!specification->is_pure || call->method->result.kind == TYPE_VOID ||
      (call->method->result.kind == TYPE_REFERENCE &&
       effects_of(proof->verifier, call->method)->allocates))
    return;
  if (specification_may_throw(proof->arena, specification).count > 0 ||
      !effects_terminate(proof->verifier, call->method))
    return;
  Evaluator evaluator = *call->frame->evaluator;
  evaluator.scope.now.memory = state.memory;
  states_add(proof, out,
             state_normal(state, pure_call_evaluate(&evaluator, call->method, call->arguments)));
}

static bool may_follow(const Proof *proof, const Call *call) {
  return call->method->body && !is_running(call->frame, call->method) &&
         call->frame->depth < MAX_CALL_DEPTH && proof->inlined_calls < MAX_INLINED_CALLS;
}

/* A library method that may call the user's code back is unknown code. */
static void invoke_described(Proof *proof, const Call *call, State state, StateList *out) {
  const Term *calls_back = library_may_call_back(proof, call, &state);
  if (!term_is_false(calls_back)) {
    State calling_back = state_assume(proof, state, calls_back);
    if (state_is_feasible(proof, calling_back))
      call_unknown(proof, call, calling_back, out);
    state = state_assume(proof, state, term_not(proof->terms, calls_back));
    if (!state_is_feasible(proof, state))
      return;
  }
  uint32_t first = out->count;
  call_by_contract(proof, call, state, out);
  for (uint32_t index = first; index < out->count; index++) {
    if (state_is_normal(out->items[index]))
      out->items[index] = library_note_kept(proof, call, state.memory, out->items[index]);
  }
}

static void invoke(Proof *proof, const Call *call, State state, StateList *out) {
  const Method *method = call->method;
  bool has_contract = specification_of(proof->verifier, method)->has_contract;
  bool is_entered = !has_contract || must_look_inside(proof, method);
  if (proof->purpose == PURPOSE_VALUE) {
    if (has_contract && call->frame->method)
      value_by_contract(proof, call, state, out);
    else if (may_follow(proof, call))
      call_inline(proof, call, state, out);
  } else if (is_entered && may_follow(proof, call)) {
    call_inline(proof, call, state, out);
  } else if (has_contract || method == proof->method) {
    invoke_described(proof, call, state, out);
  } else if (method->unsupported) {
    Site site = {call->site->span, method->unsupported->span, method};
    obligation_unsupported(proof, state, &site, method->unsupported->reason);
  } else if (method->body) {
    call_roughly(proof, call, state, out);
  } else {
    call_unknown(proof, call, state, out);
  }
}

static void invoke_target(Proof *proof, const Call *call, const Method *method, State state,
                          StateList *out) {
  Call direct = *call;
  direct.method = method;
  direct.binding = BINDING_DIRECT;
  invoke(proof, &direct, state, out);
}

/* A state in which the receiver is of a class that runs `method`. */
typedef struct Branch {
  const Method *method;
  State state;
} Branch;

typedef LIST(Branch) BranchList;

/* Leaves in `state` the receivers that run none of the overrides. */
static BranchList split_on_overrides(Proof *proof, const Call *call, const Class *receiver,
                                     State *state) {
  const Method *method = call->method;
  /* The library's own overrides are covered by a contract, or by the worst assumption. */
  bool are_librarys_covered =
      specification_of(proof->verifier, method)->has_contract || !method->body;
  const Term *class = object_class(proof, call->arguments.items[0]);
  TargetList targets = dispatch_overrides(proof->verifier, method, receiver);
  BranchList branches = {0};
  FlowSet split = {0};
  LIST_EACH (target, targets) {
    bool is_covered = !origin_is_source(target.method->origin) &&
                      !origin_is_source(method->origin) && are_librarys_covered;
    if (is_covered)
      continue;
    split = flow_set_union(proof->arena, split, target.classes);
    State branch = state_assume(proof, *state, classes_contain(proof, target.classes, class));
    if (branches.count <= MAX_TARGETS && state_is_feasible(proof, branch))
      LIST_PUSH(proof->arena, &branches, (Branch){target.method, branch});
  }
  if (branches.count <= MAX_TARGETS)
    *state =
        state_assume(proof, *state, term_not(proof->terms, classes_contain(proof, split, class)));
  return branches;
}

/*    for each override m':   { P && class(o) runs m' }  m'(o, v...)  { Q' }
 *   ------------------------------------------------------------------------- DISPATCH
 *    { P }  o.m(v...)  { Q' || ... }
 */
static void dispatch_on_class(Proof *proof, const Call *call, const Class *receiver, State state,
                              StateList *out) {
  const Method *method = call->method;
  BranchList branches = split_on_overrides(proof, call, receiver, &state);
  if (branches.count > MAX_TARGETS) {
    if (method->is_callback)
      invoke(proof, call, state, out);
    else if (proof->purpose != PURPOSE_VALUE)
      call_roughly(proof, call, state, out);
    return;
  }
  LIST_EACH (branch, branches)
    invoke_target(proof, call, branch.method, branch.state, out);
  bool is_described = specification_of(proof->verifier, method)->has_contract;
  bool is_all_seen = method->body ? !is_described
                                  : method->is_abstract && origin_is_source(method->origin) &&
                                        !is_described && branches.count > 0;
  if (is_all_seen && !receiver->is_final && !receiver->is_sealed)
    proof_assumes(proof, "`%s` has no other override", method_title(proof->arena, method));
  if ((is_all_seen && !method->body) || (branches.count > 0 && !state_is_feasible(proof, state)))
    return;
  if (is_described)
    invoke(proof, call, state, out);
  else
    invoke_target(proof, call, method, state, out);
}

static void dispatch(Proof *proof, const Call *call, const Class *receiver, State state,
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
  bool binds_overrides = specification_of(proof->verifier, method)->has_contract &&
                         method->origin != ORIGIN_LIBRARY && !must_look_inside(proof, method);
  if (binds_overrides && call->frame->method)
    invoke(proof, call, state, out);
  else
    dispatch_on_class(proof, call, receiver, state, out);
}

State call_link_finals(Proof *proof, State state, const Term *object, const Class *class) {
  LIST_EACH (field, proof->verifier->in_predicates) {
    Place place = {field, object};
    if (!field->is_static && class_is_subtype(class, field->owner))
      state = state_assume(proof, state,
                           term_equal(proof->terms, memory_read(proof, state.memory, place),
                                      memory_read(proof, proof->timeless, place)));
  }
  return state;
}

static void construct(Proof *proof, const Call *call, State state, StateList *out) {
  const Term *object = call->arguments.items[0];
  Type type = type_of_class(call->method->owner);
  uint32_t first = out->count;
  LIST_PUSH(proof->arena, &proof->constructing, object);
  invoke(proof, call, state, out);
  proof->constructing.count--;
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    if (!state_is_normal(*after))
      continue;
    *after = call_link_finals(proof, *after, object, type.class);
    if (proof->purpose == PURPOSE_RESOURCES && effects_is_resource(proof->verifier, type))
      *after = resource_acquire(
          proof, *after, (Resource){object, term_boolean(proof->terms, true), type, call->site});
  }
}

/* The result of a pure method is the same as in a contract. */
static void link_results(Proof *proof, const Call *call, Moment start, StateList *out,
                         uint32_t first) {
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    if (state_is_normal(*after) && after->value)
      *after = state_assume(
          proof, *after, pure_call_link(proof, call->method, call->arguments, start, after->value));
  }
}

static const Class *static_receiver(const Expr *expr) {
  const Variable *variable = expr->call.arguments.items[0].variable;
  const Class *owner = expr->call.method->owner;
  bool is_narrower = variable && variable->type.dimensions == 0 && variable->type.class &&
                     class_is_subtype(variable->type.class, owner);
  return is_narrower ? variable->type.class : owner;
}

void exec_call(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  const Method *method = expr->call.method;
  bool is_virtual = expr->call.kind == CALL_VIRTUAL && dispatch_is_open(method);
  Call call = {frame, method, is_virtual ? BINDING_VIRTUAL : BINDING_DIRECT};
  call.site = frame_site(proof, frame, expr->span);
  LIST_EACH (argument, expr->call.arguments)
    LIST_PUSH(proof->arena, &call.arguments, operand_value(proof, state, argument));
  const Term *built_in = pure_call_built_in(proof, method, call.arguments);
  if (built_in) {
    states_add(proof, out, state_normal(state, built_in));
    return;
  }
  if (effects_is_close(method))
    state = resource_release(proof, state, call.arguments.items[0], method->owner);
  Moment start = {NULL, state.memory, proof->clock};
  uint32_t first = out->count;
  if (is_virtual)
    dispatch(proof, &call, static_receiver(expr), state, out);
  else if (expr->call.kind == CALL_CONSTRUCT)
    construct(proof, &call, state, out);
  else
    invoke(proof, &call, state, out);
  bool is_function = specification_of(proof->verifier, method)->is_pure &&
                     (is_virtual || !dispatch_is_open(method)) && proof->purpose != PURPOSE_VALUE;
  if (is_function)
    link_results(proof, &call, start, out, first);
}

const Term *exec_value_of(const Evaluator *evaluator, const Method *method, TermList arguments,
                          const Term *otherwise) {
  Proof *proof = evaluator->proof;
  Purpose purpose = proof->purpose;
  bool is_closed = proof->is_closed;
  proof->purpose = PURPOSE_VALUE;
  proof->is_closed = false;
  /* A frame with no method stands for the contract that makes the call. */
  Frame frame = {.call = proof->subject, .evaluator = evaluator};
  Call call = {&frame, method, BINDING_VIRTUAL, arguments,
               frame_site(proof, &frame, proof->subject)};
  State state = {.memory = evaluator->scope.now.memory};
  StateList outcomes = {0};
  if (dispatch_is_open(method))
    dispatch(proof, &call, method->owner, state, &outcomes);
  else
    invoke(proof, &call, state, &outcomes);
  proof->purpose = purpose;
  proof->is_closed = is_closed;
  LIST_EACH (outcome, outcomes) {
    const Term *is_taken =
        term_all(proof->terms, path_facts_since(proof->terms, outcome.path, NULL));
    if (state_is_normal(outcome) && outcome.value)
      otherwise = term_if(proof->terms, is_taken, outcome.value, otherwise);
  }
  return otherwise;
}
