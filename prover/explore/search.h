/* search.h: visits every state of a scenario, depth first, until its monitor objects.
 *
 * It also asks the monitor about each state from which no pending call can return without a new
 * call. Such a state leads to one with no move, or to a cycle, so only those two are examined. */
#pragma once

#include "prover/explore/simulation.h"

typedef enum {
  SEARCH_CLEAN,
  SEARCH_VIOLATION,
  SEARCH_DEADLOCK,
  SEARCH_STOPPED, /* see `Simulation.obstacle` */
  SEARCH_CUT_SHORT,
} SearchOutcome;

/* Is told now and then how many states have been visited. Returns whether to go on. */
typedef bool SearchPulse(void *context, uint64_t states);

typedef struct Search {
  Simulation *simulation;
  SearchPulse *pulse; /* or NULL */
  void *context;
  bool bounds_switches;
  uint32_t most_switches; /* from one thread to another */

  StateSet visited; /* kept from one scenario to the next, since a key tells all that can follow */
  uint64_t states;
  GArray *path; /* of Move: after a violation or a deadlock, the way there */
} Search;

Search search_open(Simulation *simulation);
void search_close(Search *search);

SearchOutcome search_scenario(Search *search, Scenario scenario);
