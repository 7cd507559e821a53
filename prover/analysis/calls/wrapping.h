/* wrapping.h: the given objects that unknown code may have put a wrapper of its own around. */
#pragma once

#include "prover/analysis/analysis.h"

/* The classes of the objects that seen code gives to unknown code which makes or returns something
 * that may be an `interface`. */
ClassList wrapping_classes_behind(Analysis *analysis, const Class *interface);
