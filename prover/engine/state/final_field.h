/* final_field.h: what a proof knows of a final field from the code that sets it. */
#pragma once

#include "prover/engine/state/proof.h"

/* The value of a `static final` field, if its initialiser gives it a constant; else NULL. */
const Term *final_field_constant(Proof *proof, const Field *field);

/* What holds of the reference `value`, which `field` has in some object. True if it is not final.
 */
const Term *final_field_facts(Proof *proof, const Field *field, const Term *value);
