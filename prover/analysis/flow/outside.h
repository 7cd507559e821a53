/* outside.h: what the code that we do not see can do to the program. */
#pragma once

#include "prover/analysis/flow/graph.h"

/* Sets up what follows from exposing, escaping, spilling and reflection, and enters the program by
 * all that outside can name. */
void outside_enter_program(TypeFlow *flow);

/* Every method is also proved by itself, from any state. So each that nothing calls is entered, and
 * each parameter and field that nothing reaches is given arbitrary objects. */
void outside_enter_the_rest(TypeFlow *flow);

/* Adds an object from outside, and the instances of the hidden classes that fit. */
void outside_add_arbitrary(TypeFlow *flow, Node *node);
