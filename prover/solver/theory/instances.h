/* instances.h: ground instances of quantified facts, for the stages that cannot make
 * their own: lemmas are stated only of ground terms, and bit-vectors see no quantifiers. */
#pragma once

#include "prover/solver/intervals/facts.h"

/* Each quantifier in `facts` implies its body at the arguments with which they apply the
 * functions of its triggers; where `known` has the quantifier, the body is stated outright.
 * Earlier facts are served first. */
const Term *instances_for(TermTable *table, Facts *known, TermList facts);
