/* watchdog.h: the wall-clock backstop for a search that does not count its work.
 *
 * One thread looks at the clock once a second, so a check costs it nothing; Z3's own
 * timeout would wake a thread for each. The thread starts when first armed, and does not
 * survive a fork. */
#pragma once

#include <stdbool.h>
#include <z3.h>

typedef struct Watchdog Watchdog;

Watchdog *watchdog_new(void);
void watchdog_free(Watchdog *watchdog);

/* Interrupts `solver` after `seconds`, unless disarmed by then. */
void watchdog_arm(Watchdog *watchdog, Z3_context z3, Z3_solver solver, unsigned seconds);

/* Returns whether it interrupted. */
bool watchdog_disarm(Watchdog *watchdog);
