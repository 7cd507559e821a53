/* null_message.h: the JVM's account of a NullPointerException. */
#pragma once

#include "core/interp/routine.h"

/* What could not be done, and why, for the fault at instruction `at`; NULL if the JVM gives no
 * message there. The caller frees it. */
char *null_message(const Routine *routine, uint32_t at);
