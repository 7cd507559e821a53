/* The mark `unsafe`, and the tests of raw memory: `\valid` and its kin. */
#include "front/java/check/contract/context.h"

static bool is_memory_test(const AstExpr *expr) {
  return expr->kind == AST_EXPR_CONTRACT && expr->form->kind >= AST_FORM_VALID &&
         expr->form->kind <= AST_FORM_TYPED;
}

void admit_memory_tests(AstExpr *assertion) {
  if (is_memory_test(assertion)) {
    assertion->form->is_admitted = true;
  } else if (ast_is_binary(assertion, AST_OP_AND) || ast_is_binary(assertion, AST_OP_OR)) {
    admit_memory_tests(assertion->binary.left);
    admit_memory_tests(assertion->binary.right);
  } else if (assertion->kind == AST_EXPR_CONDITIONAL) {
    admit_memory_tests(assertion->conditional.then);
    admit_memory_tests(assertion->conditional.otherwise);
  } else if (ast_is_form(assertion, AST_FORM_IMPLIES)) {
    admit_memory_tests(ast_form_operand(assertion, 1));
  }
}

void check_unsafe_mark(Checker *checker, const AstContract *contract) {
  const AstClause *mark = NULL;
  LIST_EACH (spec_case, contract->cases) {
    LIST_EACH (clause, spec_case.clauses)
      mark = clause->kind == AST_CLAUSE_UNSAFE ? clause : mark;
  }
  if (!mark)
    return;
  if (contract->cases.count > 1)
    checker_error(checker, mark->span, "the contract of an 'unsafe' method has only one case");
  LIST_EACH (spec_case, contract->cases) {
    LIST_EACH (clause, spec_case.clauses) {
      if (clause->kind == AST_CLAUSE_REQUIRES)
        admit_memory_tests(clause->expression);
    }
  }
}

JavaType *check_memory_test(Checker *checker, AstExpr *expr) {
  AstFormKind kind = expr->form->kind;
  if (!expr->form->is_admitted)
    return checker_error(checker, expr->span,
                         "a test of memory can stand only in an invariant or in the 'requires' of "
                         "an 'unsafe' method, and cannot be negated, compared or quantified");
  bool has_base = kind != AST_FORM_INITIALISED && kind != AST_FORM_ALLOCATED;
  LIST_EACH (operand, expr->form->operands) {
    if (has_base && operand_index == 0)
      check_reference(checker, operand, false);
    else if (kind == AST_FORM_TYPED && operand_index == 2)
      check_value(checker, operand);
    else
      check_integer(checker, operand);
  }
  return checker_basic_type(checker, JAVA_BOOLEAN);
}
