/* literal.h: the values of literals. */
#pragma once

#include "front/java/syntax/ast.h"
#include "front/java/syntax/lexer/input.h"
#include "front/java/syntax/lexer/token.h"

/* Gives `expr`, whose span is set, the kind and value of a number, character, string or text block
 * token, or reports why it has none. `is_negated` includes a minus sign before an integer. */
void literal_decode(Input *input, const Token *token, bool is_negated, AstExpr *expr);
