/* closing.h: a `close()` that an exception can leave before it has closed a field that it
 * normally closes. */
#pragma once

#include "prover/engine/guarantee/checked_case.h"

/* If the method is a `close()`, makes a token on entry for each field of `this` that holds a
 * resource. Returns those fields, in the order of their tokens. */
FieldList closing_hold_fields(Proof *proof, CheckedCase *checked);

void closing_check(Proof *proof, FieldList held, StateList exits);
