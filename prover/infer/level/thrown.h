/* thrown.h: the exceptions that leave a method, by class, each with a condition that a person
 * can read where there is one. */
#pragma once

#include "prover/engine/guarantee/checked_case.h"
#include "prover/engine/state/epoch.h"

/* Adds the exceptions of the feasible `exit`. `entry` is from just after the method was entered. */
void escapes_add(Proof *proof, Inference *inference, const CheckedCase *checked, Epoch entry,
                 State exit);

/* Are the exceptions of `exit` listed already, with no condition? */
bool escapes_cover(Proof *proof, const Inference *inference, State exit);
