/* control_flow.h: the basic blocks of a compiled method, and how they nest as structured code.
 *
 * The core has no `goto`, so each block is placed by its immediate dominator, as in Ramsey's
 * "Beyond Relooper". A block with one way in stands where that jump is. Any other *follows* its
 * dominator, and is reached by a `break`. A block that leaves a loop follows the whole loop. An
 * edge to an exception handler counts like any other. */
#pragma once

#include "front/bytecode/instruction.h"

typedef struct BasicBlock BasicBlock;
typedef LIST(BasicBlock *) BasicBlockList;

struct BasicBlock {
  uint32_t first; /* its instructions are those from `first` up to `end` */
  uint32_t end;
  uint32_t order;          /* in reverse postorder; an edge that does not raise it closes a loop */
  JvmHandlerList handlers; /* those that guard it, in order; none if it cannot throw */
  bool is_handler;
  bool is_follower;         /* it is among the `followers` or `exits` of some block */
  BasicBlockList followers; /* both by `order` */
  BasicBlockList exits;     /* of the loop that it heads */

  BasicBlockList successors;
  BasicBlockList predecessors;
  BasicBlock *dominator;
  BasicBlock *loop;       /* the head of the innermost loop that holds it, or NULL */
  BasicBlock *outer_loop; /* of a head: that of the next loop out, or NULL */
};

typedef struct ControlFlow {
  BasicBlockList blocks; /* the reachable ones, by `order` */
  BasicBlock **starting; /* by the index of an instruction: the block that starts there, or NULL */
} ControlFlow;

/* NULL if some loop has two entries, which no compiler of Java produces. */
const ControlFlow *control_flow_of(Arena *arena, const JvmCode *code);
