/* conjecture.h: candidate invariants from small runs on the interpreter.
 *
 * Runs suggest what no template can guess: a resting value, a constant bound, a linear equation,
 * and the exact class of an object. They also refute most templates more cheaply than the solver.
 * They prove nothing. */
#pragma once

#include "prover/analysis/writers.h"
#include "prover/engine/verifier.h"

/* Those of `templates` that no run refutes, and then what the runs suggest. */
FormulaList conjecture_revise(Verifier *verifier, const Class *class, const Writers *writers,
                              FormulaList templates);
