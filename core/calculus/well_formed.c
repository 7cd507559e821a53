#include "core/calculus/well_formed.h"

#include "core/calculus/contract.h"
#include "core/calculus/outcomes.h"
#include "core/calculus/print/print.h"

typedef struct Slot {
  const Variable *owner;
  bool is_in_scope;
} Slot;

typedef struct Audit {
  Arena *arena;
  const Method *method;
  Slot *slots;
  Span span; /* of the expression in hand */
  bool is_ghost;
  const char *violation;
} Audit;

__attribute__((format(printf, 2, 3))) static void violate(Audit *audit, const char *format, ...) {
  if (audit->violation)
    return;
  va_list arguments;
  va_start(arguments, format);
  audit->violation = arena_format_list(audit->arena, format, arguments);
  va_end(arguments);
  if (audit->span.source)
    audit->violation =
        arena_format(audit->arena, "line %u: %s",
                     source_position(audit->span.source, audit->span.start).line, audit->violation);
}

/* Scopes */

static void declare(Audit *audit, const Variable *variable) {
  if (!variable)
    return;
  bool has_room = variable->slot < audit->method->slot_count;
  const Variable *owner = has_room ? audit->slots[variable->slot].owner : NULL;
  if (!has_room || (owner && owner != variable))
    violate(audit, "`%s` has no slot of its own", print_variable(audit->arena, variable));
  else if (audit->slots[variable->slot].is_in_scope)
    violate(audit, "`%s` is declared twice", print_variable(audit->arena, variable));
  else
    audit->slots[variable->slot] = (Slot){variable, true};
}

static void forget(Audit *audit, const Variable *variable) {
  if (variable && variable->slot < audit->method->slot_count)
    audit->slots[variable->slot].is_in_scope = false;
}

static void check_scope(Audit *audit, const Variable *variable) {
  const Slot *slot =
      variable->slot < audit->method->slot_count ? &audit->slots[variable->slot] : NULL;
  if (!slot || slot->owner != variable || !slot->is_in_scope)
    violate(audit, "`%s` is not in scope", print_variable(audit->arena, variable));
}

static void check_mention(const Formula *formula, void *audit) {
  if (formula->kind == FORMULA_VARIABLE && formula->variable->role != VARIABLE_LOGICAL)
    check_scope(audit, formula->variable);
}

static void check_formula(const Formula *formula, void *audit) {
  formula_walk(formula, check_mention, audit);
}

/* Kinds */

/* Ghost code has unbounded integers, which mix with all others. */
static bool fits(TypeKind kind, TypeKind place) {
  if (kind == TYPE_INTEGER || place == TYPE_INTEGER)
    return type_kind_is_integer(kind) && type_kind_is_integer(place);
  return kind == place || type_kind_promoted(kind) == place;
}

static void check_kind(Audit *audit, const char *what, TypeKind kind, TypeKind place) {
  if (!fits(kind, place))
    violate(audit, "%s is %s, not %s", what, type_kind_name(kind), type_kind_name(place));
}

/* Returns its kind. */
static TypeKind check_any_operand(Audit *audit, Operand operand) {
  if (operand.variable)
    check_scope(audit, operand.variable);
  TypeKind kind = operand_kind(operand);
  if (kind == TYPE_ANY || (kind == TYPE_FLOW && !audit->is_ghost))
    violate(audit, "a caught outcome is used as a value");
  return kind;
}

static void check_operand(Audit *audit, const char *what, Operand operand, TypeKind place) {
  check_kind(audit, what, check_any_operand(audit, operand), place);
}

static void check_result(Audit *audit, const Expr *expr, TypeKind kind) {
  check_kind(audit, "the result", kind, expr->type.kind);
}

/* Operations */

static bool is_numeric(TypeKind kind) {
  return type_kind_is_integer(kind) || type_kind_is_float(kind);
}

static bool operator_takes(Operator op, TypeKind kind) {
  switch (op) {
  case OP_ADD:
  case OP_SUBTRACT:
  case OP_MULTIPLY:
  case OP_DIVIDE:
  case OP_REMAINDER:
  case OP_LESS:
  case OP_LESS_EQUAL:
  case OP_GREATER:
  case OP_GREATER_EQUAL:
  case OP_NEGATE:
  case OP_CONVERT:
    return is_numeric(kind);
  case OP_SHIFT_LEFT:
  case OP_SHIFT_RIGHT:
  case OP_SHIFT_RIGHT_UNSIGNED:
  case OP_COMPLEMENT:
    return type_kind_is_integer(kind);
  case OP_AND:
  case OP_OR:
  case OP_XOR:
    return type_kind_is_integer(kind) || kind == TYPE_BOOLEAN;
  case OP_EQUAL:
  case OP_NOT_EQUAL:
    return kind != TYPE_VOID;
  case OP_NOT:
    return kind == TYPE_BOOLEAN;
  }
  g_assert_not_reached();
}

static void check_operation(Audit *audit, const Expr *expr) {
  Operator op = expr->operation.op;
  TypeKind kind = type_kind_promoted(check_any_operand(audit, expr->operation.left));
  bool is_shift = op >= OP_SHIFT_LEFT && op <= OP_SHIFT_RIGHT_UNSIGNED;
  if (!operator_takes(op, kind))
    violate(audit, "`%s` does not take %s", operator_spelling(op), type_kind_name(kind));
  if (!operator_is_unary(op))
    check_operand(audit, "the right operand", expr->operation.right,
                  is_shift ? TYPE_INTEGER : kind);
  if (op != OP_CONVERT)
    check_result(audit, expr, operator_is_comparison(op) ? TYPE_BOOLEAN : kind);
  else if (!is_numeric(expr->type.kind))
    violate(audit, "nothing converts to %s", type_kind_name(expr->type.kind));
}

/* The heap */

static void check_field(Audit *audit, const Expr *expr) {
  const Field *field = expr->field.field;
  check_operand(audit, "the object", expr->field.object,
                field->is_static ? TYPE_VOID : TYPE_REFERENCE);
  if (expr->kind == EXPR_WRITE)
    check_operand(audit, "the value written", expr->field.value, field->type.kind);
  else
    check_result(audit, expr, field->type.kind);
}

static void check_element(Audit *audit, const Expr *expr) {
  check_operand(audit, "the array", expr->element.array, TYPE_REFERENCE);
  check_operand(audit, "the index", expr->element.index, TYPE_INT);
  if (expr->element.array_type.dimensions == 0) {
    violate(audit, "the type of the array has no dimension");
    return;
  }
  TypeKind kind = type_element(expr->element.array_type).kind;
  if (expr->kind == EXPR_STORE)
    check_operand(audit, "the value stored", expr->element.value, kind);
  else
    check_result(audit, expr, kind);
}

static void check_new(Audit *audit, Type type) {
  if (!type.class || type.dimensions > 0 || type.class->is_interface)
    violate(audit, "`new` cannot make %s", type_name(audit->arena, type));
}

static void check_new_array(Audit *audit, const Expr *expr) {
  if (expr->operands.count == 0 || expr->operands.count > expr->type.dimensions)
    violate(audit, "%u lengths for %s", expr->operands.count, type_name(audit->arena, expr->type));
  LIST_EACH (length, expr->operands)
    check_operand(audit, "a length", length, TYPE_INT);
}

static void check_values(Audit *audit, OperandList operands) {
  LIST_EACH (operand, operands) {
    if (check_any_operand(audit, operand) == TYPE_VOID)
      violate(audit, "an operand has no value");
  }
}

static void check_call(Audit *audit, const Expr *expr) {
  const Method *callee = expr->call.method;
  if (expr->call.arguments.count != callee->parameters.count) {
    violate(audit, "%u arguments for the %u parameters of `%s`", expr->call.arguments.count,
            callee->parameters.count, callee->name);
    return;
  }
  if (expr->call.kind != CALL_DIRECT && callee->is_static)
    violate(audit, "the static `%s` is not called directly", callee->name);
  LIST_EACH (parameter, callee->parameters)
    check_operand(audit, "an argument", expr->call.arguments.items[parameter_index],
                  parameter->type.kind);
  if (expr->type.kind != TYPE_VOID)
    check_result(audit, expr, callee->result.kind);
}

/* Control */

static void check_expr(Audit *audit, const Expr *expr);

static void check_resume(Audit *audit, const Expr *expr) {
  check_scope(audit, expr->resume.flow);
  check_kind(audit, "the flow resumed", expr->resume.flow->type.kind, TYPE_FLOW);
  if (expr->resume.value)
    check_scope(audit, expr->resume.value);
}

static void check_assign(Audit *audit, const Expr *expr) {
  check_scope(audit, expr->assign.target);
  check_expr(audit, expr->assign.value);
  audit->span = expr->span;
  Outcomes outcomes = outcomes_of(audit->arena, expr->assign.value);
  LIST_EACH (outcome, outcomes.all) {
    if (outcome.flow.kind == FLOW_NORMAL)
      check_kind(audit, "the value assigned", outcome.kind, expr->assign.target->type.kind);
  }
}

static void check_block(Audit *audit, const Expr *expr) {
  LIST_EACH (local, expr->block.locals)
    declare(audit, local);
  LIST_EACH (step, expr->block.steps)
    check_expr(audit, step);
  LIST_EACH (local, expr->block.locals)
    forget(audit, local);
}

static void check_handler(Audit *audit, const Handler *handler, Outcomes caught) {
  if (handler->flow)
    check_kind(audit, "the flow variable", handler->flow->type.kind, TYPE_FLOW);
  LIST_EACH (outcome, caught.all) {
    if (handler->value && handler->value->type.kind != TYPE_ANY)
      check_kind(audit, "the value caught", outcome.kind, handler->value->type.kind);
  }
  declare(audit, handler->flow);
  declare(audit, handler->value);
  check_expr(audit, handler->body);
  forget(audit, handler->flow);
  forget(audit, handler->value);
}

static void check_attempt(Audit *audit, const Expr *expr) {
  check_expr(audit, expr->attempt.body);
  Outcomes pending = outcomes_of(audit->arena, expr->attempt.body);
  LIST_EACH (handler, expr->attempt.handlers) {
    audit->span = expr->span;
    check_handler(audit, &handler, outcomes_catch(audit->arena, &pending, &handler.pattern));
  }
}

static void check_ghost(Audit *audit, const Expr *ghost) {
  bool was_ghost = audit->is_ghost;
  audit->is_ghost = true;
  check_expr(audit, ghost);
  audit->is_ghost = was_ghost;
}

static void check_expr(Audit *audit, const Expr *expr) {
  audit->span = expr->span;
  switch (expr->kind) {
  case EXPR_FLOW:
    check_any_operand(audit, expr->flow.value);
    if (expr->flow.flow.kind == FLOW_EXCEPTION)
      violate(audit, "an exception is raised as a static flow");
    break;
  case EXPR_THROW:
  case EXPR_LENGTH:
  case EXPR_MONITOR_ENTER:
  case EXPR_MONITOR_EXIT:
    check_operand(audit, "the operand", expr->value, TYPE_REFERENCE);
    break;
  case EXPR_RESUME:
    check_resume(audit, expr);
    break;
  case EXPR_FAULT:
    check_values(audit, expr->fault.details);
    break;
  case EXPR_ASSIGN:
    check_assign(audit, expr);
    break;
  case EXPR_READ:
  case EXPR_WRITE:
    check_field(audit, expr);
    break;
  case EXPR_LOAD:
  case EXPR_STORE:
    check_element(audit, expr);
    break;
  case EXPR_CAN_STORE:
    check_operand(audit, "the array", expr->element.array, TYPE_REFERENCE);
    check_operand(audit, "the value stored", expr->element.value, TYPE_REFERENCE);
    break;
  case EXPR_NEW:
    check_new(audit, expr->type);
    break;
  case EXPR_NEW_ARRAY:
    check_new_array(audit, expr);
    break;
  case EXPR_INSTANCE_OF:
    check_operand(audit, "the value tested", expr->test.value, TYPE_REFERENCE);
    check_kind(audit, "the type tested", expr->test.type.kind, TYPE_REFERENCE);
    break;
  case EXPR_CLASS_LITERAL:
    check_result(audit, expr, TYPE_REFERENCE);
    break;
  case EXPR_CONCATENATE:
    check_values(audit, expr->operands);
    break;
  case EXPR_OPERATION:
    check_operation(audit, expr);
    break;
  case EXPR_CALL:
    check_call(audit, expr);
    break;
  case EXPR_BLOCK:
    check_block(audit, expr);
    break;
  case EXPR_IF:
    check_operand(audit, "the condition", expr->branch.condition, TYPE_BOOLEAN);
    check_expr(audit, expr->branch.then);
    if (expr->branch.otherwise)
      check_expr(audit, expr->branch.otherwise);
    break;
  case EXPR_LOOP:
    if (expr->loop.contract)
      loop_contract_each_formula(expr->loop.contract, check_formula, audit);
    check_expr(audit, expr->loop.body);
    break;
  case EXPR_TRY:
    check_attempt(audit, expr);
    break;
  case EXPR_ASSERT:
  case EXPR_ASSUME:
    check_formula(expr->formula, audit);
    break;
  case EXPR_CONTRACT:
    contract_each_formula(expr->contracted.contract, check_formula, audit);
    check_expr(audit, expr->contracted.body);
    break;
  case EXPR_GHOST:
    check_ghost(audit, expr->ghost);
    break;
  case EXPR_FORMULA:
    check_formula(expr->formula, audit);
    if (!audit->is_ghost)
      violate(audit, "a formula is evaluated outside ghost code");
    break;
  }
}

static void check_exit(Audit *audit, Outcome outcome) {
  TypeList points = audit->method->return_points;
  uint32_t point = outcome.flow.target;
  if (outcome.flow.kind == FLOW_NORMAL || outcome.flow.kind == FLOW_EXCEPTION)
    return;
  if (outcome.flow.kind != FLOW_RETURN || point > points.count || (point == 0) != !points.count)
    violate(audit, "nothing catches `%s`", flow_name(audit->arena, outcome.flow));
  else
    check_kind(audit, "the value returned", outcome.kind,
               point > 0 ? points.items[point - 1].kind : audit->method->result.kind);
}

const char *well_formed_check(Arena *arena, const Method *method) {
  if (!method->body)
    return NULL;
  Audit audit = {.arena = arena_new(), .method = method};
  audit.slots = ARENA_ARRAY(audit.arena, Slot, method->slot_count);
  LIST_EACH (parameter, method->parameters) {
    declare(&audit, parameter);
    if (parameter->slot != parameter_index)
      violate(&audit, "parameter %u has slot %u", parameter_index, parameter->slot);
  }
  check_expr(&audit, method->body);
  audit.span = method->name_span;
  Outcomes outcomes = outcomes_of(audit.arena, method->body);
  LIST_EACH (outcome, outcomes.all)
    check_exit(&audit, outcome);
  const char *violation = audit.violation ? arena_format(arena, "%s", audit.violation) : NULL;
  arena_free(audit.arena);
  return violation;
}
