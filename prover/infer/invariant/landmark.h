/* landmark.h: the constants that a class's code relates to each of its fields.
 *
 * A run of a few calls seldom reaches a bound such as `level <= 100`, so bounds are taken from the
 * code, and runs only choose among them. */
#pragma once

#include "core/calculus/program.h"

typedef LIST(int64_t) IntegerList;

/* The small integers that one of `methods` stores in `field`, or compares, limits or reduces by
 * a value that comes from the field or goes to it. Each is listed once. */
IntegerList landmarks_of(Arena *arena, MethodList methods, const Field *field);
