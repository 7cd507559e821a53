/* library.h: what a call needs beyond the contracts of the built-in library. */
#pragma once

#include "prover/engine/call/call.h"

/* The library's override of the called method that the receiver is known to run, or NULL. The
 * contract of a class says more than that of its interface. */
const Method *library_known_override(Proof *proof, const Call *call, const Class *receiver,
                                     State state);

/* The condition under which the call may run the user's own methods, which its contract knows
 * nothing of: it works on a stream or collection whose class overrides some of the library's. */
const Term *library_may_call_back(Proof *proof, const Call *call, State *state);

/* Is it the ghost field that changes whenever a collection or map does? */
bool library_is_version(const Field *field);
