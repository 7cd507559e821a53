/* opaque.h: the constraints of a call whose code we do not read, from its generic signature. What
 * it is given under another type than a variable, it holds as far as retention.h allows. */
#pragma once

#include "prover/analysis/flow/graph.h"

/* `receiver` is NULL if `target` is static. */
void opaque_call(TypeFlow *flow, CallSite *site, const Method *target, Object *receiver);
