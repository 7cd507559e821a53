#include "prover/analysis/native_block.h"

#include "core/machine/unsafe/operation.h"

BlockStep native_block_step(const Method *method) {
  UnsafeOperation operation;
  if (method->intrinsic != INTRINSIC_NATIVE_MEMORY || !unsafe_describe(method, &operation))
    return (BlockStep){0};
  bool moves = operation.action == UNSAFE_REALLOCATE;
  return (BlockStep){.frees = moves || operation.action == UNSAFE_FREE,
                     .allocates = moves || operation.action == UNSAFE_ALLOCATE};
}
