#include "front/lower/code/body.h"

#include "front/lower/entry.h"

void body_open(Body *body, Lowering *lowering, ClassSymbol *owner, Method *method) {
  *body = (Body){
      .lowering = lowering,
      .arena = lowering->arena,
      .owner = owner,
      .method = method,
      .variables = g_hash_table_new(NULL, NULL),
  };
  for (uint32_t slot = 0; method && slot < method->parameters.count; slot++)
    LIST_PUSH(body->arena, &body->slots, (SlotFacts){0});
}

void body_close(Body *body) {
  g_hash_table_destroy(body->variables);
}

void body_fail(Body *body, Span span, const char *format, ...) {
  if (body->unsupported)
    return;
  va_list arguments;
  va_start(arguments, format);
  const char *reason = arena_format_list(body->arena, format, arguments);
  va_end(arguments);
  body->unsupported = lower_unsupported(body->lowering, span, "%s", reason);
}

/* Variables */

void body_bind(Body *body, const VariableSymbol *symbol, const Variable *variable) {
  g_hash_table_insert(body->variables, (void *)symbol, (void *)variable);
  if (variable->role != VARIABLE_LOGICAL && variable->slot < body->slots.count)
    body->slots.items[variable->slot].may_change |= symbol->is_reassigned;
}

const Variable *body_find(const Body *body, const VariableSymbol *symbol) {
  return g_hash_table_lookup(body->variables, symbol);
}

Variable *body_variable(Body *body, Name name, Type type) {
  Variable *variable = ARENA_NEW(body->arena, Variable);
  variable->name = name;
  variable->type = type;
  variable->role = name ? VARIABLE_LOCAL : VARIABLE_TEMPORARY;
  variable->slot = body->slots.count;
  LIST_PUSH(body->arena, &body->slots, (SlotFacts){0});
  return variable;
}

const Variable *body_local(Body *body, const VariableSymbol *symbol) {
  Variable *variable =
      body_variable(body, symbol->name, lower_variable_type(body->lowering, symbol));
  variable->nullness = lower_nullness(symbol->modifiers, NULL, variable->type);
  body_bind(body, symbol, variable);
  return variable;
}

const Variable *body_declare(Body *body, const VariableSymbol *symbol) {
  const Variable *variable = body_local(body, symbol);
  LIST_PUSH(body->arena, &body->block->locals, variable);
  return variable;
}

const Variable *body_temporary(Body *body, Type type) {
  const Variable *variable = body_variable(body, NULL, type);
  LIST_PUSH(body->arena, &body->block->locals, variable);
  return variable;
}

/* What is known of null */

void body_note_never_null(Body *body, const Variable *variable) {
  SlotFacts *facts = &body->slots.items[variable->slot];
  facts->is_non_null = !facts->may_change;
}

void body_note_non_null(Body *body, Operand operand) {
  if (!operand.variable)
    return;
  SlotFacts *facts = &body->slots.items[operand.variable->slot];
  if (facts->may_change || facts->is_non_null)
    return;
  facts->is_non_null = true;
  LIST_PUSH(body->arena, &body->non_null, operand.variable->slot);
}

bool body_knows_non_null(const Body *body, Operand operand) {
  if (operand.variable)
    return body->slots.items[operand.variable->slot].is_non_null;
  return operand.constant.kind == TYPE_REFERENCE && operand.constant.string;
}

/* Blocks */

void body_emit(Body *body, const Expr *step) {
  bool is_empty = step->kind == EXPR_BLOCK && step->block.steps.count == 0;
  if (!is_empty)
    LIST_PUSH(body->arena, &body->block->steps, step);
}

void block_open(Body *body, Block *block) {
  *block = (Block){.outer = body->block, .fact_count = body->non_null.count};
  if (!body->block)
    body->outermost = block;
  body->block = block;
}

Expr *block_close_straight(Body *body, Block *block, Span span) {
  g_assert(body->block == block);
  body->block = block->outer;
  if (block->locals.count == 0 && block->steps.count == 1)
    return (Expr *)block->steps.items[0];
  Type type = block->steps.count > 0 ? LIST_LAST(block->steps)->type : type_plain(TYPE_VOID);
  Expr *expr = expr_new(body->arena, EXPR_BLOCK, type, span);
  expr->block.locals = block->locals;
  expr->block.steps = block->steps;
  return expr;
}

Expr *block_close(Body *body, Block *block, Span span) {
  while (body->non_null.count > block->fact_count)
    body->slots.items[body->non_null.items[--body->non_null.count]].is_non_null = false;
  return block_close_straight(body, block, span);
}

/* Jump targets */

void target_open(Body *body, JumpTarget *target, const void *node, Name label) {
  *target = (JumpTarget){body->targets, node, ++body->target_count, label};
  body->targets = target;
}

void target_close(Body *body, JumpTarget *target) {
  g_assert(body->targets == target);
  body->targets = target->outer;
}

Flow body_jump_flow(Body *body, FlowKind kind, const void *node) {
  for (JumpTarget *target = body->targets; target; target = target->outer) {
    if (target->node != node && target->labelled != node)
      continue;
    *(kind == FLOW_CONTINUE ? &target->is_continued : &target->is_left) = true;
    return (Flow){.kind = kind, .target = target->number, .label = target->label};
  }
  /* A contract may name a jump to its own statement, by which that statement is never left. */
  return (Flow){.kind = kind, .target = ++body->target_count};
}
