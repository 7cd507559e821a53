/* quantifier.h: `\forall`, `\exists`, `\sum` and `\nonnullelements`. */
#pragma once

#include "prover/engine/contract/evaluate.h"

const Term *quantifier_evaluate(Evaluator *evaluator, const Formula *formula);
const Term *quantifier_non_null_elements(Evaluator *evaluator, const Formula *formula);
