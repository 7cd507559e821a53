/* native_block.h: a block of native memory as a resource. It is a RESOURCE_SERVICE whose object is
 * its address, and so a number. */
#pragma once

#include "prover/analysis/analysis.h"

#define NATIVE_BLOCK_LOSS "this native block may be neither freed nor handed on"

/* What a method of `Unsafe` does, if it returns. */
typedef struct BlockStep {
  bool frees;     /* the block at its first argument after the receiver */
  bool allocates; /* one at its result, unless that is 0 */
} BlockStep;

BlockStep native_block_step(const Method *method);
