/* orders.h: says why a history is wrong, by trying each order of its calls on one thread. */
#pragma once

#include "prover/explore/linearize/sequential.h"
#include "prover/explore/trace.h"

/* Each also fills in the trace's reasons. */
Finding orders_explain_violation(Arena *arena, Sequential *sequential, Trace *trace);
Finding orders_explain_deadlock(Arena *arena, Sequential *sequential, Trace *trace);
