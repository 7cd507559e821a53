/* class_use.h: the rule for a use of a class, which may be the first and so run its initialiser.
 *
 * An initialiser is an entry, with a verdict of its own. So to the code that sets it off, it does
 * no more than a client could. */
#pragma once

#include "prover/audit/run.h"

/* Returns the state in which `expr` starts. Those in which the initialiser fails go to `out`. */
State audit_class_use(Run *run, const Frame *frame, State state, const Expr *expr, StateList *out);
