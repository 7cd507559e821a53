#include "prover/infer/summary/resource_run.h"

#include "prover/analysis/resources.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/infer/exploration.h"
#include "prover/infer/summary/summarise.h"

/* Releases what the caller will find in a field of an argument or in a static, and notes where. */
static State hand_on_stored(Proof *proof, const CheckedCase *checked, State exit, Keeper *keeper) {
  TouchList touches = {0};
  summarise_touches(proof, checked, exit, &touches);
  LIST_EACH (touch, touches) {
    const Field *field = touch.field;
    if (!field || field->is_ghost || (touch.parameter < 0 && !field->is_static) ||
        !resources_is_followed_type(proof->analysis, field->type))
      continue;
    const Term *holder = field->is_static
                             ? value_statics(proof)
                             : store_get(checked->scope.old.store,
                                         proof->method->parameters.items[touch.parameter]->slot);
    const Term *held = memory_read(proof, exit.memory, (Place){.field = field, .object = holder});
    exit = resource_hand_over(proof, exit, held, field->type);
    touches_add(proof->verifier->arena, &keeper->stores, touch);
  }
  return exit;
}

/* The caller may yet lose what it is handed, so it must know where to find that. */
static void study_exit(Proof *proof, const CheckedCase *checked, State exit, Keeper *keeper) {
  checked_case_check_exit(proof, checked, exit);
  bool is_made = proof->method->kind == METHOD_CONSTRUCTOR;
  /* A temporary file that is meant to stay is no business of a caller that cannot reach it. */
  if (resources_have_kind(exit, RESOURCE_TEMPORARY_FILE) && !is_made)
    exit = resources_trust(proof, exit, checked->entry, checked->baseline.clock);
  if (!state_is_thrown(exit) && (is_made || (exit.value && exit.value->sort == SORT_REFERENCE))) {
    const Term *was_open = resources_some_open(proof, exit);
    Type result = proof->method->result;
    if (is_made)
      exit = resource_drop(proof, exit, checked->scope.self, term_boolean(proof->terms, true));
    else if (resources_is_followed_type(proof->analysis, result))
      exit = resource_hand_over(proof, exit, exit.value, result);
    else
      exit = resource_release(proof, exit, exit.value, proof->program->auto_closeable);
    const Term *is_returned =
        term_and(proof->terms, was_open, term_not(proof->terms, resources_some_open(proof, exit)));
    keeper->returns_one = keeper->returns_one || exploration_is_possible(proof, exit, is_returned);
  }
  if (keeper->does_more || !exploration_is_possible(proof, exit, resources_some_open(proof, exit)))
    return;
  exit = hand_on_stored(proof, checked, exit, keeper);
  keeper->does_more = exploration_is_possible(proof, exit, resources_some_open(proof, exit));
}

/* A lock or a permit that is left held, or let go, may be just what the callers want. */
static bool are_all_about_locks(FindingList findings) {
  LIST_EACH (finding, findings) {
    if (!finding.clue.is_hold && (!finding.clue.field || !finding.clue.field->is_counted))
      return false;
  }
  return true;
}

/* Keepers are followed whatever the depth, so a run needs a limit of its own. */
enum { MOST_STEPS = 12000 };

static Proof *start_run(Verifier *verifier, Arena *arena, Result *result, const Method *method,
                        const KeeperList *known) {
  Policy policy = {.purpose = PURPOSE_RESOURCES,
                   .budget = EXPLORATION_BUDGET,
                   .omits_initialisers = true,
                   .is_terse = true,
                   .keepers = known};
  policy.budget.total_steps = known && known->count > 0 ? MOST_STEPS : 0;
  return method_proof(verifier, arena, result, method, policy);
}

static bool run_once(Verifier *verifier, const KeeperList *known, Keeper *keeper, bool is_coarse,
                     uint64_t *steps) {
  const Method *method = keeper->method;
  Arena *arena = arena_new();
  Result result = {0};
  bool is_modelled = method_is_modelled(verifier, arena, &result, method);
  PromiseList promises =
      is_modelled ? specification_of(verifier->analysis, method)->promises : (PromiseList){0};
  LIST_EACH (promise, promises) {
    Proof *proof = start_run(verifier, arena, &result, method, known);
    proof->meter->is_coarse = is_coarse;
    CheckedCaseList cases = method_enter(proof, promise);
    LIST_EACH (checked, cases) {
      checked->strongest = GUARANTEE_NOLEAK;
      StateList exits = method_execute(proof, checked);
      LIST_EACH (exit, exits) {
        if (are_all_about_locks(result.findings))
          study_exit(proof, checked, exit, keeper);
      }
    }
    is_modelled &= !proof->meter->is_abandoned && result.findings.count < PROOF_MOST_FINDINGS;
    *steps += proof->meter->steps;
    proof_free(proof);
  }
  keeper->does_more |= result.findings.count > 0;
  bool is_sound = is_modelled && are_all_about_locks(result.findings);
  arena_free(arena);
  return is_sound;
}

/* Most bodies close what they acquire whatever their callees do, which a coarse run shows. */
bool resource_run(Verifier *verifier, const KeeperList *known, Keeper *keeper, uint64_t *steps) {
  Keeper coarse = *keeper;
  uint64_t coarse_steps = 0;
  bool is_settled = run_once(verifier, known, &coarse, true, &coarse_steps) &&
                    !coarse.returns_one && !coarse.does_more && coarse.stores.count == 0;
  if (!is_settled)
    return run_once(verifier, known, keeper, false, steps);
  *steps += coarse_steps;
  return true;
}

Verdict resource_run_initialiser(Verifier *verifier, const Method *initializer) {
  Arena *arena = arena_new();
  Result result = {0};
  Verdict verdict = VERDICT_UNKNOWN;
  if (method_is_modelled(verifier, arena, &result, initializer)) {
    Proof *proof = start_run(verifier, arena, &result, initializer, NULL);
    CheckedCaseList cases =
        method_enter(proof, specification_of(verifier->analysis, initializer)->promises.items[0]);
    LIST_EACH (checked, cases) {
      checked->strongest = GUARANTEE_NOLEAK;
      StateList exits = method_execute(proof, checked);
      LIST_EACH (exit, exits)
        checked_case_check_exit(proof, checked, exit);
    }
    proof_free(proof);
    verdict = findings_verdict(result.findings);
  }
  arena_free(arena);
  return verdict;
}
