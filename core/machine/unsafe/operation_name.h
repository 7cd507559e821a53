/* operation_name.h: tells the memory operations of `Unsafe` where only a name is known, as in a
 * class file or a reflective look-up. */
#pragma once

#include <stdbool.h>

bool unsafe_may_name_operation(const char *name);
