/* cycle.h: the cycle that a stale access closes, which no interleaving can have. */
#pragma once

#include "prover/explore/trace.h"

bool steps_share_location(const TraceEvent *left, const TraceEvent *right);

/* Sets `trace->cycle` to a shortest one. It runs from the write `missed` to the access `stale`,
 * which are places in the trace's events. All before `stale` must be sequentially consistent. */
void cycle_find(Arena *arena, Trace *trace, uint32_t missed, uint32_t stale);
