/* interrupts.h: puts off Ctrl-C, and the other polite ways to end a process, while a file is being
 * replaced. Its draft would else be left behind. */
#pragma once

#include <signal.h>

/* Returns what to give to `interrupts_release`, where a signal that came meanwhile takes effect. */
sigset_t interrupts_hold(void);
void interrupts_release(sigset_t before);
