/* undefined.h: the members of null.
 *
 * A contract cannot throw, so `a.length` has a value even if `a` is null. That value has no range
 * and no class. It is a function of the term that would otherwise stand there, so that what a
 * precondition says of it can still be passed on. */
#pragma once

#include "prover/engine/contract/evaluate.h"

/* `value`, which is a member of `object`, or an undefined value if `object` is null. */
const Term *undefined_if_null(Evaluator *evaluator, const Term *object, const Term *value);
