/* search.h: draws scenarios until one shows a fault, shrinks it, writes it out, and runs that. */
#pragma once

#include "front/witness/bench.h"

/* A finding that wants a witness. */
typedef struct Goal {
  Finding *finding;
  /* It has a witness now; or it has none, and the witness of another goal shows the same loss. */
  bool is_met;
} Goal;

typedef LIST(Goal) GoalList;

/* Can one search serve both? */
bool search_can_share(const Finding *one, const Finding *other);

/* Gives the findings their witnesses, which live in `arena`. All must be able to share a search.
 * The interpreter steps that it takes are subtracted from `*steps_left`. */
void search_run(WitnessFinder *finder, Arena *arena, const Method *method, GoalList goals,
                uint64_t *steps_left);
