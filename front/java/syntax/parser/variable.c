/* Variables, parameters and their initialisers. */
#include "front/java/syntax/parser/grammar.h"

AstVariable *new_variable(Parser *parser, const Prefix *prefix, AstType *type) {
  AstVariable *variable = ARENA_NEW(parser->arena, AstVariable);
  variable->modifiers = prefix->modifiers;
  variable->type = type;
  variable->lombok = prefix->lombok;
  note_lombok_rewriting(parser, prefix);
  return variable;
}

bool starts_variable_name(const Token *token) {
  return token->kind == TOKEN_IDENTIFIER || token->kind == TOKEN_UNDERSCORE;
}

bool starts_variable(const Token *token) {
  const Token *after = scan_type(token);
  return after && starts_variable_name(scan_modifier_comments(after));
}

AstName parse_variable_name(Parser *parser) {
  const Token *token = parser->token;
  if (!parser_accept(parser, TOKEN_UNDERSCORE))
    return parser_expect_name(parser);
  return (AstName){token->name, parser_token_span(parser, token)};
}

/* local-type = "var" | type */
AstType *parse_local_type(Parser *parser, Prefix *prefix) {
  AstType *type = NULL;
  bool is_val = is_lombok_val(parser, parser->token);
  prefix->modifiers |= is_val ? AST_FINAL : 0;
  if ((is_val || token_is_word(parser->token, "var")) && starts_variable_name(parser->token + 1))
    parser_advance(parser);
  else
    type = parse_type(parser);
  parse_modifier_comments(parser, prefix);
  if (prefix->unsupported)
    parser_note_unsupported(parser, parser->token, prefix->unsupported->feature);
  return type;
}

/* array-initialiser = "{" (initialiser ("," initialiser)*)? ","? "}" */
AstExpr *parse_array_initialiser(Parser *parser) {
  AstExpr *array = new_expr(parser, AST_EXPR_ARRAY_INITIALISER, parser->token);
  parser_expect(parser, TOKEN_LEFT_BRACE);
  parser_enter(parser);
  if (!parser_accept(parser, TOKEN_COMMA)) {
    while (parser_before(parser, TOKEN_RIGHT_BRACE)) {
      LIST_PUSH(parser->arena, &array->elements, parse_variable_initialiser(parser));
      if (!parser_accept(parser, TOKEN_COMMA))
        break;
    }
  }
  parser_leave(parser);
  parser_expect(parser, TOKEN_RIGHT_BRACE);
  return finish_expr(parser, array);
}

/* initialiser = array-initialiser | expression */
AstExpr *parse_variable_initialiser(Parser *parser) {
  return parser_at(parser, TOKEN_LEFT_BRACE) ? parse_array_initialiser(parser)
                                             : parse_expression(parser);
}

static AstVariable *parse_named_variable(Parser *parser, const Prefix *prefix, AstType *type) {
  AstVariable *variable = new_variable(parser, prefix, type);
  variable->name = parse_variable_name(parser);
  if (type)
    variable->type = parse_dimensions(parser, type);
  return variable;
}

/* declarator = name dimensions ("=" initialiser)? */
AstVariable *parse_declarator(Parser *parser, const Prefix *prefix, AstType *type) {
  AstVariable *variable = parse_named_variable(parser, prefix, type);
  if (parser_accept(parser, TOKEN_ASSIGN))
    variable->initialiser = parse_variable_initialiser(parser);
  return variable;
}

/* local-variable = modifiers local-type name dimensions */
AstVariable *parse_local_variable(Parser *parser) {
  Prefix prefix = {0};
  parse_modifiers(parser, &prefix);
  AstType *type = parse_local_type(parser, &prefix);
  return parse_named_variable(parser, &prefix, type);
}

/* receiver = (name ".")? "this" */
static bool accept_receiver(Parser *parser) {
  if (parser_at(parser, TOKEN_IDENTIFIER) && parser->token[1].kind == TOKEN_DOT &&
      parser->token[2].kind == TOKEN_THIS)
    parser->token += 2;
  return parser_accept(parser, TOKEN_THIS);
}

/* parameter = modifiers local-type (receiver | "..."? name dimensions)
 * Returns NULL for a receiver. */
static AstVariable *parse_parameter(Parser *parser) {
  Prefix prefix = {0};
  parse_modifiers(parser, &prefix);
  AstType *type = parse_local_type(parser, &prefix);
  if (accept_receiver(parser))
    return NULL;
  parse_annotations(parser);
  bool is_variadic = type && parser_accept(parser, TOKEN_ELLIPSIS);
  AstVariable *parameter =
      parse_named_variable(parser, &prefix, is_variadic ? array_type_of(parser, type) : type);
  parameter->is_variadic = is_variadic;
  if (is_variadic && parser_at(parser, TOKEN_COMMA))
    parser_error(parser, parameter->name.span, "only the last parameter may have '...'");
  return parameter;
}

/* parameters = "(" (parameter ("," parameter)*)? ")" */
AstVariableList parse_parameters(Parser *parser) {
  AstVariableList parameters = {0};
  parser_expect(parser, TOKEN_LEFT_PAREN);
  if (parser_accept(parser, TOKEN_RIGHT_PAREN))
    return parameters;
  do {
    AstVariable *parameter = parse_parameter(parser);
    if (parameter)
      LIST_PUSH(parser->arena, &parameters, parameter);
  } while (parser_accept(parser, TOKEN_COMMA));
  parser_expect(parser, TOKEN_RIGHT_PAREN);
  return parameters;
}

AstVariableList parse_typed_parameters(Parser *parser) {
  AstVariableList parameters = parse_parameters(parser);
  LIST_EACH (parameter, parameters)
    if (!parameter->type)
      parser_fail_at(parser, parameter->name.span, "only a parameter of a lambda can be 'var'");
  return parameters;
}
