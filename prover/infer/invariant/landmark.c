#include "prover/infer/invariant/landmark.h"

#include "core/calculus/expr.h"

/* Larger constants guard against overflow, and say nothing of what the field is for. */
enum { LARGEST_LANDMARK = 1 << 20, MOST_LANDMARKS = 12 };

typedef struct Survey {
  Arena *arena;
  const Field *field;
  bool *is_tied; /* by slot: the variable holds the field's value, an earlier or a later one */
  bool has_grown;
  IntegerList found;
} Survey;

static void add_landmark(Survey *survey, Operand operand) {
  int64_t value = operand.constant.integer;
  if (operand.variable || !type_kind_is_integer(operand.constant.kind) ||
      value > LARGEST_LANDMARK || value < -LARGEST_LANDMARK ||
      survey->found.count == MOST_LANDMARKS)
    return;
  LIST_EACH (known, survey->found) {
    if (known == value)
      return;
  }
  LIST_PUSH(survey->arena, &survey->found, value);
}

static bool is_tied(const Survey *survey, Operand operand) {
  return operand.variable && survey->is_tied[operand.variable->slot];
}

static void tie(Survey *survey, Operand operand) {
  add_landmark(survey, operand);
  if (operand.variable && !is_tied(survey, operand))
    survey->is_tied[operand.variable->slot] = survey->has_grown = true;
}

static bool is_clamp(const Method *method) {
  return g_str_equal(method->name, "min") || g_str_equal(method->name, "max") ||
         g_str_equal(method->name, "floorMod");
}

/* A step by a constant keeps the tie, as in `if (++depth > 8)`, but the step is no landmark. */
static void survey_operation(Survey *survey, Operand target, const Expr *value) {
  Operator op = value->operation.op;
  bool is_step = (op == OP_ADD || op == OP_SUBTRACT) && !value->operation.right.variable;
  if ((is_step || op == OP_CONVERT) && is_tied(survey, value->operation.left))
    tie(survey, target);
  if (op == OP_CONVERT && is_tied(survey, target))
    tie(survey, value->operation.left);
  if ((op == OP_REMAINDER || op == OP_AND) && is_tied(survey, target))
    add_landmark(survey, value->operation.right);
}

static void survey_assignment(Survey *survey, Operand target, const Expr *value) {
  if (value->kind == EXPR_READ && value->field.field == survey->field)
    tie(survey, target);
  if (value->kind == EXPR_OPERATION)
    survey_operation(survey, target, value);
  if (value->kind == EXPR_FLOW && is_tied(survey, value->flow.value))
    tie(survey, target);
  if (value->kind == EXPR_FLOW && is_tied(survey, target))
    tie(survey, value->flow.value);
  if (value->kind == EXPR_CALL && is_tied(survey, target) && is_clamp(value->call.method)) {
    LIST_EACH (argument, value->call.arguments)
      tie(survey, argument);
  }
}

static void survey_expr(const Expr *expr, void *context) {
  Survey *survey = context;
  if (expr->kind == EXPR_WRITE && expr->field.field == survey->field)
    tie(survey, expr->field.value);
  if (expr->kind == EXPR_ASSIGN)
    survey_assignment(survey, operand_of_variable(expr->assign.target), expr->assign.value);
  if (expr->kind != EXPR_OPERATION || !operator_is_comparison(expr->operation.op))
    return;
  if (is_tied(survey, expr->operation.left))
    add_landmark(survey, expr->operation.right);
  if (is_tied(survey, expr->operation.right))
    add_landmark(survey, expr->operation.left);
}

IntegerList landmarks_of(Arena *arena, MethodList methods, const Field *field) {
  Survey survey = {arena, field};
  LIST_EACH (method, methods) {
    survey.is_tied = ARENA_ARRAY(arena, bool, method->slot_count + 1);
    do {
      survey.has_grown = false;
      expr_walk(method->body, survey_expr, &survey);
    } while (survey.has_grown);
  }
  return survey.found;
}
