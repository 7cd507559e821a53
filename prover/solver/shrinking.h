/* shrinking.h: makes the numbers of a countermodel small, for the people who will read it. It asks
 * no solver: a trial counts only if every fact evaluates to true. */
#pragma once

#include "prover/solver/z3/model.h"

/* Moves the integers and floats of `model` towards zero, for as long as it fits `facts` exactly.
 * A model that cannot be evaluated stays as it is. */
void shrink_model(TermTable *table, TermList facts, Model *model);
