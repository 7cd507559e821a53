/* Modifiers and annotations. */
#include "core/calculus/constant.h"
#include "front/java/syntax/parser/grammar.h"

static const AstModifiers KEYWORD_MODIFIERS[TOKEN_KIND_COUNT] = {
    [TOKEN_PUBLIC] = AST_PUBLIC,       [TOKEN_PROTECTED] = AST_PROTECTED,
    [TOKEN_PRIVATE] = AST_PRIVATE,     [TOKEN_STATIC] = AST_STATIC,
    [TOKEN_FINAL] = AST_FINAL,         [TOKEN_ABSTRACT] = AST_ABSTRACT,
    [TOKEN_NATIVE] = AST_NATIVE,       [TOKEN_SYNCHRONIZED] = AST_SYNCHRONIZED,
    [TOKEN_TRANSIENT] = AST_TRANSIENT, [TOKEN_VOLATILE] = AST_VOLATILE,
    [TOKEN_STRICTFP] = AST_STRICTFP,   [TOKEN_DEFAULT] = AST_DEFAULT,
};

enum {
  JAVA_MODIFIERS = AST_PURE - 1,
  NON_SEALED_TOKENS = 3,
};

/* Annotations */

static bool starts_annotation(const Token *token) {
  return token->kind == TOKEN_AT && token[1].kind != TOKEN_INTERFACE;
}

const Token *scan_annotations(const Token *token) {
  while (token->kind == TOKEN_AT && token[1].kind == TOKEN_IDENTIFIER) {
    token += 2;
    while (token->kind == TOKEN_DOT && token[1].kind == TOKEN_IDENTIFIER)
      token += 2;
    if (token->kind == TOKEN_LEFT_PAREN)
      token += token->to_partner + 1;
  }
  return token;
}

/* element-values = ((name "=")? element-value ","?)* closer */
static void parse_element_values(Parser *parser, TokenKind closer) {
  while (parser_before(parser, closer)) {
    if (parser_at(parser, TOKEN_IDENTIFIER) && parser->token[1].kind == TOKEN_ASSIGN)
      parser->token += 2;
    if (!parser_at(parser, TOKEN_COMMA))
      parse_element_value(parser);
    if (!parser_accept(parser, TOKEN_COMMA))
      break;
  }
  parser_expect(parser, closer);
}

/* element-value = annotation | "{" element-values "}" | expression */
void parse_element_value(Parser *parser) {
  parser_enter(parser);
  if (starts_annotation(parser->token))
    parse_annotations(parser);
  else if (parser_accept(parser, TOKEN_LEFT_BRACE))
    parse_element_values(parser, TOKEN_RIGHT_BRACE);
  else
    parse_expression(parser);
  parser_leave(parser);
}

static bool is_must_call(const Token *name) {
  return token_is_word(name, "MustCall") || token_is_word(name, "InheritableMustCall");
}

/* Adds the strings of the annotation that has just been read. */
static void note_must_call(Parser *parser, const Token *name, Prefix *prefix) {
  const Token *end = parser->token;
  for (const Token *token = name; token < end; token++) {
    if (token->kind != TOKEN_STRING)
      continue;
    parser->token = token;
    const AstExpr *literal = parse_literal(parser);
    if (literal->kind != AST_EXPR_STRING)
      continue;
    Text text = {.units = literal->string.units, .length = literal->string.length};
    LIST_PUSH(parser->arena, &prefix->must_call, text_to_utf8(parser->arena, text));
  }
  parser->token = end;
}

/* What the annotation says of ownership, in the words of the Checker Framework or of JSR 305. */
static AstModifiers ownership_of_annotation(const Token *name) {
  if (token_is_word(name, "Owning") || token_is_word(name, "WillClose") ||
      token_is_word(name, "WillCloseWhenClosed"))
    return AST_OWNING;
  if (token_is_word(name, "NotOwning") || token_is_word(name, "WillNotClose"))
    return AST_NOT_OWNING;
  if (!is_must_call(name))
    return 0;
  bool names_no_method = name[1].kind != TOKEN_LEFT_PAREN || name[2].kind == TOKEN_RIGHT_PAREN ||
                         (name[2].kind == TOKEN_LEFT_BRACE && name[3].kind == TOKEN_RIGHT_BRACE);
  return names_no_method ? AST_NOT_OWNING : 0;
}

/* annotation = "@" name ("." name)* ("(" element-values ")")? */
static void parse_annotation(Parser *parser, Prefix *prefix) {
  parser_advance(parser);
  const Token *name = NULL;
  do {
    name = parser->token;
    parser_expect_name(parser);
  } while (parser_accept(parser, TOKEN_DOT));
  if (parser_accept(parser, TOKEN_LEFT_PAREN))
    parse_element_values(parser, TOKEN_RIGHT_PAREN);
  prefix->modifiers |= ownership_of_annotation(name);
  if (is_must_call(name))
    note_must_call(parser, name, prefix);
}

void parse_annotations(Parser *parser) {
  while (starts_annotation(parser->token))
    parse_annotation(parser, &(Prefix){0});
}

/* Modifiers */

/* A word such as `sealed` or `model` is a modifier only if more of a declaration follows. */
static bool continues_declaration(const Token *token) {
  return token->kind == TOKEN_IDENTIFIER || token_is_keyword(token->kind) ||
         token->kind == TOKEN_AT || token->kind == TOKEN_BACKSLASH_WORD ||
         token->kind == TOKEN_CONTRACT_OPEN || token->kind == TOKEN_CONTRACT_CLOSE;
}

static bool is_separator(const Token *token) {
  return token->kind == TOKEN_COMMA || token->kind == TOKEN_SEMICOLON;
}

static bool jml_modifier_ends(const Token *next) {
  return next->kind == TOKEN_CONTRACT_CLOSE || (next->name && modifier_word(next->name));
}

/* jml-modifier = modifier-word ("," | ";")? */
static const ModifierWord *jml_modifier_at(const Token *token) {
  if (!token->in_contract || token->kind != TOKEN_IDENTIFIER)
    return NULL;
  const Token *next = token + 1;
  if (next->kind == TOKEN_INSTANCEOF)
    return NULL;
  bool is_modifier = is_separator(next) ? jml_modifier_ends(next + 1)
                                        : continues_declaration(next) || next->kind == TOKEN_LESS;
  return is_modifier ? modifier_word(token->name) : NULL;
}

static AstModifiers java_modifier_at(const Token *token) {
  if (token->kind == TOKEN_DEFAULT)
    return token[1].kind == TOKEN_COLON || token[1].kind == TOKEN_ARROW ? 0 : AST_DEFAULT;
  if (token->kind == TOKEN_SYNCHRONIZED && token[1].kind == TOKEN_LEFT_PAREN)
    return 0;
  if (token->kind != TOKEN_IDENTIFIER)
    return KEYWORD_MODIFIERS[token->kind];
  if (token_is_word(token, "sealed") && continues_declaration(token + 1) &&
      token[1].kind != TOKEN_INSTANCEOF)
    return AST_SEALED;
  if (token_is_word(token, "non") && token[1].kind == TOKEN_MINUS &&
      token_is_word(token + 2, "sealed"))
    return AST_NON_SEALED;
  return 0;
}

/* modifier-comment = contract-open jml-modifier* contract-close */
static bool starts_modifier_comment(const Token *token) {
  if (token->kind != TOKEN_CONTRACT_OPEN)
    return false;
  token++;
  while (jml_modifier_at(token))
    token += is_separator(token + 1) ? 2 : 1;
  return token->kind == TOKEN_CONTRACT_CLOSE;
}

const Token *scan_modifier_comments(const Token *token) {
  return starts_modifier_comment(token) ? token + token->to_partner + 1 : token;
}

bool starts_modifier(const Token *token) {
  return java_modifier_at(token) || starts_annotation(token) || jml_modifier_at(token) ||
         starts_modifier_comment(token);
}

static bool accept_jml_modifier(Parser *parser, Prefix *prefix) {
  const ModifierWord *word = jml_modifier_at(parser->token);
  if (!word)
    return false;
  const Token *token = parser_advance(parser);
  parser->token += is_separator(parser->token);
  prefix->modifiers |= word->modifiers;
  if ((word->modifiers & AST_LIBRARY_MODIFIERS) && parser->unit->dialect != AST_DIALECT_SPEC)
    parser_error(parser, parser_token_span(parser, token), "'%s' can stand only in a '.spec' file",
                 token->name);
  if (word->is_unsupported && !prefix->unsupported)
    prefix->unsupported = new_unsupported_clause(parser, token);
  if ((prefix->modifiers & AST_NULLABLE) && (prefix->modifiers & AST_NON_NULL))
    parser_error(parser, parser_token_span(parser, token),
                 "'nullable' and 'non_null' contradict each other");
  return true;
}

void parse_modifier_comments(Parser *parser, Prefix *prefix) {
  if (!starts_modifier_comment(parser->token))
    return;
  const Token *start = parser_advance(parser);
  Prefix comment = {0};
  while (accept_jml_modifier(parser, &comment))
    continue;
  parser_advance(parser);
  prefix_adopt(parser, prefix, &comment, parser_span_from(parser, start));
}

static bool accept_java_modifier(Parser *parser, Prefix *prefix) {
  const Token *start = parser->token;
  AstModifiers modifier = java_modifier_at(start);
  if (!modifier)
    return false;
  parser->token += modifier == AST_NON_SEALED ? NON_SEALED_TOKENS : 1;
  if (prefix->modifiers & modifier)
    parser_error(parser, parser_span_from(parser, start), "repeated modifier");
  prefix->modifiers |= modifier;
  return true;
}

void parse_modifiers(Parser *parser, Prefix *prefix) {
  while (starts_modifier(parser->token)) {
    prefix->lombok |= scan_lombok_features(parser, parser->token);
    while (starts_annotation(parser->token))
      parse_annotation(parser, prefix);
    parse_modifier_comments(parser, prefix);
    if (!accept_java_modifier(parser, prefix))
      accept_jml_modifier(parser, prefix);
  }
}

void prefix_adopt(Parser *parser, Prefix *prefix, const Prefix *comment, Span span) {
  if (comment->modifiers & (AST_GHOST | AST_MODEL))
    parser_error(parser, span, "a ghost or model declaration must stand wholly in the contract");
  else if (comment->modifiers & JAVA_MODIFIERS)
    parser_error(parser, span, "a contract cannot add a Java modifier to a declaration");
  prefix->modifiers |= comment->modifiers & ~(JAVA_MODIFIERS | AST_GHOST | AST_MODEL);
  if (!prefix->unsupported)
    prefix->unsupported = comment->unsupported;
}
