/* custody.h: follows the resources of a run: where each was acquired, whether it has been closed,
 * and which call let go of it.
 *
 * A resource is an AutoCloseable whose constructor has returned. One that holds another is a
 * wrapper, and only the innermost can be lost. Nothing may be collected during the run. */
#pragma once

#include "core/interp/machine.h"
#include "core/interp/replay.h"

typedef struct Custody Custody;

/* It lives in `arena`, as does all that it returns. */
Custody *custody_new(Arena *arena, const Machine *machine, Span subject);

/* Looks at the instruction that the machine is about to run. */
void custody_step(Custody *custody);

/* Only what is acquired from now on can be lost. `receiver` is that of the call under test, or
 * NULL. */
void custody_start(Custody *custody, const Object *receiver);

/* The open resources that the subject or its callees let go of, and that none of `roots` leads to.
 */
LossList custody_losses(const Custody *custody, GPtrArray *roots);

/* Of the resources that the subject acquired and that have been closed. */
HistoryList custody_closed(const Custody *custody);

/* The fields of the receiver that led, through wrappers, to a resource that is still open. */
OpenFieldList custody_open_fields(const Custody *custody);
