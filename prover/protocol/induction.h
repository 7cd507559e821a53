/* induction.h: checks that hold for all sizes of the sorts. Only these can prove a protocol. */
#pragma once

#include "prover/protocol/finite/instance.h"

/* One formula of an invariant. */
typedef struct Conjunct {
  const Term *formula;
  TermList support; /* other conjuncts that probably suffice to keep it; they are tried first */
} Conjunct;

typedef LIST(Conjunct) ConjunctList;

typedef struct Induction {
  QueryAnswer answer;  /* to the question whether there is a counterexample */
  Sizes sizes;         /* with QUERY_SATISFIABLE: these probably suffice for one */
  const Term *failing; /* the conjunct that is not proved, if any */
  NameList queries;    /* with QUERY_UNSATISFIABLE: the proof, as SMT-LIB scripts */
} Induction;

/* Does `invariant` hold in each first state, and does each action keep it? The sizes of a
 * counterexample are no less than `least`. `effort` multiplies the limit on each query. */
Induction induction_check(Attempt *attempt, ConjunctList invariant, Sizes least, unsigned effort);

/* Do the axioms and `formulas` have a model? */
QueryAnswer induction_is_possible(Attempt *attempt, TermList formulas);
