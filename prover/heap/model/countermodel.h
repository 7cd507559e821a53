/* countermodel.h: the search for a concrete heap that refutes an entailment. */
#pragma once

#include "prover/heap/formula/sequent.h"

typedef struct Refutation {
  /* What the evaluator must find true of the model. If NULL, the sequent is trusted,
   * which is good enough for dropping a conjecture. */
  const SymbolicHeap *premise;
  Disjunction goal; /* what it must find false */
  bool is_exact;
  uint32_t samples; /* how many derivations of the sequent to try */
  /* If not NULL, gets a formula with no instance that has the countermodel among its models. */
  SymbolicHeap *description;
} Refutation;

/* Unfolds `sequent` in a fixed, scattered series of ways, and gives different values to
 * all references that may differ. Given a premise, it also tries making two of them equal. */
bool countermodel_find(HeapProver *prover, Sequent sequent, Refutation refutation);

/* Narrows `*sequent` to the case with no instance that is `number` in that series. False if no
 * such case was found. */
bool countermodel_sample(HeapProver *prover, Sequent *sequent, uint32_t number);
