/* Case distinctions: switches, patterns and multi-return calls. */
#include "front/java/syntax/parser/grammar.h"

/* Patterns */

static bool starts_record_pattern(const Token *token) {
  const Token *after = scan_type(token);
  return after && after->kind == TOKEN_LEFT_PAREN;
}

static void skip_record_pattern(Parser *parser) {
  const Token *start = parser->token;
  parse_type(parser);
  parser_skip(parser);
  parser_note_unsupported(parser, start, "record pattern (Java 21)");
}

/* instanceof = "instanceof" (type | local-variable | record-pattern) */
AstExpr *parse_instanceof(Parser *parser, AstExpr *operand, const Token *start) {
  AstExpr *expr = new_expr(parser, AST_EXPR_INSTANCEOF, start);
  expr->focus = parser_token_span(parser, parser_advance(parser)).start;
  const Token *pattern = parser->token;
  if (starts_record_pattern(pattern)) {
    skip_record_pattern(parser);
    expr->kind = AST_EXPR_UNSUPPORTED;
    expr->feature = "record pattern (Java 21)";
    return finish_expr(parser, expr);
  }
  Prefix prefix = {0};
  parse_modifiers(parser, &prefix);
  AstType *type = parse_type(parser);
  expr->instance_of.operand = operand;
  expr->instance_of.type = type;
  if (starts_variable_name(parser->token) &&
      !(parser->in_predicate && token_is_word(parser->token, "inv"))) {
    expr->instance_of.binding = new_variable(parser, &prefix, type);
    expr->instance_of.binding->name = parse_variable_name(parser);
    if (type->kind != AST_TYPE_NAMED && type->kind != AST_TYPE_ARRAY)
      parser_note_unsupported(parser, pattern, "primitive type pattern (Java 23)");
  }
  return finish_expr(parser, expr);
}

/* Switches */

/* case-item = expression | "null" | "default" | local-variable | record-pattern */
static void parse_case_item(Parser *parser, AstCase *label) {
  const Token *start = parser->token;
  if (parser_accept(parser, TOKEN_NULL) || parser_accept(parser, TOKEN_DEFAULT)) {
    parser_note_unsupported(parser, start, "'case null' (Java 21)");
  } else if (starts_modifier(start) || starts_variable(start)) {
    parse_local_variable(parser);
    parser_note_unsupported(parser, start, "pattern in a switch (Java 21)");
  } else if (starts_record_pattern(start)) {
    skip_record_pattern(parser);
  } else {
    LIST_PUSH(parser->arena, &label->labels, parse_expression(parser));
  }
}

/* switch-label = "default" | "case" case-item ("," case-item)* ("when" expression)? */
static AstCase parse_switch_label(Parser *parser) {
  const Token *start = parser->token;
  AstCase label = {.is_default = parser_accept(parser, TOKEN_DEFAULT)};
  if (!label.is_default) {
    if (!parser_accept(parser, TOKEN_CASE))
      parser_expected(parser, "'case' or 'default'");
    bool was_in_label = parser->in_case_label;
    parser->in_case_label = true;
    do
      parse_case_item(parser, &label);
    while (parser_accept(parser, TOKEN_COMMA));
    if (label.labels.count == 0 && parser_accept_word(parser, "when"))
      parse_expression(parser);
    parser->in_case_label = was_in_label;
  }
  label.span = parser_span_from(parser, start);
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
