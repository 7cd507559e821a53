/* pumping.h: models that are too large to build.
 *
 * Suppose that a case of a predicate, with one recursive instance, adds constants to the integer
 * parameters, and that taking it once or twice over the smallest derivation gives the same shape.
 * Then so does taking it any number of times. A heap that takes it once, with its integers raised
 * by a multiple of those constants, stands for one that takes it that much more often. */
#pragma once

#include "prover/heap/context.h"

/* Replaces the instances of `*heap` that can be pumped, by formulas with no instance. If the
 * result has a model, so had `*heap`. False if there are none. */
bool pumping_apply(HeapProver *prover, SymbolicHeap *heap);
