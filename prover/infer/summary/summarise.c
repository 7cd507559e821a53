#include "prover/infer/summary/summarise.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/resources.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/infer/exploration.h"

/* Every caller that meets the method first waits for its summary, so that has to be quick. */
static const Budget SUMMARY_BUDGET = {.call_depth = 2,
                                      .steps = 600,
                                      .work = 50000,
                                      .total_work = 400000,
                                      .is_frugal = true,
                                      .is_quick = true};

static Proof *summary_proof(Verifier *verifier, Result *result, const Method *method,
                            SummaryGroup *group, Purpose purpose) {
  Policy policy = {.purpose = purpose, .budget = SUMMARY_BUDGET, .group = group};
  return method_proof(verifier, verifier->arena, result, method, policy);
}

static int parameter_named(const CheckedCase *checked, const Method *method, const Term *object) {
  LIST_EACH (parameter, method->parameters) {
    if (store_get(checked->scope.old.store, parameter->slot) == object)
      return (int)parameter_index;
  }
  return -1;
}

static void add_touches(Proof *proof, const CheckedCase *checked, State exit, TouchList *touches) {
  DifferenceList differences = differences_from(proof, exit.memory, checked->baseline);
  LIST_EACH (difference, differences) {
    Touch touch = {difference.place.field,
                   parameter_named(checked, proof->method, difference.place.object)};
    if (touch.field == &proof->analysis->unnamed)
      touch = (Touch){NULL, -1};
    if (!touches_cover(*touches, touch) &&
        exploration_is_possible(proof, exit, difference.condition))
      LIST_PUSH(proof->verifier->arena, touches, touch);
  }
}

static void add_return(Proof *proof, const CheckedCase *checked, State exit, Summary *summary) {
  summary->never_returns = false;
  add_touches(proof, checked, exit, &summary->on_return);
  if (proof->method->result.kind != TYPE_REFERENCE)
    return;
  TermTable *terms = proof->terms;
  summary->returns_non_null =
      summary->returns_non_null &&
      !exploration_is_possible(proof, exit, value_is_null(proof, exit.value));
  summary->returns_fresh =
      summary->returns_fresh &&
      !exploration_is_possible(proof, exit, term_less(terms, exit.value, term_null(terms)));
}

static void add_throw(Proof *proof, const CheckedCase *checked, State exit, Summary *summary) {
  if (!flow_set_is_subset(exit.thrown, summary->thrown)) {
    if (!state_is_feasible(proof, exit))
      return;
    FlowSet thrown = flow_set_union(proof->arena, summary->thrown, exit.thrown);
    summary->thrown = LIST_COPY(proof->verifier->arena, thrown);
  }
  add_touches(proof, checked, exit, &summary->on_throw);
}

static void summarise_flows(Verifier *verifier, Result *result, const Method *method,
                            SummaryGroup *group, Summary *summary) {
  Proof *proof = summary_proof(verifier, result, method, group, PURPOSE_OBLIGATIONS);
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

/* Releases what the caller will find at one of `touches`, and notes that among the stores. */
static State hand_on_stored(Proof *proof, const CheckedCase *checked, State exit, TouchList touches,
                            Summary *summary) {
  LIST_EACH (touch, touches) {
    const Field *field = touch.field;
    if (!field || field->is_ghost || !resources_is_type(proof->analysis, field->type) ||
        (touch.parameter < 0 && !field->is_static))
      continue;
    const Term *holder = field->is_static
                             ? value_statics(proof)
                             : store_get(checked->scope.old.store,
                                         proof->method->parameters.items[touch.parameter]->slot);
    exit = resource_release(proof, exit, memory_read(proof, exit.memory, (Place){field, holder}),
                            field->type.class);
    if (!touches_cover(summary->stores, touch))
      LIST_PUSH(proof->verifier->arena, &summary->stores, touch);
  }
  return exit;
}

/* The caller may yet lose what it is handed, so it must know where to find that. */
static bool hands_on_plainly(Proof *proof, const CheckedCase *checked, State exit,
                             Summary *summary) {
  checked_case_check_exit(proof, checked, exit);
  Type result = proof->method->result;
  if (state_is_normal(exit) && resources_is_type(proof->analysis, result))
    exit = resource_release(proof, exit, exit.value, result.class);
  if (!exploration_is_possible(proof, exit, resources_some_open(proof, exit)))
    return true;
  exit = hand_on_stored(proof, checked, exit,
                        state_is_thrown(exit) ? summary->on_throw : summary->on_return, summary);
  return !exploration_is_possible(proof, exit, resources_some_open(proof, exit));
}

static void summarise_resources(Verifier *verifier, const Method *method, SummaryGroup *group,
                                Summary *summary) {
  Result result = {.assumes = summary->assumes};
  Proof *proof = summary_proof(verifier, &result, method, group, PURPOSE_RESOURCES);
  CheckedCaseList cases =
      method_enter(proof, specification_of(verifier->analysis, method)->promises.items[0]);
  bool is_plain = true;
  LIST_EACH (checked, cases) {
    checked->strongest = GUARANTEE_NOLEAK;
    StateList exits = method_execute(proof, checked);
    LIST_EACH (exit, exits)
      is_plain =
          is_plain && result.findings.count == 0 && hands_on_plainly(proof, checked, exit, summary);
  }
  proof_free(proof);
  summary->assumes = result.assumes;
  summary->keeps_resources_plain = is_plain && result.findings.count == 0;
  summary->is_seen_to_leak = findings_verdict(result.findings) == VERDICT_FAILED;
}

Summary *summarise_method(Verifier *verifier, const Method *method, SummaryGroup *group) {
  const Specification *specification = specification_of(verifier->analysis, method);
  bool may_have_precondition = verifier->analysis->options.is_non_null_default ||
                               invariants_of(verifier->analysis, method->owner)->parts.count > 0 ||
                               (specification->has_obligations && !specification->is_record);
  if (!method->body || may_have_precondition)
    return NULL;
  bool has_result = method->result.kind == TYPE_REFERENCE;
  Summary summary = {
      .never_returns = true, .returns_non_null = has_result, .returns_fresh = has_result};
  Result result = {0};
  summarise_flows(verifier, &result, method, group, &summary);
  if (result.findings.count > 0)
    return NULL;
  summary.assumes = result.assumes;
  summary.keeps_resources_plain = true;
  if (effects_of_body(verifier->analysis, method)->touches_resources)
    summarise_resources(verifier, method, group, &summary);
  return arena_copy(verifier->arena, &summary, sizeof summary);
}
