/* Assertions: what may own heap, and the connectives around it. */
#include "front/java/check/contract/context.h"

#include <string.h>

void check_pattern(Checker *checker, AstExpr *pattern, JavaType *type) {
  if (ast_is_form(pattern, AST_FORM_BINDER))
    contract_bind(checker, pattern, type);
  else if (!ast_is_form(pattern, AST_FORM_WILDCARD)) {
    check_value_for(checker, pattern, type);
    return;
  }
  pattern->type = type;
}

/* What a field holds may be compared with any reference, whatever the two static types. */
static void check_field_pattern(Checker *checker, AstExpr *pattern, JavaType *type) {
  bool is_value =
      !ast_is_form(pattern, AST_FORM_BINDER) && !ast_is_form(pattern, AST_FORM_WILDCARD);
  if (is_value && java_is_reference(type) && type->kind != JAVA_ERROR) {
    check_as_sequence_item(checker, pattern, type);
    JavaType *found = java_erasure(checker->table, check_value(checker, pattern));
    if (found->kind == JAVA_CLASS &&
        java_as_super(checker->table, java_erasure(checker->table, type), found->symbol))
      return;
    type = java_erasure(checker->table, type);
  }
  check_pattern(checker, pattern, type);
}

static JavaType *check_owned_field(Checker *checker, AstExpr *location) {
  JavaType *type = check_value(checker, location);
  if (type->kind == JAVA_ERROR)
    return type;
  if (!location->resolution || location->resolution->kind != RESOLVED_FIELD)
    return checker_error(checker, location->span,
                         "only a field or 'a[*]' can stand to the left of '|->'");
  if (location->resolution->variable->modifiers & AST_MODEL)
    return checker_error(checker, location->span, "the model field '%s' cannot be owned",
                         location->resolution->variable->name);
  return type;
}

/* e.f |-> p, a[*] |-> _ */
static void check_points_to(Checker *checker, AstExpr *location, AstExpr *pattern) {
  if (!ast_is_form(location, AST_FORM_ALL_ELEMENTS)) {
    check_field_pattern(checker, pattern, check_owned_field(checker, location));
    return;
  }
  check_reference(checker, ast_form_operand(location, 0), true);
  if (!ast_is_form(pattern, AST_FORM_WILDCARD))
    checker_error(checker, pattern->span,
                  "only '_' can follow '[*] |->'; write a[i] for an element");
}

static bool is_users_class(const ClassSymbol *symbol) {
  return symbol->declaration && symbol->origin != FROM_BUILTIN;
}

static void add_object_fields(Checker *checker, ClassSymbol *symbol, VariableSymbolSlots *fields) {
  const JavaType *superclass = class_complete(checker->table, symbol)->superclass;
  if (superclass && superclass->kind == JAVA_CLASS &&
      is_users_class(class_complete(checker->table, superclass->symbol)))
    add_object_fields(checker, superclass->symbol, fields);
  LIST_EACH (field, symbol->fields)
    if (!(field->modifiers & (AST_STATIC | AST_GHOST | AST_MODEL)))
      LIST_PUSH(checker->arena, fields, field);
}

/* The type of `field` in an object of type `object`. */
static JavaType *field_type_in(Checker *checker, const VariableSymbol *field, JavaType *object) {
  ClassTable *table = checker->table;
  JavaType *owner = object->kind == JAVA_CLASS ? java_as_super(table, object, field->owner) : NULL;
  bool is_known = owner && owner->arguments.count > 0;
  for (uint32_t i = 0; is_known && i < owner->arguments.count; i++)
    is_known = owner->arguments.items[i]->kind != JAVA_WILDCARD;
  if (!is_known)
    return field->owner->type_parameters.count ? java_erasure(table, field->type) : field->type;
  TypeSubstitution substitution = {field->owner->type_parameters, owner->arguments};
  return java_substitute(table, field->type, &substitution);
}

static bool are_unrelated(Checker *checker, JavaType *object, ClassSymbol *symbol) {
  JavaType *erased = java_erasure(checker->table, object);
  if (erased->kind != JAVA_CLASS)
    return erased->kind == JAVA_ARRAY;
  return !class_is_interface(class_complete(checker->table, erased->symbol)) &&
         !class_is_subclass(checker->table, erased->symbol, symbol) &&
         !class_is_subclass(checker->table, symbol, erased->symbol);
}

/* Finds the fields of `e::C(...)`. Returns false after an error. */
static bool check_object_shape(Checker *checker, AstExpr *expr, JavaType *object) {
  AstForm *form = expr->form;
  JavaType *type = check_type(checker, form->type);
  if (type->kind == JAVA_ERROR)
    return false;
  const char *name = java_type_text(checker->table, type);
  if (type->kind != JAVA_CLASS ||
      class_is_interface(class_complete(checker->table, type->symbol))) {
    checker_error(checker, form->type->span, "'::' needs a class, and %s is none", name);
    return false;
  }
  if (are_unrelated(checker, object, type->symbol))
    contract_mismatch(checker, ast_form_operand(expr, 0), object, name);
  add_object_fields(checker, type->symbol, &form->fields);
  uint32_t given = form->operands.count - 1;
  if (given != form->fields.count)
    checker_error(checker, expr->span, "%s has %u field%s, but %u %s given", name,
                  form->fields.count, form->fields.count == 1 ? "" : "s", given,
                  given == 1 ? "is" : "are");
  return given == form->fields.count;
}

/* e::C(p, ...) */
static void check_object(Checker *checker, AstExpr *expr) {
  const AstForm *form = expr->form;
  JavaType *object = check_reference(checker, ast_form_operand(expr, 0), false);
  bool has_fields = check_object_shape(checker, expr, object);
  if (has_fields && form->type->type->arguments.count > 0)
    object = form->type->type;
  for (uint32_t i = 1; i < form->operands.count; i++) {
    AstExpr *pattern = form->operands.items[i];
    JavaType *type = has_fields ? field_type_in(checker, form->fields.items[i - 1], object)
                                : checker_basic_type(checker, JAVA_ERROR);
    check_field_pattern(checker, pattern, checker_need_type(checker, pattern->span, type));
  }
}

/* \flow == ?f */
static void check_match(Checker *checker, AstExpr *expr) {
  AstExpr *subject = expr->binary.left;
  AstExpr *binder = expr->binary.right;
  JavaType *type = check_value(checker, subject);
  if (type->kind != JAVA_TYPE_TYPE)
    contract_mismatch(checker, subject, type, "a flow before '== ?'");
  check_pattern(checker, binder, type);
  contract_rewrite(checker, expr, AST_FORM_MATCH, subject, binder, NULL);
}

static void check_operand(Checker *checker, AstExpr *operand, bool is_assertion) {
  if (is_assertion)
    check_assertion(checker, operand);
  else
    check_condition(checker, operand);
}

/* Checks an operand that need not hold. Returns what it binds, which is out of scope again. */
static VariableSymbolSlots check_alternative(Checker *checker, AstExpr *operand,
                                             bool is_assertion) {
  ContractContext *context = checker->contract;
  const Scope *scope = checker->scope;
  const AstExpr *known_flow = context->known_flow;
  uint32_t visible = context->binders.visible.count;
  uint32_t certain = context->binders.certain.count;
  check_operand(checker, operand, is_assertion);
  VariableSymbolSlots bound = contract_binders_after(checker, visible);
  context->binders.visible.count = visible;
  context->binders.certain.count = certain;
  context->known_flow = known_flow;
  checker->scope = scope;
  return bound;
}

static void check_alternatives(Checker *checker, AstExpr *left, AstExpr *right, bool is_assertion) {
  VariableSymbolSlots bound_left = check_alternative(checker, left, is_assertion);
  VariableSymbolSlots bound_right = check_alternative(checker, right, is_assertion);
  contract_show_binders(checker, bound_left);
  contract_show_binders(checker, bound_right);
}

static bool tests_return_point(const AstExpr *expr) {
  return ast_is_binary(expr, AST_OP_EQUAL) && ast_is_form(expr->binary.left, AST_FORM_FLOW) &&
         ast_is_form(expr->binary.right, AST_FORM_RETURN_FLOW);
}

/* A test of the flow gives `\result` and `\exception` their types in the other conjuncts. */
static void check_conjuncts(Checker *checker, AstExpr *left, AstExpr *right, bool is_assertion) {
  if (tests_return_point(right))
    check_condition(checker, right);
  check_operand(checker, left, is_assertion);
  check_operand(checker, right, is_assertion);
}

static void check_implication(Checker *checker, AstExpr *expr, bool is_assertion) {
  const AstExpr *known_flow = checker->contract->known_flow;
  check_condition(checker, ast_form_operand(expr, 0));
  contract_show_binders(checker,
                        check_alternative(checker, ast_form_operand(expr, 1), is_assertion));
  checker->contract->known_flow = known_flow;
}

JavaType *check_connective(Checker *checker, AstExpr *expr, bool is_assertion) {
  if (ast_is_form(expr, AST_FORM_IMPLIES))
    check_implication(checker, expr, is_assertion);
  else if (ast_is_form(expr, AST_FORM_SEPARATE))
    check_conjuncts(checker, ast_form_operand(expr, 0), ast_form_operand(expr, 1), is_assertion);
  else if (expr->op == AST_OP_AND)
    check_conjuncts(checker, expr->binary.left, expr->binary.right, is_assertion);
  else
    check_alternatives(checker, expr->binary.left, expr->binary.right, is_assertion);
  return checker_basic_type(checker, JAVA_BOOLEAN);
}

static void check_case_split(Checker *checker, AstExpr *expr) {
  ContractContext *context = checker->contract;
  const AstExpr *known_flow = context->known_flow;
  check_condition(checker, expr->conditional.condition);
  VariableSymbolSlots bound_then = check_alternative(checker, expr->conditional.then, true);
  context->known_flow = known_flow;
  VariableSymbolSlots bound_otherwise =
      check_alternative(checker, expr->conditional.otherwise, true);
  contract_show_binders(checker, bound_then);
  contract_show_binders(checker, bound_otherwise);
}

/* (\forall* variables; range; body). What the body binds is known only within it. */
static void check_separate_all(Checker *checker, AstExpr *expr) {
  const Scope *scope = checker->scope;
  LIST_EACH (variable, expr->form->variables)
    contract_declare(checker, variable);
  check_alternative(checker, ast_form_operand(expr, 0), false);
  check_alternative(checker, ast_form_operand(expr, 1), true);
  checker->scope = scope;
}

bool contract_is_empty_heap(Checker *checker, const AstExpr *expr) {
  return expr->kind == AST_EXPR_NAME && strcmp(expr->name, "emp") == 0 &&
         !checker_find_variable(checker, expr->name);
}

static bool is_connective(const AstExpr *expr) {
  return ast_is_binary(expr, AST_OP_AND) || ast_is_binary(expr, AST_OP_OR) ||
         ast_is_form(expr, AST_FORM_SEPARATE) || ast_is_form(expr, AST_FORM_IMPLIES);
}

/* Returns false if `expr` is a plain condition. */
static bool check_as_assertion(Checker *checker, AstExpr *expr) {
  AstPredicate *predicate = contract_find_predicate(checker, expr);
  if (predicate)
    check_predicate_instance(checker, expr, predicate);
  else if (is_connective(expr))
    check_connective(checker, expr, true);
  else if (expr->kind == AST_EXPR_CONDITIONAL)
    check_case_split(checker, expr);
  else if (ast_is_form(expr, AST_FORM_POINTS_TO))
    check_points_to(checker, ast_form_operand(expr, 0), ast_form_operand(expr, 1));
  else if (ast_is_form(expr, AST_FORM_OBJECT))
    check_object(checker, expr);
  else if (ast_is_form(expr, AST_FORM_SEPARATE_ALL))
    check_separate_all(checker, expr);
  else if (contract_is_empty_heap(checker, expr))
    contract_rewrite(checker, expr, AST_FORM_EMPTY_HEAP, NULL);
  else if (ast_is_binary(expr, AST_OP_EQUAL) && ast_is_form(expr->binary.right, AST_FORM_BINDER))
    check_match(checker, expr);
  else
    return false;
  return true;
}

void check_assertion(Checker *checker, AstExpr *expr) {
  JavaType *boolean = checker_basic_type(checker, JAVA_BOOLEAN);
  if (!expr->type && check_as_assertion(checker, expr))
    expr->type = boolean;
  else
    check_value_for(checker, expr, boolean);
}
