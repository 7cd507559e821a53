/* operation.h: the rule for the memory operations of `Unsafe`. */
#pragma once

#include "core/machine/unsafe/operation.h"
#include "prover/audit/run.h"

/* Makes an obligation of each constraint that binds the callee of `call`. A run ends at its first
 * violation, so the state that goes on has met them. */
State operation_demand(Run *run, const Frame *frame, const Expr *call, TermList arguments,
                       State state);

/* What the operation does, once its constraints are met. */
void operation_apply(Run *run, const Expr *call, const UnsafeOperation *operation,
                     TermList arguments, State state, StateList *out);
