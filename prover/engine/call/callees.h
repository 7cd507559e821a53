/* callees.h: the code of a call that is not followed, gathered into one behaviour. */
#pragma once

#include "prover/engine/call/behaviour.h"
#include "prover/engine/call/call.h"

typedef struct Callees {
  Behaviour behaviour;
  SkippedCode code;
  const Term *result; /* NULL unless it is known */
} Callees;

#define CALLEES_NONE ((Callees){.behaviour = BEHAVIOUR_LEAST})

/* The call runs one of `methods`, which have code. `all` covers the effects of each. */
void callees_add_bodies(Proof *proof, Callees *callees, const Call *call, MethodList methods,
                        const Effects *all);

/* It runs code that is not read: `call->method` as far as its contract says what that writes. */
void callees_add_opaque(Proof *proof, Callees *callees, const Call *call);

/* It runs code with neither a contract nor a body. */
void callees_add_unknown(Proof *proof, Callees *callees, const Call *call);

/* Such code may run these any number of times, and catch what they throw. What they throw matters
 * only outside `allowed`. */
void callees_add_callbacks(Proof *proof, Callees *callees, CallbackUse use, FlowSet allowed);

/* The callbacks that `call->method` may run here, as unknown code or by its contract. */
CallbackUseList callees_callbacks_of(Proof *proof, const Call *call, bool is_unknown);
