/* lexer.h: from text to tokens.
 *
 * A contract comment becomes tokens too, between TOKEN_CONTRACT_OPEN and
 * TOKEN_CONTRACT_CLOSE. Contract comments with no code between them are one
 * contract. What cannot be read is reported and becomes TOKEN_ERROR. Literals
 * are only delimited here; literal.h gives their values. */
#pragma once

#include "front/java/syntax/lexer/input.h"
#include "front/java/syntax/lexer/token.h"

/* The parser may look this far beyond any token: so many TOKEN_END close the array. */
enum { LEXER_LOOKAHEAD = 4 };

/* Returns an array of Token with its brackets paired. The caller frees it. */
GArray *lex(Input *input);
