/* term_arithmetic.h: more arithmetic, for the logic's own use. */
#pragma once

#include "prover/term/term.h"

/* TERM_DIVIDE and TERM_REMAINDER, which are total and so have tight ranges. */
const Term *term_total_divide(TermTable *table, const Term *left, const Term *right);
const Term *term_total_remainder(TermTable *table, const Term *left, const Term *right);

/* `low <= value && value < high` */
const Term *term_is_between(TermTable *table, const Term *low, const Term *value, const Term *high);

/* `value` lies in `range`. */
const Term *term_lies_in(TermTable *table, const Term *value, Range range);
