/* ownership.h: tells whether a resource that a run has lost was the code's to close.
 *
 * A stand-in makes a new resource whenever it is asked for one, and keeps none that it is given.
 * The real callback may do the opposite: lend a stream that stays its own, or take one over. So a
 * loss that rests on either counts only with evidence. */
#pragma once

#include "core/machine/watch/replay.h"

/* What the runs of one search have shown. Zeroed but for the first two, it knows nothing yet. */
typedef struct OwnershipEvidence {
  Arena *arena;
  const Program *program; /* the one under test, with its contracts */
  HistoryList closed;     /* of the resources that the code has closed, each once */
} OwnershipEvidence;

/* Learns from what `outcome` has closed, which must last as long as the arena. Then takes from its
 * losses those that the code may not own. */
void ownership_sift(OwnershipEvidence *ownership, ReplayOutcome *outcome);

/* Is it a stream of the user's whose `close()`, its own or inherited, is empty? It may be NULL. */
bool ownership_has_idle_close(const Class *class);
