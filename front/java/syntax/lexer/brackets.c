#include "front/java/syntax/lexer/brackets.h"

#include "front/java/syntax/lexer/token.h"

typedef struct BracketKind {
  TokenKind opener; /* of a closing bracket; TOKEN_END for an opening one */
  int strength;     /* a closing bracket ends the weaker ones left open before it */
} BracketKind;

static const BracketKind BRACKET_KINDS[TOKEN_KIND_COUNT] = {
    [TOKEN_LEFT_BRACKET] = {TOKEN_END, 1},  [TOKEN_RIGHT_BRACKET] = {TOKEN_LEFT_BRACKET, 1},
    [TOKEN_LEFT_PAREN] = {TOKEN_END, 2},    [TOKEN_RIGHT_PAREN] = {TOKEN_LEFT_PAREN, 2},
    [TOKEN_LEFT_BRACE] = {TOKEN_END, 3},    [TOKEN_RIGHT_BRACE] = {TOKEN_LEFT_BRACE, 3},
    [TOKEN_CONTRACT_OPEN] = {TOKEN_END, 4}, [TOKEN_CONTRACT_CLOSE] = {TOKEN_CONTRACT_OPEN, 4},
};

static void close_bracket(Brackets *brackets, GArray *tokens, BracketKind closer) {
  for (uint32_t count = brackets->count; count > 0; count--) {
    uint32_t position = brackets->open[count - 1];
    Token *open = &g_array_index(tokens, Token, position);
    if (open->kind == closer.opener) {
      open->to_partner = tokens->len - 1 - position;
      brackets->count = count - 1;
      return;
    }
    if (BRACKET_KINDS[open->kind].strength > closer.strength)
      return;
  }
}

void brackets_add(Brackets *brackets, Input *input, GArray *tokens) {
  const Token *token = &g_array_index(tokens, Token, tokens->len - 1);
  BracketKind kind = BRACKET_KINDS[token->kind];
  if (kind.strength == 0)
    return;
  if (kind.opener != TOKEN_END)
    close_bracket(brackets, tokens, kind);
  else if (brackets->count < (uint32_t)PARSER_MAX_NESTING)
    brackets->open[brackets->count++] = tokens->len - 1;
  else
    input_refuse(input, input_span(input, token->start, token->end), "nested too deeply",
                 PARSER_MAX_NESTING);
}
