/* step.h: the states that an action leads to in a finite instance.
 *
 * A cell gets a value only when the guard or an update reads it, and the search backtracks over
 * those values. So one search finds arguments, arbitrary values, and models of the axioms. */
#pragma once

#include "prover/protocol/finite/instance.h"

/* `cells` has the state before and the choices, of which those never read are ELEMENT_UNKNOWN.
 * Returns whether to look for more. */
typedef bool StepVisitor(void *context, const Element *cells, const Element *next);

typedef struct Stepping {
  const Instance *instance;
  const Action *action;
  const Element *state; /* for `start` it may have unknown cells, or be NULL if all are */
  bool is_random;       /* tries values in random order */
  bool is_partial;      /* only satisfies the guard, and visits the state that does */
  uint64_t most_work;
  StepVisitor *visit;
  void *context;
} Stepping;

/* Returns whether it has visited every step. */
bool step_each(Attempt *attempt, Stepping stepping);

/* Takes some step. Fills `next`, and `cells` as for a visitor unless that is NULL. False if none is
 * found. */
bool step_randomly(Attempt *attempt, const Instance *instance, const Action *action,
                   const Element *state, Element *cells, Element *next);

/* Gives values to unknown cells of `state` so that the action's guard holds and no axiom is plainly
 * false. Leaves `state` as it is if it finds none. */
void step_enable(Attempt *attempt, const Instance *instance, const Action *action, Element *state);

/* Fills `next` with the state after the step whose `cells` are all known. */
void step_apply(Attempt *attempt, const Instance *instance, const Action *action,
                const Element *cells, Element *next);
