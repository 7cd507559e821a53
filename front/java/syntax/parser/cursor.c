#include "front/java/syntax/parser/cursor.h"

bool parser_accept_word(Parser *parser, const char *word) {
  if (!token_is_word(parser->token, word))
    return false;
  parser->token++;
  return true;
}

bool parser_before(const Parser *parser, TokenKind closer) {
  return !parser_at(parser, closer) && !parser_at(parser, TOKEN_END) &&
         !parser_at(parser, TOKEN_CONTRACT_CLOSE);
}

void parser_skip(Parser *parser) {
  parser->token += parser->token->to_partner;
  parser_advance(parser);
}

Span parser_token_span(const Parser *parser, const Token *token) {
  return input_span(parser->input, token->start, token->end);
}

Span parser_span_from(const Parser *parser, const Token *start) {
  uint32_t end = parser->token > start ? parser->token[-1].end : start->end;
  return input_span(parser->input, start->start, end);
}

/* Errors */

void parser_error(Parser *parser, Span span, const char *format, ...) {
  if (parser->failed_at)
    return;
  va_list arguments;
  va_start(arguments, format);
  input_report(parser->input, span, arena_format_list(parser->arena, format, arguments), NULL);
  va_end(arguments);
}

static void panic(Parser *parser) {
  if (!parser->failed_at)
    parser->failed_at = parser->token;
  parser->token = parser->end;
}

/* One error at a token is enough, and the lexer has reported each TOKEN_ERROR. */
static void report_once(Parser *parser, Span span, const char *message, const char *hint) {
  const Token *token = parser->token;
  if (!parser->failed_at && token != parser->reported && token->kind != TOKEN_ERROR)
    input_report(parser->input, span, message, hint);
  parser->reported = token;
}

void parser_fail(Parser *parser, const char *message, const char *hint) {
  report_once(parser, parser_token_span(parser, parser->token), message, hint);
  panic(parser);
}

void parser_fail_at(Parser *parser, Span span, const char *message) {
  report_once(parser, span, message, NULL);
  panic(parser);
}

static const char *quote_kind(const Parser *parser, TokenKind kind) {
  if (kind < TOKEN_FIRST_KEYWORD)
    return token_spelling(kind);
  return arena_format(parser->arena, "'%s'", token_spelling(kind));
}

static const char *mismatch_message(const Parser *parser, const char *expected) {
  const Token *token = parser->token;
  if (token->name)
    return arena_format(parser->arena, "expected %s, found '%s'", expected, token->name);
  return arena_format(parser->arena, "expected %s, found %s", expected,
                      quote_kind(parser, token->kind));
}

void parser_expected(Parser *parser, const char *what) {
  if (parser->failed_at)
    return;
  if (parser_at(parser, TOKEN_CONTRACT_OPEN))
    parser_fail(parser, "a contract cannot stand here",
                "to make it a plain comment, put a blank before the '@'");
  else
    parser_fail(parser, mismatch_message(parser, what), NULL);
}

static bool starts_line(const Parser *parser) {
  const char *text = parser->input->text;
  for (uint32_t at = parser->token[-1].end; at < parser->token->start; at++)
    if (text[at] == '\n' || text[at] == '\r')
      return true;
  return false;
}

void parser_missing(Parser *parser, TokenKind kind) {
  uint32_t end = parser->token[-1].end;
  report_once(parser, input_span(parser->input, end, end),
              mismatch_message(parser, quote_kind(parser, kind)), NULL);
}

/* A `;` or `)` that is missing at the end of a line is reported there. */
void parser_expect(Parser *parser, TokenKind kind) {
  if (parser_accept(parser, kind) || parser->failed_at)
    return;
  if ((kind != TOKEN_SEMICOLON && kind != TOKEN_RIGHT_PAREN) || !starts_line(parser)) {
    parser_expected(parser, quote_kind(parser, kind));
    return;
  }
  parser_missing(parser, kind);
  if (kind != TOKEN_SEMICOLON)
    panic(parser);
}

AstName parser_expect_name(Parser *parser) {
  const Token *token = parser->token;
  if (parser_accept(parser, TOKEN_IDENTIFIER))
    return (AstName){token->name, parser_token_span(parser, token)};
  parser_expected(parser, "a name");
  return (AstName){name_intern(parser->input->names, "?"), parser_token_span(parser, token)};
}

/* Recovery */

static bool continues_statement(const Token *token) {
  return token->kind == TOKEN_ELSE || token->kind == TOKEN_CATCH || token->kind == TOKEN_FINALLY ||
         token->kind == TOKEN_SEMICOLON || token->kind == TOKEN_DOT || token->kind == TOKEN_COMMA ||
         token->kind == TOKEN_RIGHT_PAREN;
}

/* Passes whole groups up to the first `;` or `}` at or after the error. */
bool parser_recover(Parser *parser, const Token *start) {
  if (parser->input->is_abandoned)
    panic(parser);
  const Token *error = parser->failed_at;
  if (!error || parser->input->is_abandoned)
    return error != NULL;
  parser->failed_at = NULL;
  parser->token = start;
  while (!parser_at(parser, TOKEN_END)) {
    if (parser->token > start &&
        (parser_at(parser, TOKEN_RIGHT_BRACE) || parser_at(parser, TOKEN_CONTRACT_CLOSE)))
      break;
    parser_skip(parser);
    TokenKind last = parser->token[-1].kind;
    bool ends_item = last == TOKEN_SEMICOLON || last == TOKEN_RIGHT_BRACE;
    if (parser->token > error && ends_item && !continues_statement(parser->token))
      break;
  }
  /* An error that swallows the rest of the file also explains the braces left open. */
  if (parser_at(parser, TOKEN_END))
    parser->reported = parser->token;
  return true;
}

void parser_note_unsupported(Parser *parser, const Token *start, const char *feature) {
  if (parser->body.unsupported)
    return;
  AstUnsupported *unsupported = ARENA_NEW(parser->arena, AstUnsupported);
  *unsupported = (AstUnsupported){feature, parser_span_from(parser, start)};
  parser->body.unsupported = unsupported;
}

/* Limits */

static void refuse(Parser *parser, const char *what, int limit) {
  input_refuse(parser->input, parser_token_span(parser, parser->token), what, limit);
  panic(parser);
}

static void check_depth(Parser *parser) {
  if (parser->deepest > (uint32_t)PARSER_MAX_DEPTH)
    refuse(parser, "this chain is too long", PARSER_MAX_DEPTH);
}

void parser_descend(Parser *parser) {
  parser->depth++;
  parser->deepest = MAX(parser->deepest, parser->depth);
  check_depth(parser);
}

void parser_ascend(Parser *parser) {
  parser->depth--;
}

void parser_enter(Parser *parser) {
  if (++parser->nesting > (uint32_t)PARSER_MAX_NESTING)
    refuse(parser, "nested too deeply", PARSER_MAX_NESTING);
  parser_descend(parser);
}

void parser_leave(Parser *parser) {
  parser->nesting--;
  parser_ascend(parser);
}

uint32_t parser_begin_chain(Parser *parser) {
  uint32_t outer = parser->deepest;
  parser->deepest = parser->depth;
  return outer;
}

void parser_link_chain(Parser *parser) {
  parser->deepest++;
  check_depth(parser);
}

void parser_end_chain(Parser *parser, uint32_t begun) {
  parser->deepest = MAX(parser->deepest, begun);
}
