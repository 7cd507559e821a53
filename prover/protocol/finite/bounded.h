/* bounded.h: induction in all instances up to given sizes, as one propositional problem.
 *
 * Each cell and value has a boolean variable, and so has each element, for whether it exists.
 * Quantifiers are written out. The problem is decidable whatever the formulas are, and what the
 * solver learns in one check serves the next. */
#pragma once

#include "prover/protocol/finite/runs.h"

typedef struct Bounded Bounded;

/* A step that ends where some formula is false. */
typedef struct Counterexample {
  const Instance *instance;
  Move move;
} Counterexample;

/* For `largest` and all instances within it. */
Bounded *bounded_new(Attempt *attempt, const Instance *largest);
void bounded_free(Bounded *bounded);

/* Is there a first state where `goal` is false? */
QueryAnswer bounded_check_start(Bounded *bounded, const Term *goal);

/* Does an action lead from a state where the `hypotheses` hold to one where `goal` is false? */
QueryAnswer bounded_check_step(Bounded *bounded, TermList hypotheses, const Term *goal);

/* After QUERY_UNSATISFIABLE: was this hypothesis of use? */
bool bounded_used(Bounded *bounded, const Term *hypothesis);

/* After QUERY_SATISFIABLE: such a step, in an instance of which no sort can be smaller. */
Counterexample bounded_counterexample(Bounded *bounded);
