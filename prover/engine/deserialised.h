/* deserialised.h: the written invariant of an object that is read from a stream.
 *
 * No constructor establishes it there. The object that was written met it, but the copy starts with
 * its `transient` fields zero. So each method that assumes the invariant answers for this. */
#pragma once

#include "prover/engine/verify.h"

/* Adds to `result` the clauses that `method` assumes, and that such an object may not meet. */
void deserialised_check(Verifier *verifier, Arena *arena, Result *result, const Method *method);
