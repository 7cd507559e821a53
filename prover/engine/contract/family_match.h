/* family_match.h: finding, in a state, what a `\forall*` of an assertion owns.
 *
 * It comes from the state's families, and from single chunks, which are thereby put back. */
#pragma once

#include "prover/engine/state/family.h"

/* One case of a state, less the families that have been `taken` from it. */
typedef struct FamilyMatch {
  State state;
  ChunkList taken;
} FamilyMatch;

typedef LIST(FamilyMatch) FamilyMatchList;

typedef struct FamilyMatching {
  Answer answer;
  FamilyMatchList matches; /* if proved: cases that cover the state */
  /* Otherwise: the family that was not found, in which case, and why. */
  const Family *missing;
  State stuck;
  const Term *goal; /* what did not follow, if the solver's model is about that; or NULL */
  const char *reason;
} FamilyMatching;

FamilyMatching families_match(Proof *proof, State state, FamilyList wanted);

/* Cases that cover `state`, in which the members of families that `wanted` needs are taken out. */
StateList families_take_out_for(Proof *proof, State state, ChunkList wanted);
