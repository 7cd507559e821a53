/* clock.h: vector clocks, and their normal form in a state's hash.
 *
 * Each thread stamps its events 1, 2, 3 and so on. A clock stands for a set of events: of each
 * thread, those up to some stamp. */
#pragma once

#include "prover/explore/state/hasher.h"

typedef struct Clock {
  uint32_t of[STATE_MOST_THREADS];
} Clock;

static inline void clock_join(Clock *clock, const Clock *other) {
  for (int thread = 0; thread < STATE_MOST_THREADS; thread++)
    clock->of[thread] = MAX(clock->of[thread], other->of[thread]);
}

/* The stamps with which some clock may yet be compared. Two clocks that have the same ones of
 * these are alike, so a hash takes in ranks among them, and never the stamps themselves. */
typedef struct Ranking {
  Arena *arena;
  StateHasher *hasher;
  LIST(uint32_t) stamps[STATE_MOST_THREADS]; /* ascending */
} Ranking;

void ranking_start(Ranking *ranking, StateHasher *hasher);

/* The stamp 0 is that of no event, and is passed over. */
void ranking_note(Ranking *ranking, uint32_t thread, uint32_t stamp);

/* How many of the thread's noted stamps are at most `stamp`. */
uint32_t ranking_rank(const Ranking *ranking, uint32_t thread, uint32_t stamp);

/* Adds the ranks of `clock` to `key`. Returns whether any is above 0. */
bool ranking_add_clock(const Ranking *ranking, StateKey *key, const Clock *clock);
