/* Code that needs an enum's constants before its initialiser has made them. */
#include "prover/analysis/initialiser/reach_walk.h"

bool walk_is_own_constant(const Walk *walk, const Field *field) {
  return field->owner == walk->class && walk->class->is_enum && field->is_static &&
         field->initial_type && type_is_subtype(*field->initial_type, type_of_class(walk->class));
}

/* `values()`, `valueOf` and a `switch` read an enum's constants, and fail until all are made. */
static bool reads_constant_early(const Walk *walk, const Expr *expr) {
  return expr->kind == EXPR_READ && walk->step < walk->reach.last_constant &&
         walk->method != walk->class->initializer && walk_is_own_constant(walk, expr->field.field);
}

bool reach_asks_for_constants(const Method *method) {
  static const char *const ASKERS[] = {"java.lang.Enum", "java.util.EnumSet", "java.util.EnumMap",
                                       NULL};
  return g_strv_contains(ASKERS, method->owner->name) ||
         (g_str_equal(method->owner->name, "java.lang.Class") &&
          g_str_equal(method->name, "getEnumConstants"));
}

typedef struct LiteralUse {
  const Variable *variable;
  const Class *class;
} LiteralUse;

static void find_own_literal(const Expr *expr, void *context) {
  LiteralUse *use = context;
  if (expr->kind == EXPR_ASSIGN && expr->assign.target == use->variable &&
      expr->assign.value->kind == EXPR_CLASS_LITERAL)
    use->class = expr->assign.value->test.type.class;
}

/* May `argument` be the enum that is being initialised, or one of its constants? */
static bool may_name_own_enum(const Walk *walk, const Variable *argument) {
  if (!argument || !argument->type.class || argument->type.dimensions > 0)
    return false;
  if (argument->type.class != walk->analysis->program->class_class)
    return class_is_subtype(argument->type.class, walk->class);
  LiteralUse use = {.variable = argument, .class = walk->class};
  if (argument->role == VARIABLE_TEMPORARY)
    expr_walk(walk->method->body, find_own_literal, &use);
  return use.class == walk->class;
}

/* So do `EnumSet.noneOf`, `new EnumMap` and their kin, which call `values()` by reflection. */
static bool asks_library_early(const Walk *walk, const Expr *expr) {
  if (expr->kind != EXPR_CALL || walk->step >= walk->reach.last_constant ||
      !reach_asks_for_constants(expr->call.method))
    return false;
  const Method *callee = expr->call.method;
  if (callee->owner == walk->class->superclass && !callee->is_static)
    return false;
  LIST_EACH (argument, expr->call.arguments) {
    if (may_name_own_enum(walk, argument.variable))
      return true;
  }
  return false;
}

bool walk_needs_constants_early(const Walk *walk, const Expr *expr) {
  return reads_constant_early(walk, expr) || asks_library_early(walk, expr);
}
