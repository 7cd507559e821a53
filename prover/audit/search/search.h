/* search.h: bounded model checking for a violation in one method.
 *
 * The client makes its objects, takes a few steps, and calls the method, with loops unrolled. The
 * bounds grow until a violation is found or the work is spent. */
#pragma once

#include "prover/audit/replayer.h"
#include "prover/audit/run.h"

/* A violation that is sure, by a run or by an exact path. */
typedef struct Shown {
  Finding finding;
  const Expr *call;
  bool is_small; /* as its scenario is */
} Shown;

typedef LIST(Shown) ShownList;

/* Looks only at the calls in `doubted`, and finds of each kind at most one violation that needs
 * extreme numbers and one that does not. */
ShownList search_violations(RunPlan plan, Arena *arena, ExprList doubted, Replayer replayer,
                            uint64_t *work);
