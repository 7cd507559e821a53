#include "prover/explore/site.h"

#include <string.h>

static const Instruction *instruction_of(const Frame *frame) {
  return &frame->routine->code.items[frame->at];
}

/* The JVM has other code for the library, and none that is sure for a bridge. */
static bool is_on_jvm(const Frame *frame) {
  const Method *method = frame->routine->method;
  return method->origin != ORIGIN_LIBRARY && !method->is_bridge;
}

/* A synchronized method has its monitor before its first instruction. */
static bool enters_own_monitor(const Frame *frame) {
  if (!frame->routine->method->is_synchronized)
    return false;
  uint32_t first = 0;
  while (frame->routine->code.items[first].expr->kind != EXPR_MONITOR_ENTER &&
         first + 1 < frame->routine->code.count)
    first++;
  return frame->at == first;
}

/* With no action if the instruction is at none. */
static Site site_of(const Frame *frame) {
  static const char *const ACTIONS[] = {
      [EXPR_READ] = "get",          [EXPR_WRITE] = "put",   [EXPR_LOAD] = "load",
      [EXPR_STORE] = "store",       [EXPR_CALL] = "invoke", [EXPR_MONITOR_ENTER] = "enter",
      [EXPR_MONITOR_EXIT] = "exit",
  };
  const Expr *expr = instruction_of(frame)->expr;
  Site site = {.method = frame->routine->method, .member = ""};
  if (instruction_of(frame)->kind != INSTRUCTION_EVALUATE || expr->kind >= G_N_ELEMENTS(ACTIONS) ||
      (expr->kind == EXPR_MONITOR_ENTER && enters_own_monitor(frame)))
    return site;
  site.action = ACTIONS[expr->kind];
  if (expr->kind == EXPR_READ || expr->kind == EXPR_WRITE)
    site.member = expr->field.field->name;
  else if (expr->kind == EXPR_CALL)
    site.member = method_jvm_name(expr->call.method);
  return site;
}

/* A lambda's binary name is that of the class around it, and a number. */
static bool is_same_host(const Class *first, const Class *second) {
  size_t length = (size_t)(strrchr(first->binary_name, '$') - first->binary_name);
  return strncmp(first->binary_name, second->binary_name, length) == 0;
}

/* The debugger tells neither overloads nor the lambdas of one class apart. */
static bool is_same_site(Site left, Site right) {
  const Class *first = left.method->owner;
  const Class *second = right.method->owner;
  bool is_same_code = first->is_lambda && second->is_lambda
                          ? is_same_host(first, second)
                          : first == second && left.method->name == right.method->name;
  return is_same_code && g_str_equal(left.action, right.action) &&
         g_str_equal(left.member, right.member);
}

void site_counter_start_turn(SiteCounter *counter) {
  counter->has_left_library = false;
}

void site_counter_note_instruction(SiteCounter *counter, const Thread *thread) {
  const Frame *frame = &LIST_LAST(thread->frames);
  Site site = is_on_jvm(frame) ? site_of(frame) : (Site){0};
  counter->has_counted = site.action != NULL;
  if (site.action)
    LIST_PUSH(counter->arena, &counter->visits[thread->number], site);
  if (is_on_jvm(frame)) {
    counter->is_within_library[thread->number] = false;
    counter->has_left_library = true;
  }
}

void site_counter_note_access(SiteCounter *counter, const Thread *thread,
                              const SharedAccess *access) {
  if (access->kind == STEP_WAIT)
    counter->is_within_library[thread->number] = true;
}

Turn site_counter_end_move(SiteCounter *counter, const Machine *machine) {
  const Thread *thread = machine->thread;
  Turn turn = {.thread = thread->number, .halt = HALT_BETWEEN_CALLS};
  if (thread->frames.count == 0) {
    turn.visit = ++counter->finished_calls[thread->number];
    return turn;
  }
  bool is_put_off = machine->state != MACHINE_RUNNING;
  uint32_t depth = thread->frames.count - 1;
  while (depth > 0 && (!is_on_jvm(&thread->frames.items[depth]) ||
                       enters_own_monitor(&thread->frames.items[depth])))
    depth--;
  turn.site = site_of(&thread->frames.items[depth]);
  if (is_put_off && turn.site.action && !counter->is_within_library[thread->number]) {
    turn.halt = HALT_BEFORE_SITE;
    LIST_EACH (visit, counter->visits[thread->number])
      turn.visit += is_same_site(visit, turn.site);
  } else {
    turn.halt = counter->has_left_library ? HALT_WHEN_BLOCKED : HALT_AT_ONCE;
  }
  counter->visits[thread->number].count -= is_put_off && counter->has_counted;
  return turn;
}
