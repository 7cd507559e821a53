/* equation.h: candidate invariants such as `total == left + right`, from observed states. */
#pragma once

#include "prover/infer/invariant/observation.h"

/* The short linear equations between integer fields and array lengths that hold in all states. Each
 * is followed by its weaker form that allows for overflow, if it has one. They live in `arena`. */
FormulaList equation_candidates(Arena *arena, Arena *scratch, const Observation *observation);
