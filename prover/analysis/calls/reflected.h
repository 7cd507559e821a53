/* reflected.h: the given constructors, methods and initialisers that a call runs by reflection.
 *
 * A `Constructor`, a `Method` or a method handle is traced back to its look-up. That narrows the
 * members by a class literal and by a constant name. What cannot be traced may be any member that
 * fits the receiver. Serialisation runs the hooks of any serialisable class. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct Reflected {
  MethodList members;
  bool may_open; /* it may run a member of the JDK that opens a file or a connection */
} Reflected;

/* `call` stands in the body of `caller`. The result lives in the analysis, and is NULL unless the
 * call is one that runs members by reflection. */
const Reflected *reflected_by(Analysis *analysis, const Method *caller, const Expr *call);
