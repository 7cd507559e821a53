/* carrier.h: resources that stay open from one round of a loop to the next.
 *
 * A carrier is a variable or a field that holds one. Each round starts with a token for what the
 * carrier holds, and may end with one there. */
#pragma once

#include "prover/engine/exec/guess.h"

typedef struct Carrier {
  Probe probe;
  Resource first; /* the resource that it was first seen to hold */
} Carrier;

typedef LIST(Carrier) CarrierList;

/* Adds to `head` the tokens of the carriers. The loop began in `entry`, at `clock`. */
State carriers_bring(Proof *proof, CarrierList carriers, State entry, State head, Integer clock);

/* Takes from `end` the tokens that the next round will start with. */
State carriers_take(Proof *proof, CarrierList carriers, State end);

/* Adds a carrier for each resource of `end`, from `first` on, that has none and plainly should.
 * False if there is none to add. */
bool carriers_find(Proof *proof, CarrierList *carriers, const Guesses *guesses, State end,
                   uint32_t first, Integer clock);
