/* Expressions, from assignments and lambdas down to prefix operators and casts. */
#include "front/java/syntax/parser/grammar.h"

#include <string.h>

typedef enum {
  PRECEDENCE_NONE,
  PRECEDENCE_EQUIVALENCE,
  PRECEDENCE_IMPLICATION,
  PRECEDENCE_OR,
  PRECEDENCE_AND,
  PRECEDENCE_BIT_OR,
  PRECEDENCE_BIT_XOR,
  PRECEDENCE_BIT_AND,
  PRECEDENCE_EQUALITY,
  PRECEDENCE_RELATION,
  PRECEDENCE_SHIFT,
  PRECEDENCE_SUM,
  PRECEDENCE_PRODUCT,
} Precedence;

/* An operator of Java has an `op`; one of contracts has a `form`. */
typedef struct Infix {
  Precedence precedence;
  AstOperator op;
  AstFormKind form;
} Infix;

static const Infix INFIXES[TOKEN_KIND_COUNT] = {
    [TOKEN_EQUIVALENT] = {PRECEDENCE_EQUIVALENCE, .form = AST_FORM_EQUIVALENT},
    [TOKEN_INEQUIVALENT] = {PRECEDENCE_EQUIVALENCE, .form = AST_FORM_INEQUIVALENT},
    [TOKEN_IMPLIES] = {PRECEDENCE_IMPLICATION, .form = AST_FORM_IMPLIES},
    [TOKEN_IMPLIED_BY] = {PRECEDENCE_IMPLICATION, .form = AST_FORM_IMPLIES},
    [TOKEN_OR] = {PRECEDENCE_OR, AST_OP_OR},
    [TOKEN_AND] = {PRECEDENCE_AND, AST_OP_AND},
    [TOKEN_SEPARATE] = {PRECEDENCE_AND, .form = AST_FORM_SEPARATE},
    [TOKEN_BAR] = {PRECEDENCE_BIT_OR, AST_OP_BIT_OR},
    [TOKEN_CARET] = {PRECEDENCE_BIT_XOR, AST_OP_BIT_XOR},
    [TOKEN_AMPERSAND] = {PRECEDENCE_BIT_AND, AST_OP_BIT_AND},
    [TOKEN_EQUAL] = {PRECEDENCE_EQUALITY, AST_OP_EQUAL},
    [TOKEN_NOT_EQUAL] = {PRECEDENCE_EQUALITY, AST_OP_NOT_EQUAL},
    [TOKEN_POINTS_TO] = {PRECEDENCE_EQUALITY, .form = AST_FORM_POINTS_TO},
    [TOKEN_LESS] = {PRECEDENCE_RELATION, AST_OP_LESS},
    [TOKEN_GREATER] = {PRECEDENCE_RELATION, AST_OP_GREATER},
    [TOKEN_LESS_EQUAL] = {PRECEDENCE_RELATION, AST_OP_LESS_EQUAL},
    [TOKEN_GREATER_EQUAL] = {PRECEDENCE_RELATION, AST_OP_GREATER_EQUAL},
    [TOKEN_INSTANCEOF] = {PRECEDENCE_RELATION},
    [TOKEN_SUBTYPE] = {PRECEDENCE_RELATION, .form = AST_FORM_SUBTYPE},
    [TOKEN_SUBTYPE_OR_EQUAL] = {PRECEDENCE_RELATION, .form = AST_FORM_SUBTYPE},
    [TOKEN_SHIFT_LEFT] = {PRECEDENCE_SHIFT, AST_OP_SHIFT_LEFT},
    [TOKEN_SHIFT_RIGHT] = {PRECEDENCE_SHIFT, AST_OP_SHIFT_RIGHT},
    [TOKEN_SHIFT_RIGHT_UNSIGNED] = {PRECEDENCE_SHIFT, AST_OP_SHIFT_RIGHT_UNSIGNED},
    [TOKEN_PLUS] = {PRECEDENCE_SUM, AST_OP_ADD},
    [TOKEN_MINUS] = {PRECEDENCE_SUM, AST_OP_SUBTRACT},
    [TOKEN_STAR] = {PRECEDENCE_PRODUCT, AST_OP_MULTIPLY},
    [TOKEN_SLASH] = {PRECEDENCE_PRODUCT, AST_OP_DIVIDE},
    [TOKEN_PERCENT] = {PRECEDENCE_PRODUCT, AST_OP_REMAINDER},
};

static const AstOperator PREFIXES[TOKEN_KIND_COUNT] = {
    [TOKEN_PLUS] = AST_OP_PLUS,
    [TOKEN_MINUS] = AST_OP_NEGATE,
    [TOKEN_TILDE] = AST_OP_COMPLEMENT,
    [TOKEN_NOT] = AST_OP_NOT,
    [TOKEN_INCREMENT] = AST_OP_PRE_INCREMENT,
    [TOKEN_DECREMENT] = AST_OP_PRE_DECREMENT,
};

static const AstOperator COMPOUND_ASSIGNMENTS[TOKEN_KIND_COUNT] = {
    [TOKEN_PLUS_ASSIGN] = AST_OP_ADD,
    [TOKEN_MINUS_ASSIGN] = AST_OP_SUBTRACT,
    [TOKEN_STAR_ASSIGN] = AST_OP_MULTIPLY,
    [TOKEN_SLASH_ASSIGN] = AST_OP_DIVIDE,
    [TOKEN_PERCENT_ASSIGN] = AST_OP_REMAINDER,
    [TOKEN_AMPERSAND_ASSIGN] = AST_OP_BIT_AND,
    [TOKEN_BAR_ASSIGN] = AST_OP_BIT_OR,
    [TOKEN_CARET_ASSIGN] = AST_OP_BIT_XOR,
    [TOKEN_SHIFT_LEFT_ASSIGN] = AST_OP_SHIFT_LEFT,
    [TOKEN_SHIFT_RIGHT_ASSIGN] = AST_OP_SHIFT_RIGHT,
    [TOKEN_SHIFT_RIGHT_UNSIGNED_ASSIGN] = AST_OP_SHIFT_RIGHT_UNSIGNED,
};

const char *ast_operator_text(AstOperator op) {
  if (op == AST_OP_POST_INCREMENT || op == AST_OP_POST_DECREMENT)
    return token_spelling(op == AST_OP_POST_INCREMENT ? TOKEN_INCREMENT : TOKEN_DECREMENT);
  for (int kind = 0; op != AST_OP_NONE && kind < TOKEN_KIND_COUNT; kind++)
    if (INFIXES[kind].op == op || PREFIXES[kind] == op)
      return token_spelling(kind);
  return token_spelling(TOKEN_ASSIGN);
}

AstExpr *new_expr(Parser *parser, AstExprKind kind, const Token *start) {
  AstExpr *expr = ARENA_NEW(parser->arena, AstExpr);
  expr->kind = kind;
  expr->span = parser_span_from(parser, start);
  expr->focus = expr->span.start;
  return expr;
}

AstExpr *finish_expr(Parser *parser, AstExpr *expr) {
  expr->span.end = parser_token_span(parser, parser->token - 1).end;
  return expr;
}

/* Passes an operator, which is several tokens if it starts with `>`, and returns its offset. */
static uint32_t pass_operator(Parser *parser) {
  const Token *token = parser->token;
  parser->token += token_closes_angle(token->kind) ? strlen(token_spelling(token->kind)) : 1;
  return parser_token_span(parser, token).start;
}

/* Lambdas */

static bool starts_lambda(const Parser *parser) {
  const Token *token = parser->token;
  if (token->kind != TOKEN_LEFT_PAREN && !starts_variable_name(token))
    return false;
  const Token *after = token + token->to_partner + 1;
  return after->kind == TOKEN_ARROW && after != parser->label_arrow;
}

/* lambda-parameters = name | "(" name ("," name)* ")" | parameters */
static AstVariableList parse_lambda_parameters(Parser *parser) {
  const Token *token = parser->token;
  bool has_parentheses = token->kind == TOKEN_LEFT_PAREN;
  if (has_parentheses && !(starts_variable_name(token + 1) &&
                           (token[2].kind == TOKEN_COMMA || token[2].kind == TOKEN_RIGHT_PAREN)))
    return parse_parameters(parser);
  AstVariableList parameters = {0};
  parser->token += has_parentheses;
  do {
    AstVariable *parameter = ARENA_NEW(parser->arena, AstVariable);
    parameter->name = parse_variable_name(parser);
    LIST_PUSH(parser->arena, &parameters, parameter);
  } while (parser_accept(parser, TOKEN_COMMA));
  if (has_parentheses)
    parser_expect(parser, TOKEN_RIGHT_PAREN);
  return parameters;
}

/* lambda = lambda-parameters "->" (block | expression) */
static AstExpr *parse_lambda(Parser *parser) {
  AstExpr *expr = new_expr(parser, AST_EXPR_LAMBDA, parser->token);
  expr->lambda = ARENA_NEW(parser->arena, AstLambda);
  expr->lambda->parameters = parse_lambda_parameters(parser);
  expr->focus = parser_token_span(parser, parser->token).start;
  parser_expect(parser, TOKEN_ARROW);
  if (parser_at(parser, TOKEN_LEFT_BRACE))
    expr->lambda->block = parse_block(parser);
  else
    expr->lambda->expression = parse_expression(parser);
  return finish_expr(parser, expr);
}

/* Prefix operators and casts */

/* After `(Name)`, these make it a cast. A sign would make it an operand. */
static bool starts_cast_operand(const Parser *parser, const Token *token) {
  switch (token->kind) {
  case TOKEN_IDENTIFIER:
    return !(parser->in_predicate && token_is_word(token, "inv"));
  case TOKEN_BACKSLASH_WORD:
    return !backslash_word(token->name) || backslash_word(token->name)->shape != SHAPE_INFIX;
  case TOKEN_INTEGER:
  case TOKEN_REAL:
  case TOKEN_CHARACTER:
  case TOKEN_STRING:
  case TOKEN_TEXT_BLOCK:
  case TOKEN_LEFT_PAREN:
  case TOKEN_NOT:
  case TOKEN_TILDE:
    return true;
  default:
    return token_is_keyword(token->kind) && token->kind != TOKEN_INSTANCEOF;
  }
}

static bool starts_cast(const Parser *parser) {
  const Token *open = parser->token;
  if (open->kind != TOKEN_LEFT_PAREN)
    return false;
  const Token *end = scan_type(open + 1);
  while (end && end->kind == TOKEN_AMPERSAND)
    end = scan_type(end + 1);
  if (!end || end->kind != TOKEN_RIGHT_PAREN)
    return false;
  return starts_primitive_type(end - 1) || starts_cast_operand(parser, end + 1);
}

static AstExpr *parse_unary(Parser *parser);

/* cast = "(" type ("&" type)* ")" unary */
static AstExpr *parse_cast(Parser *parser) {
  AstExpr *cast = new_expr(parser, AST_EXPR_CAST, parser_advance(parser));
  cast->cast.type = parse_compound_type(parser, TOKEN_AMPERSAND, AST_TYPE_INTERSECTION);
  parser_expect(parser, TOKEN_RIGHT_PAREN);
  cast->cast.operand = parse_unary(parser);
  return finish_expr(parser, cast);
}

static AstExpr *parse_prefixed(Parser *parser) {
  const Token *start = parser_advance(parser);
  AstExpr *expr = new_expr(parser, AST_EXPR_UNARY, start);
  expr->op = PREFIXES[start->kind];
  expr->operand = parse_unary(parser);
  return finish_expr(parser, expr);
}

/* unary = "-" integer | prefix-operator unary | lambda | cast | postfix */
static AstExpr *parse_unary(Parser *parser) {
  parser_enter(parser);
  const Token *token = parser->token;
  AstExpr *expr = NULL;
  if (token->kind == TOKEN_MINUS && token[1].kind == TOKEN_INTEGER)
    expr = parse_literal(parser);
  else if (PREFIXES[token->kind] != AST_OP_NONE)
    expr = parse_prefixed(parser);
  else if (starts_lambda(parser))
    expr = parse_lambda(parser);
  else if (starts_cast(parser))
    expr = parse_cast(parser);
  else
    expr = parse_postfix(parser);
  parser_leave(parser);
  return expr;
}

/* Infix operators */

static Precedence next_precedence(const Parser *parser) {
  const Token *token = parser->token;
  if (parser->in_lemma_premise && token->kind == TOKEN_BAR && token[1].kind == TOKEN_MINUS &&
      token->end == token[1].start)
    return PRECEDENCE_NONE;
  return INFIXES[token->kind].precedence;
}

static AstExpr *new_infix(Parser *parser, TokenKind kind, const Token *start, AstExpr *left,
                          AstExpr *right) {
  Infix infix = INFIXES[kind];
  if (infix.op == AST_OP_NONE) {
    AstExpr *form = new_form(parser, infix.form, start);
    form_add(parser, form, kind == TOKEN_IMPLIED_BY ? right : left);
    form_add(parser, form, kind == TOKEN_IMPLIED_BY ? left : right);
    return form;
  }
  AstExpr *expr = new_expr(parser, AST_EXPR_BINARY, start);
  expr->op = infix.op;
  expr->binary.left = left;
  expr->binary.right = right;
  return expr;
}

static AstExpr *parse_binary(Parser *parser, Precedence weakest);

static bool is_ascending(TokenKind kind) {
  return kind == TOKEN_LESS || kind == TOKEN_LESS_EQUAL;
}

static bool is_descending(TokenKind kind) {
  return kind == TOKEN_GREATER || kind == TOKEN_GREATER_EQUAL;
}

/* In a contract, `a < b <= c` is `a < b && b <= c`. The middle operand is parsed again, so that
 * the tree shares no node; it must hold no such chain itself, or the tree would explode. */
static AstExpr *continue_comparison(Parser *parser, AstExpr *first, const Token *start,
                                    const Token *middle) {
  if (parser->comparison_chain_end && parser->comparison_chain_end > middle) {
    parser_fail(parser, "a chain of comparisons cannot hold another", "join them with '&&'");
    return first;
  }
  parser->token = middle;
  parser_descend(parser);
  AstExpr *second = parse_binary(parser, PRECEDENCE_RELATION);
  parser_ascend(parser);
  parser->comparison_chain_end = parser->token;
  return new_infix(parser, TOKEN_AND, start, first, second);
}

/* `==>` groups to the right, and all other operators to the left. */
static AstExpr *parse_infix(Parser *parser, AstExpr *left, const Token *start) {
  TokenKind kind = parser->token->kind;
  if (kind == TOKEN_INSTANCEOF)
    return parse_instanceof(parser, left, start);
  uint32_t focus = pass_operator(parser);
  const Token *right_start = parser->token;
  parser_descend(parser);
  AstExpr *right = parse_binary(parser, INFIXES[kind].precedence + (kind != TOKEN_IMPLIES));
  parser_ascend(parser);
  AstExpr *expr = new_infix(parser, kind, start, left, right);
  expr->focus = focus;
  TokenKind next = parser->token->kind;
  if (INFIXES[kind].precedence == PRECEDENCE_EQUALITY &&
      INFIXES[next].precedence == PRECEDENCE_EQUALITY &&
      (kind == TOKEN_POINTS_TO || next == TOKEN_POINTS_TO))
    parser_fail(parser, "'|->' does not chain", "add parentheses");
  if (start->in_contract &&
      ((is_ascending(kind) && is_ascending(next)) || (is_descending(kind) && is_descending(next))))
    return continue_comparison(parser, expr, start, right_start);
  return expr;
}

/* binary = unary (infix-operator binary)*, with no operator weaker than `weakest` */
static AstExpr *parse_binary(Parser *parser, Precedence weakest) {
  const Token *start = parser->token;
  uint32_t chain = parser_begin_chain(parser);
  AstExpr *expr = parse_unary(parser);
  while (next_precedence(parser) >= weakest) {
    expr = parse_infix(parser, expr, start);
    parser_link_chain(parser);
  }
  parser_end_chain(parser, chain);
  return expr;
}

/* conditional = binary ("?" expression ":" conditional)? */
static AstExpr *parse_conditional(Parser *parser) {
  const Token *start = parser->token;
  AstExpr *condition = parse_binary(parser, PRECEDENCE_EQUIVALENCE);
  if (!parser_at(parser, TOKEN_QUESTION))
    return condition;
  AstExpr *expr = new_expr(parser, AST_EXPR_CONDITIONAL, start);
  expr->focus = pass_operator(parser);
  expr->conditional.condition = condition;
  parser_descend(parser);
  expr->conditional.then = parse_expression(parser);
  parser_expect(parser, TOKEN_COLON);
  expr->conditional.otherwise = parse_conditional(parser);
  parser_ascend(parser);
  return finish_expr(parser, expr);
}

/* expression = conditional (assignment-operator expression)? */
AstExpr *parse_expression(Parser *parser) {
  const Token *start = parser->token;
  AstExpr *left = parse_conditional(parser);
  AstOperator op = COMPOUND_ASSIGNMENTS[parser->token->kind];
  if (op == AST_OP_NONE && !parser_at(parser, TOKEN_ASSIGN))
    return left;
  AstExpr *expr = new_expr(parser, AST_EXPR_ASSIGN, start);
  expr->op = op;
  expr->focus = pass_operator(parser);
  expr->binary.left = left;
  parser_descend(parser);
  expr->binary.right = parse_expression(parser);
  parser_ascend(parser);
  return finish_expr(parser, expr);
}

/* expressions = expression ("," expression)* */
AstExprList parse_expressions(Parser *parser) {
  AstExprList expressions = {0};
  do
    LIST_PUSH(parser->arena, &expressions, parse_expression(parser));
  while (parser_accept(parser, TOKEN_COMMA));
  return expressions;
}
