/* sum_lemmas.h: valid facts about sums, which Z3 knows only as uninterpreted functions.
 *
 * Where a fact holds unless some summand is an exception, a new variable names that one. */
#pragma once

#include "prover/solver/intervals/facts.h"
#include "prover/term/term.h"

/* An empty sum is 0, any other lies between its bounds' multiples, and a negative sum has a
 * negative summand. */
const Term *sum_lemma_bounds(TermTable *table, const Term *sum);

/* A sum that is not empty is its first or its last summand, and the sum of the rest. */
const Term *sum_lemma_unfolding(TermTable *table, const Term *sum);

/* Sums of one summand that start alike differ by a third. Sums over one interval differ by
 * what their summands do at the indices that they single out, such as those of writes. */
const Term *sum_lemma_difference(TermTable *table, const Term *left, const Term *right);

/* Writes out each sum in `facts` for each number of summands that `known` allows, if those are
 * few; otherwise for the first few. */
const Term *sum_lemma_short(TermTable *table, Facts *known, TermList facts);
