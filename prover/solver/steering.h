/* steering.h: a guess at the branches on which a fact holds.
 *
 * Z3 is slow to find the one way through a long row of branches that takes a counter
 * past its bound. Following the larger estimate at each branch finds it at once. */
#pragma once

#include "prover/solver/intervals/facts.h"

/* A fact that implies `wanted` wherever `facts` hold: the guessed conditions, and what
 * `wanted` comes to under them. NULL if there was nothing to guess. */
const Term *steer_towards(TermTable *table, Facts *facts, const Term *wanted);
