#include "prover/infer/summary/summarise.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/resources.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/object.h"
#include "prover/infer/exploration.h"

/* Every caller that meets the method first waits for its summary, so that has to be quick. */
static const Budget SUMMARY_BUDGET = {.call_depth = 2,
                                      .steps = 600,
                                      .work = 50000,
                                      .total_work = 400000,
                                      .is_frugal = true,
                                      .is_quick = true};

static int parameter_named(const CheckedCase *checked, const Method *method, const Term *object) {
  LIST_EACH (parameter, method->parameters) {
    if (store_get(checked->scope.old.store, parameter->slot) == object)
      return (int)parameter_index;
  }
  return -1;
}

/* A loop does not tell its own writes from those of the unknown code in it, so the effects do. */
static void add_unknown_reach(Proof *proof, TouchList *touches) {
  Effects effects = *effects_of_body(proof->analysis, proof->method);
  effects.writes_anything |= !effects.runs_unknown;
  TouchList all = touches_of_effects(proof->analysis, proof->arena, &effects);
  LIST_EACH (touch, all)
    touches_add(proof->verifier->arena, touches, touch);
}

void summarise_touches(Proof *proof, const CheckedCase *checked, State exit, TouchList *touches) {
  DifferenceList outlines = differences_outlined(proof, exit.memory, checked->baseline);
  LIST_EACH (outline, outlines) {
    const Term *holder = region_holder(proof, outline.region);
    Touch touch = {.field = outline.region.field,
                   .parameter = holder ? parameter_named(checked, proof->method, holder) : -1};
    if (touches_cover(*touches, touch))
      continue;
    Difference difference =
        difference_within(proof, exit.memory, checked->baseline, outline.region);
    if (!exploration_is_possible(proof, exit, difference.condition))
      continue;
    if (touch.field == &proof->analysis->unnamed)
      add_unknown_reach(proof, touches);
    else
      touches_add(proof->verifier->arena, touches, touch);
  }
}

static void add_return(Proof *proof, const CheckedCase *checked, State exit, Behaviour *summary) {
  summary->never_returns = false;
  summarise_touches(proof, checked, exit, &summary->on_return);
  if (proof->method->result.kind != TYPE_REFERENCE)
    return;
  TermTable *terms = proof->terms;
  summary->returns_non_null =
      summary->returns_non_null &&
      !exploration_is_possible(proof, exit, value_is_null(proof, exit.value));
  const Term *is_old = term_or(terms, term_less(terms, exit.value, term_null(terms)),
                               object_is_reused(proof, exit.value));
  summary->returns_fresh = summary->returns_fresh && !exploration_is_possible(proof, exit, is_old);
}

static void add_throw(Proof *proof, const CheckedCase *checked, State exit, Behaviour *summary) {
  if (!flow_set_is_subset(exit.thrown, summary->thrown)) {
    if (!state_is_feasible(proof, exit))
      return;
    FlowSet thrown = flow_set_union(proof->arena, summary->thrown, exit.thrown);
    summary->thrown = LIST_COPY(proof->verifier->arena, thrown);
  }
  summarise_touches(proof, checked, exit, &summary->on_throw);
}

static void summarise_flows(Verifier *verifier, Result *result, const Method *method,
                            SummaryGroup *group, Behaviour *summary) {
  Policy policy = {
      .purpose = PURPOSE_OBLIGATIONS, .budget = SUMMARY_BUDGET, .is_terse = true, .group = group};
  Proof *proof = method_proof(verifier, verifier->arena, result, method, policy);
  CheckedCaseList cases =
      method_enter(proof, specification_of(verifier->analysis, method)->promises.items[0]);
  LIST_EACH (checked, cases) {
    StateList exits = method_execute(proof, checked);
    LIST_EACH (exit, exits) {
      if (!proof_may_step(proof))
        break;
      if (state_is_thrown(exit))
        add_throw(proof, checked, exit, summary);
      else
        add_return(proof, checked, exit, summary);
    }
  }
  proof_free(proof);
}

Behaviour *summarise_method(Verifier *verifier, const Method *method, SummaryGroup *group) {
  const Specification *specification = specification_of(verifier->analysis, method);
  bool may_have_precondition = verifier->analysis->options.is_non_null_default ||
                               invariants_of(verifier->analysis, method->owner)->parts.count > 0 ||
                               (specification->has_obligations && !specification->is_record);
  if (!method->body || may_have_precondition)
    return NULL;
  Behaviour summary = BEHAVIOUR_LEAST;
  Result result = {0};
  summarise_flows(verifier, &result, method, group, &summary);
  if (result.findings.count > 0)
    return NULL;
  summary.assumes = result.assumes;
  return arena_copy(verifier->arena, &summary, sizeof summary);
}
