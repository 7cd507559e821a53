/* resource_flow.h: the resources that a call itself acquires, releases or puts away. */
#pragma once

#include "prover/engine/call/call.h"

/* Around the whole of a call expression. The outcomes are those of `out` from `first` on. */
State resource_flow_enter_call(Proof *proof, const Call *call, State state);
void resource_flow_leave_call(Proof *proof, const Call *call, Moment start, StateList *out,
                              uint32_t first);

/* After one target, `call->method`, that is passed by its contract or as unknown code. */
void resource_flow_leave_target(Proof *proof, const Call *call, Moment start, StateList *out,
                                uint32_t first);

/* Does only the body of `method` tell what it releases? Then it is followed past any budget. */
bool resource_flow_must_follow(Proof *proof, const Method *method);

/* Is it a step of a stream's pipeline? What its function throws comes out of the terminal
 * operation, and so cannot come between the source and the `try` that closes it. */
bool resource_flow_defers_callbacks(const Proof *proof, const Call *call);
