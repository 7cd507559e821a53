/* term_table.h: storage for terms, below the constructors that simplify. Only the
 * logic itself uses it. */
#pragma once

#include "prover/term/term.h"

#include <glib.h>

/* A list of up to this many is kept on the stack. */
enum { TERM_FEW_OPERANDS = 40 };

typedef struct TermSlot {
  const Term *term; /* NULL if the slot is free */
  uint32_t hash;
} TermSlot;

struct TermTable {
  Arena *arena;
  TermSlot *slots;    /* all terms by their structure, with linear probing */
  uint32_t slot_mask; /* their number, a power of two, less one */
  uint32_t term_count;
  uint32_t symbol_count;
  const Term *booleans[2];
  const Term *null;
  const Symbol *quotient_by_zero;
  const Symbol *remainder_by_zero;
  GHashTable *sums; /* the body of a Summand, to its symbol */
  TermList summand_variables[SORT_SEQUENCE + 1];
  GArray *search_marks; /* by id: the last search by `term_mentions` that saw the term */
  uint32_t search_count;
};

/* The one term of this structure, or a constant if its range has a single value. */
const Term *term_make(TermTable *table, TermKind kind, Sort sort, int operation, TermList operands);

/* The constant whose range is `value`. `sort` is not SORT_SEQUENCE. */
const Term *term_constant(TermTable *table, Sort sort, Integer value);

static inline bool term_is_constant(const Term *term) {
  return term->kind == TERM_CONSTANT;
}

static inline const Term *term_operand(const Term *term, uint32_t index) {
  g_assert(index < term->operands.count);
  return term->operands.items[index];
}

bool term_sort_is_float(Sort sort);

/* Does it apply a symbol, or take an item of a sequence? */
bool term_is_application(const Term *term);

/* What the outermost operator of `term` needs, whatever its operands do. */
TheorySet term_own_theories(const Term *term);

/* Orders terms by creation. */
void term_list_sort(TermList terms);

/* The values that a TERM_WRAP can have. */
Range term_wrap_target(const Term *wrap);
unsigned term_wrap_width(const Term *wrap);

/* The range of `term` when its operands lie in `operands`. Each operator that can be
 * computed gives a single value from single values. */
Range term_range_given(const Term *term, const Range *operands);
