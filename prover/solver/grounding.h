/* grounding.h: the stage at which the ground solver is asked.
 *
 * In a build with SURETY_AUDIT, Z3 checks each of its proofs, and a model ends the process. */
#pragma once

#include "prover/solver/solver_state.h"

/* The limit of `question` is set here. */
GroundOutcome grounding_check(Solver *solver, GroundQuestion question, Effort effort);

/* A model of a question that was satisfiable, made afresh so that its numbers are small and it
 * meets all axioms. NULL if none is found. */
Model *grounding_model(Solver *solver, const Path *path, const Term *denial);

void grounding_free(Solver *solver);
