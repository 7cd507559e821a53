/* endless_recursion.h: methods that call themselves on every path that does not throw.
 *
 * Proofs are of partial correctness, so by induction such a method meets any contract. On a JVM it
 * throws StackOverflowError. */
#pragma once

#include "prover/analysis/analysis.h"

/* The call in `method` that leads back to it, if `method` can never return. Otherwise NULL. */
const Expr *endless_recursion_in(Analysis *analysis, const Method *method);
