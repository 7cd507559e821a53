/* cursor.h: the parser's position among the tokens, its errors and its limits.
 *
 * After a syntax error the parser *panics*: it stands at TOKEN_END, so that
 * every production returns quickly and silently with some placeholder. The
 * nearest list of statements, members or clauses then calls parser_recover,
 * drops the broken item and goes on behind it. */
#pragma once

#include "front/java/syntax/lexer/input.h"
#include "front/java/syntax/lexer/token.h"
#include "front/java/syntax/parser.h"

/* What the body being parsed has held so far. */
typedef struct BodyFacts {
  const AstUnsupported *unsupported;
  bool has_annotations;
} BodyFacts;

typedef struct Parser {
  Input *input;
  Arena *arena;
  AstUnit *unit;
  const Token *token; /* the next one */
  const Token *end;
  const Token *failed_at; /* NULL unless the parser panics */
  const Token *reported;  /* the last token at which an error was reported */
  uint32_t nesting;
  uint32_t depth;   /* of the node being parsed */
  uint32_t deepest; /* of any node in the innermost chain */
  BodyFacts body;
  const Token *label_arrow; /* the `->` after the case label being parsed, which is no lambda's */
  bool in_lemma_premise;    /* `|-` is no operator */
  bool in_predicate;        /* `inv` is no operand */
  const Token *comparison_chain_end; /* of the last `a < b < c`, or NULL */
} Parser;

static inline bool parser_at(const Parser *parser, TokenKind kind) {
  return parser->token->kind == kind;
}

static inline const Token *parser_advance(Parser *parser) {
  return parser->token->kind == TOKEN_END ? parser->token : parser->token++;
}

static inline bool parser_accept(Parser *parser, TokenKind kind) {
  if (!parser_at(parser, kind))
    return false;
  parser->token++;
  return true;
}

bool parser_accept_word(Parser *parser, const char *word);
void parser_expect(Parser *parser, TokenKind kind);
AstName parser_expect_name(Parser *parser);

/* Whether a list that `closer` ends goes on. */
bool parser_before(const Parser *parser, TokenKind closer);

/* Passes one token, or a whole group if the token is a paired bracket. */
void parser_skip(Parser *parser);

Span parser_token_span(const Parser *parser, const Token *token);

/* From `start` to the last token passed. */
Span parser_span_from(const Parser *parser, const Token *start);

/* Reports an error that leaves the structure clear. The parser goes on. */
__attribute__((format(printf, 3, 4))) void parser_error(Parser *parser, Span span,
                                                        const char *format, ...);

/* Reports an error at the next token, and panics. `hint` may be NULL. */
void parser_fail(Parser *parser, const char *message, const char *hint);

/* Reports an error at `span`, and panics. */
void parser_fail_at(Parser *parser, Span span, const char *message);

/* Reports that `what` should come next, and panics. */
void parser_expected(Parser *parser, const char *what);

/* Reports that a token of `kind` should come next, and goes on as if it did. */
void parser_missing(Parser *parser, TokenKind kind);

/* If the parser panics, moves it behind the item that began at `start`, and returns true. */
bool parser_recover(Parser *parser, const Token *start);

/* Records that the current body uses `feature`, from `start` to the last token passed. */
void parser_note_unsupported(Parser *parser, const Token *start, const char *feature);

/* Each production that can contain itself runs between these two... */
void parser_enter(Parser *parser);
void parser_leave(Parser *parser);

/* ...or these, if it continues a chain to the right, as `else if` does. */
void parser_descend(Parser *parser);
void parser_ascend(Parser *parser);

/* A chain such as `a + b + c` grows upward: each link deepens all that came before it. */
uint32_t parser_begin_chain(Parser *parser);
void parser_link_chain(Parser *parser);
void parser_end_chain(Parser *parser, uint32_t begun);
