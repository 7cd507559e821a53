/* solver_state.h: what the stages of the solver share. */
#pragma once

#include "prover/logic/solver.h"
#include "prover/logic/solver/facts.h"
#include "prover/logic/solver/model.h"
#include "prover/logic/solver/problem.h"

#include <glib.h>

/* In Z3's resource units. */
enum {
  QUICK_LIMIT = 100000,
  LINEAR_LIMIT = 1000000,
  GUESSING_LIMIT = 200000,
  FRESH_LIMIT = 5000000,
  VECTOR_LIMIT = 20000000,
  PROOF_LIMIT = 50000000,
};

enum {
  ABSTRACTED_THEORIES = THEORY_NONLINEAR | THEORY_BITS | THEORY_FLOATS,
  INEXACT_THEORIES = ABSTRACTED_THEORIES | THEORY_QUANTIFIERS | THEORY_SUMS | THEORY_SEQUENCES,
};

struct Solver {
  SolverContext *context;
  TermTable *table;
  TermList axioms;
  GHashTable *remembered;
  Facts *facts;
  Cursor facts_cursor;
  Session *session; /* NULL, like all below, until Z3 is needed */
  Encoding *linear;
  Encoding *nonlinear;
  Problem *problem;
  Cursor problem_cursor;
  Model *model; /* of the last `solver_prove` */
};

/* Takes over `model`, which may be NULL. */
void solver_set_model(Solver *solver, Model *model);

/* Those of the path, the axioms and the denied goal. */
TheorySet solver_theories(const Solver *solver, const Path *path, const Term *denial);
