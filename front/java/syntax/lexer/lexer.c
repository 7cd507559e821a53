#include "front/java/syntax/lexer/lexer.h"

#include "front/java/syntax/contract_words.h"
#include "front/java/syntax/lexer/brackets.h"

#include <string.h>

enum {
  ASCII_COUNT = 128,
  CONTROL_Z = 0x1A,
  REPLACEMENT_CHARACTER = 0xFFFD,
  BYTES_PER_TOKEN_GUESS = 8,
};

typedef struct Lexer {
  Input *input;
  const char *at;
  const char *limit; /* the end of the text, or of the contract comment being read */
  bool in_contract;  /* a TOKEN_CONTRACT_OPEN awaits its TOKEN_CONTRACT_CLOSE */
  GArray *tokens;
  Brackets brackets;
  /* The keywords and punctuation, chained by first character. TOKEN_END ends a chain. */
  uint8_t first_kind[ASCII_COUNT];
  uint8_t next_kind[TOKEN_KIND_COUNT];
  uint8_t spelling_length[TOKEN_KIND_COUNT];
} Lexer;

static void index_spellings(Lexer *lexer) {
  for (int kind = TOKEN_FIRST_KEYWORD; kind < TOKEN_KIND_COUNT; kind++) {
    const char *spelling = token_spelling(kind);
    lexer->spelling_length[kind] = strlen(spelling);
    lexer->next_kind[kind] = lexer->first_kind[(uint8_t)spelling[0]];
    lexer->first_kind[(uint8_t)spelling[0]] = kind;
  }
}

static bool text_at(const Lexer *lexer, const char *at, const char *text) {
  for (; *text; at++, text++)
    if (at >= lexer->limit || *at != *text)
      return false;
  return true;
}

static bool looking_at(const Lexer *lexer, const char *text) {
  return text_at(lexer, lexer->at, text);
}

static const Token *last_token(const Lexer *lexer) {
  return &g_array_index(lexer->tokens, Token, lexer->tokens->len - 1);
}

/* Adds the token from `start` to the current position. */
static void emit(Lexer *lexer, TokenKind kind, const char *start, Name name) {
  const char *text = lexer->input->text;
  Token token = {kind, lexer->in_contract, start - text, lexer->at - text, .name = name};
  g_array_append_val(lexer->tokens, token);
  brackets_add(&lexer->brackets, lexer->input, lexer->tokens);
}

static void fail(Lexer *lexer, const char *start, const char *message, const char *hint) {
  const char *text = lexer->input->text;
  input_report(lexer->input, input_span(lexer->input, start - text, lexer->at - text), message,
               hint);
  emit(lexer, TOKEN_ERROR, start, NULL);
}

static void fail_undecodable(Lexer *lexer, const char *start) {
  fail(lexer, start, "bytes that are not valid in the file's encoding",
       "name the encoding with --encoding, as in --encoding ISO-8859-1");
}

static bool is_line_end(char character) {
  return character == '\n' || character == '\r';
}

static bool is_space(char character) {
  return character == ' ' || character == '\t' || character == '\f' || is_line_end(character);
}

/* Words */

static bool is_ascii_word_part(char character) {
  return g_ascii_isalnum(character) || character == '_' || character == '$';
}

/* As Character.isJavaIdentifierStart and isJavaIdentifierPart, beyond ASCII. */
static bool is_unicode_word_part(gunichar character, bool is_first) {
  switch (g_unichar_type(character)) {
  case G_UNICODE_LETTER_NUMBER:
  case G_UNICODE_CURRENCY_SYMBOL:
  case G_UNICODE_CONNECT_PUNCTUATION:
    return true;
  case G_UNICODE_DECIMAL_NUMBER:
  case G_UNICODE_SPACING_MARK:
  case G_UNICODE_NON_SPACING_MARK:
  case G_UNICODE_FORMAT:
    return !is_first;
  default:
    return g_unichar_isalpha(character);
  }
}

static const char *word_end(const char *start) {
  const char *at = start;
  for (;;) {
    while (is_ascii_word_part(*at))
      at++;
    if ((uint8_t)*at < ASCII_COUNT || !is_unicode_word_part(g_utf8_get_char(at), at == start))
      return at;
    at = g_utf8_next_char(at);
  }
}

static TokenKind word_kind(const Lexer *lexer, const char *word, size_t length) {
  if ((uint8_t)word[0] >= ASCII_COUNT)
    return TOKEN_IDENTIFIER;
  for (int kind = lexer->first_kind[(uint8_t)word[0]]; kind; kind = lexer->next_kind[kind])
    if (lexer->spelling_length[kind] == length && memcmp(token_spelling(kind), word, length) == 0)
      return kind;
  return TOKEN_IDENTIFIER;
}

static void scan_word(Lexer *lexer, const char *end) {
  const char *start = lexer->at;
  TokenKind kind = *start == '\\' ? TOKEN_BACKSLASH_WORD : word_kind(lexer, start, end - start);
  bool is_named = !token_is_keyword(kind) || kind == TOKEN_UNDERSCORE || lexer->in_contract;
  lexer->at = end;
  emit(lexer, kind, start,
       is_named ? name_intern_range(lexer->input->names, start, end - start) : NULL);
}

/* Literals */

/* Takes all that could belong to a number, so that `1x` is one bad token and not two good ones. */
static void scan_number(Lexer *lexer) {
  const char *start = lexer->at;
  bool is_hexadecimal = looking_at(lexer, "0x") || looking_at(lexer, "0X");
  char exponent = is_hexadecimal ? 'p' : 'e';
  bool is_real = false;
  for (;; lexer->at++) {
    char character = g_ascii_tolower(*lexer->at);
    if (character == exponent) {
      is_real = true;
      lexer->at += lexer->at[1] == '+' || lexer->at[1] == '-';
    } else if (character == '.' && !is_real && lexer->at[1] != '.') {
      is_real = true;
    } else if (!is_ascii_word_part(character)) {
      break;
    }
  }
  char suffix = g_ascii_tolower(lexer->at[-1]);
  is_real |= !is_hexadecimal && (suffix == 'f' || suffix == 'd');
  emit(lexer, is_real ? TOKEN_REAL : TOKEN_INTEGER, start, NULL);
}

static void scan_quoted(Lexer *lexer, TokenKind kind, const char *quote) {
  const char *start = lexer->at;
  bool is_decodable = true;
  bool is_escaped = false;
  for (lexer->at += strlen(quote); is_escaped || !looking_at(lexer, quote); lexer->at++) {
    if (lexer->at >= lexer->limit || (kind != TOKEN_TEXT_BLOCK && is_line_end(*lexer->at))) {
      const char *what = token_spelling(kind);
      fail(lexer, start, arena_format(lexer->input->arena, "%s that is not closed", what), NULL);
      return;
    }
    is_decodable &= !looking_at(lexer, "\uFFFD");
    is_escaped = !is_escaped && *lexer->at == '\\';
  }
  lexer->at += strlen(quote);
  if (!is_decodable) {
    /* A U+FFFD that the file really holds is fine. */
    const char *text = lexer->input->text;
    Span span = input_span(lexer->input, start - text, lexer->at - text);
    is_decodable = !span_has_bad_byte(span);
  }
  if (is_decodable)
    emit(lexer, kind, start, NULL);
  else
    fail_undecodable(lexer, start);
}

/* Punctuation */

static TokenKind longest_punctuation(const Lexer *lexer) {
  TokenKind best = TOKEN_END;
  if ((uint8_t)*lexer->at >= ASCII_COUNT)
    return best;
  for (int kind = lexer->first_kind[(uint8_t)*lexer->at]; kind; kind = lexer->next_kind[kind])
    if ((kind < TOKEN_FIRST_CONTRACT_PUNCTUATION || lexer->in_contract) &&
        lexer->spelling_length[kind] > lexer->spelling_length[best] &&
        looking_at(lexer, token_spelling(kind)))
      best = kind;
  return best;
}

static void fail_stray_character(Lexer *lexer) {
  const char *start = lexer->at;
  gunichar character = g_utf8_get_char(start);
  lexer->at = g_utf8_next_char(start);
  if (character == REPLACEMENT_CHARACTER) {
    while (looking_at(lexer, "\uFFFD") || word_end(lexer->at) > lexer->at)
      lexer->at = g_utf8_next_char(lexer->at);
    fail_undecodable(lexer, start);
  } else if (character < ASCII_COUNT && g_ascii_isgraph(character)) {
    fail(lexer, start, arena_format(lexer->input->arena, "stray '%c'", *start), NULL);
  } else {
    fail(lexer, start, arena_format(lexer->input->arena, "stray character U+%04X", character),
         character ? NULL : "if the file is in UTF-16, say so with --encoding UTF-16");
  }
}

static void scan_punctuation(Lexer *lexer) {
  const char *start = lexer->at;
  TokenKind kind = longest_punctuation(lexer);
  if (kind == TOKEN_END) {
    fail_stray_character(lexer);
    return;
  }
  if (looking_at(lexer, ">=="))
    kind = TOKEN_GREATER;
  lexer->at += *start == '>' ? 1 : lexer->spelling_length[kind];
  emit(lexer, kind, start, NULL);
}

/* The first `*` followed by `last` from `at` on, or NULL. */
static const char *find_star_and(const Lexer *lexer, const char *at, char last) {
  for (at++; at < lexer->limit && (at = memchr(at, last, lexer->limit - at)); at++)
    if (at[-1] == '*')
      return at - 1;
  return NULL;
}

/* informal = "(*" text "*)" */
static void scan_informal(Lexer *lexer) {
  const char *start = lexer->at;
  const char *end = find_star_and(lexer, start + 2, ')');
  lexer->at = end ? end + 2 : lexer->limit;
  if (end)
    emit(lexer, TOKEN_INFORMAL, start, NULL);
  else
    fail(lexer, start, "an informal description that is not closed", NULL);
}

static void scan_token(Lexer *lexer) {
  const char *at = lexer->at;
  if (g_ascii_isdigit(at[0]) || (at[0] == '.' && g_ascii_isdigit(at[1]))) {
    scan_number(lexer);
    return;
  }
  const char *word = at + (lexer->in_contract && at[0] == '\\');
  const char *end = word_end(word);
  if (end > word)
    scan_word(lexer, end);
  else if (looking_at(lexer, "\"\"\""))
    scan_quoted(lexer, TOKEN_TEXT_BLOCK, "\"\"\"");
  else if (at[0] == '"')
    scan_quoted(lexer, TOKEN_STRING, "\"");
  else if (at[0] == '\'')
    scan_quoted(lexer, TOKEN_CHARACTER, "'");
  else if (lexer->in_contract && looking_at(lexer, "(*"))
    scan_informal(lexer);
  else
    scan_punctuation(lexer);
}

/* Comments */

static bool at_comment(const Lexer *lexer) {
  return looking_at(lexer, "//") || looking_at(lexer, "/*");
}

static bool starts_with_keyword(const Lexer *lexer, const char *at) {
  const char *end = word_end(at);
  return end > at && is_contract_keyword(name_intern_range(lexer->input->names, at, end - at));
}

/* Whether the comment here is a contract. So that no part of one is lost, a comment also counts
 * if it is a block whose several `@` lead to a keyword, or if it goes on with an unfinished clause:
 * `//@&& b`. */
static bool at_contract(const Lexer *lexer) {
  const char *marker = lexer->at + 2;
  if (lexer->input->ignores_contracts || !text_at(lexer, marker, "@"))
    return false;
  size_t opening = looking_at(lexer, "//") ? 1 : strspn(marker, "@ \t");
  if (is_space(marker[1]) || starts_with_keyword(lexer, marker + opening))
    return true;
  if (!lexer->in_contract)
    return false;
  TokenKind last = last_token(lexer)->kind;
  bool is_finished = last == TOKEN_SEMICOLON || last == TOKEN_RIGHT_BRACE;
  return !is_finished && (last >= TOKEN_FIRST_PUNCTUATION || !g_ascii_isalpha(marker[1]));
}

static void scan_contract_text(Lexer *lexer);

static void scan_contract_comment(Lexer *lexer, const char *end) {
  const char *start = lexer->at;
  lexer->at += strlen("//@");
  if (!lexer->in_contract) {
    emit(lexer, TOKEN_CONTRACT_OPEN, start, NULL);
    lexer->in_contract = true;
  }
  const char *limit = lexer->limit;
  lexer->limit = end;
  scan_contract_text(lexer);
  lexer->limit = limit;
}

static const char *line_end(const Lexer *lexer) {
  const char *at = lexer->at;
  while (at < lexer->limit && !is_line_end(*at))
    at++;
  return at;
}

static void scan_comment(Lexer *lexer) {
  const char *start = lexer->at;
  bool is_block = start[1] == '*';
  const char *end = is_block ? find_star_and(lexer, start + 2, '/') : line_end(lexer);
  if (!end) {
    lexer->at += 2;
    fail(lexer, start, "a comment that is not closed", NULL);
    lexer->at = lexer->limit;
    return;
  }
  if (at_contract(lexer))
    scan_contract_comment(lexer, end);
  lexer->at = is_block ? end + 2 : end;
}

/* Within a contract every `@` is white space, and so is a further `//@`. */
static void scan_contract_text(Lexer *lexer) {
  while (lexer->at < lexer->limit && !lexer->input->is_abandoned) {
    if (is_space(*lexer->at) || *lexer->at == '@')
      lexer->at++;
    else if (looking_at(lexer, "//") && at_contract(lexer))
      lexer->at += strlen("//@");
    else if (at_comment(lexer))
      scan_comment(lexer);
    else
      scan_token(lexer);
  }
}

/* The closing token is empty, and stands right after the last token of the contract. */
static void close_contract(Lexer *lexer) {
  if (!lexer->in_contract)
    return;
  const char *resume = lexer->at;
  lexer->at = lexer->input->text + last_token(lexer)->end;
  emit(lexer, TOKEN_CONTRACT_CLOSE, lexer->at, NULL);
  lexer->at = resume;
  lexer->in_contract = false;
}

GArray *lex(Input *input) {
  Lexer lexer = {input, input->text, input->text + input->length};
  lexer.tokens =
      g_array_sized_new(FALSE, FALSE, sizeof(Token), input->length / BYTES_PER_TOKEN_GUESS);
  index_spellings(&lexer);
  if (input->length > 0 && lexer.limit[-1] == CONTROL_Z)
    lexer.limit--;
  while (lexer.at < lexer.limit && !input->is_abandoned) {
    if (is_space(*lexer.at)) {
      lexer.at++;
    } else if (at_comment(&lexer)) {
      scan_comment(&lexer);
    } else {
      close_contract(&lexer);
      scan_token(&lexer);
    }
  }
  close_contract(&lexer);
  lexer.at = input->text + (lexer.tokens->len ? last_token(&lexer)->end : 0);
  for (int i = 0; i < LEXER_LOOKAHEAD; i++)
    emit(&lexer, TOKEN_END, lexer.at, NULL);
  return lexer.tokens;
}
