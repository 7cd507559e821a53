/* term_sorts.h: uninterpreted sorts.
 *
 * They are numbered from 0 by whoever uses them, and follow the built-in sorts. Each is a set that
 * is not empty, and has no operation but equality. Only first_order.h decides terms that use them.
 */
#pragma once

#include "prover/term/term.h"

static inline Sort sort_uninterpreted(uint32_t number) {
  return (Sort)(SORT_SEQUENCE + 1 + number);
}

static inline bool sort_is_uninterpreted(Sort sort) {
  return sort > SORT_SEQUENCE;
}

/* The number of an uninterpreted sort. */
static inline uint32_t sort_number(Sort sort) {
  return sort - (SORT_SEQUENCE + 1);
}

/* The parts of a TERM_FORALL. */
static inline TermList term_bound_variables(const Term *forall) {
  return (TermList){.items = forall->operands.items, .count = forall->operands.count - 1};
}

static inline const Term *term_body(const Term *forall) {
  return LIST_LAST(forall->operands);
}
