/* outcomes.h: how an expression may end, as far as its text shows.
 *
 * The answer errs only towards too many outcomes. The program need not be sealed. */
#pragma once

#include "core/calculus/expr.h"

/* A flow and the kind of its value. An exception is of `flow.class` or a subclass; with no
 * class, it may be any. */
typedef struct Outcome {
  Flow flow;
  TypeKind kind;
} Outcome;

typedef struct Outcomes {
  LIST(Outcome) all; /* no two are alike */
  /* Any other flow may arise too. That is so after a block contract, which the prover believes
   * instead of the body, and after resuming a flow that was caught outside the expression. */
  bool is_open;
} Outcomes;

Outcomes outcomes_of(Arena *arena, const Expr *expr);

/* Removes from `pending` what `pattern` is sure to catch, and returns what it may catch. */
Outcomes outcomes_catch(Arena *arena, Outcomes *pending, const FlowPattern *pattern);

/* Is there no outcome at all? */
bool outcomes_are_none(Outcomes outcomes);

bool outcomes_have_normal(Outcomes outcomes);

/* May any of `handlers` catch any of `outcomes`? */
bool outcomes_reach(Outcomes outcomes, HandlerList handlers);

bool outcome_may_match(Outcome outcome, const FlowPattern *pattern);
bool outcome_must_match(Outcome outcome, const FlowPattern *pattern);
