/* float_lemmas.h: how the results of float operations are ordered, which intervals cannot say.
 *
 * Rounding never reverses an order. So `x * y <= x` if `0 <= x` and `y <= 1`, as for reals,
 * and larger operands give a sum that is no smaller. */
#pragma once

#include "prover/term/term.h"

/* A valid fact about `operations`, float operations that round, alone and in pairs. */
const Term *float_order_lemmas(TermTable *table, TermList operations);
