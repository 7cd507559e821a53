/* Entailments with frames, and lemmas. Each is tried in rounds, the cheap ones first. */
#include "prover/heap/formula/settle.h"
#include "prover/heap/lemma/induction.h"
#include "prover/heap/model/countermodel.h"

enum { STEPS_FOR_THE_FIRST_ROUND = 300000, STEPS_FOR_A_LATER_ROUND = 15000, DEEP_UNFOLDINGS = 3 };

static Entailment run_round(Search search, Sequent sequent, uint32_t unfoldings, uint64_t steps) {
  uint64_t outer_limit = context_limit(search.prover, steps);
  if (search.uses_quotients)
    sequent = sequent_add_numbers(search.prover, sequent);
  Entailment result =
      search_entailment(&search, search_prove(&search, sequent, search_fuel(unfoldings)));
  search.prover->step_limit = outer_limit;
  return result;
}

/* Later rounds can help only with an instance to work on, and a goal other than `false`. */
static bool is_worth_more(HeapCase state, Disjunction goal) {
  bool is_absurd = true;
  LIST_EACH (disjunct, goal)
    is_absurd &= disjunct.pure.count == 1 && term_is_false(disjunct.pure.items[0].fact);
  return chunks_count_instances(state.chunks) > 0 && !is_absurd;
}

/* A search that was cut off may still fail for good on a small case with nothing left to unfold.
 * Returns that failure, or else `cut_off`. */
static Entailment fail_on_sample(Search search, Sequent sequent, Entailment cut_off) {
  static const uint32_t SMALLEST_FIRST[] = {2, 1, 4, 5, 6, 7};
  for (size_t index = 0; index < G_N_ELEMENTS(SMALLEST_FIRST); index++) {
    Sequent sample = sequent;
    uint64_t outer_limit = context_limit(search.prover, 4 * STEPS_FOR_A_LATER_ROUND);
    bool is_found = countermodel_sample(search.prover, &sample, SMALLEST_FIRST[index]);
    search.prover->step_limit = outer_limit;
    Entailment result =
        is_found ? run_round(search, sample, 0, STEPS_FOR_THE_FIRST_ROUND) : cut_off;
    if (result.answer == ANSWER_UNPROVED)
      return result;
  }
  return cut_off;
}

static Search search_for(HeapProver *prover, Disjunction goal, Round round) {
  return (Search){.prover = prover,
                  .goal = goal,
                  .uses_quotients = true,
                  .uses_dead_ends = round.uses_dead_ends};
}

/* The later rounds only add proofs: when they fail, the first one says why. */
Entailment heap_entail(HeapProver *prover, HeapCase state, Disjunction goal) {
  Sequent sequent = sequent_of_state(prover, state);
  Search plain = {prover, goal};

  Entailment first = run_round(plain, sequent, 1, STEPS_FOR_THE_FIRST_ROUND);
  if (first.answer == ANSWER_PROVED || !is_worth_more(state, goal))
    return first;
  Entailment later = run_round(plain, sequent, DEEP_UNFOLDINGS, STEPS_FOR_A_LATER_ROUND);
  for (size_t at = 0; at < SEARCH_ROUND_COUNT && later.answer != ANSWER_PROVED; at++) {
    Round round = SEARCH_ROUNDS[at];
    if (!round.uses_induction)
      later =
          run_round(search_for(prover, goal, round), sequent, round.unfoldings, round.proof_steps);
  }
  if (later.answer == ANSWER_PROVED)
    return later;
  return first.answer == ANSWER_UNKNOWN ? fail_on_sample(plain, sequent, first) : first;
}

static bool prove_rule(Search search, Rule rule, uint64_t steps) {
  HeapProver *prover = search.prover;
  Search direct = search;
  Sequent sequent = induction_instantiate(prover, &rule, &direct.goal);
  uint64_t outer_limit = context_limit(prover, steps);
  sequent = settle(prover, search.uses_quotients ? sequent_add_numbers(prover, sequent) : sequent);
  bool is_proved = search_prove(&direct, sequent, search_fuel(0)) ||
                   induction_prove(&search, &rule, search_fuel(0)) ||
                   induction_prove(&search, &rule, search_fuel(2)) ||
                   search_prove(&direct, sequent, search_fuel(2));
  prover->step_limit = outer_limit;
  return is_proved;
}

static bool prove_rule_in_rounds(HeapProver *prover, Rule rule) {
  bool is_proved = false;
  for (size_t at = 0; at < SEARCH_ROUND_COUNT && !is_proved; at++) {
    Round round = SEARCH_ROUNDS[at];
    Search search = search_for(prover, (Disjunction){0}, round);
    search.is_exact = true;
    uint64_t outer_limit = context_limit(prover, round.proof_steps);
    Fuel fuel = search_fuel(round.unfoldings);
    if (round.uses_induction) {
      is_proved = induction_prove(&search, &rule, fuel);
    } else {
      Sequent sequent = induction_instantiate(prover, &rule, &search.goal);
      is_proved = search_prove(&search, settle(prover, sequent_add_numbers(prover, sequent)), fuel);
    }
    prover->step_limit = outer_limit;
  }
  return is_proved;
}

/* A search with no induction fails in the terms in which the lemma was written. */
static Entailment explain_rule(HeapProver *prover, const Rule *rule) {
  Search direct = {prover, rule->conclusion, .is_exact = true};
  Entailment result =
      run_round(direct, sequent_of_heap(prover, rule->premise), 0, STEPS_FOR_THE_FIRST_ROUND);
  return (Entailment){result.answer == ANSWER_UNKNOWN ? ANSWER_UNKNOWN : ANSWER_UNPROVED,
                      .failure = result.failure};
}

Entailment heap_prove_lemma(HeapProver *prover, const HeapLemma *lemma) {
  Search plain = {prover, .is_exact = true};
  Search inventive = {prover, .is_exact = true, .uses_quotients = true, .uses_dead_ends = true};
  RuleList rules = rule_list_of_lemma(prover, lemma);
  LIST_EACH (rule, rules) {
    if (!prove_rule(plain, *rule, 4 * STEPS_FOR_A_LATER_ROUND) &&
        !prove_rule(inventive, *rule, 4 * STEPS_FOR_A_LATER_ROUND) &&
        !prove_rule_in_rounds(prover, *rule))
      return explain_rule(prover, rule);
  }
  return (Entailment){ANSWER_PROVED};
}
