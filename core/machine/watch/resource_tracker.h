/* resource_tracker.h: follows the resources of a run: where each was acquired, whether it has been
 * closed, and which call let go of it.
 *
 * A resource is an AutoCloseable whose constructor has returned. One that holds another is a
 * wrapper, and only the innermost can be lost. Nothing may be collected during the run. */
#pragma once

#include "core/machine/machine.h"
#include "core/machine/watch/replay.h"

typedef struct ResourceTracker ResourceTracker;

/* It lives in `arena`, as does all that it returns. */
ResourceTracker *tracker_new(Arena *arena, const Machine *machine, Span subject);

/* Looks at the instruction that the machine is about to run. */
void tracker_step(ResourceTracker *tracker);

/* Only what is acquired from now on can be lost. `receiver` is that of the call under test, or
 * NULL. */
void tracker_start(ResourceTracker *tracker, const Object *receiver);

/* The open resources that the subject or its callees let go of, and that none of `roots` leads to.
 */
LossList tracker_losses(const ResourceTracker *tracker, GPtrArray *roots);

/* Of the resources that the subject acquired and that have been closed. */
HistoryList tracker_closed(const ResourceTracker *tracker);

/* The fields of the receiver that led, through wrappers, to a resource that is still open. */
OpenFieldList tracker_open_fields(const ResourceTracker *tracker);
