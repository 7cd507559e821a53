/* term_sequence.h: finite sequences, the values of `\seq`. `term_equal` compares contents. */
#pragma once

#include "prover/term/term.h"

typedef enum {
  SEQUENCE_EMPTY,
  SEQUENCE_SINGLETON,
  SEQUENCE_CONCAT, /* two or more operands, none of them empty or a concatenation */
  SEQUENCE_LENGTH,
  SEQUENCE_ITEM,
} SequenceOperation;

const Term *term_sequence_empty(TermTable *table);

/* `item` is an integer, a reference or a boolean. */
const Term *term_sequence_singleton(TermTable *table, const Term *item);
const Term *term_sequence_concat(TermTable *table, const Term *left, const Term *right);
const Term *term_sequence_length(TermTable *table, const Term *sequence);

/* Arbitrary if `index` is out of range. `sort` is that of an item. */
const Term *term_sequence_item(TermTable *table, const Term *sequence, const Term *index,
                               Sort sort);

/* Takes what plainly corresponds off both ends of two sequences. They were equal exactly
 * if the result holds and what is left of them is equal. */
const Term *term_sequence_cancel(TermTable *table, const Term **left, const Term **right);
