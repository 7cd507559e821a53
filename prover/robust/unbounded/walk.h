/* walk.h: follows every path of a library's calls, and builds the automaton of their events. */
#pragma once

#include "prover/robust/unbounded/facts.h"
#include "prover/robust/unbounded/sharing.h"

typedef struct Walk {
  Arena *arena;
  World *world;
  Object *subject;
  const Facts *facts;
  Sharing sharing;
  Routine **routines;         /* by method number */
  const uint32_t **loop_ends; /* likewise; see `routine_loop_ends` */
  LIST(Path *) pending;
  StateSet visited;
  const Class *uninitialised; /* a class that a path needs; the walk is then void */
} Walk;

/* What a client can call. An instance method has a known receiver, or else any of one type. */
typedef struct EntryPoint {
  const Method *method;
  Object *object;
  const RuntimeType *type;
  bool is_operation; /* the bounded client calls it */
} EntryPoint;

/* Walks all such calls, with any numbers, and any objects that a client may hold, as arguments.
 * They start from each pause that the automaton has so far. */
void walk_calls(Walk *walk, EntryPoint entry);

/* Has it met an obstacle, or must it be made again? */
bool walk_is_void(const Walk *walk);

/* For atomics.c and library.c. */

/* Ends the instruction in progress. */
void walk_complete(Path *path, Abstract value);
/* Schedules a copy of the path, on which the instruction throws. */
void walk_may_throw(Walk *walk, const Path *path, const Class *class);
void walk_schedule(Walk *walk, const Path *path);
Span walk_span(const Path *path);
Place walk_place(const Walk *walk, const Path *path);
Abstract walk_new_array(Walk *walk, Path *path, const RuntimeType *type, Abstract length);
Abstract walk_box(Walk *walk, Path *path, TypeKind kind, Abstract content);

/* Runs a call of an atomic method. It leaves `path` at one of its outcomes, and schedules the
 * others. */
void walk_atomic(Walk *walk, Path *path, const Method *method, const AtomicMethod *atomic,
                 AbstractList arguments);

/* Likewise, if the method is one of the library's that is not entered. Returns whether it is. */
bool walk_library(Walk *walk, Path *path, const Method *method, AbstractList arguments);
