/* float_range.h: floats as integers, and intervals of them.
 *
 * The *rank* of a float is its place in the order of `Double.compare`: 0.0 has rank 0,
 * -0.0 rank -1, and the one NaN comes after positive infinity. A Range of ranks is
 * then a set of floats, and comparisons of floats are linear arithmetic. */
#pragma once

#include "prover/term/term.h"

Integer float_rank(Sort sort, double value);
double float_of_rank(Sort sort, Integer rank);
Range float_range_all(Sort sort);

/* The range of the TERM_FLOAT `term` when its operands lie in `operands`. MPFR computes
 * the bounds: as Java rounds where Java fixes the result, and outward where it does not. */
Range float_range(const Term *term, const Range *operands);
