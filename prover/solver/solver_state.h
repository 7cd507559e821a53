/* solver_state.h: what the stages of the solver share. */
#pragma once

#include "prover/solver/intervals/facts.h"
#include "prover/solver/solver.h"
#include "prover/solver/z3/model.h"
#include "prover/solver/z3/problem.h"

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
  QUANTIFIED_THEORIES = THEORY_QUANTIFIERS | THEORY_SUMS | THEORY_SEQUENCES,
  INEXACT_THEORIES = ABSTRACTED_THEORIES | QUANTIFIED_THEORIES,
};

struct SolverContext {
  Watchdog *watchdog;
  SolverMeter meter;
};

struct Solver {
  SolverContext *context;
  TermTable *table;
  TermList axioms;
  GHashTable *remembered;
  Facts *facts;
  Cursor facts_cursor;
  uint64_t light_steps; /* of `solver_count_steps` */
  bool is_frugal;
  bool forgoes_models;
  Ground *ground;         /* NULL until it is needed */
  uint32_t ground_axioms; /* how many it has been told */
  Model *model;           /* of the last `solver_prove` */
  struct {
    const Path *path;
    const Term *denial;
  } unmodelled; /* the last question, if the ground solver has a model that nobody has asked for */
  struct {
    Session *session; /* NULL until a proof of the ground solver is audited */
    Encoding *encoding;
    Problem *problem;
    Cursor cursor;
    SolverMeter meter;
  } auditor;
  Session *session; /* NULL, like all below, until Z3 is needed */
  Encoding *linear;
  Encoding *nonlinear;
  Problem *problem;
  Cursor problem_cursor;
};

/* Takes over `model`, which may be NULL. */
void solver_set_model(Solver *solver, Model *model);

/* Those of the path, the axioms and the denied goal. */
TheorySet solver_theories(const Solver *solver, const Path *path, const Term *denial);
