/* Switch statements and expressions. The groups stand in a row, each under its own test:
 *
 *   try { if enters_1 then group_1; …; if enters_n then group_n } catch break
 *
 * A group is entered if one of its labels matches, or if the group before it was
 * entered and fell through. Control that has not jumped out by the time that it
 * reaches `default` has matched nothing above it, so only the labels below are
 * tested there. For the same reason, the last group of a switch that covers every
 * value needs no test.
 *
 * Patterns and guards may have effects, so they are tried only while the group is
 * not yet entered. An enhanced switch that may leave a value unmatched ends in a
 * throw of MatchException. */
#include "front/java/check/flow/reachability.h"
#include "front/lower/code/pattern.h"
#include "front/lower/code/rules.h"

typedef LIST(Match) MatchList;

typedef struct Selector {
  const AstSwitch *choice;
  Operand value;
  JavaType *type;      /* of `value`; a box is opened at once unless the switch is enhanced */
  MatchList *patterns; /* those of each group */
} Selector;

/* A switch lists the constants of its enum even if no label names one. Reading one stands for that.
 */
static void read_unnamed_constant(Body *body, const AstSwitch *choice, JavaType *type) {
  if (choice->is_enhanced || type->kind != JAVA_CLASS || choice->cases.count != 1 ||
      choice->cases.items[0].labels.count > 0)
    return;
  LIST_EACH (field, type->symbol->fields) {
    if (field->is_enum_constant) {
      emit_read(body, lower_field(body->lowering, field), operand_unit(), choice->selector->span);
      return;
    }
  }
}

static Selector lower_selector(Body *body, const AstSwitch *choice) {
  AstExpr *expr = choice->selector;
  JavaType *type = choice->is_enhanced ? expr->type : unboxed_type(body, expr->type);
  Operand value = emit_snapshot(body, lower_as(body, expr, type), expr->span);
  bool takes_null = false;
  LIST_EACH (group, choice->cases)
    takes_null |= group.takes_null;
  if (!java_is_primitive(type) && !takes_null)
    emit_null_check(body, value, expr->span);
  read_unnamed_constant(body, choice, type);
  return (Selector){.choice = choice, .value = value, .type = type};
}

/* Constants */

/* `value` is the selector's, and not null. */
static Operand equals_label(Body *body, const Selector *selector, Operand value, AstExpr *label) {
  Span span = label->span;
  if (label->constant && label->constant->kind == TYPE_REFERENCE)
    return lower_known_call(body, KNOWN_STRING, "equals",
                            known_type(body->lowering->table, KNOWN_OBJECT),
                            OPERANDS(body, value, lower_expr(body, label)), span);
  if (!label->constant)
    return emit_operation(body, OP_EQUAL, value, lower_expr(body, label), span);
  if (!java_is_primitive(selector->type))
    value = lower_conversion(body, value, selector->type, basic_type(body, JAVA_INT), span);
  return emit_operation(body, OP_EQUAL, value,
                        emit_conversion(body, lower_expr(body, label), TYPE_INT, span), span);
}

/* In an enhanced switch the value may be null, or of another class than an enum constant, whose
 * class is then not initialised. */
static Operand label_matches(Body *body, const Selector *selector, AstExpr *label) {
  if (!selector->choice->is_enhanced)
    return equals_label(body, selector, selector->value, label);
  Span span = label->span;
  Type type = lower_type(body->lowering, label->constant ? selector->type : label->type);
  Operand matches = emit_instance_of(body, selector->value, type, span);
  Block block;
  block_open(body, &block);
  body_note_non_null(body, selector->value);
  emit_move(body, matches.variable, equals_label(body, selector, selector->value, label), span);
  emit_if(body, matches, block_close(body, &block, span), NULL, span);
  return matches;
}

/* The unit value stands for an empty disjunction. */
static Operand either(Body *body, Operand left, Operand right, Span span) {
  return left.variable ? emit_operation(body, OP_OR, left, right, span) : right;
}

static Operand add_matches(Body *body, Operand so_far, const Selector *selector,
                           const AstCase *group) {
  if (group->takes_null)
    so_far = either(body, so_far,
                    emit_operation(body, OP_EQUAL, selector->value, operand_null(), group->span),
                    group->span);
  LIST_EACH (label, group->labels)
    so_far = either(body, so_far, label_matches(body, selector, label), group->span);
  return so_far;
}

/* Patterns */

/* Does javac share no component between group number `index` and its neighbours? A group that falls
 * into one with more than a type test gets a copy of its statements, and so does not count. */
static bool stands_apart(const AstSwitch *choice, uint32_t index) {
  const AstCase *group = &choice->cases.items[index];
  if (group->patterns.count != 1)
    return true;
  if (!statements_can_complete(group->body))
    return false;
  if (choice->has_arrows || index + 1 == choice->cases.count)
    return true;
  const AstCase *next = group + 1;
  LIST_EACH (pattern, next->patterns)
    if (pattern->components.count > 0)
      return false;
  return !next->guard;
}

static MatchList *plan_patterns(Body *body, const AstSwitch *choice) {
  MatchList *plan = ARENA_ARRAY(body->arena, MatchList, choice->cases.count);
  LIST_EACH (group, choice->cases) {
    LIST_EACH (pattern, group.patterns)
      LIST_PUSH(body->arena, &plan[group_index], match_of(body, pattern));
    if (group_index > 0 && !stands_apart(choice, group_index - 1) &&
        !stands_apart(choice, group_index))
      match_share(body, plan[group_index - 1].items[0], plan[group_index].items[0]);
  }
  return plan;
}

/* `so_far || value matches`, where `so_far` may be the unit value. */
static Operand or_match(Body *body, Operand so_far, Match match, Operand value, Span span) {
  if (operand_kind(so_far) == TYPE_VOID)
    return lower_match(body, match, value);
  const Variable *result = body_temporary(body, type_plain(TYPE_BOOLEAN));
  emit_move(body, result, so_far, span);
  Block block;
  block_open(body, &block);
  emit_move(body, result, lower_match(body, match, value), span);
  emit_unless(body, operand_of_variable(result), block_close(body, &block, span), span);
  return operand_of_variable(result);
}

/* Whether a pattern of group number `index` matches, and then its guard holds. */
static Operand patterns_apply(Body *body, const Selector *selector, uint32_t index) {
  const AstCase *group = &selector->choice->cases.items[index];
  Operand applies = operand_unit();
  LIST_EACH (match, selector->patterns[index])
    applies = or_match(body, applies, match, selector->value, group->span);
  if (!group->guard)
    return applies;
  Span span = group->guard->span;
  applies = emit_copy(body, applies, type_plain(TYPE_BOOLEAN), span);
  Block block;
  block_open(body, &block);
  emit_move(body, applies.variable, lower_condition(body, group->guard), span);
  emit_if(body, applies, block_close(body, &block, span), NULL, span);
  return applies;
}

static Operand is_pattern_group_entered(Body *body, const Selector *selector, uint32_t index,
                                        Operand fallen) {
  if (!fallen.variable)
    return patterns_apply(body, selector, index);
  Span span = selector->choice->cases.items[index].span;
  Operand entered = emit_copy(body, fallen, type_plain(TYPE_BOOLEAN), span);
  Block block;
  block_open(body, &block);
  emit_move(body, entered.variable, patterns_apply(body, selector, index), span);
  emit_unless(body, entered, block_close(body, &block, span), span);
  return entered;
}

/* Groups */

/* Whether group number `index` is entered. `fallen` says so of the one before, if that can fall
 * through, and is otherwise the unit value. */
static Operand is_entered(Body *body, const Selector *selector, uint32_t index, Operand fallen) {
  const AstSwitch *choice = selector->choice;
  const AstCase *group = &choice->cases.items[index];
  if (group->patterns.count > 0)
    return is_pattern_group_entered(body, selector, index, fallen);
  if (!group->is_default)
    return add_matches(body, fallen, selector, group);
  Operand matches_below = operand_unit();
  for (uint32_t below = index + 1; below < choice->cases.count; below++)
    matches_below = add_matches(body, matches_below, selector, &choice->cases.items[below]);
  Operand is_chosen = emit_operation(body, OP_NOT, matches_below, operand_unit(), group->span);
  return choice->is_enhanced ? either(body, fallen, is_chosen, group->span) : is_chosen;
}

/* The last group of a switch that covers every value still sets its variables. */
static void enter_last_group(Body *body, const Selector *selector, uint32_t index, Operand fallen) {
  MatchList patterns = selector->patterns[index];
  if (patterns.count == 0)
    return;
  LIST_LAST(patterns).items[0].is_sure = true;
  is_pattern_group_entered(body, selector, index, fallen);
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

/* `statement` is NULL for a switch expression. */
static bool covers_every_value(const AstSwitch *choice, const AstStmt *statement) {
  if (choice->is_enhanced)
    return choice->is_total;
  LIST_EACH (group, choice->cases)
    if (group.is_default)
      return true;
  return !statement || choice->is_total;
}

static const Expr *lower_groups(Body *body, Selector *selector, const AstStmt *statement,
                                Span span) {
  const AstSwitch *choice = selector->choice;
  Block block;
  block_open(body, &block);
  selector->patterns = plan_patterns(body, choice);
  LIST_EACH (group, choice->cases)
    LIST_EACH (inner, group.body)
      declare_variables(body, inner);
  bool is_total = covers_every_value(choice, statement);
  bool may_fail = choice->is_enhanced && !is_total;
  Operand fallen = operand_unit();
  LIST_EACH (group, choice->cases) {
    bool is_last = group_index + 1 == choice->cases.count;
    const AstStmt *leaves = (is_last ? may_fail : choice->has_arrows) ? statement : NULL;
    if (is_last && is_total) {
      enter_last_group(body, selector, group_index, fallen);
      body_emit(body, lower_group(body, &group, leaves));
      break;
    }
    Operand entered = is_entered(body, selector, group_index, fallen);
    if (group.body.count > 0 || leaves)
      emit_if(body, entered, lower_group(body, &group, leaves), NULL, group.span);
    fallen = choice->has_arrows || ends_in_jump(group.body) ? operand_unit() : entered;
  }
  if (may_fail)
    lower_match_failure(body, choice->selector->span);
  return block_close(body, &block, span);
}

void lower_switch_statement(Body *body, AstStmt *statement) {
  Selector selector = lower_selector(body, statement->choice);
  JumpTarget target;
  target_open(body, &target, statement, NULL);
  const Expr *groups = lower_groups(body, &selector, statement, statement->span);
  target_close(body, &target);
  emit_catching_jump(body, groups, &target, FLOW_BREAK, statement->span);
}

/* `try groups catch yield#v r := v` */
Operand lower_switch_expression(Body *body, AstExpr *expr) {
  Selector selector = lower_selector(body, expr->choice);
  Type type = lower_type(body->lowering, expr->type);
  const Variable *result = body_temporary(body, type);
  JumpTarget target;
  target_open(body, &target, expr->choice, NULL);
  target.result = expr->type;
  const Expr *groups = lower_groups(body, &selector, NULL, expr->span);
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
