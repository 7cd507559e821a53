#include "prover/audit/block_fields.h"

#include "core/machine/unsafe/operation.h"

/* What a variable, a field or the result of a method may hold. */
enum {
  HOLDS_NEW = 1 << 0,    /* an address as it was allocated */
  HOLDS_COPIED = 1 << 1, /* such an address, from a field */
  HOLDS_ARITHMETIC = 1 << 2,
  HOLDS_OFFSET = 1 << 3, /* arithmetic on an address, so it may point into the block */
  HOLDS_ADDRESS = HOLDS_NEW | HOLDS_COPIED | HOLDS_OFFSET,
};

static bool is_start(unsigned holding) {
  return holding != 0 && !(holding & HOLDS_ARITHMETIC);
}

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

static unsigned holding_of_operation(const Spread *spread, const Expr *expr) {
  if (expr->operation.op == OP_CONVERT)
    return 0;
  unsigned operands = holding_of(spread, expr->operation.left.variable) |
                      holding_of(spread, expr->operation.right.variable);
  return HOLDS_ARITHMETIC | (operands & HOLDS_ADDRESS ? HOLDS_OFFSET : 0);
}

static unsigned holding_of_value(const Spread *spread, const Expr *expr) {
  UnsafeOperation operation;
  switch (expr->kind) {
  case EXPR_FLOW:
    return holding_of(spread, expr->flow.value.variable);
  case EXPR_READ: {
    unsigned holding = holding_of(spread, expr->field.field);
    return holding & HOLDS_NEW ? (holding & ~HOLDS_NEW) | HOLDS_COPIED : holding;
  }
  case EXPR_OPERATION:
    return holding_of_operation(spread, expr);
  case EXPR_CALL:
    if (unsafe_describe(expr->call.method, &operation))
      return operation.action == UNSAFE_ACCESS ? 0 : HOLDS_NEW;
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
         is_start(holding_of(spread, expr->operation.left.variable)) &&
         is_start(holding_of(spread, expr->operation.right.variable));
}

static bool passes_address(const Spread *spread, const Expr *expr) {
  if (expr->kind != EXPR_CALL)
    return false;
  LIST_EACH (argument, expr->call.arguments) {
    if (holding_of(spread, argument.variable) & HOLDS_ADDRESS)
      return true;
  }
  return false;
}

static bool frees(const Expr *expr) {
  UnsafeOperation operation;
  return expr->kind == EXPR_CALL && unsafe_describe(expr->call.method, &operation) &&
         (operation.action == UNSAFE_FREE || operation.action == UNSAFE_REALLOCATE);
}

/* A view or a lambda that keeps a copy of an address does not take the block from its owner. */
static bool may_own(Arena *arena, const Surface *surface, const Field *field, unsigned holding) {
  if (!is_start(holding) || holding & HOLDS_NEW)
    return is_start(holding);
  LIST_EACH (method, field->owner->methods) {
    MethodList callees = surface_callees(surface, arena, method);
    LIST_EACH (callee, callees) {
      ExprList code = surface_code(surface, callee);
      LIST_EACH (expr, code) {
        if (frees(expr))
          return true;
      }
    }
  }
  return false;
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
        if (expr->kind == EXPR_WRITE &&
            may_own(arena, surface, expr->field.field, holding_of(&spread, expr->field.field)))
          LIST_PUSH(arena, &found.fields, expr->field.field);
        if (passes_address(&spread, expr))
          LIST_PUSH(arena, &found.passings, expr);
        found.are_compared |= takes_two_addresses(&spread, expr);
      }
    }
  }
  return found;
}
