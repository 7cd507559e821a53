#include "front/java/check/fold.h"

#include "core/calculus/operator.h"
#include "front/java/check/outermost.h"
#include "front/java/check/types/subtype.h"

#include <math.h>

static TypeKind kind_of_primitive(const JavaType *type) {
  static const TypeKind kinds[] = {
      [JAVA_BOOLEAN] = TYPE_BOOLEAN, [JAVA_BYTE] = TYPE_BYTE,     [JAVA_SHORT] = TYPE_SHORT,
      [JAVA_CHAR] = TYPE_CHAR,       [JAVA_INT] = TYPE_INT,       [JAVA_LONG] = TYPE_LONG,
      [JAVA_FLOAT] = TYPE_FLOAT,     [JAVA_DOUBLE] = TYPE_DOUBLE,
  };
  return kinds[type->kind];
}

/* A class file has only the one NaN, and `Double.doubleToRawLongBits` can tell it from others. */
static const Constant *keep(Checker *checker, Constant constant) {
  if (type_kind_is_float(constant.kind) && isnan(constant.real))
    constant.real = NAN;
  return arena_copy(checker->arena, &constant, sizeof constant);
}

static const Constant *keep_string(Checker *checker, Text text) {
  const Text *kept = arena_copy(checker->arena, &text, sizeof text);
  return keep(checker, (Constant){.kind = TYPE_REFERENCE, .string = kept});
}

const Constant *fold_literal(Checker *checker, const AstExpr *literal) {
  if (literal->kind == AST_EXPR_STRING)
    return keep_string(checker, (Text){literal->string.units, literal->string.length});
  TypeKind kind = kind_of_primitive(literal->type);
  if (type_kind_is_float(kind))
    return keep(checker, (Constant){.kind = kind, .real = literal->real});
  return keep(checker, (Constant){.kind = kind, .integer = literal->integer});
}

static Constant converted(Constant constant, TypeKind kind) {
  return constant.kind == kind ? constant : operator_evaluate(OP_CONVERT, kind, constant, constant);
}

const Constant *fold_conversion(Checker *checker, const Constant *constant, const JavaType *type) {
  if (!constant)
    return NULL;
  if (constant->kind == TYPE_REFERENCE)
    return type_is_known(checker, type, KNOWN_STRING) ? constant : NULL;
  if (!java_is_primitive(type) || (constant->kind == TYPE_BOOLEAN) != (type->kind == JAVA_BOOLEAN))
    return NULL;
  TypeKind kind = kind_of_primitive(type);
  return constant->kind == kind ? constant : keep(checker, converted(*constant, kind));
}

Operator core_operator(AstOperator op) {
  static const Operator operators[] = {
      [AST_OP_NEGATE] = OP_NEGATE,
      [AST_OP_COMPLEMENT] = OP_COMPLEMENT,
      [AST_OP_NOT] = OP_NOT,
      [AST_OP_MULTIPLY] = OP_MULTIPLY,
      [AST_OP_DIVIDE] = OP_DIVIDE,
      [AST_OP_REMAINDER] = OP_REMAINDER,
      [AST_OP_ADD] = OP_ADD,
      [AST_OP_SUBTRACT] = OP_SUBTRACT,
      [AST_OP_SHIFT_LEFT] = OP_SHIFT_LEFT,
      [AST_OP_SHIFT_RIGHT] = OP_SHIFT_RIGHT,
      [AST_OP_SHIFT_RIGHT_UNSIGNED] = OP_SHIFT_RIGHT_UNSIGNED,
      [AST_OP_LESS] = OP_LESS,
      [AST_OP_GREATER] = OP_GREATER,
      [AST_OP_LESS_EQUAL] = OP_LESS_EQUAL,
      [AST_OP_GREATER_EQUAL] = OP_GREATER_EQUAL,
      [AST_OP_EQUAL] = OP_EQUAL,
      [AST_OP_NOT_EQUAL] = OP_NOT_EQUAL,
      [AST_OP_BIT_AND] = OP_AND,
      [AST_OP_BIT_XOR] = OP_XOR,
      [AST_OP_BIT_OR] = OP_OR,
      [AST_OP_AND] = OP_AND,
      [AST_OP_OR] = OP_OR,
  };
  return operators[op];
}

/* Integer arithmetic in a contract is exact, where a fold would wrap around. */
static bool is_exact_arithmetic(const Checker *checker, AstOperator op, const JavaType *type) {
  return checker->contract && java_is_integral(type) &&
         (op == AST_OP_NEGATE || (op >= AST_OP_MULTIPLY && op <= AST_OP_SUBTRACT));
}

const Constant *fold_unary(Checker *checker, AstOperator op, const JavaType *type,
                           const Constant *operand) {
  operand = fold_conversion(checker, operand, type);
  if (!operand || op == AST_OP_PLUS)
    return operand;
  if (is_exact_arithmetic(checker, op, type))
    return NULL;
  return keep(checker, operator_evaluate(core_operator(op), operand->kind, *operand, *operand));
}

static const Constant *concatenate(Checker *checker, Text left, Text right) {
  Outermost *outermost = checker->outermost;
  if (left.units != outermost->concatenation.items ||
      left.length != outermost->concatenation.count) {
    outermost->concatenation = (__typeof__(outermost->concatenation)){0};
    for (uint32_t i = 0; i < left.length; i++)
      LIST_PUSH(checker->arena, &outermost->concatenation, left.units[i]);
  }
  for (uint32_t i = 0; i < right.length; i++)
    LIST_PUSH(checker->arena, &outermost->concatenation, right.units[i]);
  if (outermost->concatenation.count == 0)
    return keep_string(checker, left);
  return keep_string(checker,
                     (Text){outermost->concatenation.items, outermost->concatenation.count});
}

static const Constant *fold_strings(Checker *checker, AstOperator op, Constant left,
                                    Constant right) {
  /* No class file can hold a longer constant, and doubling a string is a cheap way to ask for one.
   */
  enum { MAX_STRING_LENGTH = UINT16_MAX };
  Text first = constant_to_text(checker->arena, left);
  Text second = constant_to_text(checker->arena, right);
  if (op == AST_OP_ADD)
    return first.length + second.length <= MAX_STRING_LENGTH ? concatenate(checker, first, second)
                                                             : NULL;
  bool holds = text_equal(first, second) == (op == AST_OP_EQUAL);
  return keep(checker, (Constant){.kind = TYPE_BOOLEAN, .integer = holds});
}

const Constant *fold_binary(Checker *checker, AstOperator op, const JavaType *type,
                            const Constant *left, const Constant *right) {
  if (!left || !right || is_exact_arithmetic(checker, op, type))
    return NULL;
  if (!java_is_primitive(type))
    return fold_strings(checker, op, *left, *right);
  TypeKind kind = kind_of_primitive(type);
  bool is_shift = op >= AST_OP_SHIFT_LEFT && op <= AST_OP_SHIFT_RIGHT_UNSIGNED;
  Constant second = converted(*right, is_shift ? TYPE_LONG : kind);
  if ((op == AST_OP_DIVIDE || op == AST_OP_REMAINDER) && java_is_integral(type) &&
      second.integer == 0)
    return NULL;
  return keep(checker, operator_evaluate(core_operator(op), kind, converted(*left, kind), second));
}

bool fold_fits_in(const Constant *constant, const JavaType *type) {
  if (!constant || !type_kind_is_integer(constant->kind) || constant->kind == TYPE_LONG ||
      type->kind < JAVA_BYTE || type->kind > JAVA_CHAR)
    return false;
  TypeKind kind = kind_of_primitive(type);
  return constant->integer >= type_kind_minimum(kind) &&
         constant->integer <= type_kind_maximum(kind);
}

bool fold_may_apply(const AstExpr *expr) {
  while (expr->kind == AST_EXPR_BINARY && fold_may_apply(expr->binary.right))
    expr = expr->binary.left;
  if (expr->kind == AST_EXPR_SELECT)
    return fold_may_apply(expr->select.target);
  if (expr->kind == AST_EXPR_UNARY)
    return fold_may_apply(expr->operand);
  if (expr->kind == AST_EXPR_CAST)
    return fold_may_apply(expr->cast.operand);
  if (expr->kind == AST_EXPR_CONDITIONAL)
    return fold_may_apply(expr->conditional.condition) && fold_may_apply(expr->conditional.then) &&
           fold_may_apply(expr->conditional.otherwise);
  return expr->kind >= AST_EXPR_BOOLEAN && expr->kind <= AST_EXPR_NAME;
}
