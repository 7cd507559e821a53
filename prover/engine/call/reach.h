/* reach.h: what the code of a call can get at. */
#pragma once

#include "prover/analysis/effects.h"
#include "prover/engine/call/call.h"

/* What unknown code cannot change, unless by a callback: the private fields of the `this` of the
 * method under proof, and what only they hold. */
RegionList reach_private_state(Proof *proof, const Call *call, State state);

/* What callbacks with these `effects` cannot change: an object that only a field of that `this`
 * holds, unless they read the field. */
RegionList reach_unread_state(Proof *proof, const Call *call, State state, const Effects *effects);
