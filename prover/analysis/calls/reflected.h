/* reflected.h: the given constructors, methods and initialisers that a call runs by reflection.
 *
 * A `Constructor`, a `Method` or a method handle is traced back to its look-up. That narrows the
 * members by a class literal and by a constant name. What cannot be traced may be any member that
 * fits the receiver. */
#pragma once

#include "prover/analysis/analysis.h"

/* `call` stands in the body of `caller`. The result lives in the analysis, and is NULL if the call
 * runs no given code that way. */
const MethodList *reflected_by(Analysis *analysis, const Method *caller, const Expr *call);
