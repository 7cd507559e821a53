/* opaque.h: the constraints of code that is known by a contract, read off its generic signature.
 *
 * By parametricity, the library can give out as a `T` only what it was given as a `T`. An object
 * that it makes is a *view*, whose type arguments are tied to the type variables of the call. What
 * it is given under another type, it holds as far as retention.h allows. */
#pragma once

#include "prover/analysis/flow/activation.h"

/* `receiver` is NULL if `target` is static. */
void opaque_call(TypeFlow *flow, CallSite *site, const Method *target, Object *receiver);

/* Sets up what follows from adding an object to `flow->lent` or `flow->stored`. */
void opaque_prepare(TypeFlow *flow);

/* If the method overrides a query of the library's such as `equals`, its arguments may be any
 * objects that the library stores. */
void opaque_offer_peers(TypeFlow *flow, Activation *activation);
