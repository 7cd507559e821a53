/* dispatch.h: the methods that a virtual call may run. */
#pragma once

#include "core/calculus/flow.h"
#include "prover/engine/verifier.h"

/* Objects whose class is in `classes` run `method`, unless an unseen class overrides it. */
typedef struct Target {
  const Method *method;
  FlowSet classes;
} Target;

typedef LIST(Target) TargetList;

/* What `method` selects in the classes of the program at or below `receiver`, less
 * `method` itself and whatever is abstract. */
TargetList dispatch_overrides(Verifier *verifier, const Method *method, const Class *receiver);

/* Could a class that we have not seen override `method`? */
bool dispatch_is_open(const Method *method);
