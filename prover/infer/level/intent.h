/* intent.h: what a handler writes on purpose, such as a flag or a count of failures. An inferred
 * invariant describes only the normal exits, so such a write breaks it and is no fault. */
#pragma once

#include "prover/engine/result.h"

/* `broken` is about an inferred invariant, and an exceptional exit of `method`. */
bool intent_excuses(const Method *method, const Finding *broken);
