/* nonlinear.h: the stages for an obligation that linear arithmetic has not proved. */
#pragma once

#include "prover/solver/solver_state.h"

/* The solver's facts hold `path`, its problem also holds `denial`, and `check` is what came
 * of that. Leaves the best model found as the solver's. */
Answer nonlinear_decide(Solver *solver, const Path *path, const Term *denial, Check check);
