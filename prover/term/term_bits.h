/* term_bits.h: bit operations on integers in two's complement.
 *
 * They have no width of their own: operands lie within 65 bits, a distance lies
 * between 0 and 63, and a left shift is exact, so its user wraps it. */
#pragma once

#include "prover/term/term.h"

typedef enum {
  BITS_AND,
  BITS_OR,
  BITS_XOR,
  BITS_SHIFT_LEFT,
  BITS_SHIFT_RIGHT,
} BitOperation;

const Term *term_bits(TermTable *table, BitOperation operation, const Term *left,
                      const Term *right);

/* `~operand` */
const Term *term_complement(TermTable *table, const Term *operand);

/* Is this TERM_BITS a division by a constant? */
bool term_bits_is_linear(const Term *term);

Range bits_range(BitOperation operation, Range left, Range right);
