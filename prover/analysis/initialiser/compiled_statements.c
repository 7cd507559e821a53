#include "prover/analysis/initialiser/compiled_statements.h"

#include <glib.h>

typedef struct Liveness {
  GHashTable *first_steps; /* for each variable, the first step that mentions it, counted from 1 */
  uint32_t *last_tied;     /* for each step, the last one that must be in the same statement */
  uint32_t step_count;
  uint32_t step;
} Liveness;

static void flatten(Arena *arena, const Expr *code, Expr *flat) {
  if (code->kind != EXPR_BLOCK) {
    LIST_PUSH(arena, &flat->block.steps, code);
    return;
  }
  LIST_APPEND(arena, &flat->block.locals, code->block.locals);
  LIST_EACH (step, code->block.steps)
    flatten(arena, step, flat);
}

static void tie(const Liveness *liveness, uint32_t first, uint32_t last) {
  liveness->last_tied[first] = MAX(liveness->last_tied[first], last);
}

static uint32_t first_step_of(const Liveness *liveness, const Variable *variable) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(liveness->first_steps, variable));
}

static void mention(const Liveness *liveness, const Variable *variable) {
  if (!variable)
    return;
  uint32_t first = first_step_of(liveness, variable);
  if (first > 0)
    tie(liveness, first - 1, liveness->step);
  else
    g_hash_table_insert(liveness->first_steps, (void *)variable,
                        GUINT_TO_POINTER(liveness->step + 1));
}

static void mention_all(const Liveness *liveness, OperandList operands) {
  LIST_EACH (operand, operands)
    mention(liveness, operand.variable);
}

static void note_variables(const Expr *expr, void *context) {
  const Liveness *liveness = context;
  switch (expr->kind) {
  case EXPR_FLOW:
    mention(liveness, expr->flow.value.variable);
    if (expr->flow.flow.kind == FLOW_RETURN)
      tie(liveness, liveness->step, liveness->step_count - 1);
    break;
  case EXPR_ASSIGN:
    mention(liveness, expr->assign.target);
    break;
  case EXPR_READ:
  case EXPR_WRITE:
    mention(liveness, expr->field.object.variable);
    mention(liveness, expr->field.value.variable);
    break;
  case EXPR_LOAD:
  case EXPR_STORE:
  case EXPR_CAN_STORE:
    mention(liveness, expr->element.array.variable);
    mention(liveness, expr->element.index.variable);
    mention(liveness, expr->element.value.variable);
    break;
  case EXPR_THROW:
  case EXPR_LENGTH:
    mention(liveness, expr->value.variable);
    break;
  case EXPR_INSTANCE_OF:
    mention(liveness, expr->test.value.variable);
    break;
  case EXPR_OPERATION:
    mention(liveness, expr->operation.left.variable);
    mention(liveness, expr->operation.right.variable);
    break;
  case EXPR_IF:
    mention(liveness, expr->branch.condition.variable);
    break;
  case EXPR_FAULT:
    mention_all(liveness, expr->fault.details);
    break;
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE:
    mention_all(liveness, expr->operands);
    break;
  case EXPR_CALL:
    mention_all(liveness, expr->call.arguments);
    break;
  case EXPR_TRY:
    LIST_EACH (handler, expr->attempt.handlers)
      mention(liveness, handler.value);
    break;
  case EXPR_NEW:
  case EXPR_CLASS_LITERAL:
  case EXPR_BLOCK:
  case EXPR_LOOP:
    break;
  default: /* the other kinds are rare in an initialiser, and keep it whole */
    tie(liveness, 0, liveness->step_count - 1);
    break;
  }
}

static void note_static_write(const Expr *expr, void *writes) {
  *(bool *)writes |= expr->kind == EXPR_WRITE && expr->field.field->is_static;
}

static bool writes_static(const Expr *step) {
  bool writes = false;
  expr_walk(step, note_static_write, &writes);
  return writes;
}

ExprList compiled_statements_of(Arena *arena, const Expr *body) {
  Expr flat = {.kind = EXPR_BLOCK};
  flatten(arena, body, &flat);
  ExprList steps = flat.block.steps;
  g_autoptr(GHashTable) first_steps = g_hash_table_new(NULL, NULL);
  Liveness liveness = {.first_steps = first_steps,
                       .last_tied = ARENA_ARRAY(arena, uint32_t, steps.count + 1),
                       .step_count = steps.count};
  for (; liveness.step < steps.count; liveness.step++)
    expr_walk(steps.items[liveness.step], note_variables, &liveness);

  ExprList statements = {0};
  Expr **statement_at = ARENA_ARRAY(arena, Expr *, steps.count + 1);
  Expr *open = NULL;
  uint32_t last_tied = 0;
  LIST_EACH (step, steps) {
    if (!open) {
      open = expr_new(arena, EXPR_BLOCK, body->type, body->span);
      LIST_PUSH(arena, &statements, open);
    }
    LIST_PUSH(arena, &open->block.steps, step);
    statement_at[step_index] = open;
    last_tied = MAX(last_tied, liveness.last_tied[step_index]);
    if (last_tied <= step_index && writes_static(step))
      open = NULL;
  }
  LIST_EACH (local, flat.block.locals) {
    uint32_t first = first_step_of(&liveness, local);
    if (first > 0)
      LIST_PUSH(arena, &statement_at[first - 1]->block.locals, local);
  }
  return statements;
}
