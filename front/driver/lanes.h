/* lanes.h: explores the scenarios of one client in worker processes.
 *
 * Each worker is a lane: it takes the next scenario that no other has, and keeps the states that
 * it has seen. The first scenario that is not clean decides, however many lanes there are. */
#pragma once

#include "front/driver/options.h"
#include "prover/explore/exploration.h"

enum { LANE_MOST_STATES = 50 * 1000 * 1000 }; /* times `--work` */

typedef enum { LANES_CLEAN, LANES_FOUND, LANES_TOO_MANY_STATES, LANES_LOST } LanesOutcome;

typedef struct LanesResult {
  LanesOutcome outcome;
  uint64_t number;   /* of the scenario that is not clean, or of the first that is not finished */
  Scenario scenario; /* that one */
  JobReply loss;     /* LANES_LOST: how a worker ended; it has no text */
  uint64_t states;
  double seconds;
  bool has_weak_access;
  bool has_entropy;
} LanesResult;

/* Does the scenarios of the options' shard. Returns false and sets `errno` if no process starts. */
[[nodiscard]] bool lanes_run(const Options *options, const Client *client, const Property *property,
                             LanesResult *result);
