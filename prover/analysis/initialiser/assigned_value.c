#include "prover/analysis/initialiser/assigned_value.h"

#include "prover/analysis/specification.h"

enum { MOST_EXPRESSIONS = 400, DEEPEST_CALL = 4 };

/* The join of the values that have been met. With none, no execution gives a value. */
typedef struct Values {
  bool has_any;
  InitialValue common;
} Values;

static const Values ANYTHING = {.has_any = true};

typedef struct Search {
  Analysis *analysis;
  const Reach *reach;
  const Method *initializer;
  uint32_t expressions;
} Search;

/* The initialiser, or a call that it has led to. */
typedef struct Activation {
  Search *search;
  const Method *method;
  const Expr *call; /* NULL for the initialiser */
  const struct Activation *caller;
  uint32_t depth;
} Activation;

static Values of_expr(const Activation *activation, const Expr *expr);
static Values of_operand(const Activation *activation, Operand operand);

static const Constant *common_constant(const Constant *left, const Constant *right) {
  bool is_same = left && right && left->kind == right->kind &&
                 (left->kind == TYPE_REFERENCE ? left->string == right->string
                                               : left->integer == right->integer);
  return is_same ? left : NULL;
}

static Values join(Arena *arena, Values left, Values right) {
  if (!left.has_any || !right.has_any)
    return left.has_any ? left : right;
  InitialValue one = left.common;
  InitialValue other = right.common;
  InitialValue both = {
      .is_non_null = one.is_non_null && other.is_non_null,
      .constant = common_constant(one.constant, other.constant),
      .type = one.type && other.type && type_equal(*one.type, *other.type) ? one.type : NULL,
      .length = common_constant(one.length, other.length),
  };
  if (both.is_non_null) {
    LIST_APPEND(arena, &both.contracts, one.contracts);
    LIST_APPEND(arena, &both.contracts, other.contracts);
  }
  return (Values){.has_any = true, .common = both};
}

static Values only(InitialValue value) {
  return (Values){.has_any = true, .common = value};
}

static Values of_constant(const Activation *activation, Constant constant) {
  Arena *arena = activation->search->analysis->arena;
  if (constant.kind == TYPE_VOID)
    return ANYTHING;
  return only((InitialValue){.is_non_null = constant.kind == TYPE_REFERENCE && constant.string,
                             .constant = arena_copy(arena, &constant, sizeof constant)});
}

/* Sources of a value within one body */

/* One of `variable` and `field` is set, or neither for what the method returns. */
typedef struct Gathering {
  const Activation *activation;
  const Variable *variable;
  const Field *field;
  Values values;
} Gathering;

static void gather(const Expr *expr, void *context) {
  Gathering *gathering = context;
  const Activation *activation = gathering->activation;
  Values more = {0};
  if (expr->kind == EXPR_ASSIGN && expr->assign.target == gathering->variable)
    more = of_expr(activation, expr->assign.value);
  else if (expr->kind == EXPR_WRITE && expr->field.field == gathering->field)
    more = of_operand(activation, expr->field.value);
  else if (expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_RETURN && !gathering->variable &&
           !gathering->field)
    more = of_operand(activation, expr->flow.value);
  for (uint32_t index = 0; expr->kind == EXPR_TRY && index < expr->attempt.handlers.count;
       index++) {
    if (gathering->variable && expr->attempt.handlers.items[index].value == gathering->variable)
      more = ANYTHING;
  }
  gathering->values = join(activation->search->analysis->arena, gathering->values, more);
}

static Values gathered(Gathering gathering) {
  expr_walk(gathering.activation->method->body, gather, &gathering);
  return gathering.values;
}

static Values of_operand(const Activation *activation, Operand operand) {
  const Variable *variable = operand.variable;
  if (!variable)
    return of_constant(activation, operand.constant);
  if (activation->search->expressions++ >= MOST_EXPRESSIONS)
    return ANYTHING;
  Gathering gathering = {.activation = activation, .variable = variable};
  if (variable->role == VARIABLE_PARAMETER)
    gathering.values =
        of_operand(activation->caller, activation->call->call.arguments.items[variable->slot]);
  return gathered(gathering);
}

/* Calls */

static Values of_contract(Analysis *analysis, const Specification *specification) {
  if (!specification_promises_object(specification))
    return ANYTHING;
  InitialValue value = {.is_non_null = true};
  LIST_PUSH(analysis->arena, &value.contracts, specification->method);
  return only(value);
}

static bool is_overridden_in_source(const Class *class, const Method *method) {
  const Method *selected = class_dispatch(class, method);
  bool is = selected != method && origin_is_source(selected->origin);
  LIST_EACH (sub, class->subtypes)
    is = is || is_overridden_in_source(sub, method);
  return is;
}

/* The method that `call` is sure to run, or NULL. */
static const Method *sole_target(const Activation *activation, const Expr *call) {
  const Method *method = call->call.method;
  if (call->call.kind != CALL_VIRTUAL || method->is_final || method->owner->is_final)
    return method;
  const Type *type = of_operand(activation, call->call.arguments.items[0]).common.type;
  return type && type->dimensions == 0 ? class_dispatch(type->class, method) : NULL;
}

static Values of_call(const Activation *activation, const Expr *call) {
  Analysis *analysis = activation->search->analysis;
  const Method *target = sole_target(activation, call);
  const Method *method = target ? target : call->call.method;
  const Specification *specification = specification_of(analysis, method);
  if (specification->has_contract && !(target && origin_is_source(target->origin))) {
    bool binds = target || !specification_is_librarys(method) ||
                 !is_overridden_in_source(method->owner, method);
    return binds ? of_contract(analysis, specification) : ANYTHING;
  }
  if (!target || !target->body || target->return_points.count > 0 ||
      activation->depth >= DEEPEST_CALL)
    return ANYTHING;
  Activation callee = {.search = activation->search,
                       .method = target,
                       .call = call,
                       .caller = activation,
                       .depth = activation->depth + 1};
  return gathered((Gathering){.activation = &callee});
}

/* Other expressions */

static Values of_read(const Activation *activation, const Expr *read) {
  const Search *search = activation->search;
  const Field *field = read->field.field;
  if (field->is_static && field->constant)
    return of_constant(activation, *field->constant);
  if (field->owner != search->initializer->owner)
    return only(initialiser_value(search->analysis, field, search->initializer));
  const Expr *outermost = read;
  for (; activation->call; activation = activation->caller)
    outermost = activation->call;
  bool is_set = reach_step(search->reach, field) < reach_step(search->reach, outermost);
  return is_set ? only(initialiser_value(search->analysis, field, NULL)) : ANYTHING;
}

static Values of_operation(const Activation *activation, const Expr *expr) {
  Operator op = expr->operation.op;
  const Constant *left = of_operand(activation, expr->operation.left).common.constant;
  const Constant *right = !left || operator_is_unary(op)
                              ? left
                              : of_operand(activation, expr->operation.right).common.constant;
  if (!right || left->kind == TYPE_REFERENCE ||
      ((op == OP_DIVIDE || op == OP_REMAINDER) && right->integer == 0))
    return ANYTHING;
  return of_constant(activation, operator_evaluate(op, expr->type.kind, *left, *right));
}

static Values of_new_array(const Activation *activation, const Expr *expr) {
  const Constant *length = of_operand(activation, expr->operands.items[0]).common.constant;
  if (length && length->integer < 0)
    return (Values){0};
  return only((InitialValue){.is_non_null = true, .type = &expr->type, .length = length});
}

static Values of_branch(const Activation *activation, const Expr *expr) {
  if (!expr->branch.otherwise)
    return ANYTHING;
  Values then = of_expr(activation, expr->branch.then);
  return join(activation->search->analysis->arena, then,
              of_expr(activation, expr->branch.otherwise));
}

static Values of_expr(const Activation *activation, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_FLOW:
    return expr->flow.flow.kind == FLOW_NORMAL ? of_operand(activation, expr->flow.value)
                                               : (Values){0};
  case EXPR_THROW:
  case EXPR_FAULT:
    return (Values){0};
  case EXPR_READ:
    return of_read(activation, expr);
  case EXPR_LENGTH:
    return only((InitialValue){.constant = of_operand(activation, expr->value).common.length});
  case EXPR_NEW:
    return only((InitialValue){.is_non_null = true, .type = &expr->type});
  case EXPR_NEW_ARRAY:
    return of_new_array(activation, expr);
  case EXPR_CLASS_LITERAL:
  case EXPR_CONCATENATE:
    return only((InitialValue){.is_non_null = true});
  case EXPR_OPERATION:
    return of_operation(activation, expr);
  case EXPR_CALL:
    return of_call(activation, expr);
  case EXPR_BLOCK:
    return expr->block.steps.count > 0 ? of_expr(activation, LIST_LAST(expr->block.steps))
                                       : ANYTHING;
  case EXPR_IF:
    return of_branch(activation, expr);
  default: /* nothing is known of the other kinds */
    return ANYTHING;
  }
}

InitialValue assigned_value_of(Analysis *analysis, const Reach *reach, const Field *field) {
  const Method *initializer = field->owner->initializer;
  Search search = {.analysis = analysis, .reach = reach, .initializer = initializer};
  Activation activation = {.search = &search, .method = initializer};
  return gathered((Gathering){.activation = &activation, .field = field}).common;
}
