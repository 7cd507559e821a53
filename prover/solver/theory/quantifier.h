/* quantifier.h: when to instantiate a quantified fact.
 *
 * Z3 instantiates it for each ground term that matches one of its triggers. The
 * triggers chosen here are the smallest applications, such as heap reads, that take the
 * bound variables as they are. Where there is none, as in `a[k + n]`, a change of
 * variable makes one. */
#pragma once

#include "prover/term/term.h"

/* Applications that together mention every bound variable. */
typedef TermList Trigger;

/* A trigger can hold no conditional, so a variable stands in for each compound argument. */
typedef struct StandIn {
  const Term *variable;
  const Term *argument;
} StandIn;

typedef struct Quantifier {
  TermList variables;
  const Term *body;
  LIST(Trigger) triggers; /* perhaps none */
  LIST(StandIn) stand_ins;
} Quantifier;

typedef LIST(Quantifier) QuantifierList;

/* One or more quantifiers, each of them equivalent to the TERM_FORALL `term`. */
QuantifierList quantifier_forms(TermTable *table, const Term *term);

/* `goal`, with new variables for those that it universally quantifies. It is valid exactly
 * if `goal` is, and what it says of them is ground, so every stage can use it. */
const Term *quantifier_skolemize(TermTable *table, const Term *goal);
