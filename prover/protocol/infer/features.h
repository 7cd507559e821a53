/* features.h: the formulas from which inferred clauses are made.
 *
 * An atom applies a relation or equality to variables, individuals and functions of variables. An
 * existential feature says that something exists, and occurs in a clause only unnegated. It comes
 * from the protocol's own formulas, or from one of a few shapes over its relations. */
#pragma once

#include "prover/protocol/attempt.h"

enum { FEATURE_MOST_PARAMETERS = 6, FEATURE_LEAST_WEIGHT = 2 };

typedef struct Feature {
  const Term *formula;
  TermList parameters; /* its free variables */
  uint32_t index;      /* in the list */
  uint32_t weight; /* at least FEATURE_LEAST_WEIGHT; a lighter clause is more likely to be of use */
  bool is_existential;
  bool is_stratified; /* with the protocol, its quantifiers form no circle of sorts */
} Feature;

typedef LIST(const Feature *) FeatureList;

/* Over the functions on which the properties can depend. The atoms come first. */
FeatureList features_of(Attempt *attempt);
