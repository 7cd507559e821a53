/* workers.h: runs numbered jobs in forked processes, so that a job that crashes or passes a limit
 * costs only its own reply.
 *
 * A worker sees the parent's memory as it was at the fork, and serves one job after another.
 * Replies are delivered in the order of the jobs, however many workers there are. The pool starts
 * with one worker and grows only while the work lasts, which keeps a small run cheap. No worker
 * outlives its parent. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { WORKERS_MOST = 256 };

typedef struct WorkerLimits {
  uint32_t processes;
  double seconds;     /* of processor time, for each job */
  uint32_t mebibytes; /* that a worker may hold beyond what it inherits */
} WorkerLimits;

typedef enum {
  JOB_DONE,
  JOB_OUT_OF_TIME,
  JOB_OUT_OF_MEMORY,
  JOB_REFUSED_MEMORY, /* by the system, within our own limit */
  JOB_CRASHED,
} JobOutcome;

typedef struct JobReply {
  JobOutcome outcome;
  int code;      /* JOB_DONE: what `perform` returned. JOB_CRASHED: the signal, or 0 for an exit */
  GString *text; /* JOB_DONE: what `perform` wrote */
} JobReply;

typedef struct Jobs {
  uint32_t count;
  void *context;
  /* Runs in a worker. Appends the reply to `text`. */
  int (*perform)(void *context, uint32_t job, GString *text);
  /* Runs in the parent, once for each job and in order. */
  void (*deliver)(void *context, uint32_t job, const JobReply *reply);
  /* Runs in the parent several times a second. `awaited` is the next job to be delivered. */
  void (*tick)(void *context, uint32_t finished_count, uint32_t awaited);
  /* Is `job` best left to the worker that did the one before it? May be NULL. */
  bool (*follows_on)(void *context, uint32_t job);
  /* Runs in a new worker, with new limits, after `loss` has ended the job. If it finishes, what it
   * appends to `text` is delivered in the place of the loss. May be NULL. */
  int (*salvage)(void *context, uint32_t job, const JobReply *loss, GString *text);
} Jobs;

/* Returns false and sets `errno` if no process can be started. */
[[nodiscard]] bool workers_run(const Jobs *jobs, WorkerLimits limits);
