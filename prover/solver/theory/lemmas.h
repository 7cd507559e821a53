/* lemmas.h: linear facts about the operators that Z3 is given as uninterpreted functions.
 *
 * Each holds for all values of the operands, so stating one is always sound. */
#pragma once

#include "prover/term/term.h"

/* What is worth knowing of the outermost operator of `term`; often just `true`. */
const Term *lemma_about(TermTable *table, const Term *term);

/* Quantified facts about the sequences in `facts`: where the items of a concatenation's
 * pieces lie in it, and that sequences with the same items are equal. */
const Term *lemma_sequence_items(TermTable *table, TermList facts);
