/* summary.h: what a method does, in a form that stands in for its body at a call.
 *
 * Summaries are made bottom-up, and to a fixed point where methods call each other. The call graph
 * alone settles which others a summary rests on, and it uses no inferred invariant, so it does not
 * depend on the order in which methods are asked about. */
#pragma once

#include "core/calculus/flow.h"
#include "prover/engine/call/behaviour.h"
#include "prover/engine/state/proof.h"

/* A method that is being summarised, with those that it may call and be called by. */
typedef struct SummaryGroup SummaryGroup;

/* What `proof` may take a direct call of `method` to do. NULL if it has no summary to go by. */
const Behaviour *summary_for(Proof *proof, const Method *method);

/* The summary of `method`, made on first need. NULL if it has none. */
const Behaviour *summary_of(Verifier *verifier, const Method *method);
