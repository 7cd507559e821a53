/* class_invariant.h: the invariants of a class that nobody wrote.
 *
 * Candidates come from templates. Those stay that every constructor establishes and that every
 * normal exit preserves, for each object whose fields may have changed, given that all of them
 * held on entry. An exception may break them: that is what `basic` is about. */
#pragma once

#include "prover/engine/contract/assumed_invariant.h"

/* `class` is of the given sources, all of whose methods must be in the program. */
const ClassInvariants *class_invariants_of(Verifier *verifier, const Class *class);
