/* difference.h: the locations in which one memory may differ from an earlier one. */
#pragma once

#include "prover/engine/state/state.h"

/* `place` is any one location of `region`. If a change has no bound on the fields that it
 * touches, the verifier's unnamed field stands for them. */
typedef struct Difference {
  Region region;
  Place place;
  const Term *before;
  const Term *after;
  const Term *condition;  /* the location existed, and its two values differ */
  const Footprint *cause; /* of the havoc that it was found in, or NULL */
} Difference;

typedef LIST(Difference) DifferenceList;

/* The earlier memory, and the objects that count. */
typedef struct Baseline {
  const Memory *memory;
  Integer clock;
} Baseline;

/* If no condition holds, `memory` agrees with the baseline on all objects up to its clock. */
DifferenceList differences_from(Proof *proof, const Memory *memory, Baseline baseline);

/* Their regions and causes alone, with no memory read yet. */
DifferenceList differences_outlined(Proof *proof, const Memory *memory, Baseline baseline);

/* `region` must name a field. */
Difference difference_within(Proof *proof, const Memory *memory, Baseline baseline, Region region);

/* Any one location of `region`, in an object up to `clock`; `exists` says when there is one. */
Place difference_any_place(Proof *proof, Region region, Integer clock, const Term **exists);
