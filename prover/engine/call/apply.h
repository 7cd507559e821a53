/* apply.h: the call rule, from a state and a behaviour to the states after it. */
#pragma once

#include "prover/engine/call/callees.h"

void apply_callees(Proof *proof, const Call *call, State state, const Callees *callees,
                   StateList *out);

/* Its parts, for callbacks that run within a contract. */

/* Checks what passing over `callees` demands of `state`. False if it cannot be done. */
bool apply_may_pass_over(Proof *proof, const Call *call, State *state, const Callees *callees);

/* Forgets what `touches` may have changed. If only callbacks make the named ones, `callbacks` has
 * their effects; otherwise it is NULL. */
State apply_forget(Proof *proof, const Call *call, State state, TouchList touches,
                   const Effects *callbacks);

/* Adds a target whose code is not read, with its callbacks, to others that are joined. */
void opaque_join(Proof *proof, Callees *callees, const Call *call);
