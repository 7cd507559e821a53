/* heap_prover.h: reasoning about symbolic heaps, for `verify` and `entail` alike.
 *
 * A HeapProver serves one proof. It borrows its terms and solver, and allocates in
 * the terms' arena. Definitions must be complete before it first sees them, but
 * for `invariant`. Its searches count steps, so their results repeat. */
#pragma once

#include "prover/heap/formula/symbolic_heap.h"
#include "prover/solver/solver.h"

typedef struct HeapProver HeapProver;

/* One case of a state: what is known and what is owned. */
typedef struct HeapCase {
  const Path *path;
  ChunkList chunks;
} HeapCase;

typedef LIST(HeapCase) HeapCaseList;

/* One case in which an entailment holds. Its path extends the given one. */
typedef struct Residue {
  const Path *path;
  ChunkList frame;    /* what is left over */
  ChunkList consumed; /* the rest of what was owned, perhaps unfolded */
  uint32_t disjunct;  /* the disjunct of the goal that holds */
  TermList witnesses; /* for its existentials; one may be a variable that `path` describes */
} Residue;

/* The case that came closest to a proof that was not found. */
typedef struct EntailmentFailure {
  const Path *path;
  ChunkList available;
  const Chunk *missing;    /* a chunk of the goal, instantiated as far as known; or NULL */
  const Conjunct *refused; /* else a fact that does not follow, instantiated; or NULL */
  /* Either has the `origin` of the part of the goal that it was unfolded from. */
} EntailmentFailure;

typedef struct Entailment {
  /* ANSWER_UNPROVED if the search ended without a proof; ANSWER_UNKNOWN if a limit
   * cut it off; ANSWER_REFUTED only with a checked countermodel. */
  Answer answer;
  LIST(Residue) residues; /* if proved: cases that together cover the given state */
  EntailmentFailure failure;
} Entailment;

HeapProver *heap_prover_new(TermTable *terms, Solver *solver);
void heap_prover_free(HeapProver *prover);

/* Adds `chunk`, and what follows from that to the path: that a cell is not at null
 * nor where another is, a predicate's invariant, and a pure summary of its cases. */
HeapCase heap_add(HeapProver *prover, HeapCase state, Chunk chunk);

/* The position of the cell of `layout` that is provably at `address`, or -1. */
int heap_find(HeapProver *prover, HeapCase state, const Layout *layout, const Term *address);

/* Splits `state` into cases that cover it, unfolding predicates (and applying lemmas)
 * so that as many as possible hold a cell of `layout` at `address`. Cases that
 * cannot arise are left out. */
HeapCaseList heap_expose(HeapProver *prover, HeapCase state, const Layout *layout,
                         const Term *address);

/* `state |- goal ** frame`. The goal may own nothing, or `state` be contradictory. A
 * predicate takes as much of the heap as it can, so that little is left in the frame. */
Entailment heap_entail(HeapProver *prover, HeapCase state, Disjunction goal);

/* Proves by induction that each of `group`, which may be mutually recursive, implies
 * its partner in `claims`. The caller then sets `invariant`. */
Entailment heap_prove_invariants(HeapProver *prover, DefinitionList group, TermList claims);

/* Proves `lemma`, by induction if need be, from the lemmas added so far. */
Entailment heap_prove_lemma(HeapProver *prover, const HeapLemma *lemma);

/* Lets later searches apply a lemma that has been proved. */
void heap_add_lemma(HeapProver *prover, const HeapLemma *lemma);
