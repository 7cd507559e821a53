/* variation.h: finds an initialiser that may fail in some states and not in others.
 *
 * A dry run sees one state only. So this follows the values that can be different on a JVM, with
 * no regard to paths or callers, and asks whether one of them can decide a failure. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct InitialiserCode {
  const Class *class;
  MethodList bodies;   /* its initialiser, and all the given code that this may run */
  GHashTable *foreign; /* the variables that may hold an object of another class's static state */
} InitialiserCode;

bool variation_may_fail(Analysis *analysis, InitialiserCode code);
