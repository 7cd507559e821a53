/* summarise.h: one quick run of a body, and the summary that it shows. */
#pragma once

#include "prover/engine/method.h"
#include "prover/infer/summary/summary.h"

/* It holds if the summaries that `group` has for the recursive calls hold. NULL if the body cannot
 * be summarised, or has a precondition. */
Behaviour *summarise_method(Verifier *verifier, const Method *method, SummaryGroup *group);

/* Adds the old locations in which `exit` may differ from the entry. */
void summarise_touches(Proof *proof, const CheckedCase *checked, State exit, TouchList *touches);
