/* replay.h: runs one entry point many times, silently, and watches a part of each run.
 *
 * The program is as for interpreter.h. Each run starts from the same world, in
 * which the class under test has been initialised. The
 * code marks the part to watch by calling two methods, and the interpreter then
 * tells what Java code cannot see: a discarded exception, and a lost resource. */
#pragma once

#include "core/calculus/program.h"

typedef struct ReplayPlan {
  const Method *entry;  /* static; takes an `int[]` or nothing, and returns a String */
  const Method *opens;  /* static; starts the watch anew. Its argument is the receiver, or null */
  const Method *closes; /* static; ends the watch. Its argument holds what the caller can reach */
  Span subject;         /* the name of the method under test */
  size_t heap_limit;    /* in bytes */
  uint64_t step_limit;  /* for each run */
  uint64_t initializer_step_limit;
  FieldList unknown_statics; /* to read one of these stops the run */
} ReplayPlan;

typedef LIST(Span) CallSites;

/* How the subject came by a resource, and what the objects of the test had to do with it. */
typedef struct History {
  CallSites route;     /* the calls that made it, from the subject's to that of any `giver` */
  const Method *giver; /* if such an object made it, the method that was called; or NULL */
  bool is_passed_on;   /* such an object was given it while it was open, and returned normally */
} History;

typedef LIST(History) HistoryList;

/* An AutoCloseable that was constructed, was not closed, and is out of reach. It wraps none. */
typedef struct Loss {
  const Class *class;
  const Method *culprit; /* the last call that could reach it: the subject, or one within that */
  Span site;             /* where the culprit acquired it */
  /* For it and then for each of its wrappers, the calls that were in progress when it was made. */
  LIST(CallSites) acquisitions;
  History history;
} Loss;

/* A field that leads to an open resource, directly or through wrappers. */
typedef struct OpenField {
  const Field *field;
  const Field *nearest;  /* of the fields that lead to that resource, with the fewest wrappers */
  const Method *culprit; /* the innermost `close` that uses `nearest` and has thrown; or NULL */
} OpenField;

typedef struct Thrown {
  const Class *class;
  Span place; /* where the subject was */
} Thrown;

typedef LIST(Loss) LossList;
typedef LIST(OpenField) OpenFieldList;

typedef struct ReplayOutcome {
  uint64_t steps;
  const Unsupported *stopped; /* what the interpreter lacked, or NULL */
  const Method *stopped_in;   /* then the method that was running */
  const Method
      *initializer; /* and the innermost initialiser with source that was running, or NULL */
  const Expr *initializing; /* the step that this had come to */
  const char *answer; /* what `entry` returned; NULL for null, and if it threw or was stopped */

  /* Of the last watch that was closed. */
  bool has_entered;       /* the subject ran */
  const Class *discarded; /* an exception that a jump out of a `finally` of the subject dropped */
  LIST(Thrown) throws;
  LossList losses;
  HistoryList closed;        /* of what the subject acquired, and has been closed */
  OpenFieldList open_fields; /* of the receiver, if that is AutoCloseable */
} ReplayOutcome;

typedef struct Replay Replay;

Replay *replay_new(const Program *program, ReplayPlan plan);
void replay_free(Replay *replay);

/* `numbers` are the entry's argument. The outcome lives in `arena`, and points into the program. */
ReplayOutcome replay_run(Replay *replay, Arena *arena, const int32_t *numbers, uint32_t count);
