/* compiled_statements.h: finds the statements of an initialiser that was translated from bytecode.
 *
 * Its code is one block, in which any step may read a variable of an earlier one. A statement ends
 * where a static field is assigned and no variable is live, so each can be run by itself. */
#pragma once

#include "core/calculus/expr.h"

/* Blocks that, in this order, do what `body` does. Only the last may return. */
ExprList compiled_statements_of(Arena *arena, const Expr *body);
