/* sifting.h: finds the invariant that a proof of a method may assume.
 *
 * It starts from all candidates, and drops those that some entry may hand to the client broken, on
 * a return, a throw or a callback, until none is left to drop. */
#pragma once

#include "prover/audit/invariant/clause.h"

typedef struct Sifter Sifter;

/* It lives in `arena`, and remembers what it has found. */
Sifter *sifter_new(Arena *arena);

/* For the classes whose fields the plan's method can read, and the plan's width of references. */
const Invariant *sifter_invariant(Sifter *sifter, RunPlan plan, uint64_t *work);
