#include "front/ivy/lexer.h"

#include <string.h>

static uint32_t skip_blanks(const Source *source, uint32_t at) {
  bool is_comment = false;
  for (; at < source->length; at++) {
    char next = source->text[at];
    is_comment = next == '#' || (is_comment && next != '\n' && next != '\r');
    if (!is_comment && !g_ascii_isspace(next))
      break;
  }
  return at;
}

static uint32_t sign_length(const char *text) {
  static const char *const SIGNS[] = {"<->", "<<<", "->", ":=", "~=", "<=", ">=", ".."};
  for (size_t at = 0; at < G_N_ELEMENTS(SIGNS); at++)
    if (strncmp(text, SIGNS[at], strlen(SIGNS[at])) == 0)
      return strlen(SIGNS[at]);
  return g_utf8_next_char(text) - text;
}

IvyToken ivy_token_at(Arena *arena, const Source *source, uint32_t offset) {
  uint32_t start = skip_blanks(source, offset);
  const char *text = source->text + start;
  uint32_t length = 0;
  while (g_ascii_isalnum(text[length]) || text[length] == '_')
    length++;
  IvyTokenKind kind = g_ascii_isdigit(*text) ? IVY_NUMBER : IVY_WORD;
  if (start == source->length) {
    kind = IVY_END;
  } else if (length == 0) {
    kind = IVY_SIGN;
    length = sign_length(text);
  }
  return (IvyToken){.kind = kind,
                    .text = arena_text(arena, text, length),
                    .span = {.source = source, .start = start, .end = start + length}};
}
