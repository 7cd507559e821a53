/* Case distinctions: switches, patterns and multi-return calls. */
#include "front/java/syntax/parser/grammar.h"

/* Patterns */

static bool starts_record_pattern(const Token *token) {
  const Token *after = scan_type(token);
  return after && after->kind == TOKEN_LEFT_PAREN;
}

static AstPattern *parse_pattern(Parser *parser);

/* components = "(" (pattern ("," pattern)*)? ")"
 * Each is matched within the test of the one before, so they form a chain. */
static void parse_components(Parser *parser, AstPattern *record) {
  record->is_record = true;
  parser_advance(parser);
  parser_enter(parser);
  uint32_t chain = parser_begin_chain(parser);
  if (!parser_at(parser, TOKEN_RIGHT_PAREN)) {
    do {
      LIST_PUSH(parser->arena, &record->components, parse_pattern(parser));
      parser_link_chain(parser);
    } while (parser_accept(parser, TOKEN_COMMA));
  }
  parser_end_chain(parser, chain);
  parser_leave(parser);
  parser_expect(parser, TOKEN_RIGHT_PAREN);
}

/* pattern = "_" | type components | local-variable */
static AstPattern *parse_pattern(Parser *parser) {
  const Token *start = parser->token;
  AstPattern *pattern = ARENA_NEW(parser->arena, AstPattern);
  if (starts_record_pattern(start)) {
    pattern->written = parse_type(parser);
    if (parser_at(parser, TOKEN_LEFT_PAREN))
      parse_components(parser, pattern);
  } else if (!parser_accept(parser, TOKEN_UNDERSCORE)) {
    pattern->variable = parse_local_variable(parser);
    pattern->written = pattern->variable->type;
  }
  pattern->span = parser_span_from(parser, start);
  return pattern;
}

static bool starts_pattern(const Parser *parser) {
  const Token *token = scan_annotations(parser->token);
  const Token *after = scan_type(token);
  if (after && parser->in_predicate && token_is_word(after, "inv"))
    return false;
  return starts_modifier(token) || starts_variable(token) || starts_record_pattern(token);
}

static AstPattern *parse_outermost_pattern(Parser *parser) {
  AstPattern *pattern = parse_pattern(parser);
  if (!pattern->written)
    parser_fail_at(parser, pattern->span, "only a component of a record pattern can be 'var'");
  return pattern;
}

/* instanceof = "instanceof" (type | pattern) */
AstExpr *parse_instanceof(Parser *parser, AstExpr *operand, const Token *start) {
  AstExpr *expr = new_expr(parser, AST_EXPR_INSTANCEOF, start);
  expr->focus = parser_token_span(parser, parser_advance(parser)).start;
  expr->instance_of.operand = operand;
  if (starts_pattern(parser)) {
    expr->instance_of.pattern = parse_outermost_pattern(parser);
    expr->instance_of.type = expr->instance_of.pattern->written;
  } else {
    expr->instance_of.type = parse_type(parser);
  }
  return finish_expr(parser, expr);
}

/* Switches */

/* case-item = "null" | "default" | pattern | expression */
static void parse_case_item(Parser *parser, AstCase *label) {
  if (parser_accept(parser, TOKEN_NULL))
    label->takes_null = true;
  else if (label->takes_null && parser_accept(parser, TOKEN_DEFAULT))
    label->is_default = true;
  else if (starts_pattern(parser))
    LIST_PUSH(parser->arena, &label->patterns, parse_outermost_pattern(parser));
  else
    LIST_PUSH(parser->arena, &label->labels, parse_expression(parser));
}

/* The first `->` outside brackets, or else a token that is surely past the end of the label. */
static const Token *scan_label(const Token *token) {
  while (token->kind != TOKEN_ARROW && token->kind != TOKEN_CASE && token->kind != TOKEN_END &&
         token->kind != TOKEN_SEMICOLON && token->kind != TOKEN_RIGHT_BRACE)
    token += token->to_partner + 1;
  return token;
}

/* switch-label = "default" | "case" case-item ("," case-item)* ("when" expression)? */
static AstCase parse_switch_label(Parser *parser) {
  const Token *start = parser->token;
  AstCase label = {.is_default = parser_accept(parser, TOKEN_DEFAULT)};
  if (!label.is_default) {
    if (!parser_accept(parser, TOKEN_CASE))
      parser_expected(parser, "'case' or 'default'");
    const Token *outer_arrow = parser->label_arrow;
    parser->label_arrow = scan_label(parser->token);
    do
      parse_case_item(parser, &label);
    while (parser_accept(parser, TOKEN_COMMA));
    if (label.patterns.count > 0 && parser_accept_word(parser, "when"))
      label.guard = parse_expression(parser);
    parser->label_arrow = outer_arrow;
  }
  label.span = parser_span_from(parser, start);
  if (label.patterns.count > 0 && (label.labels.count > 0 || label.takes_null))
    parser_error(parser, label.span, "a case cannot have both a pattern and a constant");
  return label;
}

/* arrow-body = block | throw | expression ";" */
static AstStmt *parse_arrow_body(Parser *parser, bool yields) {
  if (!yields || parser_at(parser, TOKEN_LEFT_BRACE) || parser_at(parser, TOKEN_THROW)) {
    AstStmt *body = parse_substatement(parser);
    if (body->kind != AST_STMT_BLOCK && body->kind != AST_STMT_THROW &&
        body->kind != AST_STMT_EXPRESSION)
      parser_error(parser, body->span, "expected a block, 'throw' or an expression after '->'");
    return body;
  }
  AstStmt *yield = new_stmt(parser, AST_STMT_YIELD, parser->token);
  yield->jump.value = parse_expression(parser);
  parser_expect(parser, TOKEN_SEMICOLON);
  return finish_stmt(parser, yield);
}

/* switch-case = switch-label (":" statements | "->" arrow-body) */
static void parse_switch_case(Parser *parser, AstSwitch *choice, bool is_expression) {
  AstCase label = parse_switch_label(parser);
  bool has_arrow = parser_accept(parser, TOKEN_ARROW);
  if (!has_arrow)
    parser_expect(parser, TOKEN_COLON);
  if (parser->failed_at)
    return;
  if (choice->cases.count == 0)
    choice->has_arrows = has_arrow;
  else if (choice->has_arrows != has_arrow)
    parser_error(parser, label.span, "a switch cannot have both '->' and ':' cases");
  if (has_arrow)
    LIST_PUSH(parser->arena, &label.body, parse_arrow_body(parser, is_expression));
  else
    label.body = parse_statements(parser);
  choice->is_enhanced |= label.takes_null || label.patterns.count > 0;
  LIST_PUSH(parser->arena, &choice->cases, label);
}

/* switch = "switch" parenthesised "{" switch-case* "}" */
AstSwitch *parse_switch(Parser *parser, bool is_expression) {
  AstSwitch *choice = ARENA_NEW(parser->arena, AstSwitch);
  parser_advance(parser);
  choice->selector = parse_parenthesised(parser);
  parser_expect(parser, TOKEN_LEFT_BRACE);
  while (parser_before(parser, TOKEN_RIGHT_BRACE))
    parse_switch_case(parser, choice, is_expression);
  parser_expect(parser, TOKEN_RIGHT_BRACE);
  return choice;
}

/* Multi-return calls */

static uint32_t parse_point_number(Parser *parser) {
  if (!parser_at(parser, TOKEN_INTEGER)) {
    parser_expected(parser, "the number of a return point");
    return 0;
  }
  AstExpr *number = parse_literal(parser);
  if (number->kind == AST_EXPR_INT && number->integer >= 1)
    return number->integer;
  parser_error(parser, number->span, "return points are numbered from 1");
  return 1;
}

uint32_t parse_return_point(Parser *parser) {
  if (!parser_at(parser, TOKEN_HASH))
    return 0;
  if (parser->unit->dialect != AST_DIALECT_MULTI_RETURN)
    parser_fail(parser, "Java has no return points",
                "multi-return methods belong in files that end in '.sj'");
  parser_advance(parser);
  return parse_point_number(parser);
}

/* `call` is not reserved: it starts this statement only if `{ case` follows. */
bool starts_multi_call(const Parser *parser) {
  const Token *token = parser->token;
  if (parser->unit->dialect != AST_DIALECT_MULTI_RETURN || !token_is_word(token, "call"))
    return false;
  for (token++; token->kind != TOKEN_SEMICOLON && token->kind != TOKEN_END &&
                token->kind != TOKEN_ASSIGN && token->kind != TOKEN_COLON;
       token += token->to_partner + 1)
    if (token->kind == TOKEN_LEFT_BRACE && token[1].kind == TOKEN_CASE)
      return true;
  return false;
}

/* return-case = "case" integer ("(" local-variable? ")")? "->" arrow-body */
static AstReturnCase parse_return_case(Parser *parser) {
  const Token *start = parser->token;
  parser_expect(parser, TOKEN_CASE);
  AstReturnCase handler = {.point = parse_point_number(parser)};
  if (parser_accept(parser, TOKEN_LEFT_PAREN)) {
    if (!parser_at(parser, TOKEN_RIGHT_PAREN))
      handler.variable = parse_local_variable(parser);
    parser_expect(parser, TOKEN_RIGHT_PAREN);
  }
  handler.span = parser_span_from(parser, start);
  parser_expect(parser, TOKEN_ARROW);
  handler.body = parse_arrow_body(parser, false);
  return handler;
}

/* multi-call = "call" postfix "{" return-case+ "}" */
AstStmt *parse_multi_call(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_MULTI_CALL, parser_advance(parser));
  stmt->multi_call.call = parse_postfix(parser);
  if (stmt->multi_call.call->kind != AST_EXPR_CALL)
    parser_error(parser, stmt->multi_call.call->span, "expected a method call after 'call'");
  parser_expect(parser, TOKEN_LEFT_BRACE);
  while (parser_before(parser, TOKEN_RIGHT_BRACE))
    LIST_PUSH(parser->arena, &stmt->multi_call.cases, parse_return_case(parser));
  parser_expect(parser, TOKEN_RIGHT_BRACE);
  return finish_stmt(parser, stmt);
}
