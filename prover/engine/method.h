/* method.h: running a method's body from its precondition, for `verify` and `infer` alike. */
#pragma once

#include "prover/engine/guarantee/checked_case.h"

/* For the runs that are made of every method of a program. */
#define EXPLORATION_BUDGET                                                                         \
  ((Budget){                                                                                       \
      .call_depth = 4, .steps = 2000, .work = 300000, .total_work = 2000000, .is_frugal = true})

typedef LIST(CheckedCase *) CheckedCaseList;

/* False, with a finding unless it has no code at all, if the method cannot be run. */
bool method_is_modelled(Verifier *verifier, Arena *arena, Result *result, const Method *method);

Proof *method_proof(Verifier *verifier, Arena *arena, Result *result, const Method *method,
                    Policy policy);

/* One case for each way that the precondition of `promise` can hold. Once for each proof. */
CheckedCaseList method_enter(Proof *proof, const Promise *promise);

/* The ways out of the body. The obligations on the way are checked. */
StateList method_execute(Proof *proof, const CheckedCase *checked);
