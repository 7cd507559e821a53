/* lending.h: the library's calls of the overrides of the objects that it is given.
 *
 * The parameters and the result of each override are tied to the object's ports. A parameter with
 * no type variable, as that of `equals`, gets the *peers*: all objects that the library stores. */
#pragma once

#include "prover/analysis/flow/activation.h"

/* Sets up what follows from adding an object to `flow->lent` or `flow->stored`. */
void lending_prepare(TypeFlow *flow);

/* Outside enters `activation`. If that overrides a query, the library may do so with peers. */
void lending_enter(TypeFlow *flow, Activation *activation);

void lending_offer_peers(TypeFlow *flow, Node *parameter);
