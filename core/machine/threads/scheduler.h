/* scheduler.h: runs the threads of a program in turn, on a schedule that is the same each time. */
#pragma once

#include "core/machine/machine.h"

/* Runs until the first thread has ended its call, which leaves the outcome in the machine. */
void scheduler_finish_call(Machine *machine);

/* Runs until only daemons are left. */
void scheduler_finish_threads(Machine *machine);
