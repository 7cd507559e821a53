/* class_invariant.h: the invariants of a class that nobody wrote.
 *
 * Candidates come from templates and from small runs, and are sifted twice. The resting clauses are
 * those that every constructor establishes and every normal exit preserves. The assumed ones also
 * survive exceptions, callbacks, construction and deserialisation. */
#pragma once

#include "prover/engine/contract/assumed_invariant.h"

/* `class` is of the given sources, all of whose methods must be in the program. */
const ClassInvariants *class_invariants_of(Verifier *verifier, const Class *class);
