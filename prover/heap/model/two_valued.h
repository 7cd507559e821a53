/* two_valued.h: models with no cell, in which each reference is null or one other address.
 *
 * There a predicate is a boolean function, which a decision diagram holds. A recursion is closed by
 * squaring its step, so a derivation of a million steps takes twenty rounds. Cases with cells, with
 * other facts, or with more than a direct linear recursion are left out, which only loses models.
 */
#pragma once

#include "prover/heap/context.h"

bool two_valued_has_model(HeapProver *prover, SymbolicHeap heap);
