/* brackets.h: pairs brackets as the lexer finds them.
 *
 * With the pairs known, the parser looks past a bracketed group in one step,
 * and finds its way back after an error. Unbalanced brackets are left unpaired
 * for the parser to report. */
#pragma once

#include "front/java/syntax/lexer/input.h"
#include "front/java/syntax/parser.h"

/* The positions of the brackets still open. A zeroed one is empty. */
typedef struct Brackets {
  uint32_t open[LIMITS_MOST_NESTING];
  uint32_t count;
} Brackets;

/* Takes note of the last of `tokens`. Abandons the input if brackets nest too deeply. */
void brackets_add(Brackets *brackets, Input *input, GArray *tokens);
