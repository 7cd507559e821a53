/* resources.h: the types and the steps of code that have to do with resources. */
#pragma once

#include "prover/analysis/analysis.h"

/* Must an object of this type be closed? */
bool resources_is_type(const Analysis *analysis, Type type);

/* May the call hand on a resource that erasure hides, as a `Supplier<Reader>` does? The library's
 * containers only give back what they were given. */
bool resources_is_hidden_by(const Analysis *analysis, const Expr *call);

typedef enum {
  RESOURCE_USE_NONE,
  RESOURCE_USE_RELEASES, /* at most; so it cannot begin a leak */
  RESOURCE_USE_ACQUIRES, /* or changes a count */
} ResourceUse;

/* What this one step of `method` does by itself, whatever the code that it calls may do. */
ResourceUse resources_use_of(Analysis *analysis, const Method *method, const Expr *expr);
