/* vector_problem.h: deciding facts exactly, by bits, in a solver of their own. */
#pragma once

#include "prover/solver/z3/model.h"

/* If the facts are satisfiable, overrides `model` with the values found. */
Outcome vector_problem_check(Session *session, TermList facts, unsigned limit, Model *model);
