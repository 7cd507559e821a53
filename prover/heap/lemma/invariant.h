/* invariant.h: facts about the integer parameters of predicates, found unaided. */
#pragma once

#include "prover/heap/formula/profile.h"

/* Finds and proves the Numbers of `definition` and of all that it uses, unless known. */
const Numbers *invariant_numbers(HeapProver *prover, const Definition *definition);

/* That `left` and `right` have as many cells, in terms of their arguments and of new
 * variables for sizes. Those are numbered on from `*variables`, and added to it. Just
 * `true` if the arguments of some instance on the left, or of all, leave its size open. */
const Term *invariant_balance(HeapProver *prover, ChunkList left, ChunkList right,
                              TermList *variables);

/* A bit for each parameter that takes part in fixing the size of an instance. */
uint64_t invariant_measuring(HeapProver *prover, const Definition *definition);
