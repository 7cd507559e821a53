/* reach.h: what the code of a call can get at. */
#pragma once

#include "prover/engine/call/call.h"

/* What unknown code cannot change, unless by a callback: the private fields of the `this` of the
 * method under proof, and what only they hold. */
RegionList reach_private_state(Proof *proof, const Call *call, State state);
