#include "prover/engine/call/callees.h"

#include "prover/engine/call/coarse.h"
#include "prover/engine/contract/clauses.h"
#include "prover/engine/rule/finishing.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/object.h"

/* More methods than this are known by their joint effects alone. */
enum { MOST_SUMMARIES = 32 };

static void narrow_by_contract(Proof *proof, Behaviour *behaviour,
                               const Specification *specification) {
  bool is_strong = true;
  LIST_EACH (promise, specification->promises)
    is_strong &= promise->level.guarantee >= GUARANTEE_STRONG && promise->level.exempt.count == 0;
  behaviour->thrown = specification_may_throw(proof->arena, specification);
  if (specification->is_pure)
    behaviour->on_return = (TouchList){0};
  if (specification->is_pure || is_strong)
    behaviour->on_throw = (TouchList){0};
  behaviour->has_precondition = false;
  clauses_note_reliance(proof, specification->method);
}

/* The best that is known of a direct call: its summary, or else its effects and its contract. */
static Behaviour behaviour_of_body(Proof *proof, const Method *method) {
  /* A summary may itself rest on the proof that an initialiser finishes. */
  const Behaviour *summary =
      proof->policy.unseen_results ? NULL : proof->verifier->inferrer->summary_for(proof, method);
  if (summary)
    return *summary;
  Analysis *analysis = proof->analysis;
  ledger_note(analysis->ledger, DEPENDS_ON_BODY, method);
  Behaviour behaviour =
      behaviour_of_effects(analysis, proof->arena, method, effects_of_body(analysis, method));
  const Specification *specification = specification_of(analysis, method);
  if (specification->has_contract && !specification->is_distrusted && !specification->unsupported)
    narrow_by_contract(proof, &behaviour, specification);
  behaviour.has_precondition |= specification_has_precondition(analysis, method);
  return behaviour;
}

/* A call whose resources are in doubt is not passed over, so summaries would go to waste. */
static bool is_doubted(Proof *proof, MethodList methods, const Effects *all) {
  SkippedCode code = {.effects = *all, .bodies = methods};
  return proof->policy.purpose == PURPOSE_RESOURCES &&
         proof->verifier->inferrer->handover_of(proof, &code).doubted;
}

static Behaviour rough_behaviour(Proof *proof, const Method *called, const Effects *all) {
  Behaviour rough = behaviour_of_effects(proof->analysis, proof->arena, called, all);
  rough.has_precondition |= all->has_precondition;
  return rough;
}

/* Once one of many may change anything, the summaries of the others would add little. */
static Behaviour behaviour_of_any(Proof *proof, const Method *called, MethodList methods,
                                  const Effects *all) {
  if (methods.count > MOST_SUMMARIES || proof->meter->is_coarse || is_doubted(proof, methods, all))
    return rough_behaviour(proof, called, all);
  Behaviour joined = BEHAVIOUR_LEAST;
  LIST_EACH (method, methods) {
    if (!all->has_obligations && coarse_is_unbounded(proof, joined.on_throw) &&
        coarse_is_unbounded(proof, joined.on_return))
      return rough_behaviour(proof, called, all);
    Behaviour own = behaviour_of_body(proof, method);
    behaviour_join(proof->arena, &joined, &own);
  }
  return joined;
}

void callees_add_bodies(Proof *proof, Callees *callees, const Call *call, MethodList methods,
                        const Effects *all) {
  LIST_APPEND(proof->arena, &callees->code.bodies, methods);
  if (proof->policy.drops_rough)
    return;
  Behaviour behaviour = behaviour_of_any(proof, call->method, methods, all);
  behaviour_join(proof->arena, &callees->behaviour, &behaviour);
  if (methods.count > MOST_SUMMARIES) {
    effects_add(proof->analysis, &callees->code.effects, all);
    return;
  }
  LIST_EACH (method, methods)
    effects_add(proof->analysis, &callees->code.effects, effects_of_body(proof->analysis, method));
}

void callees_add_opaque(Proof *proof, Callees *callees, const Call *call) {
  const Effects *effects = effects_of_body(proof->analysis, call->method);
  Behaviour behaviour = behaviour_of_effects(proof->analysis, proof->arena, call->method, effects);
  behaviour.assumes = (AssumptionList){0};
  int returned = effects_returned_parameter(proof->analysis, call->method);
  if (returned >= 0)
    callees->result = call->arguments.items[returned];
  behaviour_join(proof->arena, &callees->behaviour, &behaviour);
  clauses_note_reliance(proof, call->method);
}

void callees_add_unknown(Proof *proof, Callees *callees, const Call *call) {
  Effects effects = {.runs_unknown = true,
                     .writes_anything =
                         unknown_code_reaches_all(call->frame->method, call->method)};
  Behaviour behaviour = behaviour_of_effects(proof->analysis, proof->arena, call->method, &effects);
  callees->code.is_unknown = true;
  if (finishing_trusts(proof, call->method))
    behaviour.thrown = (FlowSet){0};
  behaviour.assumes.items[0] =
      (Assumption){.kind = ASSUMES_UNKNOWN_CODE, .method = call->method, .place = call->site->span};
  behaviour_join(proof->arena, &callees->behaviour, &behaviour);
  effects_add(proof->analysis, &callees->code.effects, &effects);
}

/* A callback's receiver is the argument that it was found in. Its other arguments may be any. */
static void add_touches(Proof *proof, Behaviour *behaviour, TouchList touches, int receiver) {
  LIST_EACH (touch, touches) {
    touch.parameter = touch.parameter == 0 ? receiver : -1;
    touches_add(proof->arena, &behaviour->on_return, touch);
    touches_add(proof->arena, &behaviour->on_throw, touch);
  }
}

void callees_add_callbacks(Proof *proof, Callees *callees, CallbackUse use, FlowSet allowed) {
  MethodList methods = use.set->methods;
  /* In an initialiser, unknown code is taken to run only the callbacks that it is handed. */
  if (methods.count == 0 || (proof->policy.unseen_results && use.set->have_escaped))
    return;
  const Effects *all = effects_of_callbacks(proof->analysis, use.set);
  effects_add(proof->analysis, &callees->code.effects, all);
  LIST_APPEND(proof->arena, &callees->code.callbacks, methods);
  /* Unknown code is trusted with what an escaped callback returns; but see opaque.c on futures. */
  if (!use.set->have_escaped && !use.set->are_reflected)
    LIST_APPEND(proof->arena, &callees->code.served, methods);
  Behaviour rough = behaviour_of_effects(proof->analysis, proof->arena, methods.items[0], all);
  bool is_harmless = rough.on_return.count == 0 && !rough.has_precondition &&
                     flow_set_is_subset(rough.thrown, allowed);
  if (is_harmless)
    return;
  Behaviour each = behaviour_of_any(proof, methods.items[0], methods, all);
  Behaviour repeated = BEHAVIOUR_LEAST;
  repeated.thrown = flow_set_difference(proof->arena, each.thrown, allowed);
  repeated.has_precondition = each.has_precondition;
  repeated.assumes = each.assumes;
  add_touches(proof, &repeated, each.on_return, use.parameter);
  add_touches(proof, &repeated, each.on_throw, use.parameter);
  behaviour_join(proof->arena, &callees->behaviour, &repeated);
}

static const Class *exact_class(Proof *proof, const Term *value) {
  const Term *class = value && value->sort == SORT_REFERENCE ? object_class(proof, value) : NULL;
  if (!class || class->kind != TERM_CONSTANT)
    return NULL;
  Type type = classes_type_numbered(proof, class->integer);
  return type.dimensions == 0 ? type.class : NULL;
}

CallbackUseList callees_callbacks_of(Proof *proof, const Call *call, bool is_unknown) {
  if (!call->expr)
    return (CallbackUseList){0};
  const Class **exact = ARENA_ARRAY(proof->arena, const Class *, call->arguments.count + 1);
  LIST_EACH (argument, call->arguments)
    exact[argument_index] = exact_class(proof, argument);
  OpaqueCall opaque = {.caller = call->frame->method,
                       .call = call->expr,
                       .target = call->method,
                       .is_unknown = is_unknown,
                       .exact = exact};
  return callbacks_of(proof->analysis, proof->arena, opaque);
}
