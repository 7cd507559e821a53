/* Unary and binary operators, and string concatenation. */
#include "front/lower/code/rules.h"

Operand lower_unary(Body *body, AstExpr *expr) {
  Operand value = lower_as(body, expr->operand, expr->resolution->operand_type);
  if (expr->op == AST_OP_PLUS)
    return value;
  return emit_operation(body, core_operator(expr->op), value, operand_unit(), expr->span);
}

static bool is_concatenation(const AstExpr *expr) {
  return expr->op == AST_OP_ADD && !expr->constant &&
         !java_is_primitive(expr->resolution->operand_type);
}

/* The operands of a chain of concatenations, from left to right. */
static void collect_parts(Body *body, AstExpr *expr, AstExprList *parts) {
  if (expr->kind == AST_EXPR_BINARY && is_concatenation(expr)) {
    collect_parts(body, expr->binary.left, parts);
    collect_parts(body, expr->binary.right, parts);
  } else {
    LIST_PUSH(body->arena, parts, expr);
  }
}

/* Each operand is converted to a string before the next is evaluated. `first` is the value of the
 * first. */
static Operand concatenate(Body *body, AstExprList parts, Operand first, Span span) {
  OperandList strings = {0};
  LIST_EACH (part, parts) {
    Operand value = part_index == 0 ? first : lower_expr(body, part);
    value = lower_string_part(body, value, part->type, part->span);
    uint32_t next = part_index + 1;
    value = keep_across(body, value, parts.items + next, parts.count - next, part->span);
    LIST_PUSH(body->arena, &strings, value);
  }
  return emit_concatenation(body, strings, span);
}

/* A shift's distance is promoted by itself. */
static JavaType *right_operand_type(Body *body, const AstExpr *expr) {
  if (expr->op < AST_OP_SHIFT_LEFT || expr->op > AST_OP_SHIFT_RIGHT_UNSIGNED)
    return expr->resolution->operand_type;
  bool is_long = unboxed_type(body, expr->binary.right->type)->kind == JAVA_LONG;
  return basic_type(body, is_long ? JAVA_LONG : JAVA_INT);
}

Operand lower_operation(Body *body, AstExpr *expr, Operand left) {
  AstExpr *left_expr = expr->binary.left;
  if (is_concatenation(expr)) {
    AstExprList parts = {0};
    LIST_PUSH(body->arena, &parts, left_expr);
    collect_parts(body, expr->binary.right, &parts);
    return concatenate(body, parts, left, expr->span);
  }
  JavaType *type = expr->resolution->operand_type;
  left = lower_conversion(body, left, left_expr->type, type, left_expr->span);
  left = keep_across(body, left, &expr->binary.right, 1, left_expr->span);
  Operand right = lower_as(body, expr->binary.right, right_operand_type(body, expr));
  if (expr->op == AST_OP_DIVIDE || expr->op == AST_OP_REMAINDER)
    emit_divisor_check(body, right, expr->span);
  return emit_operation(body, core_operator(expr->op), left, right, expr->span);
}

/* `a && b` is `r := a; if r then r := b`, and `a || b` is its dual. */
static Operand lower_short_circuit(Body *body, AstExpr *expr) {
  Operand result = lower_condition(body, expr->binary.left);
  if (!result.variable || result.variable->role != VARIABLE_TEMPORARY)
    result = emit_copy(body, result, type_plain(TYPE_BOOLEAN), expr->binary.left->span);
  AstExpr *right = expr->binary.right;
  Block block;
  block_open(body, &block);
  emit_move(body, result.variable, lower_condition(body, right), right->span);
  const Expr *rest = block_close(body, &block, right->span);
  if (expr->op == AST_OP_AND)
    emit_if(body, result, rest, NULL, expr->span);
  else
    emit_unless(body, result, rest, expr->span);
  return result;
}

Operand lower_binary(Body *body, AstExpr *expr) {
  if (expr->op == AST_OP_AND || expr->op == AST_OP_OR)
    return lower_short_circuit(body, expr);
  if (!is_concatenation(expr))
    return lower_operation(body, expr, lower_expr(body, expr->binary.left));
  AstExprList parts = {0};
  collect_parts(body, expr, &parts);
  return concatenate(body, parts, lower_expr(body, parts.items[0]), expr->span);
}
