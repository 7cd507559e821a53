/* The usual backward data flow, with an edge to each handler that an instruction can reach. */
#include "core/machine/liveness.h"

#include <string.h>

enum { WORD_BITS = 64 };

typedef struct Flowing {
  const Routine *routine;
  size_t words;    /* in a set of slots */
  uint64_t *sets;  /* for each instruction, those that are live before it */
  uint64_t *work;  /* the set under construction */
  TypeKind *kinds; /* by slot */
} Flowing;

static uint64_t bit_of(uint32_t slot) {
  return UINT64_C(1) << slot % WORD_BITS;
}

static uint64_t *set_at(const Flowing *flowing, uint32_t at) {
  return flowing->sets + at * flowing->words;
}

static bool has(const uint64_t *set, uint32_t slot) {
  return set[slot / WORD_BITS] & bit_of(slot);
}

static void use(const Flowing *flowing, const Variable *variable) {
  if (!variable)
    return;
  flowing->work[variable->slot / WORD_BITS] |= bit_of(variable->slot);
  flowing->kinds[variable->slot] = variable->type.kind;
}

static void use_all(const Flowing *flowing, OperandList operands) {
  LIST_EACH (operand, operands)
    use(flowing, operand.variable);
}

static uint64_t mask_of(uint32_t slot, size_t word) {
  return slot / WORD_BITS == word ? bit_of(slot) : 0;
}

/* Adds what is live at `target`, less two slots that the way there assigns. */
static void flow_to(const Flowing *flowing, uint32_t target, uint32_t first, uint32_t second) {
  const uint64_t *live = set_at(flowing, target);
  for (size_t word = 0; word < flowing->words; word++)
    flowing->work[word] |= live[word] & ~mask_of(first, word) & ~mask_of(second, word);
}

static bool catches_from_calls(const FlowPattern *pattern) {
  LIST_EACH (flow, pattern->included) {
    if (flow.kind == FLOW_EXCEPTION || (flow.kind == FLOW_RETURN && flow.target > 0))
      return true;
  }
  return pattern->is_any;
}

/* For an instruction that ends abruptly. Only EXPR_FLOW says with which flow. */
static void flow_to_handlers(const Flowing *flowing, const Instruction *instruction) {
  const Expr *expr = instruction->expr;
  for (const Guard *guard = instruction->guard; guard; guard = guard->outer) {
    LIST_EACH (handler, guard->handlers) {
      bool catches = expr->kind == EXPR_FLOW
                         ? flow_pattern_matches(&handler.pattern, expr->flow.flow)
                         : expr->kind == EXPR_RESUME || catches_from_calls(&handler.pattern);
      if (!catches)
        continue;
      flow_to(flowing, guard->starts[handler_index], handler.flow ? handler.flow->slot : UINT32_MAX,
              handler.value ? handler.value->slot : UINT32_MAX);
      if (expr->kind == EXPR_FLOW)
        return;
    }
  }
}

static bool only_computes(const Expr *expr) {
  return expr->kind == EXPR_OPERATION ||
         (expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_NORMAL);
}

/* Sets `work` to what is live once the instruction has ended, in whichever way. */
static void find_after(const Flowing *flowing, uint32_t at) {
  const Instruction *instruction = &flowing->routine->code.items[at];
  ExprKind kind = instruction->expr->kind;
  memset(flowing->work, 0, flowing->words * sizeof(uint64_t));
  switch (instruction->kind) {
  case INSTRUCTION_JUMP_UNLESS:
    flow_to(flowing, at + 1, UINT32_MAX, UINT32_MAX);
    flow_to(flowing, instruction->target, UINT32_MAX, UINT32_MAX);
    break;
  case INSTRUCTION_JUMP:
    flow_to(flowing, instruction->target, UINT32_MAX, UINT32_MAX);
    break;
  case INSTRUCTION_NOTE_NORMAL:
    flow_to(flowing, at + 1, instruction->result, UINT32_MAX);
    break;
  case INSTRUCTION_EVALUATE:
    if (only_computes(instruction->expr) ||
        (kind != EXPR_FLOW && kind != EXPR_THROW && kind != EXPR_FAULT))
      flow_to(flowing, at + 1, instruction->result, UINT32_MAX);
    if (!only_computes(instruction->expr))
      flow_to_handlers(flowing, instruction);
    break;
  case INSTRUCTION_RETURN:
    break;
  }
}

static void use_operands(const Flowing *flowing, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_FLOW:
    use(flowing, expr->flow.value.variable);
    break;
  case EXPR_THROW:
  case EXPR_LENGTH:
  case EXPR_MONITOR_ENTER:
  case EXPR_MONITOR_EXIT:
    use(flowing, expr->value.variable);
    break;
  case EXPR_RESUME:
    use(flowing, expr->resume.flow);
    use(flowing, expr->resume.value);
    break;
  case EXPR_FAULT:
    use_all(flowing, expr->fault.details);
    break;
  case EXPR_READ:
  case EXPR_WRITE:
    use(flowing, expr->field.object.variable);
    use(flowing, expr->field.value.variable);
    break;
  case EXPR_LOAD:
  case EXPR_STORE:
  case EXPR_CAN_STORE:
    use(flowing, expr->element.array.variable);
    use(flowing, expr->element.index.variable);
    use(flowing, expr->element.value.variable);
    break;
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE:
    use_all(flowing, expr->operands);
    break;
  case EXPR_INSTANCE_OF:
    use(flowing, expr->test.value.variable);
    break;
  case EXPR_OPERATION:
    use(flowing, expr->operation.left.variable);
    use(flowing, expr->operation.right.variable);
    break;
  case EXPR_CALL:
    use_all(flowing, expr->call.arguments);
    break;
  case EXPR_IF:
    use(flowing, expr->branch.condition.variable);
    break;
  case EXPR_NEW:
  case EXPR_CLASS_LITERAL:
    break;
  case EXPR_ASSIGN:
  case EXPR_BLOCK:
  case EXPR_LOOP:
  case EXPR_TRY:
  case EXPR_ASSERT:
  case EXPR_ASSUME:
  case EXPR_CONTRACT:
  case EXPR_GHOST:
  case EXPR_FORMULA:
    g_assert_not_reached();
  }
}

/* Returns whether the set before the instruction has grown. */
static bool update(const Flowing *flowing, uint32_t at) {
  const Instruction *instruction = &flowing->routine->code.items[at];
  find_after(flowing, at);
  bool is_needed =
      instruction->kind == INSTRUCTION_EVALUATE
          ? !only_computes(instruction->expr) || has(set_at(flowing, at + 1), instruction->result)
          : instruction->kind == INSTRUCTION_JUMP_UNLESS;
  if (is_needed)
    use_operands(flowing, instruction->expr);
  size_t size = flowing->words * sizeof(uint64_t);
  bool has_grown = memcmp(set_at(flowing, at), flowing->work, size) != 0;
  memcpy(set_at(flowing, at), flowing->work, size);
  return has_grown;
}

static LiveSlotList listed(Arena *arena, const Flowing *flowing, const uint64_t *set) {
  LiveSlotList slots = {0};
  for (uint32_t slot = 0; slot < flowing->routine->slot_count; slot++) {
    if (has(set, slot))
      LIST_PUSH(arena, &slots, (LiveSlot){.slot = slot, .kind = flowing->kinds[slot]});
  }
  return slots;
}

static const Liveness *solve(Arena *arena, const Routine *routine) {
  uint32_t count = routine->code.count;
  size_t words = routine->slot_count / WORD_BITS + 1;
  g_autofree uint64_t *sets = g_new0(uint64_t, (count + 1) * words);
  g_autofree TypeKind *kinds = g_new0(TypeKind, routine->slot_count);
  Flowing flowing = {.routine = routine,
                     .words = words,
                     .sets = sets,
                     .work = sets + count * words,
                     .kinds = kinds};
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (uint32_t at = count; at-- > 0;)
      has_grown |= update(&flowing, at);
  }
  Liveness *all = ARENA_ARRAY(arena, Liveness, count);
  for (uint32_t at = 0; at < count; at++) {
    all[at].before = listed(arena, &flowing, set_at(&flowing, at));
    find_after(&flowing, at);
    all[at].during = listed(arena, &flowing, flowing.work);
  }
  return all;
}

const Liveness *liveness_at(Arena *arena, Routine *routine, uint32_t at) {
  if (!routine->liveness)
    routine->liveness = solve(arena, routine);
  return &routine->liveness[at];
}
