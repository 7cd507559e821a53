/* float_text.h: floats in decimal, as Java 17 writes them.
 *
 * That is mostly, but not always, the shortest decimal that reads back as the
 * same value: `(float) Integer.MAX_VALUE` is `2.14748365E9`. */
#pragma once

#include "core/calculus/type.h"

/* What `Float.toString` or `Double.toString` gives, as `kind` says. */
const char *float_to_text(Arena *arena, TypeKind kind, double value);
