#include "prover/heap/lemma/induction.h"

#include "prover/heap/formula/settle.h"
#include "prover/heap/model/countermodel.h"

enum { STEPS_FOR_A_CONJECTURE = 100000, MOST_NESTING = 12, TESTS_OF_A_CONJECTURE = 8 };

Sequent induction_instantiate(HeapProver *prover, const Rule *rule, Disjunction *goal) {
  Arena *arena = prover->scratch;
  Substitution fresh = {rule->parameters, context_rigid_copies(prover, rule->parameters)};
  *goal = (Disjunction){0};
  LIST_EACH (conclusion, rule->conclusion)
    LIST_PUSH(arena, goal, rewrite_apart(prover, arena, conclusion, fresh));
  Sequent sequent = sequent_of_heap(prover, rewrite_apart(prover, arena, rule->premise, fresh));
  LIST_EACH (exclusion, rule->outside) {
    exclusion.address = rewrite_term(prover, exclusion.address, fresh);
    LIST_PUSH(arena, &sequent.outside, exclusion);
  }
  return sequent;
}

/* The sequent, with the chunk at `position` marked so that its parts are smaller. It must
 * be unfolded at once: the chunk itself is not smaller. */
static Sequent mark(HeapProver *prover, Sequent sequent, uint32_t position) {
  sequent.owned = LIST_COPY(prover->scratch, sequent.owned);
  sequent.owned.items[position].is_smaller = true;
  return sequent;
}

/*   case * rest |- goal   for each case of P, given  P * rest |- goal  for P within it
 *  ------------------------------------------------------------------------------------ INDUCTION
 *                                   P * rest |- goal
 */
static bool induct(Search *search, const Rule *rule, uint32_t anchor, Fuel fuel) {
  HeapProver *prover = search->prover;
  Rule hypothesis = *rule;
  hypothesis.anchor = (int)anchor;
  hypothesis.is_hypothesis = true;
  Sequent sequent = induction_instantiate(prover, rule, &search->goal);
  if (search->uses_quotients)
    sequent = sequent_add_numbers(prover, sequent);
  SequentList cases = sequent_unfold(prover, mark(prover, sequent, anchor), anchor);
  search->hypothesis = &hypothesis;
  bool is_proved = true;
  LIST_EACH (unfolded, cases)
    is_proved = is_proved && search_prove(search, unfolded, fuel);
  search->hypothesis = NULL;
  return is_proved;
}

bool induction_prove(Search *search, Rule *rule, Fuel fuel) {
  if (rule->anchor != NO_ANCHOR)
    return induct(search, rule, (uint32_t)rule->anchor, fuel);
  LIST_EACH (chunk, rule->premise.chunks) {
    if (chunk.definition && induct(search, rule, chunk_index, fuel)) {
      rule->anchor = (int)chunk_index;
      return true;
    }
  }
  return false;
}

static ConjectureStatus status_of(HeapProver *prover, const char *key) {
  return GPOINTER_TO_INT(g_hash_table_lookup(prover->conjectures, key));
}

ConjectureStatus conjecture_status(HeapProver *prover, const Rule *rule) {
  return status_of(prover, rule_key(prover->scratch, rule));
}

static bool survives_tests(HeapProver *prover, const Rule *rule) {
  Refutation refutation = {.is_exact = true, .samples = TESTS_OF_A_CONJECTURE};
  Sequent sequent = induction_instantiate(prover, rule, &refutation.goal);
  if (rule->anchor != NO_ANCHOR)
    sequent = mark(prover, sequent, (uint32_t)rule->anchor);
  return !countermodel_find(prover, sequent, refutation);
}

bool conjecture_prove(HeapProver *prover, Rule *rule) {
  char *key = rule_key(prover->arena, rule);
  if (status_of(prover, key) != CONJECTURE_UNTRIED || prover->nesting == MOST_NESTING)
    return false;
  g_hash_table_insert(prover->conjectures, key, GINT_TO_POINTER(CONJECTURE_FAILED));
  uint64_t outer_limit = context_limit(prover, STEPS_FOR_A_CONJECTURE);
  prover->nesting++;
  Search plain = {prover, .is_exact = true, .uses_quotients = true};
  Search inventive = {prover, .is_exact = true, .uses_quotients = true, .uses_dead_ends = true};
  bool is_routine =
      rule->anchor != NO_ANCHOR && rule->premise.chunks.items[rule->anchor].definition ==
                                       rule->conclusion.items[0].chunks.items[0].definition;
  bool is_proved = is_routine && induction_prove(&plain, rule, search_fuel(0));
  if (!is_proved && survives_tests(prover, rule))
    is_proved = induction_prove(&plain, rule, search_fuel(1)) ||
                induction_prove(&inventive, rule, search_fuel(2));
  prover->nesting--;
  prover->step_limit = outer_limit;
  if (is_proved)
    g_hash_table_insert(prover->conjectures, key, GINT_TO_POINTER(CONJECTURE_PROVED));
  else if (context_is_spent(prover))
    g_hash_table_remove(prover->conjectures, key);
  return is_proved;
}
