/* strengthen.h: stronger modes that remove a failure.
 *
 * It makes accesses volatile until the failing calls are clean on every schedule, and then weakens
 * one after another for as long as they stay so. No one change can be left out or made weaker. */
#pragma once

#include "prover/explore/trace.h"
#include "prover/robust/watcher.h"

/* Adds a note for each change, and a hint. Adds nothing if the search for them is too long. */
void strengthen(Arena *arena, const Trace *trace, bool judges_results, Finding *finding);
