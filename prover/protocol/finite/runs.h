/* runs.h: runs of a finite instance, all of them in order of length or a few at random. */
#pragma once

#include "prover/protocol/finite/instance.h"

typedef struct Move {
  const Action *action; /* NULL for a state that nothing is said to lead to */
  const Element *cells; /* the state before it, and its choices */
  const Element *state; /* after it */
} Move;

/* A run that ends in a state where `violated` is false. It lives in the attempt's arena. */
typedef struct Run {
  const Instance *instance;
  LIST(Move) moves;
  const Property *violated;
  bool is_shortest; /* of all such runs of its instance */
} Run;

/* Searches breadth first for a violation. It starts from the first state `origin`, or if that is
 * NULL from all first states; from a sample, if they are too many. NULL if it finds none. */
Run *runs_search(Attempt *attempt, const Instance *instance, const Element *origin,
                 uint64_t most_work);

typedef struct Walk {
  const Instance *instance;
  const Element *origin;
  bool is_reachable; /* `origin` is a first state */
  uint32_t tries;    /* of an action, in all */
  uint32_t most_states;
} Walk;

/* Takes random steps, and now and then returns to the origin. Adds each new state, the origin
 * included, to `states` as GBytes. Returns a run if it meets a violation, and else NULL. */
Run *runs_walk(Attempt *attempt, Walk walk, GPtrArray *states);
