/* accepted_call.h: the calls of the library that surely make an object, though the interpreter
 * cannot run them.
 *
 * The contract of `Pattern.compile` lets it refuse any text. This knows some texts that it takes,
 * and likewise for the other constants that initialisers often make. It is never complete: a call
 * that it does not know may throw. */
#pragma once

#include "core/machine/memory/world.h"
#include "prover/analysis/analysis.h"

/* Does `method` return an object, and run no given code, when `caller` calls it with `arguments`?
 */
bool accepted_call_returns(Analysis *analysis, const World *world, const Class *caller,
                           const Method *method, const Value *arguments);

/* Is it a constructor or a static method of the JDK that is told nothing, and declares no
 * exception? Then the given code cannot make it fail. */
bool accepted_call_has_no_input(const Method *method);
