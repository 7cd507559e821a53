/* Switch statements and expressions. The groups stand in a row, each under its own test:
 *
 *   try { if enters_1 then group_1; …; if enters_n then group_n } catch break
 *
 * A group is entered if one of its labels matches, or if the group before it was
 * entered and fell through. Control that has not jumped out by the time that it
 * reaches `default` has matched nothing above it, so only the labels below are
 * tested there. For the same reason, the last group of a switch that covers every
 * value needs no test. */
#include "front/lower/code/rules.h"

typedef struct Selector {
  Operand value;
  bool is_string;
} Selector;

static Selector lower_selector(Body *body, AstExpr *expr) {
  JavaType *type = unboxed_type(body, expr->type);
  Operand value = emit_snapshot(body, lower_as(body, expr, type), expr->span);
  if (!java_is_primitive(type))
    emit_null_check(body, value, expr->span);
  return (Selector){value,
                    lower_type(body->lowering, type).class == body->lowering->program->string};
}

static Operand label_matches(Body *body, const Selector *selector, AstExpr *label) {
  Span span = label->span;
  if (selector->is_string)
    return lower_known_call(body, KNOWN_STRING, "equals",
                            known_type(body->lowering->table, KNOWN_OBJECT),
                            OPERANDS(body, selector->value, lower_expr(body, label)), span);
  Operand value = label->constant ? emit_conversion(body, lower_expr(body, label), TYPE_INT, span)
                                  : lower_expr(body, label);
  return emit_operation(body, OP_EQUAL, selector->value, value, span);
}

/* The unit value stands for an empty disjunction. */
static Operand either(Body *body, Operand left, Operand right, Span span) {
  return left.variable ? emit_operation(body, OP_OR, left, right, span) : right;
}

static Operand add_matches(Body *body, Operand so_far, const Selector *selector,
                           const AstCase *group) {
  LIST_EACH (label, group->labels)
    so_far = either(body, so_far, label_matches(body, selector, label), group->span);
  return so_far;
}

/* Whether group number `index` is entered. `fallen` says so of the one before, if that can fall
 * through, and is otherwise the unit value. */
static Operand is_entered(Body *body, const AstSwitch *choice, uint32_t index,
                          const Selector *selector, Operand fallen) {
  const AstCase *group = &choice->cases.items[index];
  if (!group->is_default)
    return add_matches(body, fallen, selector, group);
  Operand matches_below = operand_unit();
  for (uint32_t below = index + 1; below < choice->cases.count; below++)
    matches_below = add_matches(body, matches_below, selector, &choice->cases.items[below]);
  return emit_operation(body, OP_NOT, matches_below, operand_unit(), group->span);
}

static bool ends_in_jump(AstStmtList statements) {
  if (statements.count == 0)
    return false;
  const AstStmt *last = LIST_LAST(statements);
  if (last->kind == AST_STMT_BLOCK)
    return ends_in_jump(last->statements);
  return last->kind >= AST_STMT_BREAK && last->kind <= AST_STMT_THROW;
}

/* `leaves` is the statement that an arrow case leaves when it is done, or NULL. */
static const Expr *lower_group(Body *body, const AstCase *group, const AstStmt *leaves) {
  Block block;
  block_open(body, &block);
  LIST_EACH (statement, group->body)
    lower_statement(body, statement);
  if (leaves && !ends_in_jump(group->body)) {
    Flow flow = body_jump_flow(body, FLOW_BREAK, leaves);
    body_emit(body, flow_expr(body, flow, operand_unit(), group->span));
  }
  return block_close(body, &block, group->span);
}

/* `statement` is NULL for a switch expression, which covers every value. */
static const Expr *lower_groups(Body *body, const AstSwitch *choice, const Selector *selector,
                                const AstStmt *statement, Span span) {
  Block block;
  block_open(body, &block);
  bool is_total = !statement;
  LIST_EACH (group, choice->cases) {
    is_total |= group.is_default;
    LIST_EACH (inner, group.body)
      declare_variables(body, inner);
  }
  Operand fallen = operand_unit();
  LIST_EACH (group, choice->cases) {
    bool is_last = group_index + 1 == choice->cases.count;
    const AstStmt *leaves = choice->has_arrows && !is_last ? statement : NULL;
    if (is_last && is_total) {
      body_emit(body, lower_group(body, &group, leaves));
      break;
    }
    Operand entered = is_entered(body, choice, group_index, selector, fallen);
    if (group.body.count > 0)
      emit_if(body, entered, lower_group(body, &group, leaves), NULL, group.span);
    fallen = choice->has_arrows || ends_in_jump(group.body) ? operand_unit() : entered;
  }
  return block_close(body, &block, span);
}

void lower_switch_statement(Body *body, AstStmt *statement) {
  Selector selector = lower_selector(body, statement->choice->selector);
  JumpTarget target;
  target_open(body, &target, statement, NULL);
  const Expr *groups = lower_groups(body, statement->choice, &selector, statement, statement->span);
  target_close(body, &target);
  emit_catching_jump(body, groups, &target, FLOW_BREAK, statement->span);
}

/* `try groups catch yield#v r := v` */
Operand lower_switch_expression(Body *body, AstExpr *expr) {
  Selector selector = lower_selector(body, expr->choice->selector);
  Type type = lower_type(body->lowering, expr->type);
  const Variable *result = body_temporary(body, type);
  JumpTarget target;
  target_open(body, &target, expr->choice, NULL);
  target.result = expr->type;
  const Expr *groups = lower_groups(body, expr->choice, &selector, NULL, expr->span);
  Flow yield = body_jump_flow(body, FLOW_YIELD, expr->choice);
  target_close(body, &target);

  const Variable *value = body_variable(body, NULL, type);
  Block block;
  block_open(body, &block);
  emit_move(body, result, operand_of_variable(value), expr->span);
  HandlerList handlers = {0};
  LIST_PUSH(body->arena, &handlers,
            flow_handler(body, yield, value, block_close(body, &block, expr->span)));
  emit_try(body, groups, handlers, expr->span);
  return operand_of_variable(result);
}
