/* induction.h: proofs of rules, by induction on the derivation of an instance. */
#pragma once

#include "prover/heap/search.h"

/* The sequent for the premise of `rule` on new variables. Sets `*goal` to its conclusion. */
Sequent induction_instantiate(HeapProver *prover, const Rule *rule, Disjunction *goal);

/* Proves `rule` by induction on its anchor; if it has none, on some instance of its
 * premise, which becomes the anchor. `search` says what may be used, and gets the failure. */
bool induction_prove(Search *search, Rule *rule, Fuel fuel);

typedef enum {
  CONJECTURE_UNTRIED,
  CONJECTURE_FAILED, /* or is being proved */
  CONJECTURE_PROVED,
} ConjectureStatus;

ConjectureStatus conjecture_status(HeapProver *prover, const Rule *rule);

/* Tests a rule that we guessed on small models, and tries to prove it if it passes.
 * A conjecture gets one attempt, with a limit of its own. */
bool conjecture_prove(HeapProver *prover, Rule *rule);
