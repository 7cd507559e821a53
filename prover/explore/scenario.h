/* scenario.h: the most general client, cut into parts that can be explored apart.
 *
 * A scenario fixes the object, the number of threads, the first call of each, and the number of
 * calls in all. The search chooses the later calls, so that runs which differ only in calls that
 * are over can merge. Scenarios with fewer calls come first, and then those with fewer threads. */
#pragma once

#include "prover/explore/client.h"

enum { ANY_OPERATION = UINT16_MAX };

typedef struct Scenario {
  uint32_t calls;
  uint32_t threads;
  uint32_t maker;
  uint16_t first_calls[CLIENT_MOST_THREADS]; /* ascending, since threads are alike */
} Scenario;

Scenario scenario_first(void);

/* Moves on to the next one. Returns false if there is none. */
bool scenario_advance(const Client *client, Scenario *scenario);

/* How many there are. It can pass what an integer holds. */
double scenario_count(const Client *client);

/* The union of the scenarios that differ from this one only in their first calls. */
Scenario scenario_widened(Scenario scenario);
