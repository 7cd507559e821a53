/* lexeme.h: tells comments from code in a source that is known to parse.
 *
 * The lexer drops comments, and works on text whose Unicode escapes are replaced. This is for the
 * tools that need the file as it is written. */
#pragma once

#include "core/base/source.h"

typedef enum { LEXEME_BLANK, LEXEME_COMMENT, LEXEME_CODE } LexemeKind;

typedef struct Lexeme {
  LexemeKind kind;
  uint32_t end;
} Lexeme;

/* What starts at `offset`, which is before the end: a whole comment, a whole string, character or
 * text block, or else one byte. */
Lexeme lexeme_at(const Source *source, uint32_t offset);

/* The offset of the first of `marks` from `offset` on that is code, and outside all parentheses
 * that open on the way; or the end of the source. */
uint32_t lexeme_find(const Source *source, uint32_t offset, const char *marks);
