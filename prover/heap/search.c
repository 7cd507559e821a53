#include "prover/heap/search.h"

#include "prover/heap/formula/settle.h"
#include "prover/heap/lemma/conjecture.h"

enum { MOST_SPLITS = 64, MOST_REWRITES = 2, MOST_UNFOLDINGS_TRIED = 2 };

const Round SEARCH_ROUNDS[SEARCH_ROUND_COUNT] = {
    {.unfoldings = 0, .proof_steps = 150000, .samples = 8, .sample_steps = 20000},
    {.unfoldings = 1,
     .uses_dead_ends = true,
     .proof_steps = 150000,
     .samples = 40,
     .sample_steps = 30000},
    {.unfoldings = 3,
     .uses_dead_ends = true,
     .proof_steps = 100000,
     .samples = 200,
     .sample_steps = 40000},
    {.unfoldings = 2, .uses_dead_ends = true, .uses_induction = true, .proof_steps = 60000},
};

Fuel search_fuel(uint32_t unfoldings) {
  return (Fuel){unfoldings, 1 + 2 * unfoldings * unfoldings, MOST_SPLITS,
                MIN(unfoldings, MOST_REWRITES)};
}

static MatchRequest request_for(const Search *search, const Sequent *sequent, MatchMode mode) {
  return (MatchRequest){sequent,          search->goal,           mode,
                        search->is_exact, search->uses_quotients, .hypothesis = search->hypothesis};
}

static bool accept(Search *search, const MatchResult *result) {
  if (result->is_found)
    LIST_PUSH(search->prover->scratch, &search->residues, result->residue);
  return result->is_found;
}

static bool prove_all(Search *search, SequentList cases, Fuel fuel) {
  uint32_t known = search->residues.count;
  LIST_EACH (sequent, cases) {
    if (!search_prove(search, sequent, fuel)) {
      search->residues.count = known;
      return false;
    }
  }
  return true;
}

/*   facts, c, left |- goal      facts, !c, left |- goal
 *  ----------------------------------------------------- SPLIT
 *                  facts, left |- goal
 */
static bool split(Search *search, Sequent sequent, const Term *condition, Fuel fuel) {
  HeapProver *prover = search->prover;
  Literal literal;
  if (condition->kind == TERM_AND && sequent.fragment != FRAGMENT_ANY) {
    LIST_EACH (operand, condition->operands) {
      if (literal_of(operand, &literal))
        return split(search, sequent, operand, fuel);
    }
  }
  Sequent cases[] = {
      settle(prover, sequent_assume(prover, sequent, term_not(prover->terms, condition))),
      settle(prover, sequent_assume(prover, sequent, condition))};
  fuel.splits--;
  fuel.follows_split = true;
  return prove_all(search, (SequentList){cases, 2}, fuel);
}

static bool is_in_focus(const Sequent *sequent, Chunk chunk, TermList focus) {
  LIST_EACH (argument, chunk.arguments) {
    LIST_EACH (term, focus) {
      if (aliases_are_equal(sequent->aliases, argument, term))
        return true;
    }
  }
  return false;
}

/* An equality that decides the shape of an instance, near the failure if there is one. */
static const Term *deciding_equality(Search *search, const Sequent *sequent, TermList focus) {
  const Term *distant = NULL;
  for (uint32_t at = 0; sequent->fragment == FRAGMENT_ALIASES && at < sequent->owned.count; at++) {
    Chunk chunk = sequent->owned.items[at].chunk;
    const Term *equality =
        chunk.definition ? settle_deciding_equality(search->prover, sequent, chunk) : NULL;
    if (equality && is_in_focus(sequent, chunk, focus))
      return equality;
    distant = distant ? distant : equality;
  }
  return search->hypothesis ? NULL : distant;
}

/* A fact on which to split, or NULL. */
static const Term *find_split(Search *search, const Sequent *sequent, TermList focus) {
  const Term *equality = deciding_equality(search, sequent, focus);
  if (equality)
    return equality;
  MatchResult result = match_run(search->prover, request_for(search, sequent, MATCH_CONDITIONAL));
  return result.is_found && !term_is_true(result.condition) ? result.condition : NULL;
}

static int chunk_like(ChunkList chunks, Chunk model) {
  LIST_EACH (chunk, chunks) {
    if (chunk_is_like(chunk, model))
      return (int)chunk_index;
  }
  return NO_ANCHOR;
}

/*   left |- premise * frame      conclusion * frame |- goal
 *  --------------------------------------------------------- REWRITE
 *                        left |- goal
 */
bool search_rewrite(HeapProver *prover, const Sequent *sequent, const Rule *rule, uint32_t position,
                    SequentList *cases) {
  Owned anchored = sequent->owned.items[position];
  int anchor =
      rule->anchor != NO_ANCHOR ? rule->anchor : chunk_like(rule->premise.chunks, anchored.chunk);
  if (anchor == NO_ANCHOR || rule->outside.count > 0 ||
      (rule->is_hypothesis && !anchored.is_smaller))
    return false;
  SymbolicHeap premise = rule->premise;
  premise.existentials = rule->parameters;
  MatchResult result = match_run(
      prover,
      (MatchRequest){
          sequent, {&premise, 1}, MATCH_STRICT, .is_anchored = true, (uint32_t)anchor, position});
  if (!result.is_found)
    return false;
  Owned parent = {{.is_new = true, .origin = anchored.chunk.origin}};
  LIST_EACH (chunk, result.residue.consumed)
    parent.chunk.is_new &= chunk.is_new;
  Sequent frame = sequent_keep_only(prover, *sequent, result.left_over);
  frame.path = result.residue.path;
  *cases = (SequentList){0};
  LIST_EACH (conclusion, rule->conclusion) {
    SymbolicHeap gained = rewrite_apart(prover, prover->scratch, conclusion,
                                        (Substitution){rule->parameters, result.residue.witnesses});
    Sequent rewritten = settle(prover, sequent_add(prover, frame, gained, parent));
    if (!sequent_is_false(prover, &rewritten))
      LIST_PUSH(prover->scratch, cases, rewritten);
  }
  return true;
}

static bool by_rewriting_with(Search *search, const Sequent *sequent, const Rule *rule, Fuel fuel) {
  LIST_EACH (owned, sequent->owned) {
    SequentList cases;
    if (owned.chunk.definition &&
        search_rewrite(search->prover, sequent, rule, owned_index, &cases) &&
        prove_all(search, cases, fuel))
      return true;
  }
  return false;
}

/* A lemma whose conclusion is one plain chunk does all it can within a match. So does
 * one that we found ourselves, since it was cut to fit a goal. */
static bool by_rewriting(Search *search, const Sequent *sequent, Fuel fuel) {
  const Rule *hypothesis = search->hypothesis;
  bool is_users = search->prover->nesting == 0;
  if (hypothesis &&
      (hypothesis->conclusion.count != 1 || (is_users && rule_is_informative(hypothesis))) &&
      by_rewriting_with(search, sequent, hypothesis, fuel))
    return true;
  if (fuel.rewrites-- == 0)
    return false;
  RuleList lemmas = search->prover->lemmas;
  LIST_EACH (rule, lemmas) {
    bool is_worth_it = rule_is_informative(rule) || rule->conclusion.items[0].chunks.count != 1;
    if (rule->anchor == NO_ANCHOR && is_worth_it && by_rewriting_with(search, sequent, rule, fuel))
      return true;
  }
  return false;
}

/* An instance with one case left costs less to unfold, and nothing is lost by it. */
static bool by_unfolding(Search *search, const Sequent *sequent, IndexList positions, Fuel fuel) {
  uint32_t tried = 0;
  LIST_EACH (position, positions) {
    if (position_index > MOST_UNFOLDINGS_TRIED || tried == MOST_UNFOLDINGS_TRIED)
      break;
    SequentList cases = sequent_unfold(search->prover, *sequent, position);
    bool shrinks = cases.count == 0 || cases.items[0].owned.count < sequent->owned.count;
    bool is_forced = cases.count <= 1 && (shrinks || (position_index == 0 && !fuel.follows_split));
    Fuel less = fuel;
    less.follows_split &= shrinks;
    uint32_t *cost = is_forced ? &less.forced : &less.unfoldings;
    if (*cost == 0)
      continue;
    --*cost;
    tried++;
    if (prove_all(search, cases, less))
      return true;
    if (is_forced)
      break;
  }
  return false;
}

static bool by_new_lemma(Search *search, const Sequent *sequent, const MatchResult *failed) {
  MatchResult result;
  return search->uses_dead_ends &&
         conjecture_lemma(search->prover, request_for(search, sequent, MATCH_STRICT), failed,
                          &result) &&
         accept(search, &result);
}

/* A split loses nothing, so the search never goes back on one. */
bool search_prove(Search *search, Sequent sequent, Fuel fuel) {
  HeapProver *prover = search->prover;
  if (sequent.aliases->is_false)
    return true;
  MatchRequest request = request_for(search, &sequent, MATCH_STRICT);
  request.lists_dead_ends = search->uses_dead_ends;
  MatchResult result = match_run(prover, request);
  if (accept(search, &result) || sequent_is_false(prover, &sequent))
    return true;
  search->met_limit |= result.met_limit;
  bool may_go_on = !context_is_spent(prover);
  const Term *condition =
      may_go_on && fuel.splits > 0 ? find_split(search, &sequent, result.focus) : NULL;
  if (condition)
    return split(search, sequent, condition, fuel);
  if (may_go_on && (by_new_lemma(search, &sequent, &result) ||
                    by_unfolding(search, &sequent, result.to_unfold, fuel) ||
                    by_rewriting(search, &sequent, fuel)))
    return true;
  search->stuck = sequent;
  search->failure = result.failure;
  return false;
}

static EntailmentFailure explain(const Search *search) {
  MatchFailure found = search->failure;
  EntailmentFailure failure = {search->stuck.path, found.available, found.missing};
  LIST_EACH (refusal, found.refusals) {
    if (refusal_index + 1 < found.refusals.count &&
        sequent_knows(search->prover, &search->stuck, refusal.fact))
      continue;
    failure.missing = refusal.missing;
    failure.refused = refusal.missing ? NULL : &found.refusals.items[refusal_index].shown;
    if (refusal.nearest)
      LIST_PUSH(search->prover->scratch, &failure.available, *refusal.nearest);
    break;
  }
  return failure;
}

Entailment search_entailment(const Search *search, bool is_proved) {
  HeapProver *prover = search->prover;
  if (is_proved)
    return (Entailment){ANSWER_PROVED, {search->residues.items, search->residues.count}};
  bool is_cut_off =
      search->met_limit || context_is_spent(prover) || solver_is_exhausted(prover->solver);
  return (Entailment){is_cut_off ? ANSWER_UNKNOWN : ANSWER_UNPROVED, .failure = explain(search)};
}
