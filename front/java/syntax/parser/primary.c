/* Primary expressions, and the selections, calls and indices that follow them. */
#include "front/java/syntax/lexer/literal.h"
#include "front/java/syntax/parser/grammar.h"

/* literal = "-"? integer | real | character | string | text-block */
AstExpr *parse_literal(Parser *parser) {
  const Token *start = parser->token;
  bool is_negated = parser_accept(parser, TOKEN_MINUS);
  const Token *token = parser_advance(parser);
  AstExpr *expr = new_expr(parser, AST_EXPR_INT, start);
  literal_decode(parser->input, token, is_negated, expr);
  return expr;
}

/* parenthesised = "(" expression ")" */
AstExpr *parse_parenthesised(Parser *parser) {
  parser_expect(parser, TOKEN_LEFT_PAREN);
  AstExpr *expr = parse_expression(parser);
  parser_expect(parser, TOKEN_RIGHT_PAREN);
  return expr;
}

/* arguments = "(" expressions? ")" */
AstExprList parse_arguments(Parser *parser) {
  AstExprList arguments = {0};
  parser_expect(parser, TOKEN_LEFT_PAREN);
  if (!parser_at(parser, TOKEN_RIGHT_PAREN))
    arguments = parse_expressions(parser);
  parser_expect(parser, TOKEN_RIGHT_PAREN);
  return arguments;
}

/* call = type-arguments? (name | "this" | "super") arguments */
static AstExpr *parse_call(Parser *parser, AstExpr *target, const Token *start) {
  AstExpr *expr = new_expr(parser, AST_EXPR_CALL, start);
  expr->call = ARENA_NEW(parser->arena, AstCall);
  expr->call->target = target;
  expr->call->type_arguments = parse_type_arguments(parser);
  expr->focus = parser_token_span(parser, parser->token).start;
  if (parser_accept(parser, TOKEN_SUPER))
    expr->kind = AST_EXPR_SUPER_CALL;
  else if (!target && parser_accept(parser, TOKEN_THIS))
    expr->kind = AST_EXPR_THIS_CALL;
  else
    expr->call->name = parser_expect_name(parser).text;
  expr->call->arguments = parse_arguments(parser);
  return finish_expr(parser, expr);
}

/* array-creation = "new" element-type (("[" expression "]")+ dimensions
 *                                      | dimensions array-initialiser) */
static AstExpr *parse_array_creation(Parser *parser, AstType *type, AstExpr *expr) {
  expr->kind = AST_EXPR_NEW_ARRAY;
  parse_annotations(parser);
  uint32_t chain = parser_begin_chain(parser);
  while (parser_at(parser, TOKEN_LEFT_BRACKET) && parser->token[1].kind != TOKEN_RIGHT_BRACKET) {
    parser_advance(parser);
    LIST_PUSH(parser->arena, &expr->new_array.dimensions, parse_expression(parser));
    parser_expect(parser, TOKEN_RIGHT_BRACKET);
    type = array_type_of(parser, type);
    parse_annotations(parser);
    parser_link_chain(parser);
  }
  parser_end_chain(parser, chain);
  expr->new_array.type = parse_dimensions(parser, type);
  if (expr->new_array.dimensions.count == 0)
    expr->new_array.initialiser = parse_array_initialiser(parser);
  return finish_expr(parser, expr);
}

/* creation = "new" type-arguments? class-type arguments class-body? | array-creation */
static AstExpr *parse_creation(Parser *parser, AstExpr *outer, const Token *start) {
  AstExpr *expr = new_expr(parser, AST_EXPR_NEW, start);
  expr->focus = parser_token_span(parser, parser_advance(parser)).start;
  AstTypeList type_arguments = parse_type_arguments(parser);
  AstType *type = parse_element_type(parser);
  if (!outer && scan_annotations(parser->token)->kind == TOKEN_LEFT_BRACKET)
    return parse_array_creation(parser, type, expr);
  if (type->kind != AST_TYPE_NAMED)
    parser_expected(parser, "'['");
  expr->creation = ARENA_NEW(parser->arena, AstCreation);
  *expr->creation = (AstCreation){outer, type_arguments, type, parse_arguments(parser)};
  if (parser_at(parser, TOKEN_LEFT_BRACE))
    expr->creation->body = parse_anonymous_class(parser);
  return finish_expr(parser, expr);
}

/* self = "this" | "super"; the latter only before "." or "::" */
static AstExpr *parse_self(Parser *parser, AstType *qualifier, const Token *start) {
  bool is_super = parser_advance(parser)->kind == TOKEN_SUPER;
  AstExpr *expr = new_expr(parser, is_super ? AST_EXPR_SUPER : AST_EXPR_THIS, start);
  expr->qualifier = qualifier;
  if (is_super && !parser_at(parser, TOKEN_DOT) && !parser_at(parser, TOKEN_DOUBLE_COLON))
    parser_expected(parser, "'.' after 'super'");
  return expr;
}

/* Whether what starts here is a type that cannot be read as an expression. */
static bool starts_type_expression(const Token *token) {
  const Token *end = scan_type(token);
  if (!end)
    return false;
  if (end->kind == TOKEN_DOUBLE_COLON)
    return end[-1].kind != TOKEN_IDENTIFIER;
  if (end->kind != TOKEN_DOT)
    return false;
  return end[1].kind == TOKEN_CLASS || end[1].kind == TOKEN_THIS ||
         (end[1].kind == TOKEN_SUPER && end[2].kind != TOKEN_LEFT_PAREN);
}

/* type-expression = type "." ("class" | self) | type, before "::" */
static AstExpr *parse_type_expression(Parser *parser) {
  const Token *start = parser->token;
  AstType *type = parse_result_type(parser);
  bool is_reference = parser_at(parser, TOKEN_DOUBLE_COLON);
  if (!is_reference) {
    parser_expect(parser, TOKEN_DOT);
    if (type->kind == AST_TYPE_NAMED && !parser_at(parser, TOKEN_CLASS))
      return parse_self(parser, type, start);
    parser_expect(parser, TOKEN_CLASS);
  }
  AstExpr *expr = new_expr(parser, is_reference ? AST_EXPR_TYPE : AST_EXPR_CLASS_LITERAL, start);
  expr->written_type = type;
  return expr;
}

static AstExpr *parse_name_or_call(Parser *parser) {
  const Token *start = parser->token;
  if (start[1].kind == TOKEN_LEFT_PAREN)
    return parse_call(parser, NULL, start);
  if (starts_type_expression(start))
    return parse_type_expression(parser);
  AstExpr *expr = new_expr(parser, AST_EXPR_NAME, parser_advance(parser));
  expr->name = start->name;
  return expr;
}

static AstExpr *parse_boolean(Parser *parser) {
  const Token *token = parser_advance(parser);
  AstExpr *expr = new_expr(parser, AST_EXPR_BOOLEAN, token);
  expr->integer = token->kind == TOKEN_TRUE;
  return expr;
}

static AstExpr *parse_switch_expression(Parser *parser) {
  AstExpr *expr = new_expr(parser, AST_EXPR_SWITCH, parser->token);
  expr->choice = parse_switch(parser, true);
  return finish_expr(parser, expr);
}

static AstExpr *parse_primary(Parser *parser) {
  const Token *start = parser->token;
  AstExpr *expr = start->in_contract ? parse_contract_primary(parser) : NULL;
  if (expr)
    return expr;
  switch (start->kind) {
  case TOKEN_IDENTIFIER:
    return parse_name_or_call(parser);
  case TOKEN_INTEGER:
  case TOKEN_REAL:
  case TOKEN_CHARACTER:
  case TOKEN_STRING:
  case TOKEN_TEXT_BLOCK:
    return parse_literal(parser);
  case TOKEN_TRUE:
  case TOKEN_FALSE:
    return parse_boolean(parser);
  case TOKEN_NULL:
    return new_expr(parser, AST_EXPR_NULL, parser_advance(parser));
  case TOKEN_LEFT_PAREN:
    expr = parse_parenthesised(parser);
    expr->is_parenthesised = true;
    return expr;
  case TOKEN_THIS:
  case TOKEN_SUPER:
    return start[1].kind == TOKEN_LEFT_PAREN ? parse_call(parser, NULL, start)
                                             : parse_self(parser, NULL, start);
  case TOKEN_NEW:
    return parse_creation(parser, NULL, start);
  case TOKEN_SWITCH:
    return parse_switch_expression(parser);
  default:
    break;
  }
  if (start->kind == TOKEN_LESS && start[1].kind == TOKEN_IDENTIFIER && !start->in_contract)
    return parse_call(parser, NULL, start);
  if (starts_type_expression(start) || (start->kind == TOKEN_VOID && start[1].kind == TOKEN_DOT))
    return parse_type_expression(parser);
  parser_expected(parser, "an expression");
  return new_expr(parser, AST_EXPR_NULL, start);
}

/* selection = "." (name | call | creation) */
static AstExpr *parse_selection(Parser *parser, AstExpr *target, const Token *start) {
  parser_advance(parser);
  if (parser_at(parser, TOKEN_NEW))
    return parse_creation(parser, target, start);
  if (parser_at(parser, TOKEN_LESS) || parser->token[1].kind == TOKEN_LEFT_PAREN)
    return parse_call(parser, target, start);
  AstName name = parser_expect_name(parser);
  AstExpr *expr = new_expr(parser, AST_EXPR_SELECT, start);
  expr->focus = name.span.start;
  expr->select.target = target;
  expr->select.name = name.text;
  return expr;
}

/* index = "[" expression "]", and in a contract "[" expression ".." expression "]" */
static AstExpr *parse_index(Parser *parser, AstExpr *array, const Token *start) {
  const Token *bracket = parser_advance(parser);
  AstExpr *index = parse_expression(parser);
  AstExpr *expr = NULL;
  if (parser_accept(parser, TOKEN_RANGE)) {
    expr = new_form(parser, AST_FORM_ELEMENT_RANGE, start);
    form_add(parser, expr, array);
    form_add(parser, expr, index);
    form_add(parser, expr, parse_expression(parser));
  } else {
    expr = new_expr(parser, AST_EXPR_INDEX, start);
    expr->index.array = array;
    expr->index.index = index;
  }
  expr->focus = parser_token_span(parser, bracket).start;
  parser_expect(parser, TOKEN_RIGHT_BRACKET);
  return finish_expr(parser, expr);
}

/* method-reference = "::" type-arguments? (name | "new") */
static AstExpr *parse_method_reference(Parser *parser, AstExpr *target, const Token *start) {
  parser_advance(parser);
  AstExpr *expr = new_expr(parser, AST_EXPR_METHOD_REFERENCE, start);
  expr->call = ARENA_NEW(parser->arena, AstCall);
  expr->call->target = target;
  expr->call->type_arguments = parse_type_arguments(parser);
  expr->focus = parser_token_span(parser, parser->token).start;
  expr->call->name = parser_accept(parser, TOKEN_NEW) ? name_intern(parser->input->names, "new")
                                                      : parser_expect_name(parser).text;
  return finish_expr(parser, expr);
}

static AstExpr *parse_increment(Parser *parser, AstExpr *operand, const Token *start) {
  const Token *token = parser_advance(parser);
  AstExpr *expr = new_expr(parser, AST_EXPR_UNARY, start);
  expr->op = token->kind == TOKEN_INCREMENT ? AST_OP_POST_INCREMENT : AST_OP_POST_DECREMENT;
  expr->focus = parser_token_span(parser, token).start;
  expr->operand = operand;
  return expr;
}

/* Returns NULL if no suffix follows. */
static AstExpr *parse_suffix(Parser *parser, AstExpr *target, const Token *start) {
  AstExpr *expr = start->in_contract ? parse_contract_suffix(parser, target, start) : NULL;
  if (expr)
    return expr;
  switch (parser->token->kind) {
  case TOKEN_DOT:
    return parse_selection(parser, target, start);
  case TOKEN_LEFT_BRACKET:
    return parse_index(parser, target, start);
  case TOKEN_DOUBLE_COLON:
    return parse_method_reference(parser, target, start);
  case TOKEN_INCREMENT:
  case TOKEN_DECREMENT:
    return parse_increment(parser, target, start);
  default:
    return NULL;
  }
}

/* postfix = primary (selection | index | method-reference | "++" | "--")* */
AstExpr *parse_postfix(Parser *parser) {
  const Token *start = parser->token;
  uint32_t chain = parser_begin_chain(parser);
  AstExpr *expr = parse_primary(parser);
  for (AstExpr *longer; (longer = parse_suffix(parser, expr, start)); expr = longer)
    parser_link_chain(parser);
  parser_end_chain(parser, chain);
  return expr;
}
