/* endings.h: methods that plainly cannot return, whatever their inputs and their unknown callees.
 *
 * Proofs are of partial correctness, so by induction an endless recursion meets any contract. On a
 * JVM it throws StackOverflowError. */
#pragma once

#include "prover/analysis/analysis.h"

/* The call in `method` that leads back to it, if `method` can never return. Otherwise NULL. */
const Expr *endings_endless_recursion(Analysis *analysis, const Method *method);
