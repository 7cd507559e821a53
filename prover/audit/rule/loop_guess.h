/* loop_guess.h: candidates for the invariant of a loop that walks over memory.
 *
 * They are those that are written, and what one run of the body suggests: that counters move by
 * their strides and together, that they pass what they are compared with by at most a stride, that
 * offsets stay in their arrays and blocks, and that the bytes behind an offset are written. */
#pragma once

#include "prover/audit/run.h"
#include "prover/engine/state/epoch.h"

/* A run of the body from `head`, of which nothing was guessed. */
typedef struct LoopSurvey {
  const Frame *frame;
  const LoopContract *contract; /* or NULL */
  State entry;
  State head;
  StateList ends;
  Epoch epoch;
  VariableList assigned;
  RegionList written;
  bool changes_blocks;
  uint32_t first_comparison; /* the run made those of the proof from here on */
  uint32_t first_obligation;
} LoopSurvey;

typedef struct LoopGuesses LoopGuesses;

/* Those that hold on entry. */
LoopGuesses *loop_guesses_make(Run *run, const LoopSurvey *survey);

/* The head, with the guesses. */
State loop_guesses_assume(LoopGuesses *guesses);

/* Drops those that may not hold in one of `states`. False if none is dropped. */
bool loop_guesses_filter(LoopGuesses *guesses, StateList states);

/* `term` as if its `int` and `long` arithmetic never wrapped. */
const Term *term_without_wrapping(TermTable *terms, const Term *term);
