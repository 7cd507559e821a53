/* replay.h: runs one entry point many times, silently, and watches a part of each run.
 *
 * The program is as for interpreter.h. Each run starts from a new world. The
 * code marks the part to watch by calling two methods, and the interpreter then
 * tells what Java code cannot see: a discarded exception, and a lost resource. */
#pragma once

#include "core/calculus/program.h"

typedef struct ReplayPlan {
  const Method *entry;  /* static; takes an `int[]` or nothing, and returns a String */
  const Method *opens;  /* static; a call of it starts the watch anew */
  const Method *closes; /* static; ends the watch. Its argument holds what the caller can reach */
  Span subject;         /* the name of the method under test */
  size_t heap_limit;    /* in bytes */
  uint64_t step_limit;  /* for each run */
} ReplayPlan;

typedef struct ReplayOutcome {
  uint64_t steps;
  const char *answer; /* what `entry` returned; NULL for null, and if it threw or was stopped */

  /* Of the last watch that was closed. */
  bool has_entered;       /* the subject ran */
  const Class *discarded; /* an exception that a jump out of a `finally` of the subject dropped */
  /* An AutoCloseable that was constructed, was not closed, and is out of reach. It wraps none. */
  const Class *lost;
} ReplayOutcome;

typedef struct Replay Replay;

Replay *replay_new(const Program *program, ReplayPlan plan);
void replay_free(Replay *replay);

/* `numbers` are the entry's argument. The answer lives in `arena`. */
ReplayOutcome replay_run(Replay *replay, Arena *arena, const int32_t *numbers, uint32_t count);
