/* path.h: the facts known at a point of a proof.
 *
 * A path is an immutable list that shares its tail with the paths that it
 * branched from. NULL is the path with no facts. */
#pragma once

#include "prover/term/term.h"

typedef struct Path {
  const struct Path *parent;
  const struct Path *skip; /* an ancestor, by which any other is found in logarithmic time */
  const Term *fact;
  uint32_t length;
} Path;

/* Adds `fact`, unless it is true or among the recent facts. A fact that is plainly
 * at odds with the path gives one for which `path_is_false` holds. */
const Path *path_assume(TermTable *table, const Path *path, const Term *fact);

/* Is the path known to be contradictory, with no solver asked? */
bool path_is_false(const Path *path);

/* The longest path that both extend. */
const Path *path_common(const Path *left, const Path *right);

/* The facts that `path` adds to its prefix `base`, oldest first. */
TermList path_facts_since(TermTable *table, const Path *path, const Path *base);
