/* concatenation.h: what is known of the string that `+` makes. */
#pragma once

#include "prover/engine/state/state.h"

/* `state`, with what holds of its value, the new string that is made of `parts`. Each is a string,
 * null, or a primitive of the type that `types` gives. */
State concatenation_describe(Proof *proof, State state, TermList parts, TypeList types);
