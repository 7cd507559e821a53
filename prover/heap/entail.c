/* Entailments with frames, and lemmas. Each is tried in rounds, the cheap ones first. */
#include "prover/heap/induction.h"
#include "prover/heap/settle.h"

enum { STEPS_FOR_A_PLAIN_ROUND = 200000, STEPS_FOR_DISCOVERY = 25000, PLAIN_UNFOLDINGS = 3 };

/* Discovery only adds proofs: when it fails, the plain search says why. */
Entailment heap_entail(HeapProver *prover, HeapCase state, Disjunction goal) {
  Sequent sequent = sequent_of_state(prover, state);
  Search plain = {prover, goal};
  uint64_t outer_limit = context_limit(prover, STEPS_FOR_A_PLAIN_ROUND);
  Entailment result =
      search_entailment(&plain, search_prove(&plain, sequent, search_fuel(PLAIN_UNFOLDINGS)));
  prover->step_limit = outer_limit;
  if (result.answer == ANSWER_PROVED)
    return result;
  Search inventive = {prover, goal, .uses_quotients = true, .uses_impasses = true};
  context_limit(prover, STEPS_FOR_DISCOVERY);
  if (search_prove(&inventive, sequent_add_numbers(prover, sequent), search_fuel(1)))
    result = search_entailment(&inventive, true);
  prover->step_limit = outer_limit;
  return result;
}

/* Tries without induction first, whose failure speaks of the lemma as it was written. */
static Entailment prove_rule(HeapProver *prover, Rule rule, bool is_inventive) {
  Search direct = {prover, .is_exact = true, is_inventive, is_inventive};
  Search inductive = direct;
  Sequent sequent = induction_instantiate(prover, &rule, &direct.goal);
  sequent = settle(prover, is_inventive ? sequent_add_numbers(prover, sequent) : sequent);
  uint64_t outer_limit =
      context_limit(prover, is_inventive ? STEPS_FOR_DISCOVERY : STEPS_FOR_A_PLAIN_ROUND);
  bool is_proved = search_prove(&direct, sequent, search_fuel(0)) ||
                   induction_prove(&inductive, &rule, search_fuel(0)) ||
                   induction_prove(&inductive, &rule, search_fuel(2)) ||
                   search_prove(&direct, sequent, search_fuel(2));
  Entailment result = search_entailment(&direct, is_proved);
  prover->step_limit = outer_limit;
  return result;
}

Entailment heap_prove_lemma(HeapProver *prover, const HeapLemma *lemma) {
  RuleList rules = rule_list_of_lemma(prover, lemma);
  LIST_EACH (rule, rules) {
    Entailment plain = prove_rule(prover, *rule, false);
    if (plain.answer != ANSWER_PROVED && prove_rule(prover, *rule, true).answer != ANSWER_PROVED)
      return plain;
  }
  return (Entailment){ANSWER_PROVED};
}
