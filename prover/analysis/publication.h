/* publication.h: follows the `this` of a constructor, to see whether it outlives a failure.
 *
 * A *holder* is a variable that may refer to the object, or to a new one that leads to it, such as
 * a lambda or an inner object. The object is *published* once a holder is stored in anything else,
 * thrown, or given to code that may keep it. There is no regard to paths or callers. */
#pragma once

#include "prover/analysis/analysis.h"

/* May `constructor` publish its object before it has assigned `field`? */
bool publication_precedes(Analysis *analysis, const Method *constructor, const Field *field);
