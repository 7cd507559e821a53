/* written.h: what a loop or a statement writes, in terms of the state before it.
 *
 * It is found by running the code and widening until all that may differ is covered. The
 * widening is only a guess at good regions: the proof is the last run, which needs none. */
#pragma once

#include "prover/engine/guarantee/difference.h"
#include "prover/engine/state/epoch.h"

typedef struct Written {
  Epoch epoch;      /* of the code's start */
  RegionList hints; /* what the method may assign: likely bounds for scattered writes */
  RegionList regions;
  RegionList spared; /* once a region is everything: what stays all the same */
  const Term *constructed;
  const Class *constructor;
} Written;

Footprint written_footprint(Proof *proof, const Written *written);

/* Widens to cover all in which `state` may differ from `base`. False if that needs no change. */
bool written_cover(Proof *proof, Written *written, State state, const Memory *base);
