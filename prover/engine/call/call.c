/* A call expression, and the choice of how to get past each of its targets. */
#include "prover/engine/call/call.h"

#include "prover/analysis/dispatch.h"
#include "prover/analysis/effects.h"
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/contract/pure_call.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/obligation.h"

#include "prover/analysis/resources.h"
#include "prover/engine/call/apply.h"
#include "prover/engine/call/behaviour.h"
#include "prover/engine/call/coarse.h"
#include "prover/engine/call/resource_flow.h"
#include "prover/engine/explain/advice.h"

#include <assert.h>

static bool is_running(const Frame *frame, const Method *method) {
  while (frame && frame->method != method)
    frame = frame->caller;
  return frame != NULL;
}

bool call_must_look_inside(Proof *proof, const Method *method) {
  return proof->policy.purpose == PURPOSE_RESOURCES && origin_is_source(method->origin) &&
         !class_is_platform(method->owner) &&
         effects_of(proof->analysis, method)->touches_resources;
}

/* Within a contract, only a call that surely returns has a value. */
static void value_by_contract(Proof *proof, const Call *call, State state, StateList *out) {
  const Specification *specification = specification_of(proof->analysis, call->method);
  if (!specification->is_query || call->method->result.kind == TYPE_VOID ||
      effects_may_return_fresh(proof->analysis, call->method))
    return;
  if (specification_may_throw(proof->arena, specification).count > 0 ||
      effects_of(proof->analysis, call->method)->may_diverge)
    return;
  Evaluator evaluator = *call->frame->evaluator;
  evaluator.scope.now.memory = state.memory;
  states_add(proof, out,
             state_normal(state, pure_call_evaluate(&evaluator, call->method, call->arguments)));
}

static void note_loop(const Expr *expr, void *context) {
  *(bool *)context |= expr->kind == EXPR_LOOP;
}

static bool is_affordable(const Proof *proof, const Call *call) {
  Budget budget = proof->policy.budget;
  if (call->frame->depth >= budget.call_depth || coarse_skips(proof, call->method) ||
      proof->meter->steps >= budget.steps + proof->meter->trial_steps || proof_work_is_spent(proof))
    return false;
  if (!budget.is_frugal)
    return true;
  bool has_loop = false;
  ledger_note(proof->analysis->ledger, DEPENDS_ON_BODY, call->method);
  expr_walk(call->method->body, note_loop, &has_loop);
  bool is_near =
      call->method->name_span.source == proof->subject.source && !proof->policy.is_in_loop;
  return !has_loop || is_near;
}

/* A body that sets fields with inferred invariants is part of the method that calls it, and so is
 * one that decides what becomes of a resource. */
bool call_must_follow(Proof *proof, const Method *method) {
  for (uint32_t index = 0; proof->policy.keepers && index < proof->policy.keepers->count; index++) {
    if (proof->policy.keepers->items[index].method == method)
      return true;
  }
  return resource_flow_must_follow(proof, method) || assumed_invariant_must_follow(proof, method);
}

/* The library's bodies are small. The JDK's are trusted with resources, whatever the budget. */
static bool may_follow(Proof *proof, const Call *call) {
  if (proof->policy.purpose == PURPOSE_RESOURCES && class_is_platform(call->method->owner))
    return false;
  return call->method->body && !is_running(call->frame, call->method) &&
         (call->method->origin == ORIGIN_LIBRARY || is_affordable(proof, call) ||
          call_must_follow(proof, call->method));
}

static void invoke_by_behaviour(Proof *proof, const Call *call, State state, StateList *out) {
  const Method *method = call->method;
  Callees callees = CALLEES_NONE;
  callees_add_bodies(proof, &callees, call, (MethodList){.items = &method, .count = 1},
                     effects_of_body(proof->analysis, method));
  apply_callees(proof, call, state, &callees, out);
}

/* A call of the method under proof may take for granted what the proof is to show: that it leaks
 * nothing, or gives the required guarantee. That is shown only from the inferred invariants, so
 * they must hold at the call. Otherwise its summary may say more. */
static bool is_by_induction(Proof *proof, const Method *method, State state) {
  if (method != proof->method)
    return false;
  if (assumed_invariant_must_follow(proof, method))
    return true;
  const Inferrer *inferrer = proof->verifier->inferrer;
  SkippedCode code = {.effects = *effects_of_body(proof->analysis, method),
                      .bodies = {.items = &method, .count = 1}};
  bool is_wanted =
      (proof->policy.proves_required && proof->analysis->options.required > GUARANTEE_NONE) ||
      specification_of(proof->analysis, method)->has_obligations;
  if (proof->policy.purpose == PURPOSE_RESOURCES)
    is_wanted = inferrer->handover_of(proof, &code).doubted && !proof->policy.keepers;
  return is_wanted && assumed_invariant_is_intact(proof, state);
}

void call_invoke(Proof *proof, const Call *call, State state, StateList *out) {
  const Method *method = call->method;
  bool has_contract = specification_of(proof->analysis, method)->has_contract;
  bool is_entered = !has_contract || call_must_look_inside(proof, method);
  if (method->intrinsic == INTRINSIC_CLONE)
    assumed_invariant_check_cloned(proof, state, call->arguments.items[0], method->owner);
  if (proof->policy.purpose == PURPOSE_VALUE) {
    if (has_contract && call->frame->method)
      value_by_contract(proof, call, state, out);
    else if (may_follow(proof, call))
      call_inline(proof, call, state, out);
  } else if (method_is_unknown(proof->analysis, method)) {
    call_unknown(proof, call, state, out);
  } else if (is_entered && may_follow(proof, call)) {
    call_inline(proof, call, state, out);
  } else if (has_contract || is_by_induction(proof, method, state)) {
    call_described(proof, call, state, out);
  } else if (method->unsupported) {
    Site site = {call->site->span, method->unsupported->span, method};
    obligation_unsupported(proof, state, &site, method->unsupported->reason);
  } else {
    invoke_by_behaviour(proof, call, state, out);
  }
}

State call_link_finals(Proof *proof, State state, const Term *object, const Class *class) {
  LIST_EACH (field, proof->analysis->in_predicates) {
    Place place = {field, object};
    if (!field->is_static && class_is_subtype(class, field->owner))
      state = state_assume(proof, state,
                           term_equal(proof->terms, memory_read(proof, state.memory, place),
                                      memory_read(proof, proof->symbols->timeless, place)));
  }
  return state;
}

static void construct(Proof *proof, const Call *call, State state, StateList *out) {
  const Term *object = call->arguments.items[0];
  Type type = type_of_class(call->method->owner);
  uint32_t first = out->count;
  Proof inside = *proof;
  inside.constructing = LIST_COPY(proof->arena, proof->constructing);
  LIST_PUSH(proof->arena, &inside.constructing, object);
  call_invoke(&inside, call, state, out);
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    if (!state_is_normal(*after))
      continue;
    *after = call_link_finals(proof, *after, object, type.class);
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

/* `Object.clone()` copies every field, which no contract can say. */
static void link_clone(Proof *proof, const Call *call, const Class *class, StateList *out,
                       uint32_t first) {
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    for (const Class *owner = class; owner && state_is_normal(*after); owner = owner->superclass) {
      LIST_EACH (field, owner->fields) {
        if (field->is_static || field->is_ghost || field->is_model)
          continue;
        Place original = {field, call->arguments.items[0]};
        assumed_invariant_touch(proof, original);
        *after = state_assume(
            proof, *after,
            term_equal(proof->terms, memory_read(proof, after->memory, original),
                       memory_read(proof, after->memory, (Place){field, after->value})));
      }
    }
  }
}

/* While resources are followed, a project's own acquirers and releasers are unknown code: what a
 * pool hands out is lost to it, although it may still point there. Returns false for other calls.
 */
static bool call_resource_pair(Proof *proof, const Call *call, State state, StateList *out) {
  const VerifyOptions *options = &proof->analysis->options;
  const Method *method = call->method;
  bool acquires = method_list_has(options->acquirers, method);
  bool releases = method_list_has(options->releasers, method);
  if (proof->policy.purpose != PURPOSE_RESOURCES || (!acquires && !releases))
    return false;
  LIST_EACH (parameter, method->parameters) {
    if (releases && parameter->type.kind == TYPE_REFERENCE)
      state = resource_release(proof, state, call->arguments.items[parameter_index],
                               proof->program->object);
  }
  Integer clock = proof->symbols->clock;
  StateList outcomes = {0};
  call_unknown(proof, call, state, &outcomes);
  LIST_EACH (after, outcomes) {
    if (acquires && state_is_normal(after) && !resources_is_type(proof->analysis, method->result))
      after = resource_acquire(proof, after,
                               (Resource){after.value, value_is_newer(proof, after.value, clock),
                                          method->result, call->site});
    states_add(proof, out, after);
  }
  return true;
}

void exec_call(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  const Method *method = specification_restated(proof->analysis, expr->call.method);
  bool is_virtual = expr->call.kind == CALL_VIRTUAL && dispatch_is_open(method);
  Call call = {frame, method, is_virtual ? BINDING_VIRTUAL : BINDING_DIRECT};
  call.expr = expr;
  ledger_note(proof->analysis->ledger, DEPENDS_ON_CALLS, frame->method);
  call.site = frame_site(proof, frame, expr->span);
  LIST_EACH (argument, expr->call.arguments)
    LIST_PUSH(proof->arena, &call.arguments, operand_value(proof, state, argument));
  const Term *built_in = pure_call_built_in(proof, method, call.arguments);
  if (built_in) {
    states_add(proof, out, state_normal(state, built_in));
    return;
  }
  if (call_resource_pair(proof, &call, state, out))
    return;
  state = resource_flow_enter_call(proof, &call, state);
  Moment start = {NULL, state.memory, proof->symbols->clock};
  uint32_t first = out->count;
  uint32_t serial = proof->symbols->serial;
  if (is_virtual)
    call_dispatch(proof, &call, state, out);
  else if (expr->call.kind == CALL_CONSTRUCT)
    construct(proof, &call, state, out);
  else
    call_invoke(proof, &call, state, out);
  advice_note_call(proof, serial, call.site, method);
  if (!is_virtual && method->owner == proof->program->object &&
      method->intrinsic == INTRINSIC_CLONE)
    link_clone(proof, &call, dispatch_receiver(expr), out, first);
  resource_flow_leave_call(proof, &call, start, out, first);
  call_sort_keys(proof, &call, out, first);
  bool is_function = specification_of(proof->analysis, method)->is_query &&
                     (is_virtual || !dispatch_is_open(method)) &&
                     proof->policy.purpose != PURPOSE_VALUE;
  if (is_function)
    link_results(proof, &call, start, out, first);
}

const Term *exec_value_of(const Evaluator *evaluator, const Method *method, TermList arguments,
                          const Term *otherwise) {
  Proof for_value = *evaluator->proof;
  for_value.policy.purpose = PURPOSE_VALUE;
  for_value.policy.is_closed = false;
  Proof *proof = &for_value;
  Evaluator within = *evaluator;
  within.proof = proof;
  /* A frame with no method stands for the contract that makes the call. */
  Frame frame = {.call = proof->subject, .evaluator = &within};
  Call call = {&frame, method, BINDING_VIRTUAL, arguments,
               frame_site(proof, &frame, proof->subject)};
  State state = {.memory = evaluator->scope.now.memory};
  StateList outcomes = {0};
  if (dispatch_is_open(method))
    call_dispatch(proof, &call, state, &outcomes);
  else
    call_invoke(proof, &call, state, &outcomes);

  LIST_EACH (outcome, outcomes) {
    const Term *is_taken =
        term_all(proof->terms, path_facts_since(proof->terms, outcome.path, NULL));
    if (state_is_normal(outcome) && outcome.value)
      otherwise = term_if(proof->terms, is_taken, outcome.value, otherwise);
  }
  return otherwise;
}
