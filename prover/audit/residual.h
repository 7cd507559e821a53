/* residual.h: the `requires` that would make a method sound.
 *
 * Candidates come from its accesses, in terms of its parameters and fields. A set of them counts
 * only if the proof goes through under it, and is then cut down for as long as it still does. */
#pragma once

#include "prover/audit/run.h"

typedef struct ResidualConstraints {
  bool suffice;
  TextList clauses; /* as a contract spells them */
  bool reads_width;
} ResidualConstraints;

ResidualConstraints residual_constraints(RunPlan plan, Arena *arena, uint64_t *work);
