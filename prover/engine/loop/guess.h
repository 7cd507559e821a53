/* guess.h: routine loop invariants: counters, index bounds, non-null variables, class
 * invariants and the method's precondition.
 *
 * Guesses come from templates and from the comparisons that the loop makes. Those that hold
 * on entry and that together survive a round are invariant. */
#pragma once

#include "prover/engine/loop/written.h"
#include "prover/engine/rule/exec.h"

/* A variable, or else a field of one object, that the loop changes. */
typedef struct Probe {
  const Variable *variable;
  Place place;
} Probe;

const Term *probe_value(Proof *proof, Probe probe, State state);

/* A term over the probes' values at the loop's head, or else a formula. */
typedef struct Guess {
  const Term *term;
  const Formula *formula;
  const Term *self; /* the formula's `this` */
} Guess;

typedef struct Guesses {
  const Frame *frame;
  State head;
  LIST(Probe) probes;
  TermList head_values;
  LIST(Guess) all;
} Guesses;

/* The guesses that hold in `entry`. The loop made the proof's comparisons from `first` on. */
Guesses guesses_make(Proof *proof, const Frame *frame, const Expr *body, State entry, State head,
                     VariableList assigned, const Written *written, uint32_t first);

/* Adds to `state` that all guesses held at the head. */
State guesses_assume(Proof *proof, const Guesses *guesses, State state);

/* Drops the guesses that may not hold in `state`. False if none is dropped. */
bool guesses_filter(Proof *proof, Guesses *guesses, State state);
