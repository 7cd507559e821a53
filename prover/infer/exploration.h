/* exploration.h: runs of a body that ask what it does, where `verify` asks whether it meets a
 * contract. They follow calls less far, since they are made for every method of a program. */
#pragma once

#include "prover/engine/method.h"

/* Can `condition` hold in `state`, for all that the solver shows? */
bool exploration_is_possible(Proof *proof, State state, const Term *condition);

/* The findings of a run that checks `noleak` alone. With `seeks_faults` they are only the leaks
 * whose cause lies in the method itself. */
void exploration_find_leaks(Verifier *verifier, Arena *arena, Result *result, const Method *method,
                            bool seeks_faults);
