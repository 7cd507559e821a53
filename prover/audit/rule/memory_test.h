/* memory_test.h: what `\valid` and its kin mean.
 *
 * Each term is implied by the test, for some choice of its unknown functions, and implies it
 * whatever they are. So it can be assumed as well as demanded. */
#pragma once

#include "prover/audit/run.h"

/* The supervisor's rule. It adds the test to the run's `tests`. */
const Term *memory_test_evaluate(Evaluator *evaluator, const Formula *test);

/* The value of `formula`, in which the static fields that hold offsets are known. */
const Term *memory_test_formula(Run *run, State *state, Scope scope, const Formula *formula);

/* The term for any test but MEMORY_TYPED. With `notes`, its block is known from now on. */
const Term *memory_test_term(Run *run, const Memory *memory, Probed probed, bool notes);

/* Is `object` an array whose elements are of that kind? */
const Term *memory_test_is_array(Run *run, const Term *object, TypeKind element);

/* For `\valid` or `\typed`: is the base an array of a fitting kind, which the access leaves? */
const Term *memory_test_leaves_array(Run *run, Probed probed);

/* Can an invariant that the user wrote be tried? Not if it rests on ghost code, on the contract of
 * a call or on ownership, none of which an audit follows. */
bool memory_test_can_read(const Formula *formula);
