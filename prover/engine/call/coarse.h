/* coarse.h: runs that know their callees by effects alone.
 *
 * A coarse run asks for no summary, and follows only helpers and what it must. Like any smaller
 * budget, that may lose precision and adds no assumption. */
#pragma once

#include "prover/engine/call/behaviour.h"
#include "prover/engine/call/call.h"

/* Does the run pass over `method`, although it could afford to follow it? */
bool coarse_skips(const Proof *proof, const Method *method);

/* May `touches` be anything that unknown code can reach? */
bool coarse_is_unbounded(const Proof *proof, TouchList touches);

/* `call` is passed over in `state`. If it may throw out of the method after changing anything, the
 * level is at most `basic` whatever the other calls do, and a run that may turn coarse does so. */
void coarse_note_call(Proof *proof, const Call *call, State state, const Behaviour *behaviour);
