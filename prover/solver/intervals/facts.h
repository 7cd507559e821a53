/* facts.h: what follows from a path by intervals and equalities alone.
 *
 * An assumption narrows the ranges of the terms that it speaks of: a boolean to true or
 * false, a comparison's linear form to one side of a bound. A question then estimates
 * each subterm of its goal once, so its cost is linear in the goal and does not depend
 * on the path. All of this is sound, and none of it complete. */
#pragma once

#include "prover/solver/cursor.h"

typedef struct Facts Facts;

Facts *facts_new(TermTable *table);
void facts_free(Facts *facts);
AssumptionStack facts_stack(Facts *facts);

/* How many facts it has taken in, and terms it has estimated. */
uint64_t facts_steps(const Facts *facts);

/* A range that holds `term` wherever the assumptions hold. */
Range facts_range(Facts *facts, const Term *term);

/* Has an assumption, or an estimate made since, shown that they hold nowhere? */
bool facts_are_contradictory(const Facts *facts);

/* The conjuncts of `goal` that are not seen to follow. */
const Term *facts_remaining_goal(Facts *facts, const Term *goal);

/* A term that equals `term` wherever the assumptions hold: it has no wrap-around that
 * cannot happen, and no condition that is settled. */
const Term *facts_simplify(Facts *facts, const Term *term);
