/* Types, type arguments and type parameters. */
#include "front/java/syntax/parser/grammar.h"

/* AST_TYPE_VOID stands for "not a primitive type". */
static const AstTypeKind PRIMITIVE_TYPES[TOKEN_KIND_COUNT] = {
    [TOKEN_BOOLEAN] = AST_TYPE_BOOLEAN, [TOKEN_BYTE] = AST_TYPE_BYTE,
    [TOKEN_SHORT] = AST_TYPE_SHORT,     [TOKEN_CHAR] = AST_TYPE_CHAR,
    [TOKEN_INT] = AST_TYPE_INT,         [TOKEN_LONG] = AST_TYPE_LONG,
    [TOKEN_FLOAT] = AST_TYPE_FLOAT,     [TOKEN_DOUBLE] = AST_TYPE_DOUBLE,
};

static AstTypeKind primitive_type_at(const Token *token) {
  if (token->kind != TOKEN_BACKSLASH_WORD)
    return PRIMITIVE_TYPES[token->kind];
  const BackslashWord *word = backslash_word(token->name);
  return word && word->shape == SHAPE_TYPE ? word->type : AST_TYPE_VOID;
}

bool starts_primitive_type(const Token *token) {
  return primitive_type_at(token) != AST_TYPE_VOID;
}

/* Looking ahead */

static bool may_stand_in_type_arguments(const Token *token) {
  switch (token->kind) {
  case TOKEN_IDENTIFIER:
  case TOKEN_DOT:
  case TOKEN_COMMA:
  case TOKEN_QUESTION:
  case TOKEN_EXTENDS:
  case TOKEN_SUPER:
  case TOKEN_LEFT_BRACKET:
  case TOKEN_RIGHT_BRACKET:
    return true;
  default:
    return starts_primitive_type(token);
  }
}

static const Token *scan_type_arguments(const Token *token) {
  int open = 0;
  do {
    token = scan_annotations(token);
    if (token->kind == TOKEN_LESS)
      open++;
    else if (token_closes_angle(token->kind))
      open--;
    else if (!may_stand_in_type_arguments(token))
      return NULL;
    token++;
  } while (open > 0 && open <= PARSER_MAX_NESTING);
  return open == 0 ? token : NULL;
}

static bool starts_dimension(const Token *token) {
  token = scan_annotations(token);
  return token->kind == TOKEN_LEFT_BRACKET && token[1].kind == TOKEN_RIGHT_BRACKET;
}

static bool starts_member_type(const Token *token) {
  return token->kind == TOKEN_DOT && scan_annotations(token + 1)->kind == TOKEN_IDENTIFIER;
}

static const Token *scan_class_type(const Token *token) {
  for (;; token = scan_annotations(token + 1)) {
    if (token->kind != TOKEN_IDENTIFIER)
      return NULL;
    token++;
    if (token->kind == TOKEN_LESS)
      token = scan_type_arguments(token);
    if (!token || !starts_member_type(token))
      return token;
  }
}

const Token *scan_type(const Token *token) {
  token = scan_annotations(token);
  token = starts_primitive_type(token) ? token + 1 : scan_class_type(token);
  while (token && starts_dimension(token))
    token = scan_annotations(token) + 2;
  return token;
}

/* Parsing */

AstType *new_type(Parser *parser, AstTypeKind kind, const Token *start) {
  AstType *type = ARENA_NEW(parser->arena, AstType);
  type->kind = kind;
  type->span = parser_span_from(parser, start);
  return type;
}

static void expect_closing_angle(Parser *parser) {
  if (token_closes_angle(parser->token->kind))
    parser_advance(parser);
  else
    parser_expected(parser, "'>'");
}

/* type-argument = type | "?" (("extends" | "super") type)? */
static AstType *parse_type_argument(Parser *parser) {
  parse_annotations(parser);
  const Token *start = parser->token;
  if (!parser_accept(parser, TOKEN_QUESTION))
    return parse_type(parser);
  bool is_super = parser_accept(parser, TOKEN_SUPER);
  AstType *bound = is_super || parser_accept(parser, TOKEN_EXTENDS) ? parse_type(parser) : NULL;
  AstType *wildcard = new_type(parser, AST_TYPE_WILDCARD, start);
  wildcard->wildcard.bound = bound;
  wildcard->wildcard.is_super = is_super;
  return wildcard;
}

/* type-arguments = "<" type-argument ("," type-argument)* ">" */
AstTypeList parse_type_arguments(Parser *parser) {
  AstTypeList arguments = {0};
  if (!parser_accept(parser, TOKEN_LESS))
    return arguments;
  parser_enter(parser);
  do
    LIST_PUSH(parser->arena, &arguments, parse_type_argument(parser));
  while (parser_accept(parser, TOKEN_COMMA));
  parser_leave(parser);
  expect_closing_angle(parser);
  return arguments;
}

static AstType *parse_class_type_part(Parser *parser, AstType *qualifier, const Token *start) {
  parse_annotations(parser);
  Name name = parser_expect_name(parser).text;
  bool is_diamond = parser_at(parser, TOKEN_LESS) && parser->token[1].kind == TOKEN_GREATER &&
                    parser->token[2].kind == TOKEN_LEFT_PAREN;
  if (is_diamond)
    parser->token += 2;
  AstTypeList arguments = parse_type_arguments(parser);
  AstType *type = new_type(parser, AST_TYPE_NAMED, start);
  type->named.qualifier = qualifier;
  type->named.name = name;
  type->named.arguments = arguments;
  type->named.is_diamond = is_diamond;
  return type;
}

/* class-type = name (type-arguments | "<>")? ("." class-type)? */
static AstType *parse_class_type(Parser *parser) {
  const Token *start = parser->token;
  uint32_t chain = parser_begin_chain(parser);
  AstType *type = parse_class_type_part(parser, NULL, start);
  while (starts_member_type(parser->token)) {
    parser_advance(parser);
    type = parse_class_type_part(parser, type, start);
    parser_link_chain(parser);
  }
  parser_end_chain(parser, chain);
  return type;
}

/* element-type = primitive-type | class-type */
AstType *parse_element_type(Parser *parser) {
  parse_annotations(parser);
  const Token *start = parser->token;
  if (parser_at(parser, TOKEN_IDENTIFIER))
    return parse_class_type(parser);
  AstTypeKind kind = primitive_type_at(start);
  if (kind == AST_TYPE_VOID)
    parser_expected(parser, "a type");
  parser_advance(parser);
  AstType *type = new_type(parser, kind, start);
  if (kind == AST_TYPE_UNSUPPORTED)
    type->feature = jml_feature(parser, start);
  return type;
}

AstType *array_type_of(Parser *parser, AstType *element) {
  AstType *array = new_type(parser, AST_TYPE_ARRAY, parser->token - 1);
  array->span.start = element->span.start;
  array->element = element;
  return array;
}

/* dimensions = ("[" "]")* */
AstType *parse_dimensions(Parser *parser, AstType *element) {
  enum { MAX_DIMENSIONS = 255 };
  for (int count = 0; starts_dimension(parser->token); count++) {
    if (count == MAX_DIMENSIONS) {
      parser_fail(parser, "an array type may have at most 255 dimensions", NULL);
      break;
    }
    parser->token = scan_annotations(parser->token) + 2;
    element = array_type_of(parser, element);
  }
  return element;
}

/* type = element-type dimensions */
AstType *parse_type(Parser *parser) {
  return parse_dimensions(parser, parse_element_type(parser));
}

AstTypeList parse_types(Parser *parser, TokenKind separator) {
  AstTypeList types = {0};
  do
    LIST_PUSH(parser->arena, &types, parse_type(parser));
  while (parser_accept(parser, separator));
  return types;
}

AstType *parse_compound_type(Parser *parser, TokenKind separator, AstTypeKind kind) {
  const Token *start = parser->token;
  AstTypeList parts = parse_types(parser, separator);
  if (parts.count == 1)
    return parts.items[0];
  AstType *compound = new_type(parser, kind, start);
  compound->parts = parts;
  return compound;
}

static AstType *parse_type_or_void(Parser *parser) {
  if (parser_at(parser, TOKEN_VOID))
    return new_type(parser, AST_TYPE_VOID, parser_advance(parser));
  return parse_type(parser);
}

/* result-type = type | "void" | "(" (type | "void") ("," (type | "void"))* ")" */
AstType *parse_result_type(Parser *parser) {
  const Token *start = parser->token;
  if (parser->unit->dialect != AST_DIALECT_MULTI_RETURN || !parser_accept(parser, TOKEN_LEFT_PAREN))
    return parse_type_or_void(parser);
  AstTypeList parts = {0};
  do
    LIST_PUSH(parser->arena, &parts, parse_type_or_void(parser));
  while (parser_accept(parser, TOKEN_COMMA));
  parser_expect(parser, TOKEN_RIGHT_PAREN);
  AstType *returns = new_type(parser, AST_TYPE_RETURNS, start);
  returns->parts = parts;
  return returns;
}

/* type-parameters = "<" type-parameter ("," type-parameter)* ">"
 * type-parameter  = name ("extends" type ("&" type)*)? */
AstTypeParameterList parse_type_parameters(Parser *parser) {
  AstTypeParameterList parameters = {0};
  if (!parser_accept(parser, TOKEN_LESS))
    return parameters;
  do {
    parse_annotations(parser);
    AstTypeParameter parameter = {parser_expect_name(parser)};
    if (parser_accept(parser, TOKEN_EXTENDS))
      parameter.bounds = parse_types(parser, TOKEN_AMPERSAND);
    LIST_PUSH(parser->arena, &parameters, parameter);
  } while (parser_accept(parser, TOKEN_COMMA));
  expect_closing_angle(parser);
  return parameters;
}
