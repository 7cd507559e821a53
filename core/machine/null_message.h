/* null_message.h: the JVM's account of a NullPointerException.
 *
 * Like the JVM, it reads the code around the failed check. It names a local as
 * the JVM does for a class that was compiled with `javac -g`. */
#pragma once

#include "core/machine/routine.h"

/* What could not be done, and why, for the fault at instruction `at`; NULL if the check guards
 * no access. */
const char *null_message(Arena *arena, const Routine *routine, uint32_t at);
