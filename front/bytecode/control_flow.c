#include "front/bytecode/control_flow.h"

typedef struct Builder {
  Arena *arena;
  const JvmCode *code;
  ControlFlow *flow;
  BasicBlockList postorder;
} Builder;

/* Blocks and edges */

static void start_block(Builder *builder, uint32_t index) {
  BasicBlock **starting = builder->flow->starting;
  if (index == builder->code->instructions.count || starting[index])
    return;
  starting[index] = ARENA_NEW(builder->arena, BasicBlock);
  starting[index]->first = index;
}

static void start_blocks(Builder *builder) {
  start_block(builder, 0);
  LIST_EACH (instruction, builder->code->instructions) {
    LIST_EACH (target, instruction.targets)
      start_block(builder, target);
    if (instruction.targets.count > 0 || !jvm_falls_through(&instruction))
      start_block(builder, instruction_index + 1);
  }
  LIST_EACH (handler, builder->code->handlers) {
    start_block(builder, handler.first);
    start_block(builder, handler.end);
    start_block(builder, handler.target);
    builder->flow->starting[handler.target]->is_handler = true;
  }
}

static void add_edge(Builder *builder, BasicBlock *from, uint32_t target) {
  BasicBlock *to = builder->flow->starting[target];
  LIST_PUSH(builder->arena, &from->successors, to);
  LIST_PUSH(builder->arena, &to->predecessors, from);
}

static void add_edges(Builder *builder, BasicBlock *block) {
  const JvmCode *code = builder->code;
  bool may_throw = false;
  block->end = block->first;
  do
    may_throw |= jvm_may_throw(&code->instructions.items[block->end++]);
  while (block->end < code->instructions.count && !builder->flow->starting[block->end]);
  LIST_EACH (handler, code->handlers) {
    if (may_throw && handler.first <= block->first && block->first < handler.end) {
      LIST_PUSH(builder->arena, &block->handlers, handler);
      add_edge(builder, block, handler.target);
    }
  }
  const JvmInstruction *last = &code->instructions.items[block->end - 1];
  LIST_EACH (target, last->targets)
    add_edge(builder, block, target);
  if (jvm_falls_through(last))
    add_edge(builder, block, block->end);
}

static void visit(Builder *builder, BasicBlock *block) {
  add_edges(builder, block);
  LIST_EACH (successor, block->successors) {
    if (successor->end == 0)
      visit(builder, successor);
  }
  LIST_PUSH(builder->arena, &builder->postorder, block);
}

/* Dominators and loops */

static BasicBlock *common_dominator(BasicBlock *left, BasicBlock *right) {
  while (left != right) {
    if (left->order > right->order)
      left = left->dominator;
    else
      right = right->dominator;
  }
  return left;
}

/* Where every loop has one entry, the edges that close loops change no dominator. */
static void find_dominator(BasicBlock *block) {
  LIST_EACH (from, block->predecessors) {
    if (from->order < block->order)
      block->dominator = block->dominator ? common_dominator(block->dominator, from) : from;
  }
}

static void add_to_loop(BasicBlock *block, BasicBlock *head) {
  if (block->loop == head)
    return;
  block->loop = head;
  LIST_EACH (from, block->predecessors)
    add_to_loop(from, head);
}

/* Outer loops come first. Returns false if `head` closes a loop that it does not dominate. */
static bool find_loop(BasicBlock *head) {
  LIST_EACH (from, head->predecessors) {
    if (from->order < head->order)
      continue;
    if (common_dominator(from, head) != head)
      return false;
    if (head->loop != head) {
      head->outer_loop = head->loop;
      head->loop = head;
    }
    add_to_loop(from, head);
  }
  return true;
}

static bool is_in_loop(const BasicBlock *block, const BasicBlock *head) {
  const BasicBlock *loop = block->loop;
  while (loop && loop != head)
    loop = loop->outer_loop;
  return loop != NULL;
}

static void place(Arena *arena, BasicBlock *block) {
  BasicBlock *left = NULL;
  for (BasicBlock *loop = block->dominator->loop; loop && !is_in_loop(block, loop);
       loop = loop->outer_loop)
    left = loop;
  uint32_t ways_in = 0;
  LIST_EACH (from, block->predecessors)
    ways_in += from->order < block->order;
  block->is_follower = left || ways_in > 1 || block->is_handler;
  if (block->is_follower)
    LIST_PUSH(arena, left ? &left->exits : &block->dominator->followers, block);
}

const ControlFlow *control_flow_of(Arena *arena, const JvmCode *code) {
  ControlFlow *flow = ARENA_NEW(arena, ControlFlow);
  flow->starting = ARENA_ARRAY(arena, BasicBlock *, code->instructions.count);
  Builder builder = {.arena = arena, .code = code, .flow = flow};
  start_blocks(&builder);
  visit(&builder, flow->starting[0]);
  for (uint32_t at = builder.postorder.count; at-- > 0;) {
    builder.postorder.items[at]->order = flow->blocks.count;
    LIST_PUSH(arena, &flow->blocks, builder.postorder.items[at]);
  }
  LIST_EACH (block, flow->blocks)
    find_dominator(block);
  LIST_EACH (block, flow->blocks) {
    if (!find_loop(block))
      return NULL;
  }
  LIST_EACH (block, flow->blocks) {
    if (block->dominator)
      place(arena, block);
  }
  return flow;
}
