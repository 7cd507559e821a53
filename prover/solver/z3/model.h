/* model.h: the values of terms in a countermodel.
 *
 * A solver gives only the values of the symbols. All operators are computed here, with their
 * real meaning, so a model of an abstraction that is no real model is found out. */
#pragma once

#include "prover/solver/ground/ground.h"
#include "prover/solver/z3/encoding.h"

typedef struct Model Model;

typedef enum {
  FIT_BROKEN, /* some fact is false */
  FIT_OPEN,   /* none is, but some cannot be computed */
  FIT_EXACT,
} Fit;

/* Takes over `assignment`, a model over `encoding`. If it is NULL, symbols are near zero. */
Model *model_new(Session *session, Encoding *encoding, Z3_model assignment);

/* Takes over `ground`, whose last question was satisfiable. */
Model *model_of_ground(TermTable *table, Ground *ground);
void model_free(Model *model);

/* Overrides the value of `term`, whose operator is not computed. Do this for a term after
 * its subterms, and after `model_forget`. */
void model_choose(Model *model, const Term *term, Integer value);
void model_forget(Model *model);

/* A constant, or NULL for a sequence or what hangs on a quantifier. */
const Term *model_value(Model *model, const Term *term);

/* What the solver takes `term` to be, whatever its operators really give. */
bool model_assigned(Model *model, const Term *term, Integer *value);

Fit model_fit(Model *model, TermList facts);
