/* The way into each kind of expression, and the rules for the simple kinds. */
#include "front/java/check/contract/contract.h"
#include "front/java/check/fold.h"
#include "front/java/check/function.h"
#include "front/java/check/outermost.h"
#include "front/java/check/rules.h"

static JavaType *check_literal(Checker *checker, AstExpr *expr, JavaType *type) {
  expr->type = type;
  expr->constant = fold_literal(checker, expr);
  return type;
}

static JavaType *check_primitive_literal(Checker *checker, AstExpr *expr, JavaTypeKind kind) {
  return check_literal(checker, expr, checker_basic_type(checker, kind));
}

static JavaType *check_class_literal(Checker *checker, AstExpr *expr) {
  ClassTable *table = checker->table;
  JavaType *type = check_type(checker, expr->written_type);
  if (type->kind == JAVA_ERROR)
    return type;
  if (type->kind == JAVA_VARIABLE)
    return checker_error(checker, expr->span, "a type variable has no class literal");
  ClassSymbol *symbol = class_resolve_header(table, known_class(table, KNOWN_CLASS));
  JavaTypeList arguments = {0};
  if (symbol->type_parameters.count == 1)
    LIST_PUSH(checker->arena, &arguments,
              type->kind == JAVA_VOID ? known_type(table, KNOWN_VOID)
                                      : java_boxed(table, java_erasure(table, type)));
  return java_class_type(table, symbol, arguments);
}

/* Arrays */

void check_index(Checker *checker, AstExpr *expr) {
  if (checker->contract && java_is_integral(check_value(checker, expr)))
    return;
  check_assignable(checker, expr, checker_basic_type(checker, JAVA_INT));
}

static JavaType *check_element(Checker *checker, AstExpr *expr) {
  JavaType *type = check_value(checker, expr->index.array);
  check_index(checker, expr->index.index);
  JavaType *array = type_upper_bound(checker, type);
  if (array->kind == JAVA_ARRAY || array->kind == JAVA_ERROR)
    return array->kind == JAVA_ARRAY ? array->element : array;
  return checker_error(checker, expr->index.array->span, "expected an array, found %s",
                       java_type_text(checker->table, type));
}

static JavaType *check_array_initialiser(Checker *checker, AstExpr *expr, JavaType *type) {
  if (type->kind != JAVA_ARRAY && type->kind != JAVA_ERROR)
    type = checker_error(checker, expr->span, "expected %s, found an array initialiser",
                         java_type_text(checker->table, type));
  LIST_EACH (element, expr->elements)
    check_assignable(checker, element, type->kind == JAVA_ARRAY ? type->element : type);
  expr->type = type;
  return type;
}

static JavaType *check_new_array(Checker *checker, AstExpr *expr) {
  JavaType *type = check_type(checker, expr->new_array.type);
  LIST_EACH (dimension, expr->new_array.dimensions)
    check_index(checker, dimension);
  if (expr->new_array.initialiser)
    check_array_initialiser(checker, expr->new_array.initialiser, type);
  return type;
}

/* Casts and patterns */

void check_castable(Checker *checker, Span span, JavaType *from, JavaType *to) {
  if (!conversion_can_cast(checker, from, to))
    checker_error(checker, span, "%s cannot be cast to %s", java_type_text(checker->table, from),
                  java_type_text(checker->table, to));
}

static JavaType *check_cast(Checker *checker, AstExpr *expr) {
  AstExpr *operand = expr->cast.operand;
  JavaType *type = check_type(checker, expr->cast.type);
  if (operand->kind == AST_EXPR_LAMBDA || operand->kind == AST_EXPR_METHOD_REFERENCE) {
    check_assignable(checker, operand, type);
    return type;
  }
  check_castable(checker, expr->span, check_value(checker, operand), type);
  expr->constant = fold_conversion(checker, operand->constant, type);
  return type;
}

static JavaType *check_instanceof(Checker *checker, AstExpr *expr) {
  JavaType *operand = check_value(checker, expr->instance_of.operand);
  if (expr->instance_of.pattern) {
    const Scope *scope = checker->scope;
    check_matching(checker, expr->instance_of.pattern, operand);
    checker->scope = scope;
    return checker_basic_type(checker, JAVA_BOOLEAN);
  }
  JavaType *type = check_type(checker, expr->instance_of.type);
  if (java_is_primitive(operand) || java_is_primitive(type))
    checker_error(checker, expr->span, "'instanceof' does not apply to a primitive type");
  else
    check_castable(checker, expr->span, operand, type);
  return checker_basic_type(checker, JAVA_BOOLEAN);
}

void bring_bindings_into_scope(Checker *checker, const AstExpr *condition, bool outcome) {
  if (!checker->outermost->has_bindings)
    return;
  if (condition->kind == AST_EXPR_UNARY && condition->op == AST_OP_NOT) {
    bring_bindings_into_scope(checker, condition->operand, !outcome);
  } else if (condition->kind == AST_EXPR_BINARY &&
             condition->op == (outcome ? AST_OP_AND : AST_OP_OR)) {
    bring_bindings_into_scope(checker, condition->binary.left, outcome);
    bring_bindings_into_scope(checker, condition->binary.right, outcome);
  } else if (condition->kind == AST_EXPR_INSTANCEOF && outcome && condition->instance_of.pattern) {
    bring_pattern_into_scope(checker, condition->instance_of.pattern);
  }
}

/* Conditionals (JLS 15.25) */

static Poly *poly_of_branch(Checker *checker, const AstExpr *condition, AstExpr *branch,
                            bool outcome) {
  const Scope *scope = checker->scope;
  bring_bindings_into_scope(checker, condition, outcome);
  Poly *poly = poly_of(checker, branch);
  checker->scope = scope;
  return poly;
}

/* As in javac, `null` counts, so that `b ? 1 : null` is an Integer wherever it stands. */
static bool is_boolean_or_numeric(Checker *checker, const Poly *branch) {
  return branch->kind == POLY_STANDALONE &&
         (branch->type->kind == JAVA_NULL ||
          java_is_primitive(java_unboxed(checker->table, branch->type)));
}

static Poly *poly_of_conditional(Checker *checker, AstExpr *expr) {
  AstExpr *condition = expr->conditional.condition;
  check_condition(checker, condition);
  Poly *then = poly_of_branch(checker, condition, expr->conditional.then, true);
  Poly *otherwise = poly_of_branch(checker, condition, expr->conditional.otherwise, false);
  Poly *poly = poly_new(checker, POLY_CHOICE, expr);
  LIST_PUSH(checker->arena, &poly->results, then);
  LIST_PUSH(checker->arena, &poly->results, otherwise);
  bool is_constant = condition->constant && then->expr->constant && otherwise->expr->constant;
  bool are_strings = is_constant && type_is_known(checker, then->type, KNOWN_STRING) &&
                     type_is_known(checker, otherwise->type, KNOWN_STRING);
  if (!are_strings &&
      !(is_boolean_or_numeric(checker, then) && is_boolean_or_numeric(checker, otherwise)))
    return poly;
  JavaType *type = poly_complete(checker, poly, NULL);
  if (is_constant) {
    const Poly *chosen = condition->constant->integer ? then : otherwise;
    expr->constant = fold_conversion(checker, chosen->expr->constant, type);
  }
  return poly_standalone(checker, expr, type);
}

/* Expressions of any kind */

/* Returns NULL for the kinds that may depend on their target. */
static JavaType *check_standalone_kind(Checker *checker, AstExpr *expr) {
  switch (expr->kind) {
  case AST_EXPR_NULL:
    return checker_basic_type(checker, JAVA_NULL);
  case AST_EXPR_BOOLEAN:
    return check_primitive_literal(checker, expr, JAVA_BOOLEAN);
  case AST_EXPR_CHAR:
    return check_primitive_literal(checker, expr, JAVA_CHAR);
  case AST_EXPR_INT:
    return check_primitive_literal(checker, expr, JAVA_INT);
  case AST_EXPR_LONG:
    return check_primitive_literal(checker, expr, JAVA_LONG);
  case AST_EXPR_FLOAT:
    return check_primitive_literal(checker, expr, JAVA_FLOAT);
  case AST_EXPR_DOUBLE:
    return check_primitive_literal(checker, expr, JAVA_DOUBLE);
  case AST_EXPR_STRING:
    return check_literal(checker, expr, known_type(checker->table, KNOWN_STRING));
  case AST_EXPR_NAME:
  case AST_EXPR_SELECT:
    return check_name(checker, expr);
  case AST_EXPR_THIS:
  case AST_EXPR_SUPER:
    return check_instance(checker, expr);
  case AST_EXPR_CLASS_LITERAL:
    return check_class_literal(checker, expr);
  case AST_EXPR_TYPE:
    checker_resolve_as(checker, expr, RESOLVED_TYPE);
    return check_type(checker, expr->written_type);
  case AST_EXPR_INDEX:
    return check_element(checker, expr);
  case AST_EXPR_NEW_ARRAY:
    return check_new_array(checker, expr);
  case AST_EXPR_ARRAY_INITIALISER:
    return checker_error(checker, expr->span, "an array initialiser needs a declared array type");
  case AST_EXPR_UNARY:
    return check_unary(checker, expr);
  case AST_EXPR_BINARY:
    return check_binary(checker, expr);
  case AST_EXPR_ASSIGN:
    return check_assignment(checker, expr);
  case AST_EXPR_CAST:
    return check_cast(checker, expr);
  case AST_EXPR_INSTANCEOF:
    return check_instanceof(checker, expr);
  case AST_EXPR_CONTRACT:
    return checker_error(checker, expr->span, "only a contract can say this");
  case AST_EXPR_UNSUPPORTED:
    return checker_unsupported(checker, expr->span, "uses %s", expr->feature);
  case AST_EXPR_CALL:
  case AST_EXPR_THIS_CALL:
  case AST_EXPR_SUPER_CALL:
  case AST_EXPR_NEW:
  case AST_EXPR_CONDITIONAL:
  case AST_EXPR_LAMBDA:
  case AST_EXPR_METHOD_REFERENCE:
  case AST_EXPR_SWITCH:
    break;
  }
  return NULL;
}

static Poly *poly_of_dependent_kind(Checker *checker, AstExpr *expr) {
  if (expr->kind == AST_EXPR_CALL)
    return poly_of_call(checker, expr);
  if (expr->kind == AST_EXPR_NEW)
    return poly_of_creation(checker, expr);
  if (expr->kind == AST_EXPR_CONDITIONAL)
    return poly_of_conditional(checker, expr);
  if (expr->kind == AST_EXPR_LAMBDA)
    return poly_of_lambda(checker, expr);
  if (expr->kind == AST_EXPR_METHOD_REFERENCE)
    return poly_of_reference(checker, expr);
  if (expr->kind == AST_EXPR_SWITCH)
    return poly_of_switch(checker, expr);
  return poly_of_constructor_call(checker, expr);
}

JavaType *check_by_contract_rules(Checker *checker, AstExpr *expr) {
  if (checker->contract)
    expr->type = check_contract_expr(checker, expr);
  return expr->type;
}

/* Types `expr` if its kind cannot depend on a target; else returns NULL. */
static JavaType *check_standalone(Checker *checker, AstExpr *expr) {
  if (expr->type || check_by_contract_rules(checker, expr))
    return expr->type;
  JavaType *type = check_standalone_kind(checker, expr);
  expr->type = type ? checker_need_type(checker, expr->span, type) : NULL;
  return expr->type;
}

Poly *poly_of(Checker *checker, AstExpr *expr) {
  JavaType *type = check_standalone(checker, expr);
  return type ? poly_standalone(checker, expr, type) : poly_of_dependent_kind(checker, expr);
}

JavaType *check_expr(Checker *checker, AstExpr *expr) {
  JavaType *type = check_standalone(checker, expr);
  return type ? type : poly_complete(checker, poly_of_dependent_kind(checker, expr), NULL);
}

JavaType *check_value(Checker *checker, AstExpr *expr) {
  JavaType *type = check_expr(checker, expr);
  if (type->kind == JAVA_VOID)
    expr->type = checker_error(checker, expr->span, "expected a value, but this call has none");
  else if (type->kind == JAVA_RETURNS)
    expr->type =
        checker_error(checker, expr->span, "a multi-return method needs a 'call' statement");
  return expr->type;
}

JavaType *check_assignable(Checker *checker, AstExpr *expr, JavaType *target) {
  if (expr->kind == AST_EXPR_ARRAY_INITIALISER && !expr->type)
    return check_array_initialiser(checker, expr, target);
  if (check_standalone(checker, expr) == target)
    return target;
  Poly *poly = expr->type ? poly_standalone(checker, expr, expr->type)
                          : poly_of_dependent_kind(checker, expr);
  return poly_complete(checker, poly, target);
}

JavaType *check_condition(Checker *checker, AstExpr *expr) {
  return check_assignable(checker, expr, checker_basic_type(checker, JAVA_BOOLEAN));
}
