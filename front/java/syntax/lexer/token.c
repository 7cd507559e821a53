#include "front/java/syntax/lexer/token.h"

#include <string.h>

#define TOKEN_SPELLING(name, spelling) spelling,
static const char *const SPELLINGS[] = {TOKEN_KINDS(TOKEN_SPELLING)};

const char *token_spelling(TokenKind kind) {
  return SPELLINGS[kind];
}

bool token_is_word(const Token *token, const char *word) {
  return token->name && token->name[0] == word[0] && strcmp(token->name, word) == 0;
}

bool token_closes_angle(TokenKind kind) {
  return SPELLINGS[kind][0] == '>';
}
