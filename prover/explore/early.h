/* early.h: finds out whether it matters that a simulation initialises classes early.
 *
 * Java runs an initialiser at the first use of its class, which may be in the middle of a call. The
 * two agree unless the initialiser and other code conflict on memory that was there before it. */
#pragma once

#include "core/machine/machine.h"

/* A zeroed one is empty. */
typedef struct EarlyAccesses {
  GHashTable *reads; /* a cell to the Class whose initialiser has used it; NULL while empty */
  GHashTable *writes;
  bool is_on_time; /* the initialiser that is running comes before all other code in Java too */
} EarlyAccesses;

void early_close(EarlyAccesses *early);

/* Takes in an access that is made while a class is initialised. */
void early_note(EarlyAccesses *early, const Machine *machine, const SharedAccess *access);

/* For any other access. If it conflicts with one of those, stops the machine and returns false. */
[[nodiscard]] bool early_admits(const EarlyAccesses *early, Machine *machine,
                                const SharedAccess *access);
