/* match.h: covering a goal with what a sequent owns, as it stands.
 *
 * Matching folds the goal's predicates, applies rules and chooses existentials, and
 * backtracks over all three. It never splits into cases. When it fails, it says which
 * split or lemma might help. Results live in the prover's scratch arena. */
#pragma once

#include "prover/heap/lemma/rule.h"

typedef enum {
  MATCH_STRICT,
  /* May assume facts that the sequent leaves open, and so finds a case worth splitting off. */
  MATCH_CONDITIONAL,
  /* Explores how much of the goal a sample covers: see Coverage. Proves nothing. */
  MATCH_EXPLORING,
} MatchMode;

typedef struct MatchRequest {
  const Sequent *sequent;
  Disjunction goal;
  MatchMode mode;
  bool is_exact;       /* nothing may be left over */
  bool uses_quotients; /* may look for lemmas that join instances */
  bool lists_dead_ends;
  const Rule *hypothesis; /* or NULL */
  const Rule *trial;      /* a conjecture to take on trust, or NULL */
  bool is_anchored;       /* chunk `anchor` of the goal must be what is owned at `position` */
  uint32_t anchor;
  uint32_t position;
} MatchRequest;

/* What remained to be shown where a match got stuck. The goal's existentials are open. */
typedef struct DeadEnd {
  ChunkList owned;
  SymbolicHeap goal;
} DeadEnd;

/* A way to use up a whole sample, leaving at most one instance of the goal to be shown. */
typedef struct Coverage {
  TermList witnesses; /* for the goal's existentials; may mention open variables */
  ChunkList remainder;
  TermList differences; /* between references, which the fold needs and the sample lacks */
} Coverage;

/* A fact that was needed. If it would mean little to a user, `missing` says more. */
typedef struct Refusal {
  const Term *fact;
  Conjunct shown;
  const Chunk *missing;
  const Chunk *nearest; /* the owned chunk that was taken for the missing one, or NULL */
} Refusal;

typedef struct MatchFailure {
  uint32_t progress; /* how many chunks had been matched */
  ChunkList available;
  const Chunk *missing;
  LIST(Refusal) refusals; /* one of these does not follow */

} MatchFailure;

typedef struct MatchResult {
  bool is_found;
  bool met_limit; /* the solver gave up on a fact that the goal states */
  Residue residue;
  OwnedList left_over;
  const Term *condition; /* what a conditional match assumed */
  MatchFailure failure;
  TermList focus;      /* the references at which it got stuck */
  IndexList to_unfold; /* positions of instances that stood in the way, the likeliest first */
  LIST(DeadEnd) dead_ends;
  LIST(Coverage) coverages;
} MatchResult;

MatchResult match_run(HeapProver *prover, MatchRequest request);
