/* resource_step_rule.h: the tokens of permits, stamps, services and temporary files.
 *
 * The calls that make and take them are those of analysis/resource_step.h, and those that a
 * class's `@MustCall` names. */
#pragma once

#include "prover/engine/call/call.h"

/* `state`, less what the call releases whether it returns or throws. */
State resource_step_enter(Proof *proof, const Call *call, State state);

/* `after`, with what the call has done by returning. It began at `clock`. */
State resource_step_return(Proof *proof, const Call *call, Integer clock, State after);

/* The value of `after` is the result of a callee that was not followed, and so may be a service
 * that is now the caller's. `may_acquire` says whether seen code in that callee acquires any. */
State resource_step_take_result(Proof *proof, const Call *call, Integer clock, bool may_acquire,
                                State after);
