/* assigned_value.h: what an initialiser gives a `static final` field, read off its code.
 *
 * A variable may have any value that is assigned to it, with no regard to paths. Calls are followed
 * into their bodies, or answered by their contracts. */
#pragma once

#include "prover/analysis/initialiser/initialiser.h"
#include "prover/analysis/initialiser/reach.h"

/* `reach` is that of the field's class. The result lives in the arena of `analysis`. */
InitialValue assigned_value_of(Analysis *analysis, const Reach *reach, const Field *field);
