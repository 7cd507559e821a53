/* cause.h: ties a finding to what a run has shown, and names its root cause.
 *
 * Two findings have the same root cause if one edit would mend both. The name is that of the place
 * for this edit, counted from the start of its method, so it does not change when code moves. */
#pragma once

#include "core/machine/watch/replay.h"
#include "prover/engine/result.h"

/* The one of `losses` that the `leak` in `method` speaks of, or NULL. */
const Loss *cause_find_loss(const Method *method, const Finding *leak, LossList losses);

/* Likewise for a field that a `close()` leaves open. */
const OpenField *cause_find_field(const Finding *leak, OpenFieldList fields);

/* `program` is the one that `method` belongs to, and `outcome` has shown the finding. */
const char *cause_name(Arena *arena, const Program *program, const Method *method,
                       const Finding *finding, const ReplayOutcome *outcome);

/* The same name for a fault that a path in `method` shows. */
const char *cause_of_path(Arena *arena, const Program *program, const Method *method,
                          const Finding *finding);
