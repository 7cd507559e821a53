/* checked.h: runs the memory operations of `Unsafe`, and stops at the first that is not safe. */
#pragma once

#include "core/machine/machine.h"

/* A Native, for the operation that the machine is calling. */
Value unsafe_run(Machine *machine, const Value *arguments);

int64_t unsafe_field_offset(const Field *field);

/* Does a field or an element start at `offset` in `base`? If so, sets `location`. */
bool unsafe_locate(const Machine *machine, Object *base, int64_t offset, Address *location);
