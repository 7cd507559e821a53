/* robustness.h: is each execution under RC20 also sequentially consistent, and free of races? */
#pragma once

#include "prover/explore/exploration.h"

extern const Property ROBUSTNESS;

/* Lets a library make stale accesses, so long as its results are those of some interleaving. */
extern const Property ROBUSTNESS_OF_EFFECTS;
