/* optimize.h: rewrites a body into a simpler one with the same outcomes and effects.
 *
 * The passes fold constants, drop handlers that no flow can reach, resolve a
 * raise against its nearest handler, and fuse nested handlers. Code that is kept
 * keeps its span, its statement marks and its annotations. The program need not
 * be sealed. Unless NDEBUG is defined, a pass that makes a well-formed body
 * ill-formed aborts the run. */
#pragma once

#include "core/calculus/expr.h"

/* Replaces the method's body, if it has one. New nodes go to `arena`, which must
 * live as long as the method. */
void optimize_method(Arena *arena, Method *method);

/* Optimises every method of the program. */
void optimize_program(Program *program);
