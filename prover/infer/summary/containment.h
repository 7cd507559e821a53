/* containment.h: showing that code which is not followed leaks nothing, one body at a time.
 *
 * A leak begins in a body that acquires a resource. Each such body is run once, taking its callees
 * to leak nothing. If it is a *keeper* (behaviour.h), its callers are run too, and follow it. By
 * induction on the depth of calls, a call leaks nothing if none of those runs does. So a large
 * group of methods that call each other costs only the few of them that handle resources. */
#pragma once

#include "prover/engine/state/proof.h"

/* What becomes of the resources that some bodies acquire. */
typedef struct Containment {
  MethodList leaking; /* those bodies that may leak, and callers that may lose what they are left */
  KeeperList keepers;
} Containment;

const Containment *containment_of_acquirer(Verifier *verifier, const Method *acquirer);

Handover containment_handover(Proof *proof, const SkippedCode *code);

/* Of `noleak`, for a class initialiser apart from those that it sets off. */
Verdict containment_of_initialiser(Verifier *verifier, const Method *initializer);

/* Is a call of `method` shown to leak nothing, and to leave its caller nothing to do? */
bool containment_is_whole(Verifier *verifier, const Method *method);
