/* session.h: the Z3 context of one proof, and the limits on its work.
 *
 * Z3's heuristics depend on all that a context has seen, so a proof that shared one
 * would depend on the proofs before it. Z3 terms live as long as the session. */
#pragma once

#include "prover/solver/solver.h"
#include "prover/solver/z3/watchdog.h"
#include "prover/term/term.h"

#include <z3.h>

typedef struct Session {
  TermTable *table;
  Z3_context z3;
  Watchdog *watchdog;
  SolverMeter *meter;
  uint64_t work;     /* in Z3's resource units */
  unsigned limit;    /* the one that the context is set to */
  unsigned timeouts; /* checks that the watchdog had to stop */
} Session;

typedef enum {
  OUTCOME_UNSATISFIABLE,
  OUTCOME_SATISFIABLE,
  OUTCOME_CANDIDATE, /* satisfiable, but for instances of quantifiers that were not tried */
  OUTCOME_LIMIT,
} Outcome;

/* With a model, which the receiver releases, unless unsatisfiable or at a limit. */
typedef struct Check {
  Outcome outcome;
  Z3_model model;
} Check;

Session *session_new(TermTable *table, Watchdog *watchdog, SolverMeter *meter);
void session_free(Session *session);

/* Gives up after `limit` units of work, times the meter's factor. */
Check session_check(Session *session, Z3_solver solver, unsigned limit, bool wants_model);

/* The same, with `count` literals taken as true for this check alone. */
Check session_check_assuming(Session *session, Z3_solver solver, const Z3_ast *literals,
                             unsigned count, unsigned limit, bool wants_model);

/* The value of `expression` in `model`, or NULL if Z3 cannot tell. */
Z3_ast session_evaluate(Session *session, Z3_model model, Z3_ast expression);

Z3_ast session_numeral(Session *session, Integer value, Z3_sort sort);

/* Reads `true`, `false` or a numeral. False for anything else, or a number too large. */
bool session_read(Session *session, Z3_ast value, Integer *number);
