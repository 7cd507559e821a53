/* The expressions of contracts that Java has too: literals, names, fields and calls. */
#include "front/lower/contract/formula.h"

#include "front/lower/entry.h"

Formula *formula_of(const FormulaSite *site, FormulaKind kind, Type type, Span span, ...) {
  FormulaList operands = {0};
  va_list arguments;
  va_start(arguments, span);
  for (const Formula *operand; (operand = va_arg(arguments, const Formula *));)
    LIST_PUSH(site->body->arena, &operands, operand);
  va_end(arguments);
  return formula_new(site->body->arena, kind, type, span, operands);
}

const Formula *formula_constant(const FormulaSite *site, Constant constant, Span span) {
  const Program *program = site->body->lowering->program;
  Type type = constant.kind != TYPE_REFERENCE ? type_plain(constant.kind)
              : constant.string               ? type_of_class(program->string)
                                              : type_of_class(program->object);
  Formula *formula = formula_of(site, FORMULA_CONSTANT, type, span, NULL);
  formula->constant = constant;
  return formula;
}

const Formula *formula_truth(const FormulaSite *site, bool value, Span span) {
  return formula_constant(site, (Constant){TYPE_BOOLEAN, .integer = value}, span);
}

const Formula *formula_unsupported(const FormulaSite *site, const Unsupported *unsupported,
                                   Type type) {
  Formula *formula = formula_of(site, FORMULA_UNSUPPORTED, type, unsupported->span, NULL);
  formula->unsupported = unsupported;
  return formula;
}

const Formula *formula_missing(const FormulaSite *site, Type type, Span span, const char *what) {
  return formula_unsupported(
      site,
      lower_unsupported(site->body->lowering, span, "%s in a contract is not supported", what),
      type);
}

const Unsupported *part_unsupported(Body *body, const Attribution *attribution, Span span) {
  if (!attribution)
    return lower_unsupported(body->lowering, span,
                             "the declaration with this contract is unusable");
  if (!attribution->unsupported)
    return NULL;
  return lower_unsupported(body->lowering, attribution->span, "%s", attribution->unsupported);
}

static Type static_type(const FormulaSite *site, const AstExpr *expr) {
  return lower_type(site->body->lowering, expr->type);
}

const Variable *lower_logical_variable(Body *body, const VariableSymbol *symbol,
                                       bool is_unbounded) {
  const Variable *known = body_find(body, symbol);
  if (known)
    return known;
  Variable *variable = ARENA_NEW(body->arena, Variable);
  variable->name = symbol->name;
  variable->role = VARIABLE_LOGICAL;
  variable->type = is_unbounded && java_is_integral(symbol->type)
                       ? type_plain(TYPE_INTEGER)
                       : lower_type(body->lowering, symbol->type);
  variable->nullness = lower_nullness(symbol->modifiers, NULL, variable->type);
  body_bind(body, symbol, variable);
  return variable;
}

static const Formula *variable_formula(const FormulaSite *site, const Variable *variable,
                                       Span span) {
  Formula *formula = formula_of(site, FORMULA_VARIABLE, variable->type, span, NULL);
  formula->variable = variable;
  return formula;
}

static Formula *field_formula(const FormulaSite *site, const Field *field, const Formula *object,
                              Span span) {
  Formula *formula = formula_of(site, FORMULA_FIELD, field->type, span, object, NULL);
  formula->field = field;
  return formula;
}

static ClassSymbol *current_class(const Body *body) {
  return body->self_class ? body->self_class : body->owner;
}

static const Formula *current_instance(const FormulaSite *site, Span span) {
  const Body *body = site->body;
  Type type = lower_type(body->lowering, current_class(body)->erasure);
  if (body->self && body->self->role != VARIABLE_PARAMETER)
    return variable_formula(site, body->self, span);
  if (body->method && body->method->owner->is_lambda)
    return formula_missing(site, type, span, "within a lambda that does not use it, 'this'");
  return formula_of(site, FORMULA_THIS, type, span, NULL);
}

const Formula *lower_formula_instance(const FormulaSite *site, ClassSymbol *class, Span span) {
  const Body *body = site->body;
  const Formula *instance = current_instance(site, span);
  for (ClassSymbol *inner = current_class(body); inner != class; inner = inner->outer_instance) {
    const Field *link = lower_outer_field(body->lowering, inner);
    if (!link)
      return formula_missing(site, instance->type, span, "this enclosing instance");
    instance = inner == current_class(body) && body->outer
                   ? variable_formula(site, body->outer, span)
                   : field_formula(site, link, instance, span);
  }
  return instance;
}

/* Only code decides what a class or lambda captures, so a contract can name more than it holds. */
static const Formula *lower_captured(const FormulaSite *site, const VariableSymbol *symbol,
                                     Span span) {
  for (ClassSymbol *class = current_class(site->body); class; class = class->outer_instance) {
    const Field *field = lower_capture_field(site->body->lowering, class, symbol);
    if (field)
      return field_formula(site, field, lower_formula_instance(site, class, span), span);
  }
  return formula_missing(site, lower_type(site->body->lowering, symbol->type), span,
                         "a local variable that the code does not capture");
}

static bool is_binder(const VariableSymbol *symbol) {
  return (symbol->modifiers & AST_GHOST) && !symbol->declaration->type;
}

static const Formula *lower_local(const FormulaSite *site, const AstExpr *expr) {
  const VariableSymbol *symbol = expr->resolution->variable;
  if (symbol == site->exception)
    return formula_of(site, FORMULA_EXCEPTION, static_type(site, expr), expr->span, NULL);
  if (symbol->constant)
    return formula_constant(site, *symbol->constant, expr->span);
  const Variable *variable = is_binder(symbol) ? lower_logical_variable(site->body, symbol, true)
                                               : body_find(site->body, symbol);
  return variable ? variable_formula(site, variable, expr->span)
                  : lower_captured(site, symbol, expr->span);
}

const Formula *lower_field_holder(const FormulaSite *site, AstExpr *expr) {
  if (expr->resolution->variable->modifiers & AST_STATIC)
    return NULL;
  return expr->kind == AST_EXPR_SELECT
             ? lower_formula(site, expr->select.target)
             : lower_formula_instance(site, expr->resolution->instance, expr->span);
}

static const Formula *lower_field_read(const FormulaSite *site, AstExpr *expr) {
  Lowering *lowering = site->body->lowering;
  const Constant *constant = check_field_constant(lowering->table, expr->resolution->variable);
  if (constant)
    return formula_constant(site, *constant, expr->span);
  Formula *read = field_formula(site, lower_field(lowering, expr->resolution->variable),
                                lower_field_holder(site, expr), expr->span);
  if (read->type.kind == TYPE_REFERENCE)
    read->type = static_type(site, expr);
  return read;
}

static const Formula *lower_name(const FormulaSite *site, AstExpr *expr) {
  if (expr->resolution->kind == RESOLVED_LOCAL)
    return lower_local(site, expr);
  if (expr->resolution->kind == RESOLVED_FIELD)
    return lower_field_read(site, expr);
  AstExpr *measured = expr->select.target;
  TypeKind kind = measured->type->kind == JAVA_SEQ ? TYPE_INTEGER : TYPE_INT;
  return formula_of(site, FORMULA_LENGTH, type_plain(kind), expr->span,
                    lower_formula(site, measured), NULL);
}

static const Formula *lower_pure_call(const FormulaSite *site, AstExpr *expr) {
  const Formula *extremum = lower_formula_extremum(site, expr);
  if (extremum)
    return extremum;
  Lowering *lowering = site->body->lowering;
  const Resolution *resolution = expr->resolution;
  MethodSymbol *method = resolution->method;
  FormulaList arguments = {0};
  if (!(method->modifiers & AST_STATIC))
    LIST_PUSH(lowering->arena, &arguments,
              expr->call->target ? lower_formula(site, expr->call->target)
                                 : lower_formula_instance(site, resolution->instance, expr->span));
  LIST_EACH (argument, expr->call->arguments)
    LIST_PUSH(
        lowering->arena, &arguments,
        lower_formula_within(site, argument, resolution->parameter_types.items[argument_index]));
  bool is_accessor = method->implicit == IMPLICIT_ACCESSOR;
  Formula *call = formula_new(lowering->arena, is_accessor ? FORMULA_FIELD : FORMULA_CALL,
                              static_type(site, expr), expr->span, arguments);
  if (is_accessor)
    call->field = lower_field(lowering, method->accessed);
  else if (method->modifiers & (AST_STATIC | AST_PRIVATE))
    call->method = lower_method(lowering, method);
  else
    call->method = lower_virtual_method(lowering, method);
  return call;
}

/* A cast of a reference changes only what is statically known of it. */
static const Formula *lower_formula_cast(const FormulaSite *site, AstExpr *expr) {
  const Formula *value = lower_formula_within(site, expr->cast.operand, expr->type);
  if (value->type.kind != TYPE_REFERENCE)
    return value;
  Formula *cast = arena_copy(site->body->arena, value, sizeof *value);
  cast->type = static_type(site, expr);
  return cast;
}

/* `s[i] instanceof int` says that the item, read as an integer, is in the range of that type. */
static const Formula *is_in_range(const FormulaSite *site, const Formula *item, TypeKind kind,
                                  Span span) {
  const Formula *least =
      formula_constant(site, (Constant){.kind = kind, .integer = type_kind_minimum(kind)}, span);
  const Formula *greatest =
      formula_constant(site, (Constant){.kind = kind, .integer = type_kind_maximum(kind)}, span);
  return formula_of(site, FORMULA_AND, type_plain(TYPE_BOOLEAN), span,
                    formula_operation(site, OP_LESS_EQUAL, TYPE_BOOLEAN, span, least, item),
                    formula_operation(site, OP_LESS_EQUAL, TYPE_BOOLEAN, span, item, greatest),
                    NULL);
}

static const Formula *lower_instance_test(const FormulaSite *site, AstExpr *expr) {
  const Formula *operand = lower_formula(site, expr->instance_of.operand);
  Type tested = lower_type(site->body->lowering, expr->instance_of.type->type);
  if (tested.kind != TYPE_REFERENCE)
    return is_in_range(site, operand, tested.kind, expr->span);
  Formula *test =
      formula_of(site, FORMULA_INSTANCE_OF, type_plain(TYPE_BOOLEAN), expr->span, operand, NULL);
  test->tested = tested;
  return test;
}

const Formula *lower_formula(const FormulaSite *site, AstExpr *expr) {
  switch (expr->kind) {
  case AST_EXPR_NULL:
    return formula_constant(site, (Constant){TYPE_REFERENCE}, expr->span);
  case AST_EXPR_BOOLEAN:
  case AST_EXPR_CHAR:
  case AST_EXPR_INT:
  case AST_EXPR_LONG:
  case AST_EXPR_FLOAT:
  case AST_EXPR_DOUBLE:
  case AST_EXPR_STRING:
    return formula_constant(site, *expr->constant, expr->span);
  case AST_EXPR_NAME:
  case AST_EXPR_SELECT:
    return lower_name(site, expr);
  case AST_EXPR_THIS:
  case AST_EXPR_SUPER:
    return lower_formula_instance(site, expr->resolution->instance, expr->span);
  case AST_EXPR_INDEX:
    return formula_of(site, FORMULA_ELEMENT, static_type(site, expr), expr->span,
                      lower_formula(site, expr->index.array),
                      lower_formula_integer(site, expr->index.index), NULL);
  case AST_EXPR_CALL:
    return lower_pure_call(site, expr);
  case AST_EXPR_UNARY:
    return lower_formula_unary(site, expr);
  case AST_EXPR_BINARY:
    return lower_formula_binary(site, expr);
  case AST_EXPR_CONDITIONAL:
    return lower_formula_conditional(site, expr);
  case AST_EXPR_CAST:
    return lower_formula_cast(site, expr);
  case AST_EXPR_INSTANCEOF:
    return lower_instance_test(site, expr);
  case AST_EXPR_CONTRACT:
    return lower_form(site, expr);
  case AST_EXPR_CLASS_LITERAL:
  case AST_EXPR_TYPE:
  case AST_EXPR_THIS_CALL:
  case AST_EXPR_SUPER_CALL:
  case AST_EXPR_NEW:
  case AST_EXPR_NEW_ARRAY:
  case AST_EXPR_ARRAY_INITIALISER:
  case AST_EXPR_ASSIGN:
  case AST_EXPR_LAMBDA:
  case AST_EXPR_METHOD_REFERENCE:
  case AST_EXPR_SWITCH:
  case AST_EXPR_UNSUPPORTED:
    break; /* attribution lets none of these through */
  }
  g_assert_not_reached();
}
