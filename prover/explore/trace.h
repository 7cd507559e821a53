/* trace.h: one run of several threads, told in words, and with what it takes to repeat it. */
#pragma once

#include "prover/engine/result.h"
#include "prover/explore/simulation.h"
#include "prover/explore/site.h"

typedef enum { EVENT_CALL, EVENT_STEP, EVENT_RETURN, EVENT_BLOCKED } TraceEventKind;

typedef struct TraceEvent {
  TraceEventKind kind;
  uint32_t thread;
  Span span;
  const char *text;    /* `offer(1)`, `reads head: Node#1`, `returns true` */
  bool is_shown;       /* no step on what is private or constant is */
  uint32_t operation;  /* of a call or a return */
  Name outcome;        /* of a return */
  SharedAccess access; /* of a step; its objects last as long as the simulation is left alone */
} TraceEvent;

typedef struct Change {
  const char *location;
  const char *before;
  const char *after;
} Change;

/* An event of a cycle, and why it must come before the next. */
typedef struct CycleEdge {
  uint32_t event;
  const char *label;
} CycleEdge;

struct Trace {
  const Client *client;
  const Maker *maker;
  uint32_t threads;
  /* In order. There is a step for each access that the monitor is told of, from the maker's on. */
  LIST(TraceEvent) events;
  uint32_t decisive_count; /* the events after these only finish the calls that were pending */
  uint32_t switches;       /* among the decisive events */
  LIST(Change) changes;
  LIST(Turn) turns;
  TextList reasons;      /* why the run is wrong; for the property to fill in */
  LIST(CycleEdge) cycle; /* likewise, if there is one */
};

/* Makes `moves` again, on the simulation that they come from. Its monitor is left as the last of
 * them leaves it. Unless they end in a deadlock, the pending calls then finish, if they can. */
Trace *trace_record(Arena *arena, Simulation *simulation, Scenario scenario, MoveList moves,
                    bool is_deadlock);

/* `returns 3`, `throws IllegalStateException`. */
const char *trace_outcome_text(Arena *arena, Name outcome);
