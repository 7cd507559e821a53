/* Methods and expressions. */
#include "core/calculus/print/print.h"

#include "core/calculus/page.h"

#include <string.h>

static void write_expr(Page *page, const Expr *expr);

static const char *operand_text(Arena *arena, Operand operand) {
  return operand.variable ? print_variable(arena, operand.variable)
                          : constant_to_source(arena, operand.constant);
}

static const char *binding_text(Arena *arena, const Variable *variable) {
  return variable ? print_variable(arena, variable) : "_";
}

static const char *class_text(Arena *arena, const Class *class) {
  return type_name(arena, type_of_class(class));
}

/* A jump shows its target's number, since a statement may have no label or several. */
static const char *flow_text(Arena *arena, Flow flow) {
  static const char *const STEMS[] = {
      [FLOW_NORMAL] = "norm",   [FLOW_RETURN] = "ret",  [FLOW_BREAK] = "brk",
      [FLOW_CONTINUE] = "cont", [FLOW_YIELD] = "yield",
  };
  if (flow.kind == FLOW_EXCEPTION)
    return class_text(arena, flow.class);
  if (flow.kind == FLOW_NORMAL || (flow.kind == FLOW_RETURN && flow.target == 0))
    return STEMS[flow.kind];
  return arena_format(arena, "%s_%u", STEMS[flow.kind], flow.target);
}

static void write_operands(Page *page, OperandList operands) {
  page_write(page, "(");
  LIST_EACH (operand, operands)
    page_write(page, "%s%s", operand_index > 0 ? ", " : "", operand_text(page->arena, operand));
  page_write(page, ")");
}

static void write_unary(Page *page, const char *name, Operand operand) {
  page_write(page, "%s(%s)", name, operand_text(page->arena, operand));
}

static void write_fault(Page *page, const Expr *expr) {
  page_write(page, "fault %s", strrchr(fault_class_name(expr->fault.kind), '.') + 1);
  if (expr->fault.details.count > 0)
    write_operands(page, expr->fault.details);
}

static void write_field(Page *page, const Expr *expr) {
  const Field *field = expr->field.field;
  const char *object = field->is_static ? class_text(page->arena, field->owner)
                                        : operand_text(page->arena, expr->field.object);
  page_write(page, "%s%s.%s", field->is_volatile ? "volatile " : "", object, field->name);
  if (expr->kind == EXPR_WRITE)
    page_write(page, " := %s", operand_text(page->arena, expr->field.value));
}

static void write_element(Page *page, const Expr *expr) {
  page_write(page, "%s[%s]", operand_text(page->arena, expr->element.array),
             operand_text(page->arena, expr->element.index));
  if (expr->kind == EXPR_STORE)
    page_write(page, " := %s", operand_text(page->arena, expr->element.value));
}

static void write_operation(Page *page, const Expr *expr) {
  Operator op = expr->operation.op;
  const char *left = operand_text(page->arena, expr->operation.left);
  if (op == OP_CONVERT)
    page_write(page, "(%s) %s", type_kind_name(expr->type.kind), left);
  else if (operator_is_unary(op))
    page_write(page, "%s%s", operator_spelling(op), left);
  else
    page_write(page, "%s %s %s", left, operator_spelling(op),
               operand_text(page->arena, expr->operation.right));
}

static void write_method_name(Page *page, const Method *method) {
  page_write(page, "%s.%s", class_text(page->arena, method->owner), method_jvm_name(method));
}

static void write_call(Page *page, const Expr *expr) {
  if (expr->call.kind == CALL_VIRTUAL)
    page_write(page, "virtual ");
  write_method_name(page, expr->call.method);
  write_operands(page, expr->call.arguments);
}

static void write_steps(Page *page, VariableList locals, ExprList steps) {
  page_write(page, "{");
  page->depth++;
  if (locals.count > 0) {
    page_break(page);
    page_write_variables(page, locals);
    page_write(page, ";");
  }
  LIST_EACH (step, steps) {
    page_break(page);
    write_expr(page, step);
    page_write(page, "%s", step_index + 1 < steps.count ? ";" : "");
  }
  page->depth--;
  if (locals.count > 0 || steps.count > 0)
    page_break(page);
  page_write(page, "}");
}

/* A part of a larger construct, in braces if it has parts of its own. */
static void write_part(Page *page, const Expr *expr) {
  const Expr *inner = expr->kind == EXPR_ASSIGN ? expr->assign.value : expr;
  bool is_compound = inner->kind == EXPR_IF || inner->kind == EXPR_TRY ||
                     inner->kind == EXPR_LOOP || inner->kind == EXPR_CONTRACT;
  if (is_compound)
    write_steps(page, (VariableList){0}, (ExprList){&expr, 1, 1});
  else
    write_expr(page, expr);
}

static void write_branch(Page *page, const Expr *expr) {
  page_write(page, "if %s then ", operand_text(page->arena, expr->branch.condition));
  write_part(page, expr->branch.then);
  if (expr->branch.otherwise) {
    page_write(page, " else ");
    write_part(page, expr->branch.otherwise);
  }
}

static void write_handler(Page *page, const Handler *handler) {
  const FlowPattern *pattern = &handler->pattern;
  page_write(page, " catch (%s", pattern->is_any ? "any" : "");
  LIST_EACH (flow, pattern->included)
    page_write(page, "%s%s%s", flow_index > 0 ? " | " : "", pattern->is_exact ? "exactly " : "",
               flow_text(page->arena, flow));
  LIST_EACH (flow, pattern->excluded)
    page_write(page, " - %s", flow_text(page->arena, flow));
  if (handler->flow)
    page_write(page, "@%s", print_variable(page->arena, handler->flow));
  page_write(page, ")#%s ", binding_text(page->arena, handler->value));
  write_part(page, handler->body);
}

static void write_attempt(Page *page, const Expr *expr) {
  page_write(page, "try ");
  write_part(page, expr->attempt.body);
  LIST_EACH (handler, expr->attempt.handlers)
    write_handler(page, &handler);
}

static void write_loop(Page *page, const Expr *expr) {
  if (expr->loop.contract)
    page_write_loop_contract(page, expr->loop.contract);
  page_write(page, "loop ");
  write_part(page, expr->loop.body);
}

/* `norm#v` is just `v`. */
static void write_flow(Page *page, const Expr *expr) {
  if (expr->flow.flow.kind != FLOW_NORMAL)
    page_write(page, "%s#", flow_text(page->arena, expr->flow.flow));
  page_write(page, "%s", operand_text(page->arena, expr->flow.value));
}

static void write_expr(Page *page, const Expr *expr) {
  Arena *arena = page->arena;
  switch (expr->kind) {
  case EXPR_FLOW:
    write_flow(page, expr);
    break;
  case EXPR_THROW:
    write_unary(page, "ty", expr->value);
    page_write(page, "#%s", operand_text(arena, expr->value));
    break;
  case EXPR_RESUME:
    page_write(page, "%s#%s", print_variable(arena, expr->resume.flow),
               binding_text(arena, expr->resume.value));
    break;
  case EXPR_FAULT:
    write_fault(page, expr);
    break;
  case EXPR_ASSIGN:
    page_write(page, "%s := ", print_variable(arena, expr->assign.target));
    write_expr(page, expr->assign.value);
    break;
  case EXPR_READ:
  case EXPR_WRITE:
    write_field(page, expr);
    break;
  case EXPR_LOAD:
  case EXPR_STORE:
    write_element(page, expr);
    break;
  case EXPR_LENGTH:
    write_unary(page, "length", expr->value);
    break;
  case EXPR_CAN_STORE:
    page_write(page, "can_store(%s, %s)", operand_text(arena, expr->element.array),
               operand_text(arena, expr->element.value));
    break;
  case EXPR_NEW:
    page_write(page, "new %s", type_name(arena, expr->type));
    break;
  case EXPR_NEW_ARRAY:
    page_write(page, "new %s", type_name(arena, expr->type));
    write_operands(page, expr->operands);
    break;
  case EXPR_INSTANCE_OF:
    page_write(page, "%s instanceof %s", operand_text(arena, expr->test.value),
               type_name(arena, expr->test.type));
    break;
  case EXPR_CLASS_LITERAL:
    page_write(page, "%s.class", type_name(arena, expr->test.type));
    break;
  case EXPR_CONCATENATE:
    page_write(page, "concatenate");
    write_operands(page, expr->operands);
    break;
  case EXPR_OPERATION:
    write_operation(page, expr);
    break;
  case EXPR_CALL:
    write_call(page, expr);
    break;
  case EXPR_BLOCK:
    write_steps(page, expr->block.locals, expr->block.steps);
    break;
  case EXPR_IF:
    write_branch(page, expr);
    break;
  case EXPR_LOOP:
    write_loop(page, expr);
    break;
  case EXPR_TRY:
    write_attempt(page, expr);
    break;
  case EXPR_MONITOR_ENTER:
    write_unary(page, "monitor_enter", expr->value);
    break;
  case EXPR_MONITOR_EXIT:
    write_unary(page, "monitor_exit", expr->value);
    break;
  case EXPR_ASSERT:
    page_write(page, "assert %s", print_formula(arena, expr->formula));
    break;
  case EXPR_ASSUME:
    page_write(page, "assume %s", print_formula(arena, expr->formula));
    break;
  case EXPR_CONTRACT:
    page_write_contract(page, expr->contracted.contract);
    write_part(page, expr->contracted.body);
    break;
  case EXPR_GHOST:
    page_write(page, "ghost ");
    write_part(page, expr->ghost);
    break;
  case EXPR_FORMULA:
    page_write(page, "%s", print_formula(arena, expr->formula));
    break;
  }
}

const char *print_expr(Arena *arena, const Expr *expr) {
  Page page = page_open(arena);
  write_expr(&page, expr);
  return page_close(&page);
}

static void write_heading(Page *page, const Method *method) {
  if (method->insertion != INSERTION_NONE)
    page_write(page, "%s ", method->insertion == INSERTION_ADDS ? "adds" : "replaces");
  page_write(page, "%s%s%s", method->is_pure ? "pure " : "", method->is_static ? "static " : "",
             method->is_synchronized ? "synchronized " : "");
  LIST_EACH (point, method->return_points)
    page_write(page, "%s%s", point_index > 0 ? ", " : "(", type_name(page->arena, point));
  page_write(page, "%s ",
             method->return_points.count > 0 ? ")" : type_name(page->arena, method->result));
  write_method_name(page, method);
  page_write(page, "(");
  page_write_variables(page, method->parameters);
  page_write(page, ")");
  LIST_EACH (class, method->throws)
    page_write(page, "%s%s", class_index > 0 ? ", " : " throws ", class_text(page->arena, class));
}

const char *print_method(Arena *arena, const Method *method) {
  Page page = page_open(arena);
  if (method->contract)
    page_write_contract(&page, method->contract);
  page_write_callbacks(&page, method);
  write_heading(&page, method);
  const Expr *body = method->body;
  page_write(&page, "%s", body ? " " : ";");
  if (body && body->kind == EXPR_BLOCK)
    write_expr(&page, body);
  else if (body)
    write_steps(&page, (VariableList){0}, (ExprList){&body, 1, 1});
  if (method->unsupported)
    page_write(&page, " // %s", method->unsupported->reason);
  page_break(&page);
  return page_close(&page);
}
