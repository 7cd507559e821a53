/* invariant_alias.h: the steps that may change what a written invariant reads, by way of an alias.
 *
 * A *part* is an object into which an invariant looks, or a view of one. Where code reads a part
 * from its holder's field, or is passed one, a proof knows whose invariant is at stake
 * (outside_write.h). It does not for a part that a method has returned, that was kept in another
 * field or in a collection, or that the code had before it gave it to the holder. This follows the
 * parts of each class through the whole program, with no regard to paths or callers. */
#pragma once

#include "prover/analysis/analysis.h"

/* The static or the instance invariant that `class` declares. */
typedef struct InvariantOf {
  const Class *class;
  bool is_static;
} InvariantOf;

typedef LIST(InvariantOf) InvariantOfList;

/* The invariants that `step` may break in that way, of any object. A call of exempt code stands for
 * the steps within it. The caller notes DEPENDS_ON_CALLS of the method that holds the step. */
InvariantOfList invariant_alias_at_stake(Analysis *analysis, const Expr *step);
