#include "prover/infer/exploration.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/resources.h"
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/state/obligation.h"
#include "prover/infer/level/closing.h"
#include "prover/infer/summary/containment.h"

bool exploration_is_possible(Proof *proof, State state, const Term *condition) {
  if (term_is_false(condition) || path_is_false(state.path))
    return false;
  const Term *goal = term_not(proof->terms, condition);
  if (proof->policy.budget.is_quick)
    return !solver_knows(proof->solver, state.path, goal);
  Answer answer = solver_prove(proof->solver, state.path, goal, EFFORT_QUICK);
  bool may_do_better =
      answer == ANSWER_UNKNOWN || answer == ANSWER_UNPROVED || state.chunks.count > 0;
  if (answer != ANSWER_PROVED && may_do_better && !proof_work_is_spent(proof))
    answer = obligation_decide(proof, state, goal);
  return answer != ANSWER_PROVED;
}

/* A method that takes or releases a lock on every normal exit is meant to. */
static bool is_meant_to_change_locks(Proof *proof, const CheckedCase *checked, StateList exits) {
  LIST_EACH (exit, exits) {
    if (state_is_thrown(exit))
      continue;
    const Term *is_balanced = term_boolean(proof->terms, true);
    DifferenceList differences = differences_from(proof, exit.memory, checked->baseline);
    LIST_EACH (difference, differences) {
      if (difference.place.field->is_counted)
        is_balanced =
            term_and(proof->terms, is_balanced, term_not(proof->terms, difference.condition));
    }
    if (exploration_is_possible(proof, exit, is_balanced))
      return false;
  }
  return true;
}

static void drop_lock_findings(Result *result) {
  uint32_t kept = 0;
  LIST_EACH (finding, result->findings) {
    if (!finding.clue.field || !finding.clue.field->is_counted)
      result->findings.items[kept++] = finding;
  }
  result->findings.count = kept;
}

void exploration_find_leaks(Verifier *verifier, Arena *arena, Result *result, const Method *method,
                            bool seeks_faults) {
  const Effects *effects = effects_of_body(verifier->analysis, method);
  bool is_owner = resources_has_owning_parameter(method);
  if (!is_owner &&
      (!effects->touches_resources || (!seeks_faults && containment_is_whole(verifier, method))))
    return;
  /* After one doubt there is no level, and only a leak of its own would still be news. */
  bool ends_at_doubt =
      !seeks_faults && !is_owner && !number_set_has(effects->acquirers, method->number);
  LIST_EACH (promise, specification_of(verifier->analysis, method)->promises) {
    Policy policy = {.purpose = PURPOSE_RESOURCES,
                     .budget = EXPLORATION_BUDGET,
                     .ends_at_doubt = ends_at_doubt,
                     .seeks_faults = seeks_faults};
    Proof *proof = method_proof(verifier, arena, result, method, policy);
    assumed_invariant_use_inferred(proof);
    CheckedCaseList cases = method_enter(proof, promise);
    LIST_EACH (checked, cases) {
      checked->strongest = MAX(checked->strongest, GUARANTEE_NOLEAK);
      FieldList held = seeks_faults ? closing_hold_fields(proof, checked) : (FieldList){0};
      StateList exits = method_execute(proof, checked);
      LIST_EACH (exit, exits)
        checked_case_check_exit(proof, checked, exit);
      closing_check(proof, held, exits);
      if (seeks_faults && result->findings.count > 0 &&
          is_meant_to_change_locks(proof, checked, exits))
        drop_lock_findings(result);
    }
    proof_free(proof);
  }
}
