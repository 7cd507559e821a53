/* swallowing.h: calls that may return after an exception has cut a change short.
 *
 * An inferred invariant survives the normal exits of the methods that assign its fields. A caller
 * of those may catch what they throw, and so return with the invariant broken. */
#pragma once

#include "prover/analysis/analysis.h"

typedef enum {
  SWALLOWING_NONE,
  SWALLOWING_SEEN,    /* a handler may end an exception from a call that assigns the fields */
  SWALLOWING_UNKNOWN, /* the call may write anything, so there is no telling where to look */
} Swallowing;

/* Of a virtual call of `method`, as to the fields that `class` declares. */
Swallowing swallowing_of(Analysis *analysis, const Method *method, const Class *class);
