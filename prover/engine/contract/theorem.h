/* theorem.h: the `inv`s of predicates, and lemmas. Each is proved before it is used. */
#pragma once

#include "prover/engine/state/proof.h"

/* Each adds what it finds to the proof's result. */
void theorem_prove_invariant(Proof *proof, const Predicate *predicate);
void theorem_prove_lemma(Proof *proof, const Lemma *lemma);

/* Has `predicate` an `inv` that is proved, and by a proof other than this one? */
bool theorem_may_use_invariant(Proof *proof, const Predicate *predicate);

/* Gives the heap prover the proved lemmas that mention `predicate`. */
void theorem_add_lemmas(Proof *proof, const Predicate *predicate);
