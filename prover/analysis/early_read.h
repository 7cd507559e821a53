/* early_read.h: the final fields that code can read before their initialisers have run.
 *
 * A superclass's constructor may call an override, and an earlier initialiser may call a method of
 * the object. Either finds the field still null. So does any code that meets an object
 * whose constructor has published it and then thrown. */
#pragma once

#include "prover/analysis/analysis.h"

/* Does `new` initialise the final `field`, before any seen code can read it? */
bool early_read_is_excluded(Analysis *analysis, const Field *field);
