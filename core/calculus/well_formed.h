/* well_formed.h: checks a method's body against the rules of expr.h.
 *
 * In a well-formed body
 *   - each variable is used within its scope, and has a slot of its own;
 *   - operands have the kinds that their place demands, except that a byte, a
 *     short or a char may stand for an int;
 *   - a call has an argument for each parameter;
 *   - each jump is caught with a value that its handler can bind, except `ret#v`
 *     with the method's own result;
 *   - a formula is evaluated only in ghost code.
 *
 * A violation is our own bug, never the user's. The program need not be sealed. */
#pragma once

#include "core/calculus/expr.h"

/* NULL if the method has no body or a well-formed one; else the first violation. */
[[nodiscard]] const char *well_formed_check(Arena *arena, const Method *method);
