#include "front/java/syntax/lexer/lexeme.h"

/* The offset after the first `closer` from `offset` on, or the end of the source. */
static uint32_t after(const Source *source, uint32_t offset, const char *closer, bool has_escapes) {
  size_t length = strlen(closer);
  for (uint32_t at = offset; at < source->length; at++) {
    if (strncmp(source->text + at, closer, length) == 0)
      return at + (uint32_t)length;
    at += has_escapes && source->text[at] == '\\';
  }
  return source->length;
}

Lexeme lexeme_at(const Source *source, uint32_t offset) {
  static const char *const QUOTES[] = {"\"\"\"", "\"", "'"};
  const char *text = source->text + offset;
  if (strncmp(text, "//", 2) == 0)
    return (Lexeme){LEXEME_COMMENT, offset + (uint32_t)strcspn(text, "\r\n")};
  if (strncmp(text, "/*", 2) == 0)
    return (Lexeme){LEXEME_COMMENT, after(source, offset + 2, "*/", false)};
  for (size_t at = 0; at < G_N_ELEMENTS(QUOTES); at++) {
    uint32_t length = (uint32_t)strlen(QUOTES[at]);
    if (strncmp(text, QUOTES[at], length) == 0)
      return (Lexeme){LEXEME_CODE, after(source, offset + length, QUOTES[at], true)};
  }
  return (Lexeme){g_ascii_isspace(*text) ? LEXEME_BLANK : LEXEME_CODE, offset + 1};
}

uint32_t lexeme_find(const Source *source, uint32_t offset, const char *marks) {
  for (int depth = 0; offset < source->length; offset = lexeme_at(source, offset).end) {
    char byte = source->text[offset];
    if (depth <= 0 && strchr(marks, byte))
      break;
    depth += (byte == '(') - (byte == ')');
  }
  return offset;
}
