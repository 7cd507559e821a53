/* sampling.h: a search for a model among edge values, where most faults with floats lie.
 * It takes milliseconds where a search bit by bit can take all of its limit. */
#pragma once

#include "prover/solver/z3/model.h"

/* Gives the float inputs of `facts` one seeded choice of values after another. True if
 * `model` then fits exactly; if not, it is as it was. */
bool sample_floats(TermTable *table, TermList facts, Model *model);
