/* method.h: running a method's body from its precondition, for `verify` and `infer` alike. */
#pragma once

#include "prover/engine/guarantee/duty.h"

/* For the runs that are made of every method of a program. */
#define EXPLORATION_BUDGET                                                                         \
  ((Budget){                                                                                       \
      .call_depth = 4, .steps = 2000, .work = 300000, .total_work = 2000000, .is_frugal = true})

typedef LIST(Duty *) DutyList;

/* False, with a finding unless it has no code at all, if the method cannot be run. */
bool method_is_modelled(Verifier *verifier, Arena *arena, Result *result, const Method *method);

Proof *method_proof(Verifier *verifier, Arena *arena, Result *result, const Method *method,
                    Purpose purpose);

/* One duty for each way that the precondition of `promise` can hold. Once for each proof. */
DutyList method_enter(Proof *proof, const Promise *promise);

/* The ways out of the body. The obligations on the way are checked. */
StateList method_execute(Proof *proof, const Duty *duty);
