/* search.h: proofs by cases. Where a match fails, the search splits the sequent, or
 * proves a lemma, and matches again. */
#pragma once

#include "prover/heap/match/match.h"

/* How far one branch of a search may go. */
typedef struct Fuel {
  uint32_t unfoldings; /* that leave more than one case */
  uint32_t forced;     /* unfoldings that leave one */
  uint32_t splits;     /* on facts */
  uint32_t rewrites;   /* by lemmas */
  bool follows_split;  /* then no unfolding that adds chunks counts as forced */
} Fuel;

typedef struct Search {
  HeapProver *prover;
  Disjunction goal;
  bool is_exact;
  bool uses_quotients;
  bool uses_dead_ends;    /* may generalise a dead end and prove that by induction */
  const Rule *hypothesis; /* or NULL */
  LIST(Residue) residues;
  /* After a search that failed: a case for which it did, and why. */
  Sequent stuck;
  MatchFailure failure;
  bool met_limit;
} Search;

/* One attempt at a proof. */
typedef struct Round {
  uint32_t unfoldings;
  bool uses_dead_ends;
  bool uses_induction; /* on the problem as it stands, which must leave no frame */
  uint64_t proof_steps;
  /* How hard `heap_decide` then looks for a countermodel. */
  uint32_t samples;
  uint64_t sample_steps;
} Round;

/* The attempts that each entailment and each lemma gets, in order. */
enum { SEARCH_ROUND_COUNT = 4 };
extern const Round SEARCH_ROUNDS[SEARCH_ROUND_COUNT];

/* Enough for a search that may unfold `unfoldings` times on each branch. */
Fuel search_fuel(uint32_t unfoldings);

/* Does `sequent`, which is settled, entail the goal? If so, adds its residues. */
bool search_prove(Search *search, Sequent sequent, Fuel fuel);

/* The cases that `rule` makes of `sequent`, if its premise is there and takes in the
 * instance at `position`. */
bool search_rewrite(HeapProver *prover, const Sequent *sequent, const Rule *rule, uint32_t position,
                    SequentList *cases);

/* The verdict of a search that has ended. */
Entailment search_entailment(const Search *search, bool is_proved);
