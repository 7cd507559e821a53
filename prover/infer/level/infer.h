/* infer.h: what can be said of code that has no contracts.
 *
 * As for verify.h, each result depends only on the program and the options. The verifier must
 * have `infers_invariants` set. */
#pragma once

#include "prover/engine/verify.h"

/* For `verifier_new`. */
extern const Inferrer INFERRER;

/* The escaping exceptions and the strongest guarantee of a method with code. If it has
 * obligations, they are verified too and give the verdict. Otherwise that is `proved` if the
 * guarantee is known, and else `unknown`. */
Result infer_method(Verifier *verifier, Arena *arena, const Method *method);

/* As `infer_method`, and looks for leaks, invariants that an exception breaks, and lost
 * exceptions. Unless it is shown free of those the verdict is at best `unknown`, and the ones
 * whose cause lies in this method or its lambdas are its `suspects`. */
Result infer_faults(Verifier *verifier, Arena *arena, const Method *method);

/* Adds to `result` what `infer_faults` finds with no proof: the faults that a path shows. */
void infer_paths(Verifier *verifier, Arena *arena, const Method *method, Result *result);

/* The invariants that the constructors of `class` establish and its methods' normal exits
 * preserve, in the contract language. */
TextList infer_invariants(Verifier *verifier, Arena *arena, const Class *class);
