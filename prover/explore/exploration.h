/* exploration.h: checks a property of a client, one scenario at a time. */
#pragma once

#include "prover/explore/search.h"
#include "prover/explore/trace.h"

/* What is checked. A new property is a new monitor, and changes nothing of the search. */
typedef struct Property {
  const char *mark; /* the word before a class that asks for it */
  bool takes_main;  /* a class with a `main` is a closed program */
  bool compares_results;
  const char *weak_access_assumption; /* listed if the class has such an access */
  const void *settings;               /* for `monitor_new` */
  Monitor *(*monitor_new)(const Client *client, uint32_t maker, const void *settings);
  void (*monitor_free)(Monitor *monitor);
  /* Words a violation or a deadlock. The monitor is as the trace's decisive events leave it. */
  Finding (*explain)(Monitor *monitor, Arena *arena, SearchOutcome outcome, Trace *trace);
} Property;

typedef struct Exploration Exploration;

/* `pulse` may be NULL. The client and the property must outlive the exploration. */
Exploration *exploration_new(const Client *client, const Property *property, SearchPulse *pulse,
                             void *context);
void exploration_free(Exploration *exploration);

/* Passes over the states that earlier scenarios have reached. */
SearchOutcome exploration_run(Exploration *exploration, Scenario scenario);

uint64_t exploration_states(const Exploration *exploration);
bool exploration_has_weak_access(const Exploration *exploration);
/* Has a run used the clock, an identity hash or a random number? */
bool exploration_has_entropy(const Exploration *exploration);

/* For a scenario that is neither clean nor cut short: why not. It shows a failure with the fewest
 * thread switches, among the runs with that object and that many threads and calls. It depends on
 * nothing that was explored before. */
Finding exploration_explain(Arena *arena, const Client *client, const Property *property,
                            Scenario scenario);
