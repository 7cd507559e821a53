/* carried_resource.h: resources that stay open from one round of a loop to the next.
 *
 * A holder is a variable or a field that holds one. Each round starts with a token for what the
 * holder holds, and may end with one there. */
#pragma once

#include "prover/engine/loop/guess.h"

typedef struct Carried {
  Probe probe;
  Resource first; /* the resource that it was first seen to hold */
} Carried;

typedef LIST(Carried) CarriedList;

/* Adds to `head` the tokens of the holders. The loop began in `entry`, at `clock`. */
State carried_bring(Proof *proof, CarriedList carried, State entry, State head, Integer clock);

/* Takes from `end` the tokens that the next round will start with. */
State carried_take(Proof *proof, CarriedList carried, State end);

/* Adds a holder for each resource of `end`, from `first` on, that has none and plainly should.
 * False if there is none to add. */
bool carried_find(Proof *proof, CarriedList *carried, const Guesses *guesses, State end,
                  uint32_t first, Integer clock);
