/* What a match learns from its dead ends: the failure to report, the instances worth
 * unfolding, and the dead ends that a new lemma might get past. */
#include "prover/heap/match/matcher.h"

enum { MOST_DEAD_ENDS = 64, MOST_COVERAGES = 64 };

static Chunk keep_chunk(Matcher *matcher, const Match *match, Chunk chunk) {
  chunk = match_resolve_chunk(matcher, match, chunk);
  chunk.arguments = LIST_COPY(matcher->prover->scratch, chunk.arguments);
  return chunk;
}

static ChunkList available_chunks(Matcher *matcher, const Match *match) {
  ChunkList available = {0};
  LIST_EACH (owned, match->sequent->owned) {
    if (!match->is_taken[owned_index])
      LIST_PUSH(matcher->prover->scratch, &available, owned.chunk);
  }
  return available;
}

/* Starts a new failure to report if `match` got further than any before, or as far and
 * `wins_ties`. Returns NULL otherwise. */
static MatchFailure *new_failure(Matcher *matcher, const Match *match, bool wins_ties) {
  MatchFailure *failure = &matcher->result.failure;
  if (matcher->has_failure && match->taken + wins_ties <= failure->progress)
    return NULL;
  matcher->has_failure = true;
  *failure = (MatchFailure){match->taken, available_chunks(matcher, match)};
  return failure;
}

/* The focus is on the dead ends that got furthest. */
static void add_focus(Matcher *matcher, const Match *match, TermList terms) {
  TermList *focus = &matcher->result.focus;
  if (match->taken < matcher->focus_progress)
    return;
  if (match->taken > matcher->focus_progress)
    focus->count = 0;
  matcher->focus_progress = match->taken;
  LIST_EACH (term, terms) {
    if (term_is_address(term) && terms_find(*focus, term) < 0)
      LIST_PUSH(matcher->prover->scratch, focus, term);
  }
}

static const Chunk *boxed(Matcher *matcher, Chunk chunk) {
  return arena_copy(matcher->prover->scratch, &chunk, sizeof chunk);
}

static Refusal refusal_of(Matcher *matcher, const Match *match, Obligation obligation) {
  Cause cause = *obligation.cause;
  bool is_blank = obligation.fact->kind == TERM_CONSTANT;
  Refusal refusal = {obligation.fact,
                     {is_blank ? obligation.written : obligation.fact, cause.want.chunk.origin}};
  if (cause.position != NO_POSITION)
    refusal.nearest = boxed(matcher, match->sequent->owned.items[cause.position].chunk);
  if (refusal.nearest || (is_blank && cause.want.chunk.definition))
    refusal.missing = boxed(matcher, keep_chunk(matcher, match, cause.want.chunk));
  return refusal;
}

void advice_refused(Matcher *matcher, const Match *match, ObligationList obligations) {
  bool is_indirect = false;
  LIST_EACH (obligation, obligations)
    is_indirect |= obligation.cause->want.is_indirect;
  MatchFailure *failure = is_indirect ? NULL : new_failure(matcher, match, false);
  LIST_EACH (obligation, obligations) {
    if (failure)
      LIST_PUSH(matcher->prover->scratch, &failure->refusals,
                refusal_of(matcher, match, obligation));
    Literal literal;
    if (literal_of(obligation.fact, &literal))
      add_focus(matcher, match, TERMS(literal.left, literal.right));
  }
}

void advice_proviso(Matcher *matcher, const Match *match, Proviso proviso) {
  const Term *address = proviso.exclusion.address;
  add_focus(matcher, match, TERMS(address));
  advice_unfold_for(matcher, match, (Chunk){proviso.exclusion.layout, .arguments = TERMS(address)});
}

/* An instance of which nothing was found says more than the first thing that a case lacks. */
void advice_missing(Matcher *matcher, const Match *match, Want want) {
  advice_unfold_for(matcher, match, want.chunk);
  bool was_refused =
      matcher->has_failure && matcher->result.failure.refusals.count > 0 && want.chunk.layout;
  MatchFailure *failure = want.is_indirect ? NULL : new_failure(matcher, match, !was_refused);
  if (failure)
    failure->missing = boxed(matcher, keep_chunk(matcher, match, want.chunk));
  add_focus(matcher, match, want.chunk.arguments);
}

static void add_merit(Matcher *matcher, const Match *match, uint32_t position, uint32_t fit) {
  matcher->merit[position] = MAX(matcher->merit[position], 4 * match->taken + fit);
}

void advice_left_over(Matcher *matcher, const Match *match) {
  new_failure(matcher, match, false);
  LIST_EACH (owned, match->sequent->owned) {
    if (match->is_taken[owned_index] || owned.chunk.layout)
      continue;
    add_merit(matcher, match, owned_index, 2);
    add_focus(matcher, match, owned.chunk.arguments);
  }
}

bool advice_touches(const Match *match, Chunk wanted, Chunk owned) {
  const Aliases *aliases = match->sequent->aliases;
  LIST_EACH (argument, wanted.arguments) {
    if (!term_is_address(argument) || aliases_find(aliases, argument) == ALIAS_NULL)
      continue;
    LIST_EACH (other, owned.arguments) {
      if (other->sort == SORT_REFERENCE && aliases_are_equal(aliases, argument, other))
        return true;
    }
  }
  return false;
}

void advice_unfold_for(Matcher *matcher, const Match *match, Chunk wanted) {
  HeapProver *prover = matcher->prover;
  if (matcher->request.mode != MATCH_STRICT)
    return;
  bool is_placed = wanted.layout && context_is_ground(prover, wanted.arguments.items[0]);
  bool is_loose = true;
  LIST_EACH (argument, wanted.arguments)
    is_loose &= !term_is_address(argument) || !context_is_ground(prover, argument);
  LIST_EACH (owned, match->sequent->owned) {
    if (match->is_taken[owned_index] || owned.chunk.layout)
      continue;
    if (is_placed && sequent_may_expose(prover, match->sequent, owned.chunk, wanted.layout,
                                        wanted.arguments.items[0]))
      add_merit(matcher, match, owned_index, 3);
    else if (is_loose || advice_touches(match, wanted, owned.chunk))
      add_merit(matcher, match, owned_index, 1);
  }
}

void advice_dead_end(Matcher *matcher, const Match *match) {
  Arena *arena = matcher->prover->scratch;
  if (!matcher->request.lists_dead_ends || match->suspended || match->provisos.count > 0 ||
      matcher->result.dead_ends.count == MOST_DEAD_ENDS)
    return;
  LIST_EACH (want, match->wants) {
    if (want.is_inner)
      return;
  }
  DeadEnd dead_end = {available_chunks(matcher, match)};
  LIST_EACH (want, match->wants)
    LIST_PUSH(arena, &dead_end.goal.chunks, keep_chunk(matcher, match, want.chunk));
  LIST_EACH (obligation, match->obligations)
    LIST_PUSH(arena, &dead_end.goal.pure, (Conjunct){obligation.fact});
  LIST_PUSH(arena, &matcher->result.dead_ends, dead_end);
}

void advice_coverage(Matcher *matcher, const Match *match) {
  Arena *arena = matcher->prover->scratch;
  if (matcher->result.coverages.count == MOST_COVERAGES)
    return;
  Coverage coverage = {0};
  LIST_EACH (existential, matcher->existentials)
    LIST_PUSH(arena, &coverage.witnesses, match_resolve(matcher, match, existential));
  LIST_EACH (chunk, match->remainder)
    LIST_PUSH(arena, &coverage.remainder, keep_chunk(matcher, match, chunk));
  LIST_EACH (obligation, match->obligations) {
    Literal literal;
    if (literal_of(obligation.fact, &literal))
      LIST_PUSH(arena, &coverage.differences, obligation.fact);
  }
  LIST_PUSH(arena, &matcher->result.coverages, coverage);
}

void advice_conclude(Matcher *matcher) {
  for (;;) {
    uint32_t best = 0;
    uint32_t *best_merit = NULL;
    for (uint32_t at = 0; at < matcher->request.sequent->owned.count; at++) {
      if (matcher->merit[at] > (best_merit ? *best_merit : 0)) {
        best = at;
        best_merit = &matcher->merit[at];
      }
    }
    if (!best_merit)
      return;
    *best_merit = 0;
    LIST_PUSH(matcher->prover->scratch, &matcher->result.to_unfold, best);
  }
}
