#include "core/machine/routine.h"

/* Where an expression stands. Its normal value is written last of all, so an abrupt
 * ending leaves the slot alone. */
typedef struct Setting {
  Arena *arena;
  Routine *routine;
  const Guard *guard;
  uint32_t result;
} Setting;

static void lay(Setting setting, const Expr *expr);

static uint32_t emit(Setting setting, InstructionKind kind, const Expr *expr) {
  LIST_PUSH(
      setting.arena, &setting.routine->code,
      (Instruction){.kind = kind, .result = setting.result, .expr = expr, .guard = setting.guard});
  return setting.routine->code.count - 1;
}

/* Makes the jump at `jump` go to the next instruction to be emitted. */
static void land(Setting setting, uint32_t jump) {
  setting.routine->code.items[jump].target = setting.routine->code.count;
}

static void emit_jump(Setting setting, const Expr *expr, uint32_t target) {
  uint32_t jump = emit(setting, INSTRUCTION_JUMP, expr);
  setting.routine->code.items[jump].target = target;
}

/* With no variable, the value is dropped. */
static Setting into(Setting setting, const Variable *variable) {
  setting.result = variable ? variable->slot : setting.routine->slot_count - 1;
  return setting;
}

static void lay_block(Setting setting, ExprList steps) {
  LIST_EACH (step, steps)
    lay(step_index + 1 == steps.count ? setting : into(setting, NULL), step);
}

static void lay_branch(Setting setting, const Expr *expr) {
  uint32_t jump = emit(setting, INSTRUCTION_JUMP_UNLESS, expr);
  lay(setting, expr->branch.then);
  if (expr->branch.otherwise) {
    uint32_t to_otherwise = jump;
    jump = emit(setting, INSTRUCTION_JUMP, expr);
    land(setting, to_otherwise);
    lay(setting, expr->branch.otherwise);
  }
  land(setting, jump);
}

static void lay_loop(Setting setting, const Expr *expr) {
  uint32_t start = setting.routine->code.count;
  lay(into(setting, NULL), expr->loop.body);
  emit_jump(setting, expr, start);
}

static const Handler *handler_of_normal(HandlerList handlers) {
  LIST_EACH (handler, handlers) {
    if (flow_pattern_matches(&handler.pattern, (Flow){FLOW_NORMAL}))
      return &handlers.items[handler_index];
  }
  return NULL;
}

static Setting within(Setting setting, const Handler *handler) {
  if (handler->is_finally) {
    Guard guard = {.outer = setting.guard, .running = handler};
    setting.guard = arena_copy(setting.arena, &guard, sizeof guard);
  }
  return setting;
}

/* The body, then each handler after a jump that passes over it. */
static void lay_attempt(Setting setting, const Expr *expr) {
  HandlerList handlers = expr->attempt.handlers;
  const Handler *of_normal = handler_of_normal(handlers);
  Guard *guard = ARENA_NEW(setting.arena, Guard);
  *guard = (Guard){handlers, ARENA_ARRAY(setting.arena, uint32_t, handlers.count), setting.guard};
  Setting guarded = of_normal ? into(setting, of_normal->value) : setting;
  guarded.guard = guard;
  lay(guarded, expr->attempt.body);
  if (of_normal && of_normal->flow)
    emit(into(setting, of_normal->flow), INSTRUCTION_NOTE_NORMAL, expr);
  LIST_EACH (handler, handlers) {
    guard->starts[handler_index] = emit(setting, INSTRUCTION_JUMP, expr) + 1;
    lay(within(setting, &handlers.items[handler_index]), handler.body);
  }
  for (uint32_t index = 0; index < handlers.count; index++)
    land(setting, guard->starts[index] - 1);
  if (of_normal)
    setting.routine->code.items[guard->starts[0] - 1].target =
        guard->starts[of_normal - handlers.items];
}

static void lay(Setting setting, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_ASSIGN:
    lay(into(setting, expr->assign.target), expr->assign.value);
    break;
  case EXPR_BLOCK:
    lay_block(setting, expr->block.steps);
    break;
  case EXPR_IF:
    lay_branch(setting, expr);
    break;
  case EXPR_LOOP:
    lay_loop(setting, expr);
    break;
  case EXPR_TRY:
    lay_attempt(setting, expr);
    break;
  case EXPR_CONTRACT:
    lay(setting, expr->contracted.body);
    break;
  case EXPR_ASSERT:
  case EXPR_ASSUME:
  case EXPR_GHOST:
    break;
  default: /* the machine evaluates the rest, each in one step */
    emit(setting, INSTRUCTION_EVALUATE, expr);
    break;
  }
}

Routine *routine_new(Arena *arena, const Method *method) {
  Routine *routine = ARENA_NEW(arena, Routine);
  routine->method = method;
  routine->slot_count = method->slot_count + 1;
  Setting setting = into((Setting){.arena = arena, .routine = routine}, NULL);
  lay(setting, method->body);
  emit(setting, INSTRUCTION_RETURN, method->body);
  return routine;
}
