/* The steps of the core calculus. */
#include "front/lower/code/emit.h"

OperandList operand_list(Body *body, const Operand *operands, uint32_t count) {
  return (OperandList){arena_copy(body->arena, operands, count * sizeof *operands), count, count};
}

Operand operand_unit(void) {
  return (Operand){0};
}

Operand operand_null(void) {
  return operand_of_constant((Constant){.kind = TYPE_REFERENCE});
}

Operand operand_integer(TypeKind kind, int64_t value) {
  return operand_of_constant((Constant){.kind = kind, .integer = value});
}

Operand operand_string(Body *body, const char *utf8) {
  Text *text = ARENA_NEW(body->arena, Text);
  *text = text_from_utf8(body->arena, utf8);
  return operand_of_constant((Constant){.kind = TYPE_REFERENCE, .string = text});
}

bool operand_is_null(Operand operand) {
  return !operand.variable && operand.constant.kind == TYPE_REFERENCE && !operand.constant.string;
}

Type operand_type(const Body *body, Operand operand) {
  if (operand.variable)
    return operand.variable->type;
  if (operand.constant.kind != TYPE_REFERENCE)
    return type_plain(operand.constant.kind);
  const Program *program = body->lowering->program;
  return type_of_class(operand.constant.string ? program->string : program->object);
}

Expr *void_expr(Body *body, ExprKind kind, Span span) {
  return expr_new(body->arena, kind, type_plain(TYPE_VOID), span);
}

Expr *flow_expr(Body *body, Flow flow, Operand value, Span span) {
  Expr *expr = void_expr(body, EXPR_FLOW, span);
  if (flow.kind == FLOW_NORMAL)
    expr->type = operand_type(body, value);
  expr->flow.flow = flow;
  expr->flow.value = value;
  return expr;
}

Expr *call_expr(Body *body, CallKind kind, const Method *method, OperandList arguments, Span span) {
  Expr *expr = expr_new(body->arena, EXPR_CALL, method->result, span);
  expr->call.kind = kind;
  expr->call.method = method;
  expr->call.arguments = arguments;
  return expr;
}

static void emit_assignment(Body *body, const Variable *target, const Expr *value, Span span) {
  Expr *expr = void_expr(body, EXPR_ASSIGN, span);
  expr->assign.target = target;
  expr->assign.value = value;
  body_emit(body, expr);
}

Operand emit_value(Body *body, const Expr *expr) {
  if (expr->type.kind == TYPE_VOID) {
    body_emit(body, expr);
    return operand_unit();
  }
  const Variable *result = body_temporary(body, expr->type);
  emit_assignment(body, result, expr, expr->span);
  return operand_of_variable(result);
}

static Operand emit_non_null_value(Body *body, const Expr *expr) {
  Operand result = emit_value(body, expr);
  body_note_never_null(body, result.variable);
  return result;
}

/* If the last step only computes the temporary `value`, takes both back and gives the computation.
 */
static const Expr *take_back(Body *body, Operand value) {
  Block *block = body->block;
  if (!value.variable || value.variable->role != VARIABLE_TEMPORARY || block->steps.count == 0 ||
      block->locals.count == 0 || LIST_LAST(block->locals) != value.variable)
    return NULL;
  const Expr *last = LIST_LAST(block->steps);
  if (last->kind != EXPR_ASSIGN || last->assign.target != value.variable)
    return NULL;
  block->steps.count--;
  block->locals.count--;
  return last->assign.value;
}

void emit_move(Body *body, const Variable *target, Operand value, Span span) {
  const Expr *computation = take_back(body, value);
  if (!computation)
    computation = flow_expr(body, (Flow){FLOW_NORMAL}, value, span);
  emit_assignment(body, target, computation, span);
  if (body_knows_non_null(body, value))
    body_note_non_null(body, operand_of_variable(target));
}

Operand emit_copy(Body *body, Operand value, Type type, Span span) {
  const Variable *copy = body_temporary(body, type);
  emit_move(body, copy, value, span);
  return operand_of_variable(copy);
}

Operand emit_snapshot(Body *body, Operand value, Span span) {
  if (!value.variable || !body->slots.items[value.variable->slot].may_change)
    return value;
  return emit_copy(body, value, value.variable->type, span);
}

static Operand emit_typed_operation(Body *body, Operator op, TypeKind kind, Operand left,
                                    Operand right, Span span) {
  Expr *expr = expr_new(body->arena, EXPR_OPERATION, type_plain(kind), span);
  expr->operation.op = op;
  expr->operation.left = left;
  expr->operation.right = right;
  return emit_value(body, expr);
}

Operand emit_operation(Body *body, Operator op, Operand left, Operand right, Span span) {
  TypeKind kind = operator_is_comparison(op) ? TYPE_BOOLEAN : operand_kind(left);
  if (kind == TYPE_BYTE || kind == TYPE_SHORT || kind == TYPE_CHAR)
    kind = TYPE_INT;
  return emit_typed_operation(body, op, kind, left, right, span);
}

Operand emit_conversion(Body *body, Operand value, TypeKind kind, Span span) {
  if (operand_kind(value) == kind || body->unsupported)
    return value;
  if (!value.variable)
    return operand_of_constant(operator_evaluate(OP_CONVERT, kind, value.constant, (Constant){0}));
  return emit_typed_operation(body, OP_CONVERT, kind, value, operand_unit(), span);
}

Operand emit_read(Body *body, const Field *field, Operand object, Span span) {
  Expr *expr = expr_new(body->arena, EXPR_READ, field->type, span);
  expr->field.field = field;
  expr->field.object = object;
  bool is_instance = field->is_synthetic && field->nullness == NULLNESS_NON_NULL;
  return is_instance ? emit_non_null_value(body, expr) : emit_value(body, expr);
}

void emit_write(Body *body, const Field *field, Operand object, Operand value, Span span) {
  Expr *expr = void_expr(body, EXPR_WRITE, span);
  expr->field.field = field;
  expr->field.object = object;
  expr->field.value = value;
  body_emit(body, expr);
}

Operand emit_length(Body *body, Operand array, Span span) {
  Expr *expr = expr_new(body->arena, EXPR_LENGTH, type_plain(TYPE_INT), span);
  expr->value = array;
  return emit_value(body, expr);
}

Operand emit_load(Body *body, Operand array, Operand index, Span span) {
  Type array_type = operand_type(body, array);
  if (body->unsupported)
    return operand_unit();
  Expr *expr = expr_new(body->arena, EXPR_LOAD, type_element(array_type), span);
  expr->element.array = array;
  expr->element.index = index;
  expr->element.array_type = array_type;
  return emit_value(body, expr);
}

void emit_store(Body *body, Operand array, Operand index, Operand value, Span span) {
  Expr *expr = void_expr(body, EXPR_STORE, span);
  expr->element.array = array;
  expr->element.index = index;
  expr->element.value = value;
  expr->element.array_type = operand_type(body, array);
  body_emit(body, expr);
}

Operand emit_new(Body *body, const Class *class, Span span) {
  return emit_non_null_value(body, expr_new(body->arena, EXPR_NEW, type_of_class(class), span));
}

Operand emit_new_array(Body *body, Type type, OperandList lengths, Span span) {
  Expr *expr = expr_new(body->arena, EXPR_NEW_ARRAY, type, span);
  expr->operands = lengths;
  return emit_non_null_value(body, expr);
}

Operand emit_instance_of(Body *body, Operand value, Type type, Span span) {
  Expr *expr = expr_new(body->arena, EXPR_INSTANCE_OF, type_plain(TYPE_BOOLEAN), span);
  expr->test.value = value;
  expr->test.type = type;
  return emit_value(body, expr);
}

Operand emit_class_literal(Body *body, Type type, Span span) {
  Type class = type_of_class(body->lowering->program->class_class);
  Expr *expr = expr_new(body->arena, EXPR_CLASS_LITERAL, class, span);
  expr->test.type = type;
  return emit_non_null_value(body, expr);
}

Operand emit_concatenation(Body *body, OperandList parts, Span span) {
  Type string = type_of_class(body->lowering->program->string);
  Expr *expr = expr_new(body->arena, EXPR_CONCATENATE, string, span);
  expr->operands = parts;
  return emit_non_null_value(body, expr);
}

void emit_return(Body *body, Operand value, Span span) {
  body_emit(body, flow_expr(body, (Flow){FLOW_RETURN}, value, span));
}

void emit_throw(Body *body, Operand exception, Span span) {
  Expr *expr = void_expr(body, EXPR_THROW, span);
  expr->value = exception;
  body_emit(body, expr);
}

void emit_if(Body *body, Operand condition, const Expr *then, const Expr *otherwise, Span span) {
  Expr *expr = void_expr(body, EXPR_IF, span);
  expr->branch.condition = condition;
  expr->branch.then = then;
  expr->branch.otherwise = otherwise;
  body_emit(body, expr);
}

void emit_unless(Body *body, Operand condition, const Expr *otherwise, Span span) {
  emit_if(body, condition, void_expr(body, EXPR_BLOCK, span), otherwise, span);
}

void emit_try(Body *body, const Expr *attempted, HandlerList handlers, Span span) {
  if (handlers.count == 0) {
    body_emit(body, attempted);
    return;
  }
  Expr *expr = void_expr(body, EXPR_TRY, span);
  expr->attempt.body = attempted;
  expr->attempt.handlers = handlers;
  body_emit(body, expr);
}

Handler flow_handler(Body *body, Flow flow, const Variable *value, const Expr *code) {
  Handler handler = {.value = value, .body = code};
  LIST_PUSH(body->arena, &handler.pattern.included, flow);
  return handler;
}

void emit_catching_jump(Body *body, const Expr *code, const JumpTarget *target, FlowKind kind,
                        Span span) {
  HandlerList handlers = {0};
  if (kind == FLOW_CONTINUE ? target->is_continued : target->is_left) {
    Flow flow = {.kind = kind, .target = target->number, .label = target->label};
    LIST_PUSH(body->arena, &handlers,
              flow_handler(body, flow, NULL, void_expr(body, EXPR_BLOCK, span)));
  }
  emit_try(body, code, handlers, span);
}
