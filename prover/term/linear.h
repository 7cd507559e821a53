/* linear.h: the normal form of integer terms, a sum of multiples of atoms and a constant.
 *
 * A Linear is a small value for the stack. An operation that would overflow a number
 * or the list of monomials returns false, and its caller keeps the term as written. */
#pragma once

#include "prover/term/term.h"

/* A longer sum counts as an atom, which keeps the cost of a growing sum linear. */
enum { LINEAR_MAX_SUMMANDS = 24, LINEAR_CAPACITY = 2 * LINEAR_MAX_SUMMANDS };

typedef struct Monomial {
  Integer coefficient; /* never zero */
  const Term *atom;
} Monomial;

typedef struct Linear {
  Integer constant;
  uint32_t count;
  Monomial items[LINEAR_CAPACITY]; /* ordered by the ids of their atoms */
} Linear;

typedef struct Sides {
  const Term *left;
  const Term *right;
} Sides;

void linear_clear(Linear *linear);

/* `linear += factor * term` */
[[nodiscard]] bool linear_add(Linear *linear, Integer factor, const Term *term);
[[nodiscard]] bool linear_of(Linear *linear, const Term *term);
[[nodiscard]] bool linear_difference(Linear *linear, const Term *left, const Term *right);

/* Zero if `atom` does not occur. */
Integer linear_coefficient(const Linear *linear, const Term *atom);

/* Drops the constant and divides by the returned factor, so that the coefficients have
 * none in common and the first is positive. There must be a monomial. */
Integer linear_extract_factor(Linear *linear);

const Term *linear_term(TermTable *table, const Linear *linear);

/* The sides of a comparison of the monomials with `bound`, with no negative coefficient. */
Sides linear_sides(TermTable *table, const Linear *linear, Integer bound);
