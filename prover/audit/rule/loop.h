/* loop.h: the rule for loops: by an inferred invariant in a proof, and by unrolling in a search. */
#pragma once

#include "prover/audit/run.h"

void audit_loop(Run *run, const Frame *frame, State state, const Expr *expr, StateList *out);
