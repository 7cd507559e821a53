/* callers.h: the methods that lead to one which a witness cannot call. */
#pragma once

#include "core/calculus/program.h"

typedef struct Caller {
  const Method *method;
  uint32_t distance; /* 1 for a direct one */
} Caller;

typedef LIST(Caller) CallerList;

/* The methods of the same file that call `callee`, or one that does, nearest first. Making an
 * object of a nested class counts as calling its methods, since it is usually handed on as a
 * callback. */
CallerList callers_of(Arena *arena, const Program *program, const Method *callee);
