/* solver.h: the only door to Z3.
 *
 * A SolverContext lasts as long as its process, and must not be used on both sides
 * of a fork. A Solver serves one proof, borrows its terms and starts Z3 on first
 * need. Each question names its path, and the solver keeps asserted whatever
 * prefix the last question shared.
 *
 * Limits count solver work, so answers repeat; wall time is only a backstop. */
#pragma once

#include "prover/term/path.h"

typedef struct SolverContext SolverContext;
typedef struct Solver Solver;

typedef enum {
  ANSWER_PROVED,
  ANSWER_REFUTED, /* there is a countermodel */
  /* The search ended, within its limits, without a proof. There is a candidate
   * countermodel, which may break a quantified fact. */
  ANSWER_UNPROVED,
  ANSWER_UNKNOWN, /* a limit was reached */
} Answer;

typedef enum {
  EFFORT_QUICK, /* for a question that only guides a search or prunes a path */
  EFFORT_FULL,  /* for an obligation: tries harder, and in more than one way */
} Effort;

/* What the solvers of one context may spend, and what they have spent. */
typedef struct SolverMeter {
  double work_factor; /* multiplies each limit on work; 1 at first */
  double seconds;     /* of CPU time in Z3: its checks, and making and freeing its contexts */
  unsigned timeouts;  /* checks that wall time stopped, whose answers may not repeat */
} SolverMeter;

SolverContext *solver_context_new(void);
void solver_context_free(SolverContext *context);
SolverMeter *solver_context_meter(SolverContext *context);

Solver *solver_new(SolverContext *context, TermTable *table);
void solver_free(Solver *solver);

/* A frugal solver never starts Z3, so it knows no quantifier and no product beyond its lemmas. */
void solver_set_frugal(Solver *solver, bool is_frugal);

/* From now on a frugal solver has no model to give, which spares it a second search. */
void solver_forgo_models(Solver *solver);

/* Does `path` entail the boolean `goal`? Only ANSWER_PROVED discharges an obligation. */
[[nodiscard]] Answer solver_prove(Solver *solver, const Path *path, const Term *goal,
                                  Effort effort);

/* Is `goal` proved with EFFORT_QUICK? This may come from memory, and leaves no model. */
[[nodiscard]] bool solver_knows(Solver *solver, const Path *path, const Term *goal);

/* Is `goal` proved with no quantifier, and so without Z3? */
[[nodiscard]] bool solver_knows_at_a_glance(Solver *solver, const Path *path, const Term *goal);

/* Replaces by NULL each of `goals` that is not proved with EFFORT_QUICK. One countermodel rules out
 * many at once. */
void solver_drop_unproved(Solver *solver, const Path *path, TermList goals);

/* The constant that `term` has in the countermodel of the last `solver_prove`, which
 * answered ANSWER_REFUTED or ANSWER_UNPROVED. NULL if it has none, as for a sequence. */
const Term *solver_model_value(Solver *solver, const Term *term);

/* Adds a fact that holds on every path, such as the definition of a symbol. */
void solver_add_axiom(Solver *solver, const Term *fact);

/* The work done for this proof: the steps of the intervals and of the ground solver, and Z3's
 * units. All of them repeat. */
uint64_t solver_work(const Solver *solver);

/* Counts small steps that went into making questions, such as a walk back through the memory. */
void solver_count_steps(Solver *solver, uint64_t steps);

/* Has this proof used up the work that one proof may take? All further answers that
 * are not trivial are then ANSWER_UNKNOWN. */
bool solver_is_exhausted(const Solver *solver);
