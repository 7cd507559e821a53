/* Expressions: the choice of a rule, and the rules that are too small for a file. */
#include "front/lower/code/pattern.h"
#include "front/lower/code/rules.h"
#include "front/lower/walk.h"

static bool is_increment(const AstExpr *expr) {
  return expr->kind == AST_EXPR_UNARY && expr->op >= AST_OP_PRE_INCREMENT &&
         expr->op <= AST_OP_POST_DECREMENT;
}

typedef struct AssignmentSearch {
  Name name;
  bool is_found;
} AssignmentSearch;

static bool search_assignment(AstExpr *expr, void *context) {
  AssignmentSearch *search = context;
  const AstExpr *target = expr->kind == AST_EXPR_ASSIGN ? expr->binary.left
                          : is_increment(expr)          ? expr->operand
                                                        : NULL;
  if (target && target->kind == AST_EXPR_NAME && target->name == search->name)
    search->is_found = true;
  return !search->is_found;
}

Operand keep_across(Body *body, Operand value, AstExpr *const *later, uint32_t count, Span span) {
  if (!value.variable || !body->slots.items[value.variable->slot].may_change)
    return value;
  AssignmentSearch search = {.name = value.variable->name};
  Walker walker = {.visit_expr = search_assignment, .context = &search};
  for (uint32_t index = 0; index < count; index++)
    walk_expr(&walker, later[index]);
  return search.is_found ? emit_snapshot(body, value, span) : value;
}

static const Expr *lower_arm(Body *body, const Variable *result, AstExpr *arm, JavaType *type) {
  Block block;
  block_open(body, &block);
  emit_move(body, result, lower_as(body, arm, type), arm->span);
  return block_close(body, &block, arm->span);
}

/* `c ? a : b` is `if c then r := a else r := b`. */
static Operand lower_conditional(Body *body, AstExpr *expr) {
  Operand condition = lower_condition(body, expr->conditional.condition);
  const Variable *result = body_temporary(body, lower_type(body->lowering, expr->type));
  const Expr *then = lower_arm(body, result, expr->conditional.then, expr->type);
  const Expr *otherwise = lower_arm(body, result, expr->conditional.otherwise, expr->type);
  emit_if(body, condition, then, otherwise, expr->span);
  return operand_of_variable(result);
}

static Operand lower_instance_of(Body *body, AstExpr *expr) {
  Operand value = lower_expr(body, expr->instance_of.operand);
  if (expr->instance_of.pattern)
    return lower_match(body, match_of(body, expr->instance_of.pattern), value);
  return emit_instance_of(body, value, lower_type(body->lowering, expr->instance_of.type->type),
                          expr->span);
}

Operand lower_expr(Body *body, AstExpr *expr) {
  if (expr->constant)
    return operand_of_constant(*expr->constant);
  switch (expr->kind) {
  case AST_EXPR_NULL:
    return operand_null();
  case AST_EXPR_NAME:
  case AST_EXPR_SELECT:
  case AST_EXPR_INDEX:
    return lower_access_of(body, expr);
  case AST_EXPR_THIS:
  case AST_EXPR_SUPER:
    return lower_instance(body, expr->resolution->instance, expr->span);
  case AST_EXPR_CLASS_LITERAL:
    return emit_class_literal(body, lower_type(body->lowering, expr->written_type->type),
                              expr->span);
  case AST_EXPR_CALL:
    return lower_call(body, expr);
  case AST_EXPR_NEW:
    return lower_creation(body, expr, NULL);
  case AST_EXPR_NEW_ARRAY:
    return lower_array_creation(body, expr);
  case AST_EXPR_UNARY:
    return is_increment(expr) ? lower_assignment(body, expr, true) : lower_unary(body, expr);
  case AST_EXPR_BINARY:
    return lower_binary(body, expr);
  case AST_EXPR_ASSIGN:
    return lower_assignment(body, expr, true);
  case AST_EXPR_CONDITIONAL:
    return lower_conditional(body, expr);
  case AST_EXPR_CAST:
    return lower_cast(body, expr);
  case AST_EXPR_INSTANCEOF:
    return lower_instance_of(body, expr);
  case AST_EXPR_LAMBDA:
  case AST_EXPR_METHOD_REFERENCE:
    return lower_lambda(body, expr);
  case AST_EXPR_SWITCH:
    return lower_switch_expression(body, expr);
  case AST_EXPR_UNSUPPORTED:
    body_fail(body, expr->span, "%s is not supported", expr->feature);
    return operand_unit();
  case AST_EXPR_BOOLEAN: /* a literal is a constant */
  case AST_EXPR_CHAR:
  case AST_EXPR_INT:
  case AST_EXPR_LONG:
  case AST_EXPR_FLOAT:
  case AST_EXPR_DOUBLE:
  case AST_EXPR_STRING:
  case AST_EXPR_TYPE: /* these stand only where another rule expects them */
  case AST_EXPR_THIS_CALL:
  case AST_EXPR_SUPER_CALL:
  case AST_EXPR_ARRAY_INITIALISER:
  case AST_EXPR_CONTRACT:
    break;
  }
  body_fail(body, expr->span, "this expression is not supported here");
  return operand_unit();
}

void lower_effect(Body *body, AstExpr *expr) {
  if (expr->kind == AST_EXPR_ASSIGN || is_increment(expr))
    lower_assignment(body, expr, false);
  else
    lower_expr(body, expr);
}
