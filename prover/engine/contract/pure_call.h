/* pure_call.h: calls of pure methods as terms.
 *
 * A call is an unknown function of its arguments and of the heap that it reads. Its
 * contract says more where its precondition, termination and normal exit are certain.
 * With no contract to use, the body does, as far as it only reads and branches. */
#pragma once

#include "prover/engine/contract/evaluate.h"

const Term *pure_call_evaluate(Evaluator *evaluator, const Method *method, TermList arguments);

/* Says that `result`, which a call in the code returned, is that function's value. */
const Term *pure_call_link(Proof *proof, const Method *method, TermList arguments, Moment start,
                           const Term *result);

/* The term for a static method that the logic models itself, or NULL. */
const Term *pure_call_built_in(Proof *proof, const Method *method, TermList arguments);
