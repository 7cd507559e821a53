/* strengthen.h: stronger modes that remove a failure.
 *
 * It starts with every shared access volatile, and weakens one after another for as long as the
 * failing calls stay clean on every schedule. So no one change can be left out or made weaker. */
#pragma once

#include "prover/explore/trace.h"
#include "prover/robust/watcher.h"

/* Adds a note for each change, and a hint. Adds nothing if the search for them is too long. */
void strengthen(Arena *arena, const Trace *trace, bool judges_results, Finding *finding);
