/* Unary and binary operators, and assignments (JLS 15.14 to 15.26). */
#include "front/java/check/access.h"
#include "front/java/check/fold.h"
#include "front/java/check/rules.h"

/* Targets of assignments */

/* Is this where the blank final `field` may get its value? */
static bool may_initialise(const Checker *checker, const AstExpr *target,
                           const VariableSymbol *field) {
  const Scope *body = access_current_body(checker);
  bool is_simple = target->kind == AST_EXPR_NAME || (target->select.target->kind == AST_EXPR_THIS &&
                                                     !target->select.target->qualifier);
  return is_simple && !field->initialiser && body->kind == SCOPE_MEMBER &&
         body->owner == field->owner && (!body->method || body->method->is_constructor) &&
         body->is_static == ((field->modifiers & AST_STATIC) != 0);
}

static bool is_declared_in_this_body(const Checker *checker, const VariableSymbol *local) {
  const Scope *body = access_current_body(checker);
  for (const Scope *link = checker->scope; link != body; link = link->outer)
    if (link->kind == SCOPE_VARIABLE && link->variable == local)
      return true;
  return false;
}

static void check_writable(Checker *checker, const AstExpr *target, bool is_update) {
  VariableSymbol *variable = target->resolution->variable;
  bool is_field = variable->kind == SYMBOL_FIELD;
  variable->is_reassigned |= !is_field;
  if (checker->contract || access_is_in_skeleton(checker))
    return;
  bool may_be_blank = is_field
                          ? may_initialise(checker, target, variable)
                          : variable->kind == SYMBOL_LOCAL && !variable->declaration->initialiser;
  if ((variable->modifiers & AST_FINAL) && (is_update || !may_be_blank))
    checker_error(checker, target->span, "'%s' is final, so it cannot be assigned", variable->name);
  else if (!is_field && may_be_blank && !is_declared_in_this_body(checker, variable))
    checker_error(checker, target->span, "a lambda or local class cannot assign the local '%s'",
                  variable->name);
}

/* Is `target` a field that a constructor may assign before it has an object (JLS 6.5.6.1)? */
static bool is_early_target(Checker *checker, const AstExpr *target) {
  if (!access_is_in_prologue(checker) || access_current_body(checker)->kind != SCOPE_MEMBER)
    return false;
  ClassSymbol *owner = checker->scope->owner;
  const VariableSymbol *field = NULL;
  if (target->kind == AST_EXPR_NAME)
    field = checker_find_variable(checker, target->name);
  else if (target->kind == AST_EXPR_SELECT && target->select.target->kind == AST_EXPR_THIS)
    field = class_lookup_field(checker->table, owner, target->select.name);
  return field && field->kind == SYMBOL_FIELD && field->owner == owner && !field->initialiser;
}

/* `is_update` holds if the old value is read too. */
static JavaType *check_target(Checker *checker, AstExpr *target, bool is_update) {
  const Scope *scope = checker->scope;
  if (!is_update && is_early_target(checker, target))
    checker->scope = scope_push(checker->table, scope, SCOPE_EPILOGUE);
  JavaType *type = check_value(checker, target);
  checker->scope = scope;
  if (type->kind == JAVA_ERROR || target->kind == AST_EXPR_INDEX)
    return type;
  const Resolution *resolution = target->resolution;
  if (!resolution || (resolution->kind != RESOLVED_LOCAL && resolution->kind != RESOLVED_FIELD))
    return checker_error(checker, target->span, "only a variable can be assigned");
  check_writable(checker, target, is_update);
  return type;
}

/* Unary operators */

static bool is_operand_of(AstOperator op, const JavaType *type) {
  if (op == AST_OP_NOT)
    return type->kind == JAVA_BOOLEAN;
  return op == AST_OP_COMPLEMENT ? java_is_integral(type) : java_is_numeric(type);
}

JavaType *check_unary(Checker *checker, AstExpr *expr) {
  bool is_increment = expr->op >= AST_OP_PRE_INCREMENT;
  JavaType *type = is_increment ? check_target(checker, expr->operand, true)
                                : check_value(checker, expr->operand);
  if (type->kind == JAVA_ERROR)
    return type;
  JavaType *operand = conversion_unboxed(checker, type);
  if (!is_operand_of(expr->op, operand)) {
    const char *text = ast_operator_text(expr->op);
    return checker_error(checker, checker_focus(expr, text), "'%s' does not apply to %s", text,
                         java_type_text(checker->table, type));
  }
  if (expr->op != AST_OP_NOT)
    operand = conversion_promoted(checker, operand, operand);
  checker_resolve_as(checker, expr, RESOLVED_OPERATOR)->operand_type = operand;
  if (is_increment)
    return type;
  expr->constant = fold_unary(checker, expr->op, operand, expr->operand->constant);
  return operand;
}

/* Binary operators */

static bool is_string(Checker *checker, JavaType *type) {
  return type_is_known(checker, type_upper_bound(checker, type), KNOWN_STRING);
}

static bool is_comparison(AstOperator op) {
  return op >= AST_OP_LESS && op <= AST_OP_NOT_EQUAL;
}

/* The type in which `op` computes on two primitive operands; NULL if it does not apply. */
static JavaType *primitive_operand_type(Checker *checker, AstOperator op, JavaType *left,
                                        JavaType *right) {
  if (left->kind == JAVA_BOOLEAN && right->kind == JAVA_BOOLEAN)
    return op >= AST_OP_EQUAL ? left : NULL;
  if (!java_is_numeric(left) || !java_is_numeric(right) || op >= AST_OP_AND)
    return NULL;
  bool is_shift = op >= AST_OP_SHIFT_LEFT && op <= AST_OP_SHIFT_RIGHT_UNSIGNED;
  if ((is_shift || op >= AST_OP_BIT_AND) && !(java_is_integral(left) && java_is_integral(right)))
    return NULL;
  return conversion_promoted(checker, left, is_shift ? left : right);
}

static JavaType *operand_type(Checker *checker, AstOperator op, JavaType *left, JavaType *right) {
  if (op == AST_OP_ADD && (is_string(checker, left) || is_string(checker, right)))
    return known_type(checker->table, KNOWN_STRING);
  if ((op == AST_OP_EQUAL || op == AST_OP_NOT_EQUAL) && java_is_reference(left) &&
      java_is_reference(right))
    return checker->contract || conversion_can_cast(checker, left, right)
               ? known_type(checker->table, KNOWN_OBJECT)
               : NULL;
  return primitive_operand_type(checker, op, conversion_unboxed(checker, left),
                                conversion_unboxed(checker, right));
}

/* Resolves the operator of a binary expression or a compound assignment with typed operands. */
static JavaType *check_operator(Checker *checker, AstExpr *expr) {
  JavaType *left = expr->binary.left->type;
  JavaType *right = expr->binary.right->type;
  if (left->kind == JAVA_ERROR || right->kind == JAVA_ERROR)
    return checker_basic_type(checker, JAVA_ERROR);
  JavaType *type = operand_type(checker, expr->op, left, right);
  if (!type) {
    const char *text = ast_operator_text(expr->op);
    return checker_error(checker, checker_focus(expr, text), "'%s' does not apply to %s and %s",
                         text, java_type_text(checker->table, left),
                         java_type_text(checker->table, right));
  }
  checker_resolve_as(checker, expr, RESOLVED_OPERATOR)->operand_type = type;
  return type;
}

JavaType *check_binary(Checker *checker, AstExpr *expr) {
  AstExpr *left = expr->binary.left;
  AstExpr *right = expr->binary.right;
  check_value(checker, left);
  const Scope *scope = checker->scope;
  if (expr->op >= AST_OP_AND)
    bring_bindings_into_scope(checker, left, expr->op == AST_OP_AND);
  bool has_bindings = checker->scope != scope;
  check_value(checker, right);
  if (has_bindings)
    checker->scope = scope;
  JavaType *type = check_operator(checker, expr);
  if (type->kind == JAVA_ERROR)
    return type;
  expr->constant = fold_binary(checker, expr->op, type, left->constant, right->constant);
  return is_comparison(expr->op) ? checker_basic_type(checker, JAVA_BOOLEAN) : type;
}

JavaType *check_assignment(Checker *checker, AstExpr *expr) {
  JavaType *type = check_target(checker, expr->binary.left, expr->op != AST_OP_NONE);
  if (expr->op == AST_OP_NONE) {
    check_assignable(checker, expr->binary.right, type);
    return type;
  }
  check_value(checker, expr->binary.right);
  JavaType *result = check_operator(checker, expr);
  if (!conversion_can_cast(checker, result, type))
    return conversion_refuse(checker, expr->span, result, type);
  return type;
}
