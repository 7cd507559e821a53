/* float_refinement.h: lemmas about float operations, learned from wrong models.
 *
 * Where a model gives an operation a result that it cannot have, a box is grown around
 * the model's operands for as long as interval arithmetic still rules that result out.
 * The lemma says that operands in the box give a result in the box's interval. This is
 * the only way that `Math.sin` and its kin are reasoned about across branches. */
#pragma once

#include "prover/solver/z3/model.h"

typedef struct FloatSurvey {
  TermList operations; /* those that round, outside quantifiers */
  TermList landmarks;  /* constants: the likeliest edges of a useful box */
} FloatSurvey;

FloatSurvey float_survey(TermTable *table, TermList facts);

/* True in every real model but false in this one; or just `true` if it has no such fault. */
const Term *float_refinement(TermTable *table, FloatSurvey survey, Model *model);
