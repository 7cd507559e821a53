/* resource_pairs.h: the methods that a project names as acquiring and releasing its own resources,
 * such as a pool's `borrow` and `giveBack`. */
#pragma once

#include "front/project/selection.h"

typedef struct ResourcePairs {
  MethodList acquirers;
  MethodList releasers;
} ResourcePairs;

/* The methods that the selections accept, and their overrides; none, if the selections are NULL.
 * An acquirer that returns no object is an error. If the program `is_whole`, so is a pattern that
 * matches nothing. */
ResourcePairs resource_pairs_find(Diagnostics *diagnostics, const Program *program,
                                  Selection *acquirers, Selection *releasers, bool is_whole);
