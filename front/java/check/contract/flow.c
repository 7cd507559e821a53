/* Tests of flows and classes, and the values that depend on how the code ended. */
#include "front/java/check/contract/context.h"

#include <string.h>

JavaType *contract_need_exception(Checker *checker, Span span, JavaType *type) {
  ClassTable *table = checker->table;
  JavaType *erased = java_erasure(table, type);
  if (erased->kind == JAVA_ERROR)
    return erased;
  if (erased->kind == JAVA_CLASS) {
    if (class_is_subclass(table, erased->symbol, known_class(table, KNOWN_THROWABLE)))
      return erased;
    ClassSymbol *missing = class_missing_ancestor(table, erased->symbol);
    if (missing)
      return checker_need_type(checker, span, missing->erasure);
  }
  return checker_error(checker, span, "%s is not an exception class", java_type_text(table, type));
}

/* Where a jump that leaves the statement under contract goes. NULL after an error. */
static AstStmt *jump_target(Checker *checker, Span span, Name label, bool is_continue) {
  const AstStmt *statement = checker->contract->statement;
  if (!statement) {
    checker_error(checker, span, "a method cannot end in '%s'", is_continue ? "continue" : "break");
    return NULL;
  }
  const Scope *scope = checker->scope;
  for (const Scope *link = scope; link; link = link->outer)
    if (link->kind == SCOPE_STATEMENT && link->statement == statement)
      checker->scope = link->outer;
  AstStmt *target = checker_jump_target(checker, span, label, is_continue);
  checker->scope = scope;
  return target;
}

/* Does no jump of this spelling exist here, though there is no misspelt label? */
static bool is_impossible_jump(const Checker *checker, Name label, bool is_continue) {
  for (const Scope *link = checker->scope; link->kind != SCOPE_MEMBER; link = link->outer) {
    if (link->kind != SCOPE_STATEMENT || link->statement == checker->contract->statement)
      continue;
    const AstStmt *around = link->statement;
    if (!label && (ast_is_loop(around) || (around->kind == AST_STMT_SWITCH && !is_continue)))
      return false;
    if (around->kind == AST_STMT_LABELLED && around->labelled.label == label)
      return is_continue && around->labelled.body->kind == AST_STMT_BLOCK;
  }
  return !label;
}

void check_jump_clause(Checker *checker, AstClause *clause) {
  bool is_continue = clause->kind == AST_CLAUSE_CONTINUES;
  if (!is_impossible_jump(checker, clause->name.text, is_continue))
    clause->target = jump_target(checker, clause->span, clause->name.text, is_continue);
}

/* The types of the return points of the method; none unless it is a multi-return method. */
static JavaTypeList return_points(const ContractContext *context) {
  bool has_points = context->method && context->method->result->kind == JAVA_RETURNS;
  return has_points ? context->method->result->parts : (JavaTypeList){0};
}

static void check_return_point(Checker *checker, const AstExpr *flow) {
  uint32_t count = return_points(checker->contract).count;
  if (flow->form->point <= count)
    return;
  if (count == 0)
    checker_error(checker, flow->span, "only a multi-return method has numbered return points");
  else
    checker_error(checker, flow->span, "the method has only %u return points", count);
}

static bool is_word_norm(Checker *checker, const AstExpr *expr) {
  if (expr->kind != AST_EXPR_NAME || strcmp(expr->name, "norm") != 0)
    return false;
  const VariableSymbol *variable = checker_find_variable(checker, expr->name);
  return !variable || variable->type->kind != JAVA_TYPE_TYPE;
}

/* If `expr` is `norm` or a jump, checks it and returns true. */
static bool check_as_static_flow(Checker *checker, AstExpr *expr) {
  bool is_continue = ast_is_form(expr, AST_FORM_CONTINUE_FLOW);
  if (is_continue || ast_is_form(expr, AST_FORM_BREAK_FLOW))
    expr->form->target = jump_target(checker, expr->span, expr->form->name, is_continue);
  else if (ast_is_form(expr, AST_FORM_RETURN_FLOW))
    check_return_point(checker, expr);
  else if (is_word_norm(checker, expr))
    contract_rewrite(checker, expr, AST_FORM_NORMAL_FLOW, NULL);
  else
    return false;
  expr->type = checker_basic_type(checker, JAVA_TYPE_TYPE);
  return true;
}

/* If `expr` names a class, checks that it is an exception class and returns true. */
static bool check_as_exception_class(Checker *checker, AstExpr *expr) {
  const ClassSymbol *symbol = check_as_class(checker, expr);
  if (symbol)
    expr->type = contract_need_exception(checker, expr->span,
                                         checker_need_type(checker, expr->span, symbol->erasure));
  return symbol != NULL;
}

static void check_flow_value(Checker *checker, AstExpr *expr) {
  JavaType *type = check_value(checker, expr);
  if (type->kind != JAVA_TYPE_TYPE)
    contract_mismatch(checker, expr, type, "a flow or a class");
}

static void note_flow_test(Checker *checker, const AstExpr *test) {
  const AstExpr *subject = ast_form_operand(test, 0);
  if (subject->kind == AST_EXPR_NAME || ast_is_form(subject, AST_FORM_FLOW))
    checker->contract->known_flow = test;
}

/* In `\typeof(e) == C` and `\typeof(e) <: C`, any class C stands for `\type(C)`. */
static bool check_as_type_literal(Checker *checker, const AstExpr *subject, AstExpr *expr) {
  const ClassSymbol *symbol =
      ast_is_form(subject, AST_FORM_TYPEOF) ? check_as_class(checker, expr) : NULL;
  if (!symbol)
    return false;
  AstType *written = ARENA_NEW(checker->arena, AstType);
  written->type = checker_need_type(checker, expr->span, symbol->erasure);
  contract_rewrite(checker, expr, AST_FORM_TYPE, NULL)->type = written;
  expr->type = checker_basic_type(checker, JAVA_TYPE_TYPE);
  return true;
}

JavaType *check_flow_equality(Checker *checker, AstExpr *expr) {
  AstExpr *subject = expr->binary.left;
  AstExpr *flow = expr->binary.right;
  JavaType *boolean = checker_basic_type(checker, JAVA_BOOLEAN);
  if (check_as_type_literal(checker, subject, flow))
    return boolean;
  if (!check_as_static_flow(checker, flow) && !check_as_exception_class(checker, flow)) {
    check_flow_value(checker, flow);
  } else if (expr->op == AST_OP_EQUAL) {
    contract_rewrite(checker, expr, AST_FORM_FLOW_IS, subject, flow, NULL);
    note_flow_test(checker, expr);
  } else {
    AstExpr *test = arena_copy(checker->arena, expr, sizeof *expr);
    contract_rewrite(checker, test, AST_FORM_FLOW_IS, subject, flow, NULL);
    test->type = boolean;
    expr->kind = AST_EXPR_UNARY;
    expr->op = AST_OP_NOT;
    expr->operand = test;
  }
  return boolean;
}

/* classes = class ("-" class)*. Returns false if `expr` does not start with a class. */
static bool add_classes(Checker *checker, AstExpr *expr, AstExprList *classes) {
  if (ast_is_binary(expr, AST_OP_SUBTRACT)) {
    if (!add_classes(checker, expr->binary.left, classes))
      return false;
    expr = expr->binary.right;
    if (!check_as_exception_class(checker, expr))
      expr->type = checker_error(checker, expr->span, "expected an exception class after '-'");
  } else if (!check_as_exception_class(checker, expr)) {
    return false;
  }
  LIST_PUSH(checker->arena, classes, expr);
  return true;
}

JavaType *check_subtype_test(Checker *checker, AstExpr *expr) {
  AstExpr *subject = ast_form_operand(expr, 0);
  AstExprList classes = {0};
  check_flow_value(checker, subject);
  if (!check_as_type_literal(checker, subject, ast_form_operand(expr, 1)) &&
      add_classes(checker, ast_form_operand(expr, 1), &classes)) {
    AstForm *form = contract_rewrite(checker, expr, AST_FORM_FLOW_WITHIN, subject, NULL);
    LIST_APPEND(checker->arena, &form->operands, classes);
    note_flow_test(checker, expr);
  } else {
    check_flow_value(checker, ast_form_operand(expr, 1));
  }
  return checker_basic_type(checker, JAVA_BOOLEAN);
}

/* The flow that a conjoined test names, or NULL. */
static const AstExpr *known_flow(const ContractContext *context) {
  return context->known_flow ? ast_form_operand(context->known_flow, 1) : NULL;
}

static JavaType *result_at_known_point(Checker *checker, const AstExpr *expr) {
  JavaTypeList points = return_points(checker->contract);
  const AstExpr *flow = known_flow(checker->contract);
  uint32_t point = flow && ast_is_form(flow, AST_FORM_RETURN_FLOW) ? flow->form->point : 0;
  if (point == 0 || point > points.count)
    return checker_error(checker, expr->span,
                         "'\\result' needs a test such as '\\flow == return#1' to give it a type");
  return points.items[point - 1];
}

JavaType *check_result(Checker *checker, const AstExpr *expr) {
  const ContractContext *context = checker->contract;
  AstClauseKind own_clause = context->statement ? AST_CLAUSE_RETURNS : AST_CLAUSE_ENSURES;
  if (context->clause != own_clause && context->clause != AST_CLAUSE_EXITS)
    return checker_error(checker, expr->span, "'\\result' can stand only in '%s' and 'exits'",
                         context->statement ? "returns" : "ensures");
  if (!context->method)
    return checker_unsupported(checker, expr->span, "'\\result' in a lambda is not supported");
  JavaType *type = context->method->result;
  if (type->kind == JAVA_RETURNS)
    type = result_at_known_point(checker, expr);
  if (type->kind == JAVA_VOID)
    return checker_error(checker, expr->span, "there is no '\\result': nothing is returned");
  return checker_need_type(checker, expr->span, type);
}

JavaType *check_exception(Checker *checker, const AstExpr *expr) {
  const ContractContext *context = checker->contract;
  if (context->clause == AST_CLAUSE_SIGNALS)
    return context->signalled;
  if (context->clause != AST_CLAUSE_EXITS)
    return checker_error(checker, expr->span,
                         "'\\exception' can stand only in 'signals' and 'exits'");
  const AstExpr *flow = known_flow(context);
  return flow && flow->type->kind == JAVA_CLASS ? flow->type
                                                : known_type(checker->table, KNOWN_THROWABLE);
}
