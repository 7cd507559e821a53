/* quantifier.h: `\forall`, `\sum`, `\min` and the other forms that bind variables, and
 * `\nonnullelements`. */
#pragma once

#include "prover/engine/contract/evaluate.h"

const Term *quantifier_evaluate(Evaluator *evaluator, const Formula *formula);
const Term *quantifier_non_null_elements(Evaluator *evaluator, const Formula *formula);

/* Binds the variables of `formula` in `scope`, and adds them to `variables`. Returns what their
 * types say of them. */
const Term *quantifier_bind(Proof *proof, Scope *scope, const Formula *formula,
                            TermList *variables);

/* The facts from number `first` on hold for all values of `variables`. */
void quantifier_generalise_facts(Evaluator *evaluator, uint32_t first, TermList variables);

/* A value of `type` for facts to define. It is a function of the variables that `parts` mention,
 * other than their `own`. */
const Term *quantifier_choose(Proof *proof, const char *name, Type type, TermList own,
                              TermList parts, Integer clock);
