/* watcher.h: the monitor for robustness.
 *
 * A run is sequentially consistent up to its first stale access, and only one that closes a cycle
 * is tried. From there the run goes on under RC20, until the open rounds that the cycle rests on
 * have closed. If one is idle, the run is dropped. Otherwise the fault is real. */
#pragma once

#include "prover/explore/client.h"
#include "prover/robust/rounds.h"

/* A place in the user's code that accesses shared memory, and a mode to try for it. */
typedef struct ModeChange {
  const Expr *site;
  StepKind kind;
  AccessMode written;
  AccessMode tried;
} ModeChange;

typedef struct WatcherSettings {
  bool judges_results;
  /* Of ModeChange, or NULL. The monitor adds each new site that is not volatile, as written. */
  GArray *changes;
} WatcherSettings;

typedef struct Suspicion {
  bool is_raised;
  uint32_t step;  /* how many accesses the monitor was told of before the one at fault */
  uint32_t rival; /* of a race, the other thread */
} Suspicion;

/* `settings` is a WatcherSettings. */
Monitor *watcher_new(const Client *client, uint32_t maker, const void *settings);
void watcher_free(Monitor *monitor);

const WatcherSettings *watcher_settings(const Monitor *monitor);

/* After a violation, the suspicion that has come true. */
SuspicionKind watcher_fault(const Monitor *monitor, Suspicion *suspicion);
