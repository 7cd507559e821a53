/* Jumps, loops and exception tables become the flows of the core, as control_flow.h places them.
 *
 * A loop is first translated as if its rounds changed nothing. Each word that turns out to change
 * gets a variable, and the translation starts again until all such words and their types are known.
 */
#include "front/lower/bytecode/translator.h"

/* A jump to a follower. It gets its assignments once all the others to that block are known. */
typedef struct Arrival {
  JvmFrame frame;
  Expr *jump; /* a block with no steps so far */
} Arrival;

/* What the rounds of a loop put in one word. */
typedef struct Carried {
  bool changes;
  Type type;
} Carried;

typedef struct BlockState {
  LIST(Arrival) arrivals;
  uint32_t own_slots; /* the variables below this slot are in scope for its followers */
  JvmFrame head;      /* of a loop: the frame at the start of each round */
  Carried *carried;   /* of a loop, by word; it outlasts an attempt */
} BlockState;

typedef struct Structurer {
  Translator *translator;
  Body *body;
  const ControlFlow *flow;
  BlockState *states; /* by the order of their blocks */
  bool must_restart;
} Structurer;

/* The types of words. Void is that of a word that cannot be used. */

static const Type NULL_TYPE = {.kind = TYPE_REFERENCE, .leaf = TYPE_REFERENCE};

static Type word_type(const Body *body, Operand word) {
  return operand_is_null(word) ? NULL_TYPE : operand_type(body, word);
}

static Type join_types(const Body *body, Type left, Type right) {
  Type object = type_of_class(body->lowering->program->object);
  if (type_equal(left, right))
    return left;
  if (frame_kind(left.kind) != frame_kind(right.kind))
    return type_plain(TYPE_VOID);
  if (left.kind != TYPE_REFERENCE)
    return type_plain(frame_kind(left.kind));
  if (type_equal(left, NULL_TYPE) || type_equal(right, NULL_TYPE))
    return type_equal(left, NULL_TYPE) ? right : left;
  if (type_is_subtype(left, right) || type_is_subtype(right, left))
    return type_is_subtype(left, right) ? right : left;
  if (left.dimensions > 0 && right.dimensions > 0) {
    Type element = join_types(body, type_element(left), type_element(right));
    return element.kind == TYPE_REFERENCE ? type_array_of(element) : object;
  }
  if (left.dimensions > 0 || right.dimensions > 0)
    return object;
  return join_types(body, type_of_class(left.class->superclass), right);
}

static bool is_same(Operand left, Operand right) {
  if (left.variable || right.variable)
    return left.variable == right.variable;
  return left.constant.kind == right.constant.kind &&
         left.constant.integer == right.constant.integer;
}

/* What stands for word number `word` where paths meet. A variable is declared in `scope`. */
static Operand new_word(Structurer *structurer, Block *scope, uint32_t word, Type type) {
  Body *body = structurer->body;
  if (type.kind == TYPE_VOID)
    return operand_unit();
  if (type_equal(type, NULL_TYPE))
    return operand_null();
  const Variable *variable =
      body_variable(body, name_format(body->lowering->names, "<local%u>", word), type);
  LIST_PUSH(body->arena, &scope->locals, variable);
  return operand_of_variable(variable);
}

static bool has_height(Structurer *structurer, JvmFrame frame, JvmFrame other) {
  if (frame.count != other.count)
    translator_report_damage(structurer->translator, "its stack has two heights at one place");
  return frame.count == other.count;
}

/* Jumps */

static Flow flow_to(const BasicBlock *block, FlowKind kind) {
  return (Flow){.kind = kind, .target = block->order + 1};
}

static Expr *jump_expr(Structurer *structurer, const BasicBlock *block, FlowKind kind) {
  return flow_expr(structurer->body, flow_to(block, kind), operand_unit(),
                   structurer->translator->span);
}

static void emit_catching(Structurer *structurer, const Expr *code, Flow flow) {
  Body *body = structurer->body;
  Span span = structurer->translator->span;
  HandlerList handlers = {0};
  LIST_PUSH(body->arena, &handlers,
            flow_handler(body, flow, NULL, void_expr(body, EXPR_BLOCK, span)));
  emit_try(body, code, handlers, span);
}

/* Emits the last step of the innermost block, and keeps the code flat. A jump that still awaits its
 * assignments has one step, and stays whole. */
static void emit_last(Body *body, const Expr *code) {
  if (code->kind != EXPR_BLOCK || code->block.steps.count < 2) {
    body_emit(body, code);
    return;
  }
  LIST_APPEND(body->arena, &body->block->locals, code->block.locals);
  LIST_APPEND(body->arena, &body->block->steps, code->block.steps);
}

/* Notes each word that the loop's head does not yet allow for. */
static void widen_loop(Structurer *structurer, BlockState *loop, JvmFrame frame) {
  for (uint32_t word = 0; word < frame.count; word++) {
    Operand start = loop->head.words[word];
    if (operand_kind(start) == TYPE_VOID || is_same(start, frame.words[word]))
      continue;
    Carried *carried = &loop->carried[word];
    Type known = carried->changes ? carried->type : word_type(structurer->body, start);
    Type type = join_types(structurer->body, known, word_type(structurer->body, frame.words[word]));
    structurer->must_restart |= !carried->changes || !type_equal(type, known);
    *carried = (Carried){.changes = true, .type = type};
  }
}

/* The variables of the head are assigned all at once, so named ones are copied first. */
static void emit_next_round(Structurer *structurer, const BasicBlock *head) {
  Translator *translator = structurer->translator;
  Body *body = structurer->body;
  BlockState *loop = &structurer->states[head->order];
  if (!has_height(structurer, translator->frame, loop->head))
    return;
  widen_loop(structurer, loop, translator->frame);
  ExprList assignments = {0};
  for (uint32_t word = 0; word < loop->head.count && !structurer->must_restart; word++) {
    const Variable *target = loop->head.words[word].variable;
    Operand value = translator->frame.words[word];
    if (!target || value.variable == target)
      continue;
    if (value.variable && value.variable->name) {
      const Variable *copy = body_temporary(body, value.variable->type);
      body_emit(body, frame_assignment(translator, copy, value));
      value = operand_of_variable(copy);
    }
    LIST_PUSH(translator->scratch, &assignments, frame_assignment(translator, target, value));
  }
  LIST_EACH (assignment, assignments)
    body_emit(body, assignment);
  body_emit(body, jump_expr(structurer, head, FLOW_CONTINUE));
}

static const Expr *translate_block(Structurer *structurer, const BasicBlock *block);

/* Goes on at instruction number `target`, and leaves the translator's frame as it was. */
static const Expr *translate_jump(Structurer *structurer, const BasicBlock *from, uint32_t target) {
  Translator *translator = structurer->translator;
  const BasicBlock *to = structurer->flow->starting[target];
  if (to->order <= from->order) {
    Block round;
    block_open(structurer->body, &round);
    emit_next_round(structurer, to);
    return block_close(structurer->body, &round, translator->span);
  }
  JvmFrame copy = frame_copy(translator, translator->frame);
  if (!to->is_follower) {
    const Expr *code = translate_block(structurer, to);
    translator->frame = copy;
    return code;
  }
  Expr *jump = void_expr(structurer->body, EXPR_BLOCK, translator->span);
  LIST_PUSH(structurer->body->arena, &jump->block.steps, jump_expr(structurer, to, FLOW_BREAK));
  LIST_PUSH(translator->scratch, &structurer->states[to->order].arrivals,
            (Arrival){.frame = copy, .jump = jump});
  return jump;
}

/* The value of a word at `block`. A handler's stack holds a variable of its `catch`, and those from
 * `own_slots` on belong to inner blocks: neither is in scope. */
static Operand merge_word(Structurer *structurer, const BasicBlock *block, uint32_t word,
                          Block *scope, uint32_t own_slots) {
  Translator *translator = structurer->translator;
  const BlockState *state = &structurer->states[block->order];
  Operand first = state->arrivals.items[0].frame.words[word];
  Type type = word_type(structurer->body, first);
  bool is_caught = block->is_handler && word >= translator->code->local_count;
  bool is_kept = !is_caught && (!first.variable || first.variable->slot < own_slots);
  LIST_EACH (arrival, state->arrivals) {
    is_kept &= is_same(first, arrival.frame.words[word]);
    type =
        join_types(structurer->body, type, word_type(structurer->body, arrival.frame.words[word]));
  }
  if (is_kept)
    return first;
  Operand merged = new_word(structurer, scope, word, type);
  for (uint32_t at = 0; merged.variable && at < state->arrivals.count; at++) {
    Arrival arrival = state->arrivals.items[at];
    ExprList *steps = &arrival.jump->block.steps;
    LIST_PUSH(structurer->body->arena, steps, LIST_LAST(*steps));
    steps->items[steps->count - 2] =
        frame_assignment(translator, merged.variable, arrival.frame.words[word]);
  }
  return merged;
}

/* `try code catch break#b {}; b` for each follower `b` in turn. */
static void emit_followed(Structurer *structurer, const Expr *code, BasicBlockList followers,
                          uint32_t own_slots) {
  Translator *translator = structurer->translator;
  Body *body = structurer->body;
  Block *scope = body->block;
  LIST_EACH (follower, followers) {
    const BlockState *state = &structurer->states[follower->order];
    LIST_EACH (arrival, state->arrivals)
      has_height(structurer, arrival.frame, state->arrivals.items[0].frame);
    if (state->arrivals.count == 0 || body->unsupported)
      continue;
    translator->frame = frame_copy(translator, state->arrivals.items[0].frame);
    for (uint32_t word = 0; word < translator->frame.count; word++)
      translator->frame.words[word] = merge_word(structurer, follower, word, scope, own_slots);
    Block sequence;
    block_open(body, &sequence);
    emit_catching(structurer, code, flow_to(follower, FLOW_BREAK));
    emit_last(body, translate_block(structurer, follower));
    code = block_close(body, &sequence, translator->span);
  }
  emit_last(body, code);
}

/* Instructions */

static HandlerList translate_handlers(Structurer *structurer, const BasicBlock *block) {
  Translator *translator = structurer->translator;
  Body *body = structurer->body;
  JvmFrame after = translator->frame;
  HandlerList handlers = {0};
  LIST_EACH (row, block->handlers) {
    Type type = link_erasure(translator, link_class(translator, row.class));
    if (!type_is_subtype(type, type_of_class(body->lowering->program->throwable)))
      translator_report_damage(translator, "it catches what is no exception");
    const Variable *caught = body_variable(body, NULL, type);
    translator->frame = frame_copy(translator, after);
    translator->frame.count = translator->code->local_count;
    frame_push(translator, operand_of_variable(caught));
    Flow flow = {.kind = FLOW_EXCEPTION, .class = type.class};
    LIST_PUSH(body->arena, &handlers,
              flow_handler(body, flow, caught, translate_jump(structurer, block, row.target)));
  }
  translator->frame = after;
  return handlers;
}

/* An instruction that may throw has a `try` of its own, since a handler sees the locals as they are
 * at that point. Its temporaries are declared in `scope`. */
static void emit_step(Structurer *structurer, const BasicBlock *block,
                      const JvmInstruction *instruction, Block *scope) {
  Body *body = structurer->body;
  Span span = structurer->translator->span;
  Block step;
  block_open(body, &step);
  step_translate(structurer->translator, instruction);
  LIST_APPEND(body->arena, &scope->locals, step.locals);
  step.locals.count = 0;
  if (block->handlers.count > 0 && jvm_may_throw(instruction)) {
    const Expr *guarded = block_close(body, &step, span);
    emit_try(body, guarded, translate_handlers(structurer, block), span);
    return;
  }
  body->block = step.outer;
  LIST_APPEND(body->arena, &body->block->steps, step.steps);
}

static void emit_switch(Structurer *structurer, const BasicBlock *block,
                        const JvmInstruction *instruction) {
  Body *body = structurer->body;
  Span span = structurer->translator->span;
  Operand value = frame_pop_as(structurer->translator, type_plain(TYPE_INT));
  LIST_EACH (key, instruction->keys) {
    Operand matches = emit_operation(body, OP_EQUAL, value, operand_integer(TYPE_INT, key), span);
    emit_if(body, matches, translate_jump(structurer, block, instruction->targets.items[key_index]),
            NULL, span);
  }
  emit_last(body, translate_jump(structurer, block, LIST_LAST(instruction->targets)));
}

static void emit_branch(Structurer *structurer, const BasicBlock *block,
                        const JvmInstruction *branch, const JvmInstruction *comparison) {
  Body *body = structurer->body;
  Span span = structurer->translator->span;
  Operand condition = step_condition(structurer->translator, branch, comparison);
  uint32_t target = branch->targets.items[0];
  if (!condition.variable) {
    uint32_t next = condition.constant.integer ? target : block->end;
    emit_last(body, translate_jump(structurer, block, next));
    return;
  }
  const Expr *taken = translate_jump(structurer, block, target);
  emit_if(body, condition, taken, translate_jump(structurer, block, block->end), span);
}

static void emit_instructions(Structurer *structurer, const BasicBlock *block, Block *scope) {
  Translator *translator = structurer->translator;
  Body *body = structurer->body;
  const JvmInstruction *first = &translator->code->instructions.items[block->first];
  const JvmInstruction *last = &translator->code->instructions.items[block->end - 1];
  bool is_fused = last > first && last->opcode == JVM_IF_ZERO && last[-1].opcode == JVM_COMPARE;
  const JvmInstruction *end = last->targets.count > 0 ? last - is_fused : last + 1;
  for (const JvmInstruction *next = first; next < end && !body->unsupported; next++) {
    translator->span = (Span){.start = next->offset, .end = next->offset + 1};
    emit_step(structurer, block, next, scope);
  }
  structurer->states[block->order].own_slots = body->slots.count;
  if (body->unsupported)
    return;
  if (last->opcode == JVM_SWITCH)
    emit_switch(structurer, block, last);
  else if (last->opcode == JVM_GOTO)
    emit_last(body, translate_jump(structurer, block, last->targets.items[0]));
  else if (last->targets.count > 0)
    emit_branch(structurer, block, last, is_fused ? last - 1 : NULL);
  else if (jvm_falls_through(last))
    emit_last(body, translate_jump(structurer, block, block->end));
}

/* Blocks. The code of each ends abruptly on every path. */

static const Expr *translate_contents(Structurer *structurer, const BasicBlock *block) {
  Body *body = structurer->body;
  Block scope;
  Block own;
  block_open(body, &scope);
  block_open(body, &own);
  emit_instructions(structurer, block, &scope);
  emit_followed(structurer, block_close(body, &own, structurer->translator->span), block->followers,
                structurer->states[block->order].own_slots);
  return block_close(body, &scope, structurer->translator->span);
}

static void enter_loop(Structurer *structurer, BlockState *loop) {
  Translator *translator = structurer->translator;
  Body *body = structurer->body;
  if (!loop->carried)
    loop->carried = ARENA_ARRAY(translator->scratch, Carried,
                                translator->code->local_count + translator->code->stack_size + 1);
  for (uint32_t word = 0; word < translator->frame.count; word++) {
    Carried *carried = &loop->carried[word];
    Operand initial = translator->frame.words[word];
    if (!carried->changes)
      continue;
    carried->type = join_types(body, carried->type, word_type(body, initial));
    Operand start = new_word(structurer, body->block, word, carried->type);
    if (start.variable)
      body_emit(body, frame_assignment(translator, start.variable, initial));
    translator->frame.words[word] = start;
  }
  loop->head = frame_copy(translator, translator->frame);
}

static const Expr *translate_block(Structurer *structurer, const BasicBlock *block) {
  if (block->loop != block)
    return translate_contents(structurer, block);
  Body *body = structurer->body;
  Span span = structurer->translator->span;
  Block scope;
  Block round;
  block_open(body, &scope);
  enter_loop(structurer, &structurer->states[block->order]);
  uint32_t own_slots = body->slots.count;
  block_open(body, &round);
  emit_catching(structurer, translate_contents(structurer, block), flow_to(block, FLOW_CONTINUE));
  Expr *loop = void_expr(body, EXPR_LOOP, span);
  loop->loop.body = block_close(body, &round, span);
  emit_followed(structurer, loop, block->exits, own_slots);
  return block_close(body, &scope, span);
}

const Expr *structure_translate(Translator *translator, const ControlFlow *flow) {
  enum { MOST_ATTEMPTS = 32 };
  Body *body = translator->body;
  Structurer structurer = {
      .translator = translator,
      .body = body,
      .flow = flow,
      .states = ARENA_ARRAY(translator->scratch, BlockState, flow->blocks.count),
  };
  JvmFrame entry = translator->frame;
  uint32_t slot_count = body->slots.count;
  for (int attempt = 1;; attempt++) {
    translator->frame = frame_copy(translator, entry);
    const Expr *code = translate_block(&structurer, flow->blocks.items[0]);
    if (structurer.must_restart && attempt == MOST_ATTEMPTS)
      body_fail(body, translator->span, "its loops are too intricate");
    if (!structurer.must_restart || body->unsupported)
      return code;
    structurer.must_restart = false;
    body->slots.count = slot_count;
    LIST_EACH (block, flow->blocks)
      structurer.states[block->order].arrivals.count = 0;
  }
}
