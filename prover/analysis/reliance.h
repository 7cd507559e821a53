/* reliance.h: whose contracts the proof of a method may use.
 *
 * A call in code may use any contract, since correctness is partial. A call in a contract
 * is no step of the execution, so it must not lead back to the contract under proof. */
#pragma once

#include "prover/analysis/analysis.h"

/* Could the proof of `method`, or of an override, rest on the contract of `other`? */
bool reliance_exists(Analysis *analysis, const Method *method, const Method *other);
