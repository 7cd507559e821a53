/* callbacks.h: the translation of `calls` and `retains`, which say what code without a source does
 * with the objects that it is given. They speak of a whole method, whichever case they stand in,
 * and several of a kind add up. */
#pragma once

#include "front/lower/lowering.h"

/* Sets `method->callbacks` from the clauses of `symbol`, which has been attributed. */
void lower_callbacks(Lowering *lowering, MethodSymbol *symbol, Method *method);

/* A method with no source and no contract of its own takes those of the methods that it overrides.
 * This gives each such method their `calls`, `retains`, `adds` and `replaces` too, where it states
 * none. It is called once all methods are translated. */
void inherit_callbacks(Lowering *lowering);
