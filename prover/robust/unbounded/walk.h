/* walk.h: follows every path of a library's calls, and holds each access to the rules. */
#pragma once

#include "prover/robust/unbounded/sharing.h"

typedef struct Walk {
  Arena *arena;
  World *world;
  Sharing sharing;
  Routine **routines; /* by method number */
  LIST(Path *) pending;
  StateSet visited;
  const Class *uninitialised; /* a class that a path needs; the walk is then void */
} Walk;

/* Walks all calls of `method` on `subject`, with any numbers, boxes and enum constants as
 * arguments. */
void walk_calls(Walk *walk, const Method *method, Object *subject);

/* For atomics.c. Each of the first two ends the instruction in progress. */
void walk_complete(Path *path, Abstract value);
void walk_throw(Walk *walk, Path *path, const Class *class);
void walk_schedule(Walk *walk, const Path *path);
Span walk_span(const Path *path);

/* Runs a call of an atomic method. It leaves `path` at one of its outcomes, and schedules the
 * others. */
void walk_atomic(Walk *walk, Path *path, const Method *method, const AtomicMethod *atomic,
                 AbstractList arguments);
