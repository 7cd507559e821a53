/* refutation.h: evaluates candidate invariants in observed states. */
#pragma once

#include "prover/infer/invariant/observation.h"

/* Is `candidate`, which a template made, false in one of the states? */
bool refutation_exists(const Observation *observation, const Formula *candidate);
