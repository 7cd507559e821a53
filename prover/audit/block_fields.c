#include "prover/audit/block_fields.h"

#include "core/machine/unsafe/operation.h"

/* What a variable, a field or the result of a method may hold. */
enum { HOLDS_ALLOCATION = 1 << 0, HOLDS_ARITHMETIC = 1 << 1 };

typedef struct Spread {
  GHashTable *holdings;
  bool has_grown;
} Spread;

static unsigned holding_of(const Spread *spread, const void *holder) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(spread->holdings, holder));
}

static void add_holding(Spread *spread, const void *holder, unsigned holding) {
  unsigned known = holding_of(spread, holder);
  if ((known | holding) == known)
    return;
  g_hash_table_insert(spread->holdings, (void *)holder, GUINT_TO_POINTER(known | holding));
  spread->has_grown = true;
}

static unsigned holding_of_value(const Spread *spread, const Expr *expr) {
  UnsafeOperation operation;
  switch (expr->kind) {
  case EXPR_FLOW:
    return holding_of(spread, expr->flow.value.variable);
  case EXPR_READ:
    return holding_of(spread, expr->field.field);
  case EXPR_OPERATION:
    return expr->operation.op == OP_CONVERT ? 0 : HOLDS_ARITHMETIC;
  case EXPR_CALL:
    if (unsafe_describe(expr->call.method, &operation))
      return operation.action == UNSAFE_ACCESS ? 0 : HOLDS_ALLOCATION;
    return holding_of(spread, expr->call.method);
  default:
    return 0;
  }
}

static void spread_over(Spread *spread, const Method *method, const Expr *expr) {
  if (expr->kind == EXPR_ASSIGN && expr->assign.target->type.kind == TYPE_LONG) {
    add_holding(spread, expr->assign.target, holding_of_value(spread, expr->assign.value));
  } else if (expr->kind == EXPR_WRITE) {
    add_holding(spread, expr->field.field, holding_of(spread, expr->field.value.variable));
  } else if (expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_RETURN) {
    add_holding(spread, method, holding_of(spread, expr->flow.value.variable));
  } else if (expr->kind == EXPR_CALL) {
    LIST_EACH (argument, expr->call.arguments)
      add_holding(spread, expr->call.method->parameters.items[argument_index],
                  holding_of(spread, argument.variable));
  }
}

static bool takes_two_addresses(const Spread *spread, const Expr *expr) {
  return expr->kind == EXPR_OPERATION &&
         holding_of(spread, expr->operation.left.variable) == HOLDS_ALLOCATION &&
         holding_of(spread, expr->operation.right.variable) == HOLDS_ALLOCATION;
}

BlockFields block_fields_find(Arena *arena, const Surface *surface, MethodList methods) {
  g_autoptr(GHashTable) holdings = g_hash_table_new(NULL, NULL);
  Spread spread = {.holdings = holdings, .has_grown = true};
  BlockFields found = {0};
  while (spread.has_grown) {
    spread.has_grown = false;
    found = (BlockFields){0};
    LIST_EACH (method, methods) {
      ExprList code = surface_code(surface, method);
      LIST_EACH (expr, code) {
        spread_over(&spread, method, expr);
        if (expr->kind == EXPR_WRITE && holding_of(&spread, expr->field.field) == HOLDS_ALLOCATION)
          LIST_PUSH(arena, &found.fields, expr->field.field);
        found.are_compared |= takes_two_addresses(&spread, expr);
      }
    }
  }
  return found;
}
