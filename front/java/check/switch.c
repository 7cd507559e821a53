/* Case distinctions: switches (JLS 14.11, 15.28) and multi-return calls. */
#include "front/java/check/flow/reachability.h"
#include "front/java/check/fold.h"
#include "front/java/check/rules.h"

static bool is_enum(Checker *checker, const JavaType *type) {
  return type->kind == JAVA_CLASS &&
         class_complete(checker->table, type->symbol)->kind == AST_CLASS_ENUM;
}

/* Could Java 17 switch on it? */
static bool is_plain_selector(Checker *checker, const JavaType *type) {
  return type->kind == JAVA_ERROR || (type->kind >= JAVA_BYTE && type->kind <= JAVA_INT) ||
         type_is_known(checker, type, KNOWN_STRING) || is_enum(checker, type);
}

/* The type of the constant labels: `int` or narrower, a reference type, or JAVA_ERROR. */
static JavaType *check_selector(Checker *checker, AstSwitch *choice) {
  JavaType *written = check_value(checker, choice->selector);
  JavaType *type = type_upper_bound(checker, conversion_unboxed(checker, written));
  if (is_plain_selector(checker, type))
    return type;
  choice->is_enhanced = true;
  if (java_is_reference(written))
    return type_upper_bound(checker, written);
  return checker_error(checker, choice->selector->span, "a switch cannot select on %s",
                       java_type_text(checker->table, written));
}

/* Each of these returns a text that only equal labels share, or NULL after a failure. */

static const char *check_qualified_label(Checker *checker, AstExpr *label, JavaType *type) {
  if (check_assignable(checker, label, type)->kind == JAVA_ERROR)
    return NULL;
  const Resolution *resolution = label->resolution;
  if (!resolution || resolution->kind != RESOLVED_FIELD ||
      !resolution->variable->is_enum_constant) {
    checker_error(checker, label->span, "this case needs a pattern or an enum constant");
    return NULL;
  }
  const VariableSymbol *constant = resolution->variable;
  return is_enum(checker, type) ? constant->name
                                : arena_format(checker->arena, "%s.%s",
                                               constant->owner->qualified_name, constant->name);
}

static const char *check_enum_label(Checker *checker, AstExpr *label, JavaType *type) {
  if (label->kind != AST_EXPR_NAME || !is_enum(checker, type))
    return check_qualified_label(checker, label, type);
  label->type = checker_basic_type(checker, JAVA_ERROR);
  VariableSymbol *constant = class_lookup_field(checker->table, type->symbol, label->name);
  if (!constant || !constant->is_enum_constant) {
    if (!class_is_partial(type->symbol) ||
        !checker_doubts_members(checker, label->span, type, label->name))
      checker_error(checker, label->span, "%s has no constant '%s'", type->symbol->name,
                    label->name);
    return NULL;
  }
  checker_resolve_as(checker, label, RESOLVED_FIELD)->variable = constant;
  label->type = type;
  return constant->name;
}

static const char *check_constant_label(Checker *checker, AstExpr *label, JavaType *type) {
  if (check_assignable(checker, label, type)->kind == JAVA_ERROR)
    return NULL;
  if (!label->constant && !checker->attribution->unsupported)
    checker_error(checker, label->span, "a case needs a constant");
  const Constant *constant = fold_conversion(checker, label->constant, type);
  return constant ? constant_to_source(checker->arena, *constant) : NULL;
}

static uint32_t enum_constant_count(const ClassSymbol *symbol) {
  uint32_t count = 0;
  LIST_EACH (field, symbol->fields)
    count += field->is_enum_constant;
  return count;
}

/* Returns false if some value surely has no case, and the switch would not throw for it. */
static bool check_labels(Checker *checker, const AstSwitch *choice, JavaType *type) {
  if (type->kind == JAVA_ERROR)
    return true;
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  bool may_be_exhaustive = choice->is_enhanced;
  bool has_constants = java_is_primitive(type) || type_is_known(checker, type, KNOWN_STRING);
  LIST_EACH (group, choice->cases) {
    if (group.is_default && !g_hash_table_add(seen, "default"))
      checker_error(checker, group.span, "this switch already has a default");
    if (group.takes_null && java_is_primitive(choice->selector->type))
      checker_error(checker, group.span, "a primitive value is never null");
    may_be_exhaustive |= group.is_default;
    LIST_EACH (label, group.labels) {
      const char *key = has_constants ? check_constant_label(checker, label, type)
                                      : check_enum_label(checker, label, type);
      may_be_exhaustive |= !key;
      if (key && !g_hash_table_add(seen, (char *)key))
        checker_error(checker, label->span, "this switch already has a case for %s", key);
    }
  }
  return may_be_exhaustive ||
         (is_enum(checker, type) && g_hash_table_size(seen) == enum_constant_count(type->symbol));
}

/* Goes back to `start`, but for the variables that were declared since: the next case sees those.
 */
static void leave_case(Checker *checker, const Scope *start, AstStmtList body) {
  checker->scope = start;
  LIST_EACH (statement, body)
    if (statement->kind == AST_STMT_VARIABLES)
      LIST_EACH (variable, statement->variables)
        checker_bring_into_scope(checker, variable->symbol);
}

/* Leaves the variables of the patterns and the guard in scope. */
static void check_patterns(Checker *checker, const AstCase *group, JavaType *selector) {
  LIST_EACH (pattern, group->patterns)
    check_matching(checker, pattern, selector);
  if (group->guard) {
    check_condition(checker, group->guard);
    bring_bindings_into_scope(checker, group->guard, true);
  }
}

static bool declares_variable(const AstPattern *pattern) {
  LIST_EACH (component, pattern->components)
    if (declares_variable(component))
      return true;
  return pattern->variable && !g_str_equal(pattern->variable->name.text, "_");
}

/* A variable of a pattern has a value only if its own pattern has matched. */
static void check_variables_are_set(Checker *checker, const AstSwitch *choice, uint32_t index) {
  const AstCase *group = &choice->cases.items[index];
  bool is_fallen_into = index > 0 && !choice->has_arrows &&
                        statements_can_complete(choice->cases.items[index - 1].body);
  LIST_EACH (pattern, group->patterns)
    if (declares_variable(pattern) &&
        (group->patterns.count > 1 || (is_fallen_into && group->body.count > 0)))
      checker_error(checker, pattern->span,
                    "this case can be entered with its pattern's variables unset");
}

static void check_cases(Checker *checker, AstSwitch *choice) {
  LIST_EACH (group, choice->cases) {
    const Scope *start = checker->scope;
    check_patterns(checker, &group, choice->selector->type);
    check_variables_are_set(checker, choice, group_index);
    LIST_EACH (statement, group.body)
      check_statement(checker, statement);
    leave_case(checker, start, group.body);
  }
  choice->is_total = choice->is_enhanced && !checker->attribution->unsupported &&
                     switch_covers(checker, choice, choice->selector->type) &&
                     (choice->cases.count > 0 && !case_is_guarded(&LIST_LAST(choice->cases)));
}

void check_switch_statement(Checker *checker, AstStmt *statement) {
  enter_jump_target(checker, statement);
  AstSwitch *choice = statement->choice;
  JavaType *type = check_selector(checker, choice);
  bool is_exhaustive = check_labels(checker, choice, type);
  check_cases(checker, choice);
  /* The enum must be given, since another version of a library may have more constants. */
  if (!choice->is_enhanced && is_enum(checker, type) && type->symbol->origin == FROM_GIVEN)
    choice->is_total = is_exhaustive;
}

static void check_cases_yield(Checker *checker, const AstSwitch *choice) {
  LIST_EACH (group, choice->cases)
    if ((choice->has_arrows || group_index + 1 == choice->cases.count) &&
        statements_can_complete(group.body))
      checker_error(checker, group.span, "this case can end without a value");
}

Poly *poly_of_switch(Checker *checker, AstExpr *expr) {
  AstSwitch *choice = expr->choice;
  Poly *poly = poly_new(checker, POLY_CHOICE, expr);
  Span keyword = checker_focus(expr, "switch");
  if (!check_labels(checker, choice, check_selector(checker, choice)))
    checker_error(checker, keyword, "this switch expression does not cover every value");
  Scope *link = scope_push(checker->table, checker->scope, SCOPE_SWITCH_EXPRESSION);
  link->poly = poly;
  checker->scope = link;
  check_cases(checker, choice);
  checker->scope = link->outer;
  if (!checker->attribution->unsupported)
    check_cases_yield(checker, choice);
  if (poly->results.count > 0)
    return poly;
  return poly_standalone(checker, expr,
                         checker_error(checker, keyword, "this switch expression has no result"));
}

/* Multi-return calls */

static uint32_t cases_for_point(const AstStmt *statement, uint32_t point) {
  uint32_t count = 0;
  LIST_EACH (handler, statement->multi_call.cases)
    count += handler.point == point;
  return count;
}

static JavaType *type_of_point(Checker *checker, JavaType *result, const AstReturnCase *handler) {
  if (result->kind == JAVA_ERROR)
    return result;
  if (handler->point > result->parts.count)
    return checker_error(checker, handler->span, "the method has no return point #%u",
                         handler->point);
  return checker_need_type(checker, handler->span, result->parts.items[handler->point - 1]);
}

void check_multi_call(Checker *checker, AstStmt *statement) {
  AstExpr *call = statement->multi_call.call;
  JavaType *result = check_expr(checker, call);
  if (result->kind != JAVA_RETURNS && result->kind != JAVA_ERROR)
    result = checker_error(checker, call->span, "'call' needs a method with return points");
  for (uint32_t point = 1; result->kind == JAVA_RETURNS && point <= result->parts.count; point++)
    if (cases_for_point(statement, point) != 1)
      checker_error(checker, call->span, "return point #%u needs exactly one case", point);
  const Scope *scope = checker->scope;
  LIST_EACH (handler, statement->multi_call.cases) {
    JavaType *type = type_of_point(checker, result, &handler);
    if (handler.variable)
      check_receiving_variable(checker, handler.variable, type);
    check_statement(checker, handler.body);
    checker->scope = scope;
  }
}
