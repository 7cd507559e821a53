/* dry_run.h: finds an initialiser that cannot finish, by running it on the interpreter.
 *
 * No contract says that `Integer.parseInt("eighty")` always throws, but an initialiser has no
 * inputs, so one run shows it. A statement that needs unknown code or the machine's surroundings
 * is passed over, as is each later one that reads what it may have set. The initialiser then
 * still fails if no path leads to its end. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct DryRun {
  bool fails;
  ClassList needed; /* the classes that it has used where no handler would catch their failure */
} DryRun;

/* Runs the initialisers of `earlier`, which have code, and then that of `class`. The result lives
 * in the arena of `analysis`. */
DryRun dry_run(Analysis *analysis, const Class *class, ClassList earlier);
