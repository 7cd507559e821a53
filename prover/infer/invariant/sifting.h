/* sifting.h: takes from a set of candidates those that the code of their class may break, until the
 * rest are inductive. */
#pragma once

#include "prover/analysis/serial_form.h"
#include "prover/engine/contract/invariant_monitor.h"

/* Narrows `candidates->assumed` to the largest set that passes `scrutiny`, as far as the budget
 * shows, and adds the exemptions that it takes. */
void sifting_run(Verifier *verifier, ClassInvariants *candidates, const Writers *writers,
                 Scrutiny scrutiny);
