/* inference.h: the search for lemmas that make a protocol's properties inductive.
 *
 * Induction is first checked in small instances. The state before a counterexample is excluded by a
 * shortest clause that all sampled states satisfy. If there is none, that state is presumed to be
 * reachable: it and its successors become samples, and the lemmas that they falsify are dropped. If
 * that falsifies a property, the language of clauses is too weak, and the next one is tried. Once
 * the lemmas are inductive in the small instances they are checked for all sizes, and if that fails
 * the instances grow. */
#pragma once

#include "prover/protocol/finite/bounded.h"

typedef enum {
  INFERENCE_PROVED,
  INFERENCE_VIOLATED,
  INFERENCE_NOT_INDUCTIVE, /* and no lemma was found, or looked for, to mend that */
  INFERENCE_UNDECIDED,     /* inductive in the instances tried, but not shown for all sizes */
  INFERENCE_SPENT,
} InferenceOutcome;

typedef struct Inferred {
  InferenceOutcome outcome;
  /* If proved, those that are needed. Else those that no sample has falsified. */
  TermList lemmas;
  TermList invariant;  /* if proved: the parts of the properties, and the lemmas */
  NameList queries;    /* if proved: the certificate */
  Run *violation;      /* if violated */
  Run *counterexample; /* a smallest one to the induction of the properties alone, or NULL */
  Sizes sizes;         /* of the largest instance in which induction was checked */
} Inferred;

/* Without `adds_lemmas`, only checks whether the properties are inductive as they stand. */
Inferred inference_run(Attempt *attempt, bool adds_lemmas);
