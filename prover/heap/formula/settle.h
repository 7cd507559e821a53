/* settle.h: what the shapes of a sequent's instances say about its references. */
#pragma once

#include "prover/heap/formula/sequent.h"

/* Rules out the shapes that do not fit, and assumes what the others have in common,
 * until nothing changes. Instances that are found to be empty go. */
Sequent settle(HeapProver *prover, Sequent sequent);

/* An equality, not yet decided, that tells some shapes of `instance` from all the
 * others, as `x == y` does for an acyclic segment; or NULL. */
const Term *settle_deciding_equality(HeapProver *prover, const Sequent *sequent, Chunk instance);
