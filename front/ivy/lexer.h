/* lexer.h: the words and signs of an Ivy file. */
#pragma once

#include "core/base/source.h"

typedef enum { IVY_WORD, IVY_NUMBER, IVY_SIGN, IVY_END } IvyTokenKind;

typedef struct IvyToken {
  IvyTokenKind kind;
  const char *text;
  Span span;
} IvyToken;

/* The first token at or after `offset`. Any character that starts no other token is a sign. */
IvyToken ivy_token_at(Arena *arena, const Source *source, uint32_t offset);
