/* ground.h: a small solver for linear integer arithmetic with uninterpreted functions.
 *
 * Most questions are about one path through a method, and most of those have a model. Z3 spends
 * its time on taking in such a question, not on searching. This solver reads the terms as they
 * are, and looks only at those that the path it has chosen depends on.
 *
 * Other operators are unknown functions with the lemmas of lemmas.h, and a quantified formula is
 * an unknown truth value. That only adds models, so GROUND_UNSATISFIABLE is a proof. */
#pragma once

#include "prover/term/path.h"

typedef struct Ground Ground;

typedef enum { GROUND_UNSATISFIABLE, GROUND_SATISFIABLE, GROUND_UNDECIDED } GroundOutcome;

typedef struct GroundQuestion {
  const Path *path;
  const Term *fact; /* is assumed after the path */
  TermList doubted; /* the model makes each of these true or false, and false by preference */
  uint64_t limit;   /* on the work for this question */
} GroundQuestion;

/* It lives in the table's arena; `ground_free` releases what does not. */
Ground *ground_new(TermTable *table);
void ground_free(Ground *ground);

/* Adds a fact that holds on every path. It is looked at once a term that it is about matters. */
void ground_add_axiom(Ground *ground, const Term *axiom);

/* Can the path and the fact hold together? What was learned, and the prefix of the path that the
 * last question shared, are kept. */
GroundOutcome ground_check(Ground *ground, GroundQuestion question);

/* After GROUND_SATISFIABLE: is this one of the doubted terms false in the model? */
bool ground_refutes(Ground *ground, const Term *doubted);

/* After GROUND_SATISFIABLE: the value of a symbol or an unknown operator on constants. It is 0 if
 * the model does not depend on it. */
Integer ground_value(const Ground *ground, const Term *application);

/* Steps taken so far, which are the same on every run. */
uint64_t ground_work(const Ground *ground);

/* Has a number been too large for it, so that a model may be none even in linear arithmetic? */
bool ground_has_skipped(const Ground *ground);
