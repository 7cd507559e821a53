/* Lambda expressions (JLS 15.27). */
#include "front/java/check/flow/reachability.h"
#include "front/java/check/function.h"

static bool is_statement_expression(const AstExpr *expr) {
  bool is_increment = expr->kind == AST_EXPR_UNARY && expr->op >= AST_OP_PRE_INCREMENT;
  return !expr->is_parenthesised && (is_increment || expr->kind == AST_EXPR_CALL ||
                                     expr->kind == AST_EXPR_NEW || expr->kind == AST_EXPR_ASSIGN);
}

static void note_shape(Function *function, const AstLambda *lambda) {
  if (lambda->expression) {
    function->may_be_void = is_statement_expression(lambda->expression);
    function->may_have_value = true;
  } else {
    function->may_be_void = !statement_has_return(lambda->block, true);
    function->may_have_value = !statement_has_return(lambda->block, false) &&
                               !(function->may_be_void && statement_can_complete(lambda->block));
  }
}

/* Attributes the body, all but its results. Without `types`, the parameters are in error. */
static void check_body(Checker *checker, Poly *poly, JavaTypeList types) {
  const AstLambda *lambda = poly->expr->lambda;
  const Scope *scope = checker->scope;
  ThrownList thrown = checker->thrown;
  Scope *link = scope_push(checker->table, scope, SCOPE_LAMBDA);
  link->poly = poly;
  checker->scope = link;
  checker->thrown = (ThrownList){0};
  LIST_EACH (parameter, lambda->parameters)
    checker_declare(checker, parameter, SYMBOL_PARAMETER,
                    parameter_index < types.count ? types.items[parameter_index]
                                                  : checker_basic_type(checker, JAVA_ERROR));
  if (lambda->expression)
    LIST_PUSH(checker->arena, &poly->results, poly_of(checker, lambda->expression));
  else
    check_statement(checker, lambda->block);
  poly->function->thrown = checker->thrown;
  checker->thrown = thrown;
  checker->scope = scope;
}

Poly *poly_of_lambda(Checker *checker, AstExpr *expr) {
  AstLambda *lambda = expr->lambda;
  Poly *poly = function_new(checker, POLY_LAMBDA, expr);
  Function *function = poly->function;
  lambda->symbol = function->symbol;
  LIST_EACH (parameter, lambda->parameters)
    if (parameter->type)
      LIST_PUSH(checker->arena, &function->declared, check_type(checker, parameter->type));
  function->is_explicit = function->declared.count == lambda->parameters.count;
  if (function->is_explicit)
    check_body(checker, poly, function->declared);
  note_shape(function, lambda);
  return poly;
}

/* What is wrong with the lambda's outline as a function of `type`, or NULL. */
static const char *shape_fault(const Poly *poly, const FunctionType *type) {
  if (type->parameters.count != poly->expr->lambda->parameters.count)
    return "has the wrong number of parameters";
  if (type->result->kind == JAVA_VOID)
    return poly->function->may_be_void ? NULL : "must not have a result";
  return poly->function->may_have_value ? NULL : "must have a result";
}

static bool parameters_match(Checker *checker, const Poly *poly, const FunctionType *type) {
  LIST_EACH (declared, poly->function->declared)
    if (!type_is_same(checker, declared, type->parameters.items[declared_index]))
      return false;
  return true;
}

bool lambda_fits(Checker *checker, Poly *poly, const FunctionType *type) {
  if (shape_fault(poly, type))
    return false;
  if (poly_needs_target(poly))
    return true;
  if (!parameters_match(checker, poly, type))
    return false;
  LIST_EACH (result, poly->results)
    if (type->result->kind != JAVA_VOID &&
        poly_fits(checker, result, type->result, CONTEXT_ASSIGNMENT) == SUBTYPING_NONE)
      return false;
  return true;
}

static bool refuse_lambda(Checker *checker, const Poly *poly, const FunctionType *type,
                          const char *fault) {
  checker_error(checker, poly->expr->span, "a lambda that implements %s %s",
                method_text(checker->table, type->method), fault);
  return false;
}

static bool check_outline(Checker *checker, const Poly *poly, const FunctionType *type) {
  const char *fault = shape_fault(poly, type);
  if (fault)
    return refuse_lambda(checker, poly, type, fault);
  if (parameters_match(checker, poly, type))
    return true;
  if (checker_doubts_type(checker, poly->expr->span, type->interface))
    return false;
  if (class_functional_methods(checker->table, type->interface->symbol).count == 1)
    return refuse_lambda(checker, poly, type, "has other parameter types");
  checker_unsupported(checker, poly->expr->span, "has a lambda for several signatures at once");
  return false;
}

bool lambda_complete(Checker *checker, Completion *completion, Poly *poly,
                     const FunctionType *type) {
  bool fits = type && check_outline(checker, poly, type);
  if (!poly->function->is_explicit)
    check_body(checker, poly, fits ? type->parameters : (JavaTypeList){0});
  JavaType *target = fits ? type->result : checker_basic_type(checker, JAVA_ERROR);
  LIST_EACH (result, poly->results)
    if (target->kind == JAVA_VOID)
      poly_complete(checker, result, NULL);
    else
      poly_complete_within(checker, completion, result, target);
  AstStmt *block = poly->expr->lambda->block;
  if (fits && block && target->kind != JAVA_VOID && !checker->attribution->unsupported &&
      statement_can_complete(block))
    return refuse_lambda(checker, poly, type, "must have a result on every path");
  return fits;
}
