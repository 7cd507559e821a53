/* atomic.h: the methods of the JDK that are one access each. The machine runs each such method
 * itself, whatever body it has. */
#pragma once

#include "core/machine/threads/access.h"

/* A Native, for the method that the machine is calling. */
Value atomic_run(Machine *machine, const Value *arguments);
