/* Classes, interfaces, enums and records, and their members. */
#include "front/java/syntax/parser/grammar.h"

/* Fields and initialisers */

/* Records `initialiser`, whose code was parsed since the body facts were `outer`. */
static void add_initialiser(Parser *parser, AstClass *owner, AstInitialiser initialiser,
                            BodyFacts outer) {
  initialiser.unsupported = parser->body.unsupported;
  parser->body = outer;
  if (!parser->failed_at && (initialiser.block || initialiser.field->initialiser))
    LIST_PUSH(parser->arena, &owner->initialisers, initialiser);
}

static BodyFacts begin_initialiser(Parser *parser) {
  BodyFacts outer = parser->body;
  parser->body = (BodyFacts){0};
  return outer;
}

/* fields = declarator ("," declarator)* ";" */
static void parse_fields(Parser *parser, AstClass *owner, const Prefix *prefix, AstType *type) {
  refuse_contract(parser, prefix, "a field");
  if (type->kind == AST_TYPE_VOID || type->kind == AST_TYPE_RETURNS)
    parser_error(parser, type->span, "only a method can have this type");
  if (prefix->unsupported)
    add_class_clause(parser, owner, prefix->unsupported);
  do {
    BodyFacts outer = begin_initialiser(parser);
    AstVariable *field = parse_declarator(parser, prefix, type);
    bool has_static = prefix->modifiers & AST_STATIC;
    add_initialiser(parser, owner, (AstInitialiser){has_static, field}, outer);
    if (parser->failed_at)
      field->initialiser = NULL;
    LIST_PUSH(parser->arena, &owner->fields, field);
  } while (parser_accept(parser, TOKEN_COMMA));
  parser_expect(parser, TOKEN_SEMICOLON);
}

/* initialiser-block = "static"? block */
static void parse_initialiser_block(Parser *parser, AstClass *owner, const Prefix *prefix) {
  refuse_contract(parser, prefix, "an initialiser block");
  BodyFacts outer = begin_initialiser(parser);
  bool has_static = prefix->modifiers & AST_STATIC;
  AstStmt *block = parse_block(parser);
  add_initialiser(parser, owner, (AstInitialiser){has_static, .block = block}, outer);
}

/* Members */

static AstMethodKind method_kind_here(const Parser *parser, const AstClass *owner) {
  const Token *token = parser->token;
  if (token->kind == TOKEN_IDENTIFIER && token[1].kind == TOKEN_LEFT_PAREN)
    return AST_METHOD_CONSTRUCTOR;
  if (owner->kind == AST_CLASS_RECORD && token->name == owner->name.text &&
      (token[1].kind == TOKEN_LEFT_BRACE || token[1].kind == TOKEN_SEMICOLON))
    return AST_METHOD_COMPACT_CONSTRUCTOR;
  return AST_METHOD_PLAIN;
}

/* typed-member = type-parameters? (result-type (fields | method-rest) | method-rest) */
static void parse_typed_member(Parser *parser, AstClass *owner, Prefix *prefix) {
  AstMethod header = {.span = parser_token_span(parser, parser->token)};
  header.type_parameters = parse_type_parameters(parser);
  parse_annotations(parser);
  parse_modifier_comments(parser, prefix);
  header.kind = method_kind_here(parser, owner);
  if (header.kind == AST_METHOD_PLAIN) {
    header.result = parse_result_type(parser);
    parse_modifier_comments(parser, prefix);
    if (parser->token[1].kind != TOKEN_LEFT_PAREN && header.type_parameters.count == 0) {
      if (parser_at(parser, TOKEN_IDENTIFIER))
        parse_fields(parser, owner, prefix, header.result);
      else
        parser_expected(parser, "a name");
      return;
    }
  } else if (parser->token->name != owner->name.text) {
    parser_fail(parser, "a method needs a result type", NULL);
  }
  parse_method_rest(parser, owner, prefix, arena_copy(parser->arena, &header, sizeof header));
}

/* declaration = class | initialiser-block | typed-member */
void parse_declaration(Parser *parser, AstClass *owner, Prefix *prefix) {
  if (starts_class(parser->token)) {
    AstClass *member = parse_class(parser, prefix);
    if (member->name.text)
      LIST_PUSH(parser->arena, &owner->classes, member);
  } else if (parser_at(parser, TOKEN_LEFT_BRACE)) {
    parse_initialiser_block(parser, owner, prefix);
  } else {
    parse_typed_member(parser, owner, prefix);
  }
}

/* member-prefix = (modifier | annotation | contract)* */
void parse_member_prefix(Parser *parser, AstClass *owner, Prefix *prefix) {
  parse_modifiers(parser, prefix);
  while (parser_at(parser, TOKEN_CONTRACT_OPEN)) {
    parse_member_comment(parser, owner, prefix);
    parse_modifiers(parser, prefix);
  }
  if (prefix->marks.count > 0 && !starts_class(parser->token))
    parser_error(parser, prefix->marks.items[0]->span, "this mark can stand only before a class");
}

/* member = member-prefix (declaration | ";") */
static void parse_member(Parser *parser, AstClass *owner) {
  Prefix prefix = {0};
  parse_member_prefix(parser, owner, &prefix);
  if (prefix.modifiers || prefix.unsupported ||
      (parser_before(parser, TOKEN_RIGHT_BRACE) && !parser_at(parser, TOKEN_SEMICOLON))) {
    parse_declaration(parser, owner, &prefix);
    return;
  }
  refuse_contract(parser, &prefix,
                  parser_at(parser, TOKEN_SEMICOLON) ? "';'" : "the end of a class");
  parser_accept(parser, TOKEN_SEMICOLON);
}

/* Enums */

/* enum-constant = name arguments? class-body? */
static void parse_enum_constant(Parser *parser, AstClass *owner) {
  parse_annotations(parser);
  const Token *start = parser->token;
  BodyFacts outer = begin_initialiser(parser);
  AstVariable *constant = ARENA_NEW(parser->arena, AstVariable);
  constant->is_enum_constant = true;
  constant->name = parser_expect_name(parser);
  AstCreation *creation = ARENA_NEW(parser->arena, AstCreation);
  if (parser_at(parser, TOKEN_LEFT_PAREN))
    creation->arguments = parse_arguments(parser);
  if (parser_at(parser, TOKEN_LEFT_BRACE))
    creation->body = parse_anonymous_class(parser);
  constant->initialiser = new_expr(parser, AST_EXPR_NEW, start);
  constant->initialiser->creation = creation;
  add_initialiser(parser, owner, (AstInitialiser){.has_static = true, .field = constant}, outer);
  if (!parser->failed_at)
    LIST_PUSH(parser->arena, &owner->fields, constant);
}

/* enum-constants = (enum-constant ("," enum-constant)*)? ","? (";" | before "}") */
static void parse_enum_constants(Parser *parser, AstClass *owner) {
  const Token *start = parser->token;
  while (parser_at(parser, TOKEN_IDENTIFIER) || parser_at(parser, TOKEN_AT)) {
    parse_enum_constant(parser, owner);
    if (!parser_accept(parser, TOKEN_COMMA))
      break;
  }
  if (owner->fields.count == 0)
    parser_accept(parser, TOKEN_COMMA);
  if (!parser_at(parser, TOKEN_RIGHT_BRACE) && !parser_accept(parser, TOKEN_SEMICOLON))
    parser_expected(parser, "',', ';' or '}'");
  parser_recover(parser, start);
}

/* Classes */

/* class-body = "{" enum-constants? member* "}" */
static void parse_class_body(Parser *parser, AstClass *declared) {
  const Token *open = parser->token;
  parser_expect(parser, TOKEN_LEFT_BRACE);
  if (parser->failed_at)
    return;
  parser_enter(parser);
  if (declared->kind == AST_CLASS_ENUM)
    parse_enum_constants(parser, declared);
  while (parser_before(parser, TOKEN_RIGHT_BRACE)) {
    const Token *start = parser->token;
    parse_member(parser, declared);
    parser_recover(parser, start);
  }
  parser_leave(parser);
  parser_expect(parser, TOKEN_RIGHT_BRACE);
  declared->span.end = parser_span_from(parser, open).end;
}

AstClass *parse_anonymous_class(Parser *parser) {
  AstClass *anonymous = ARENA_NEW(parser->arena, AstClass);
  anonymous->span = anonymous->name.span = parser_token_span(parser, parser->token);
  parse_class_body(parser, anonymous);
  return anonymous;
}

bool starts_class(const Token *token) {
  if (token_is_word(token, "record"))
    return token[1].kind == TOKEN_IDENTIFIER &&
           (token[2].kind == TOKEN_LEFT_PAREN || token[2].kind == TOKEN_LESS);
  return token->kind == TOKEN_CLASS || token->kind == TOKEN_INTERFACE ||
         token->kind == TOKEN_ENUM || (token->kind == TOKEN_AT && token[1].kind == TOKEN_INTERFACE);
}

static AstClassKind parse_class_keyword(Parser *parser) {
  switch (parser_advance(parser)->kind) {
  case TOKEN_CLASS:
    return AST_CLASS_PLAIN;
  case TOKEN_INTERFACE:
    return AST_CLASS_INTERFACE;
  case TOKEN_ENUM:
    return AST_CLASS_ENUM;
  case TOKEN_AT:
    parser_advance(parser);
    return AST_CLASS_ANNOTATION;
  default:
    return AST_CLASS_RECORD;
  }
}

/* supertypes = ("extends" types)? ("implements" types)? ("permits" types)? */
static void parse_supertypes(Parser *parser, AstClass *declared) {
  if (declared->kind == AST_CLASS_PLAIN && parser_accept(parser, TOKEN_EXTENDS))
    declared->superclass = parse_type(parser);
  if (parser_accept(parser,
                    declared->kind == AST_CLASS_INTERFACE ? TOKEN_EXTENDS : TOKEN_IMPLEMENTS))
    declared->interfaces = parse_types(parser, TOKEN_COMMA);
  if (parser_accept_word(parser, "permits"))
    declared->permitted = parse_types(parser, TOKEN_COMMA);
}

/* class = class-keyword name type-parameters? parameters? supertypes class-body
 * If its header is broken, the class is returned without a name. */
AstClass *parse_class(Parser *parser, const Prefix *prefix) {
  AstClass *declared = ARENA_NEW(parser->arena, AstClass);
  declared->span = parser_token_span(parser, parser->token);
  declared->kind = parse_class_keyword(parser);
  declared->modifiers = prefix->modifiers;
  declared->lombok = prefix->lombok;
  declared->must_call = prefix->must_call;
  attach_class_prefix(parser, declared, prefix);
  AstName name = parser_expect_name(parser);
  declared->type_parameters = parse_type_parameters(parser);
  if (declared->kind == AST_CLASS_RECORD)
    declared->components = parse_typed_parameters(parser);
  parse_supertypes(parser, declared);
  if (!parser->failed_at)
    declared->name = name;
  parse_class_body(parser, declared);
  settle_lombok_features(parser, declared);
  return declared;
}
