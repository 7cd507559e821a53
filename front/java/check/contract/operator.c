/* Java's operators on the types that only contracts have: \bigint, \seq, \locset and \TYPE.
 *
 * An integer expression keeps the type that Java would give it, which picks overloads and the
 * width of bit operators. That its arithmetic is exact shows only in the formula made from it. */
#include "front/java/check/contract/context.h"

static bool is_contract_type(const JavaType *type) {
  return type->kind == JAVA_BIGINT || type->kind == JAVA_SEQ || type->kind == JAVA_LOCSET ||
         type->kind == JAVA_TYPE_TYPE;
}

static bool is_sequence_item(Checker *checker, AstExpr *expr) {
  if (!expr->type && ast_is_form(expr, AST_FORM_OLD))
    return is_sequence_item(checker, ast_form_operand(expr, 0));
  return !expr->type && expr->kind == AST_EXPR_INDEX &&
         check_value(checker, expr->index.array)->kind == JAVA_SEQ;
}

bool check_as_sequence_item(Checker *checker, AstExpr *expr, JavaType *type) {
  if (!is_sequence_item(checker, expr))
    return false;
  if (ast_is_form(expr, AST_FORM_OLD)) {
    check_as_sequence_item(checker, ast_form_operand(expr, 0), type);
    check_value(checker, expr);
    return true;
  }
  check_integer(checker, expr->index.index);
  contract_rewrite(checker, expr, AST_FORM_SEQ_ITEM, expr->index.array, expr->index.index, NULL);
  expr->type = type->kind == JAVA_NULL ? known_type(checker->table, KNOWN_OBJECT) : type;
  return true;
}

static JavaType *unbounded_bits(Checker *checker, const AstExpr *expr) {
  return checker_unsupported(checker, expr->span, "'%s' on a \\bigint is not supported",
                             ast_operator_text(expr->op));
}

JavaType *check_contract_unary(Checker *checker, AstExpr *expr) {
  const AstExpr *known_flow = checker->contract->known_flow;
  if (expr->op == AST_OP_NOT)
    check_as_sequence_item(checker, expr->operand, checker_basic_type(checker, JAVA_BOOLEAN));
  JavaType *type = check_value(checker, expr->operand);
  checker->contract->known_flow = known_flow;
  if (type->kind != JAVA_BIGINT || expr->op == AST_OP_NOT)
    return NULL;
  return expr->op == AST_OP_COMPLEMENT ? unbounded_bits(checker, expr) : type;
}

/* The type in which two numbers meet, of which one is a \bigint; NULL if one is no number. */
static JavaType *common_number(Checker *checker, JavaType *left, JavaType *right) {
  JavaType *other = java_unboxed(checker->table, left->kind == JAVA_BIGINT ? right : left);
  if ((left->kind != JAVA_BIGINT && right->kind != JAVA_BIGINT) || !java_is_numeric(other))
    return NULL;
  return java_is_integral(other) ? checker_basic_type(checker, JAVA_BIGINT) : other;
}

static JavaType *refuse_operands(Checker *checker, const AstExpr *expr, const char *op,
                                 const JavaType *left, const JavaType *right) {
  return checker_error(checker, checker_focus(expr, op), "'%s' cannot join %s and %s", op,
                       java_type_text(checker->table, left), java_type_text(checker->table, right));
}

static JavaType *check_special_binary(Checker *checker, const AstExpr *expr, JavaType *left,
                                      JavaType *right) {
  JavaType *number = common_number(checker, left, right);
  bool is_equality = expr->op == AST_OP_EQUAL || expr->op == AST_OP_NOT_EQUAL;
  bool is_order = expr->op >= AST_OP_LESS && expr->op <= AST_OP_GREATER_EQUAL;
  if ((is_equality && left == right) || (number && (is_equality || is_order)))
    return checker_basic_type(checker, JAVA_BOOLEAN);
  if (number)
    return expr->op <= AST_OP_SUBTRACT ? number : unbounded_bits(checker, expr);
  bool is_set_operator =
      expr->op == AST_OP_ADD || expr->op == AST_OP_SUBTRACT || expr->op == AST_OP_MULTIPLY;
  if (left == right &&
      (left->kind == JAVA_LOCSET ? is_set_operator
                                 : left->kind == JAVA_SEQ && expr->op == AST_OP_ADD))
    return left;
  return refuse_operands(checker, expr, ast_operator_text(expr->op), left, right);
}

/* An item of a sequence that has no cast takes the type of what it is compared with. */
static void check_operands(Checker *checker, AstExpr *left, AstExpr *right) {
  if (is_sequence_item(checker, left) && is_sequence_item(checker, right))
    check_as_sequence_item(checker, left, checker_basic_type(checker, JAVA_BIGINT));
  else if (is_sequence_item(checker, left))
    check_as_sequence_item(checker, left, check_value(checker, right));
  check_as_sequence_item(checker, right, check_value(checker, left));
  check_value(checker, right);
}

static bool is_flow_equality(Checker *checker, AstExpr *expr) {
  if (expr->op != AST_OP_EQUAL && expr->op != AST_OP_NOT_EQUAL)
    return false;
  AstExpr *left = expr->binary.left;
  if (ast_is_form(expr->binary.right, AST_FORM_FLOW)) {
    expr->binary.left = expr->binary.right;
    expr->binary.right = left;
    left = expr->binary.left;
  }
  return !is_sequence_item(checker, left) &&
         (check_value(checker, left)->kind == JAVA_TYPE_TYPE || ast_is_form(left, AST_FORM_FLOW));
}

/* `\typeof(e) == \type(int)` is `e instanceof int` if `e` is an item of a sequence. Of a primitive,
 * the declared type settles it. False if `expr` is neither. */
static bool rewrite_primitive_test(Checker *checker, AstExpr *expr) {
  bool is_flipped = ast_is_form(expr->binary.left, AST_FORM_TYPE);
  const AstExpr *type_of = is_flipped ? expr->binary.right : expr->binary.left;
  const AstExpr *literal = is_flipped ? expr->binary.left : expr->binary.right;
  if ((expr->op != AST_OP_EQUAL && expr->op != AST_OP_NOT_EQUAL) ||
      !ast_is_form(type_of, AST_FORM_TYPEOF) || !ast_is_form(literal, AST_FORM_TYPE))
    return false;
  const JavaType *tested = check_type(checker, literal->form->type);
  if (!java_is_primitive(tested))
    return false;
  AstExpr *operand = ast_form_operand(type_of, 0);
  AstExpr test = {.span = expr->span};
  if (is_sequence_item(checker, operand)) {
    test.kind = AST_EXPR_INSTANCEOF;
    test.instance_of.operand = operand;
    test.instance_of.type = literal->form->type;
    test.instance_of.pattern = NULL;
  } else if (java_is_primitive(check_value(checker, operand))) {
    test.kind = AST_EXPR_BOOLEAN;
    test.integer = operand->type == tested;
  } else {
    return false;
  }
  if (expr->op == AST_OP_EQUAL) {
    *expr = test;
  } else {
    expr->kind = AST_EXPR_UNARY;
    expr->op = AST_OP_NOT;
    expr->operand = arena_copy(checker->arena, &test, sizeof test);
  }
  return true;
}

JavaType *check_contract_binary(Checker *checker, AstExpr *expr) {
  if (expr->op == AST_OP_AND || expr->op == AST_OP_OR)
    return check_connective(checker, expr, false);
  if (rewrite_primitive_test(checker, expr))
    return check_value(checker, expr);
  if (is_flow_equality(checker, expr))
    return check_flow_equality(checker, expr);
  check_operands(checker, expr->binary.left, expr->binary.right);
  JavaType *left = expr->binary.left->type;
  JavaType *right = expr->binary.right->type;
  if (left->kind == JAVA_ERROR || right->kind == JAVA_ERROR)
    return checker_basic_type(checker, JAVA_ERROR);
  JavaType *string = known_type(checker->table, KNOWN_STRING);
  if (expr->op == AST_OP_ADD && (left == string || right == string))
    return checker_unsupported(checker, expr->span,
                               "joining strings in a contract is not supported");
  return is_contract_type(left) || is_contract_type(right)
             ? check_special_binary(checker, expr, left, right)
             : NULL;
}

JavaType *check_contract_conditional(Checker *checker, AstExpr *expr) {
  const AstExpr *known_flow = checker->contract->known_flow;
  check_condition(checker, expr->conditional.condition);
  JavaType *then = check_value(checker, expr->conditional.then);
  checker->contract->known_flow = known_flow;
  JavaType *otherwise = check_value(checker, expr->conditional.otherwise);
  if (then->kind == JAVA_ERROR || otherwise->kind == JAVA_ERROR)
    return checker_basic_type(checker, JAVA_ERROR);
  if (!is_contract_type(then) && !is_contract_type(otherwise))
    return NULL;
  JavaType *common = then == otherwise ? then : common_number(checker, then, otherwise);
  return common ? common : refuse_operands(checker, expr, "?", then, otherwise);
}

JavaType *check_contract_cast(Checker *checker, AstExpr *expr) {
  JavaType *target = check_type(checker, expr->cast.type);
  check_as_sequence_item(checker, expr->cast.operand, target);
  JavaType *source = check_value(checker, expr->cast.operand);
  if (source->kind == JAVA_ERROR || target->kind == JAVA_ERROR)
    return checker_basic_type(checker, JAVA_ERROR);
  if (!is_contract_type(source) && !is_contract_type(target))
    return NULL;
  if (source == target || (java_is_numeric(target) && common_number(checker, source, target)))
    return target;
  return checker_error(checker, expr->span, "%s cannot be cast to %s",
                       java_type_text(checker->table, source),
                       java_type_text(checker->table, target));
}
