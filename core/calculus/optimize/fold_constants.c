/* Computes operations on constants, and takes the branch of a constant condition.
 *
 * A temporary that is assigned once, with a primitive constant, is replaced by it. Variables of
 * the source stay, since contracts speak of them. */
#include "core/calculus/contract.h"
#include "core/calculus/optimize/passes.h"

typedef struct Knowledge {
  uint32_t assignments;
  bool is_mentioned; /* by a formula */
  bool is_replaced;
  Constant value;
} Knowledge;

static void note_mention(const Formula *formula, void *context) {
  Knowledge *slots = context;
  if (formula->kind == FORMULA_VARIABLE && formula->variable->role == VARIABLE_TEMPORARY)
    slots[formula->variable->slot].is_mentioned = true;
}

static void note_formula(const Formula *formula, void *slots) {
  formula_walk(formula, note_mention, slots);
}

static void note_expr(const Expr *expr, void *context) {
  Knowledge *slots = context;
  if (expr->kind == EXPR_ASSIGN)
    slots[expr->assign.target->slot].assignments++;
  else if (expr->kind == EXPR_ASSERT || expr->kind == EXPR_ASSUME || expr->kind == EXPR_FORMULA)
    note_formula(expr->formula, slots);
  else if (expr->kind == EXPR_CONTRACT)
    contract_each_formula(expr->contracted.contract, note_formula, slots);
  else if (expr->kind == EXPR_LOOP && expr->loop.contract)
    loop_contract_each_formula(expr->loop.contract, note_formula, slots);
  else if (expr->kind == EXPR_TRY) {
    LIST_EACH (handler, expr->attempt.handlers) {
      if (handler.value)
        slots[handler.value->slot].assignments++;
    }
  }
}

static bool substitute(const Knowledge *slots, Operand *operand) {
  if (!operand->variable || !slots[operand->variable->slot].is_replaced)
    return false;
  *operand = operand_of_constant(slots[operand->variable->slot].value);
  return true;
}

static bool substitute_pair(const Knowledge *slots, Operand *first, Operand *second) {
  bool is_changed = substitute(slots, first);
  return substitute(slots, second) || is_changed;
}

static bool substitute_list(const Pass *pass, const Knowledge *slots, OperandList *operands) {
  bool is_changed = false;
  LIST_EACH (operand, *operands) {
    if (!substitute(slots, &operand))
      continue;
    *operands = is_changed ? *operands : LIST_COPY(pass->arena, *operands);
    operands->items[operand_index] = operand;
    is_changed = true;
  }
  return is_changed;
}

static bool substitute_operands(const Pass *pass, const Knowledge *slots, Expr *draft) {
  switch (draft->kind) {
  case EXPR_FLOW:
    return substitute(slots, &draft->flow.value);
  case EXPR_FAULT:
    return substitute_list(pass, slots, &draft->fault.details);
  case EXPR_WRITE:
    return substitute(slots, &draft->field.value);
  case EXPR_LOAD:
  case EXPR_STORE:
    return substitute_pair(slots, &draft->element.index, &draft->element.value);
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE:
    return substitute_list(pass, slots, &draft->operands);
  case EXPR_OPERATION:
    return substitute_pair(slots, &draft->operation.left, &draft->operation.right);
  case EXPR_CALL:
    return substitute_list(pass, slots, &draft->call.arguments);
  case EXPR_IF:
    return substitute(slots, &draft->branch.condition);
  default: /* the other kinds have no primitive operand */
    return false;
  }
}

/* A division by zero stays: the check before it never lets it run. */
static const Expr *fold_operation(const Pass *pass, const Expr *expr) {
  Operator op = expr->operation.op;
  Operand left = expr->operation.left;
  Operand right = expr->operation.right;
  bool divides = op == OP_DIVIDE || op == OP_REMAINDER;
  if (left.variable || right.variable ||
      (divides && type_kind_is_integer(right.constant.kind) && right.constant.integer == 0))
    return expr;
  left.constant.kind = type_kind_promoted(left.constant.kind);
  Constant value = operator_evaluate(op, expr->type.kind, left.constant, right.constant);
  return rewrite_as_flow(pass, expr, (Flow){FLOW_NORMAL}, operand_of_constant(value));
}

static const Expr *fold_branch(const Pass *pass, const Expr *expr) {
  if (expr->branch.condition.variable)
    return expr;
  const Expr *taken =
      expr->branch.condition.constant.integer ? expr->branch.then : expr->branch.otherwise;
  return taken ? rewrite_as_part(pass, expr, taken)
               : rewrite_as_flow(pass, expr, (Flow){FLOW_NORMAL}, (Operand){0});
}

static const Expr *fold_assignment(const Pass *pass, const Expr *expr, Knowledge *slots) {
  const Variable *target = expr->assign.target;
  const Expr *value = expr->assign.value;
  Knowledge *known = &slots[target->slot];
  bool is_constant = value->kind == EXPR_FLOW && value->flow.flow.kind == FLOW_NORMAL &&
                     !value->flow.value.variable;
  if (!is_constant || target->role != VARIABLE_TEMPORARY || target->type.kind >= TYPE_REFERENCE ||
      known->assignments > 1 || known->is_mentioned)
    return expr;
  known->is_replaced = true;
  known->value = value->flow.value.constant;
  known->value.kind = target->type.kind;
  return rewrite_as_flow(pass, expr, (Flow){FLOW_NORMAL}, (Operand){0});
}

/* Leaves out the temporaries that were replaced, and the steps that now do nothing. */
static const Expr *tidy_block(const Pass *pass, const Expr *expr, const Knowledge *slots) {
  VariableList locals = {0};
  ExprList steps = {0};
  LIST_EACH (local, expr->block.locals) {
    if (!slots[local->slot].is_replaced)
      LIST_PUSH(pass->scratch, &locals, local);
  }
  LIST_EACH (step, expr->block.steps) {
    if (!rewrite_is_skip(step) || step->is_statement || step_index + 1 == expr->block.steps.count)
      LIST_PUSH(pass->scratch, &steps, step);
  }
  if (locals.count == expr->block.locals.count && steps.count == expr->block.steps.count)
    return expr;
  Expr *block = rewrite_copy(pass, expr);
  block->block.locals = LIST_COPY(pass->arena, locals);
  block->block.steps = LIST_COPY(pass->arena, steps);
  return block;
}

static const Expr *fold(const Pass *pass, const Expr *expr, void *slots) {
  Expr draft = *expr;
  if (substitute_operands(pass, slots, &draft))
    expr = rewrite_copy(pass, &draft);
  switch (expr->kind) {
  case EXPR_OPERATION:
    return fold_operation(pass, expr);
  case EXPR_IF:
    return fold_branch(pass, expr);
  case EXPR_ASSIGN:
    return fold_assignment(pass, expr, slots);
  case EXPR_BLOCK:
    return tidy_block(pass, expr, slots);
  default: /* nothing else folds */
    return expr;
  }
}

const Expr *pass_fold_constants(const Pass *pass, const Expr *body) {
  Knowledge *slots = ARENA_ARRAY(pass->scratch, Knowledge, pass->method->slot_count);
  expr_walk(body, note_expr, slots);
  return rewrite(pass, body, fold, slots);
}
