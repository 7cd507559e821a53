/* term_sum.h: finite sums and products, the values of `\sum` and `\product`.
 *
 * A sum is an application `f(low, high, parameters...)` of a symbol that stands for its
 * summand, so it binds nothing, and sums that differ only in their bounds or in what
 * their summands mention are applications of one function. */
#pragma once

#include "prover/term/term.h"

struct Summand {
  TermList variables; /* the index, then the parameters */
  const Term *body;
  bool is_product; /* the summands are multiplied */
};

/* The sum of `body` over the integer `variables` that satisfy `condition`. NULL unless
 * the conjuncts of `condition` bound each variable from both sides. */
const Term *term_sum(TermTable *table, TermList variables, const Term *condition, const Term *body);

const Term *term_product(TermTable *table, TermList variables, const Term *condition,
                         const Term *body);

/* The least and the greatest value that the conjuncts of `condition` leave to the integer `index`.
 * False unless they bound it from both sides. */
bool term_bounds_of(TermTable *table, const Term *index, const Term *condition, const Term **least,
                    const Term **greatest);

/* The rest take an application of a symbol with a summand. It runs from its first operand
 * up to, but not including, its second. */
bool term_is_sum(const Term *term);
const Term *term_summand_at(TermTable *table, const Term *sum, const Term *index);
const Term *term_sum_between(TermTable *table, const Term *sum, const Term *low, const Term *high);
/* The value of `sum` over no index, and how it joins two parts. */
const Term *term_sum_unit(TermTable *table, const Term *sum);
const Term *term_sum_join(TermTable *table, const Term *sum, const Term *left, const Term *right);
