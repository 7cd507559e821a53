/* Operators and conversions in contracts. Integer arithmetic is exact, so only casts, bit
 * operators and the arguments of calls wrap. */
#include "front/lower/contract/formula.h"

const Formula *formula_operation(const FormulaSite *site, Operator op, TypeKind kind, Span span,
                                 const Formula *left, const Formula *right) {
  Formula *formula = formula_of(site, FORMULA_OPERATION, type_plain(kind), span, left, right, NULL);
  formula->op = op;
  return formula;
}

static ClassTable *class_table(const FormulaSite *site) {
  return site->body->lowering->table;
}

static JavaType *basic_type(const FormulaSite *site, JavaTypeKind kind) {
  return java_basic_type(class_table(site), kind);
}

/* A call of one of the methods that box and unbox; `symbol` is NULL if the library lacks it. */
static const Formula *call_box_method(const FormulaSite *site, MethodSymbol *symbol,
                                      JavaType *result, const Formula *argument) {
  const Method *method = symbol ? lower_method(site->body->lowering, symbol) : NULL;
  if (!method || !method->is_pure)
    return formula_missing(site, lower_type(site->body->lowering, result), argument->span,
                           "boxing or unboxing this type");
  Formula *call = formula_of(site, FORMULA_CALL, method->result, argument->span, argument, NULL);
  call->method = method;
  return call;
}

static const Formula *unbox(const FormulaSite *site, const Formula *boxed, JavaType *primitive) {
  ClassTable *table = class_table(site);
  const char *name = arena_format(site->body->arena, "%sValue", java_type_text(table, primitive));
  return call_box_method(
      site, class_find_nullary_method(table, java_boxed(table, primitive)->symbol, name), primitive,
      boxed);
}

static bool fits_within(TypeKind kind, TypeKind target) {
  return kind != TYPE_INTEGER && type_kind_minimum(kind) >= type_kind_minimum(target) &&
         type_kind_maximum(kind) <= type_kind_maximum(target);
}

/* Java's conversion between numbers; anything else passes unchanged. */
static const Formula *convert(const FormulaSite *site, const Formula *value, JavaType *type) {
  TypeKind from = value->type.kind;
  TypeKind to = lower_type(site->body->lowering, type).kind;
  if (from == to || !java_is_numeric(type))
    return value;
  if (to == TYPE_INTEGER && type_kind_is_float(from))
    return formula_missing(site, type_plain(to), value->span, "a cast of a float to \\bigint");
  if (to == TYPE_INTEGER ||
      (type_kind_is_integer(from) && type_kind_is_integer(to) && fits_within(from, to)))
    return value;
  return formula_operation(site, OP_CONVERT, to, value->span, value, NULL);
}

static const Formula *box(const FormulaSite *site, const Formula *value, JavaType *primitive) {
  ClassTable *table = class_table(site);
  MethodSymbolList factories =
      class_find_methods(table, java_boxed(table, primitive)->symbol,
                         name_intern(site->body->lowering->names, "valueOf"));
  MethodSymbol *chosen = NULL;
  LIST_EACH (factory, factories)
    if (factory->parameter_types.count == 1 && factory->parameter_types.items[0] == primitive)
      chosen = factory;
  return call_box_method(site, chosen, java_boxed(table, primitive),
                         convert(site, value, primitive));
}

/* The primitive type that `type` unboxes to; if it has none, `otherwise`. */
static JavaType *primitive_of(const FormulaSite *site, JavaType *type, JavaType *otherwise) {
  JavaType *unboxed = java_unboxed(class_table(site), type);
  return java_is_primitive(unboxed) ? unboxed : otherwise;
}

const Formula *lower_formula_as(const FormulaSite *site, AstExpr *expr, JavaType *type) {
  if (type->kind == JAVA_LOCSET)
    return lower_formula_set(site, expr);
  const Formula *value = lower_formula(site, expr);
  if (java_is_reference(type)) {
    JavaType *own = expr->type->kind == JAVA_BIGINT ? basic_type(site, JAVA_INT) : expr->type;
    return java_is_primitive(own) ? box(site, value, primitive_of(site, type, own)) : value;
  }
  if (java_is_reference(expr->type))
    value = unbox(site, value, primitive_of(site, expr->type, type));
  return java_is_integral(type) && type_kind_is_integer(value->type.kind)
             ? value
             : convert(site, value, type);
}

const Formula *lower_formula_condition(const FormulaSite *site, AstExpr *expr) {
  return lower_formula_as(site, expr, basic_type(site, JAVA_BOOLEAN));
}

const Formula *lower_formula_integer(const FormulaSite *site, AstExpr *expr) {
  return lower_formula_as(site, expr, basic_type(site, JAVA_BIGINT));
}

const Formula *lower_formula_within(const FormulaSite *site, AstExpr *expr, JavaType *type) {
  return convert(site, lower_formula_as(site, expr, type), type);
}

static TypeKind java_kind(const FormulaSite *site, const AstExpr *expr) {
  return lower_type(site->body->lowering, expr->type).kind;
}

/* The kind of the result of `+ - * / %` and of negation. */
static TypeKind exact_kind(const FormulaSite *site, const AstExpr *expr) {
  return java_is_integral(expr->type) ? TYPE_INTEGER : java_kind(site, expr);
}

const Formula *lower_formula_unary(const FormulaSite *site, AstExpr *expr) {
  const Formula *operand = lower_formula_as(site, expr->operand, expr->type);
  if (expr->op == AST_OP_PLUS)
    return operand;
  if (expr->op == AST_OP_NEGATE)
    return formula_operation(site, OP_NEGATE, exact_kind(site, expr), expr->span, operand, NULL);
  return formula_operation(site, core_operator(expr->op), java_kind(site, expr), expr->span,
                           operand, NULL);
}

/* The type in which the operands of a binary operator meet. */
static JavaType *operand_type(const FormulaSite *site, const AstExpr *expr) {
  JavaType *left = expr->binary.left->type;
  JavaType *right = expr->binary.right->type;
  bool is_equality = expr->op == AST_OP_EQUAL || expr->op == AST_OP_NOT_EQUAL;
  if (is_equality && java_is_reference(left) && java_is_reference(right))
    return left;
  left = java_unboxed(class_table(site), left);
  right = java_unboxed(class_table(site), right);
  if (java_is_reference(left) || right->kind == JAVA_DOUBLE ||
      (right->kind == JAVA_FLOAT && left->kind != JAVA_DOUBLE))
    return right;
  return left;
}

/* `emp` and a predicate that owns nothing are spatial, yet `&&` may join them to an owner. */
static const Formula *lower_logical(const FormulaSite *site, AstExpr *expr) {
  const Formula *left = lower_formula_condition(site, expr->binary.left);
  const Formula *right = lower_formula_condition(site, expr->binary.right);
  FormulaKind kind = expr->op == AST_OP_OR                   ? FORMULA_OR
                     : left->is_spatial && right->is_spatial ? FORMULA_SEPARATE
                                                             : FORMULA_AND;
  return formula_of(site, kind, type_plain(TYPE_BOOLEAN), expr->span, left, right, NULL);
}

const Formula *lower_formula_binary(const FormulaSite *site, AstExpr *expr) {
  if (expr->op == AST_OP_AND || expr->op == AST_OP_OR)
    return lower_logical(site, expr);
  JavaType *type = operand_type(site, expr);
  const Formula *left = lower_formula_as(site, expr->binary.left, type);
  const Formula *right = lower_formula_as(site, expr->binary.right, type);
  if (expr->type->kind == JAVA_LOCSET)
    return formula_of(site,
                      expr->op == AST_OP_ADD        ? FORMULA_SET_UNION
                      : expr->op == AST_OP_SUBTRACT ? FORMULA_SET_DIFFERENCE
                                                    : FORMULA_SET_INTERSECTION,
                      left->type, expr->span, left, right, NULL);
  if (expr->type->kind == JAVA_SEQ)
    return formula_of(site, FORMULA_SEQUENCE_CONCAT, left->type, expr->span, left, right, NULL);
  TypeKind kind = expr->op <= AST_OP_SUBTRACT ? exact_kind(site, expr) : java_kind(site, expr);
  return formula_operation(site, core_operator(expr->op), kind, expr->span, left, right);
}

/* `condition ? then : otherwise`, in the place of `expr`. */
static const Formula *choice(const FormulaSite *site, const AstExpr *expr, const Formula *condition,
                             const Formula *then, const Formula *otherwise) {
  Type type = lower_type(site->body->lowering, expr->type);
  if (java_is_integral(expr->type) &&
      (then->type.kind != type.kind || otherwise->type.kind != type.kind))
    type = type_plain(TYPE_INTEGER);
  return formula_of(site, FORMULA_CONDITIONAL, type, expr->span, condition, then, otherwise, NULL);
}

const Formula *lower_formula_conditional(const FormulaSite *site, AstExpr *expr) {
  const Formula *condition = lower_formula_condition(site, expr->conditional.condition);
  const Formula *then = lower_formula_as(site, expr->conditional.then, expr->type);
  const Formula *otherwise = lower_formula_as(site, expr->conditional.otherwise, expr->type);
  return choice(site, expr, condition, then, otherwise);
}

const Formula *lower_formula_extremum(const FormulaSite *site, AstExpr *call) {
  const MethodSymbol *method = call->resolution->method;
  bool is_minimum = g_str_equal(method->name, "min");
  bool is_absolute = g_str_equal(method->name, "abs");
  if (!g_str_equal(method->owner->qualified_name, "java.lang.Math") ||
      !java_is_integral(call->type) ||
      !(is_minimum || is_absolute || g_str_equal(method->name, "max")))
    return NULL;
  AstExpr **arguments = call->call->arguments.items;
  const Formula *left = lower_formula_as(site, arguments[0], call->type);
  const Formula *right =
      is_absolute ? formula_operation(site, OP_NEGATE, TYPE_INTEGER, call->span, left, NULL)
                  : lower_formula_as(site, arguments[1], call->type);
  const Formula *is_left = formula_operation(site, is_minimum ? OP_LESS : OP_GREATER, TYPE_BOOLEAN,
                                             call->span, left, right);
  const Formula *exact = choice(site, call, is_left, left, right);
  /* For the least `int`, Java's `abs` is negative. */
  return is_absolute && left->type.kind != TYPE_INTEGER ? convert(site, exact, call->type) : exact;
}
