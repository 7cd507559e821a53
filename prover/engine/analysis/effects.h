/* effects.h: what a call may do, read off the code with no regard to paths.
 *
 * The bodies of all overrides count. Of a library method with a contract, and of any
 * method with no body, only the contract does. */
#pragma once

#include "prover/engine/verifier.h"

typedef struct Effects {
  MethodList reached; /* all that it calls, however indirectly */
  FieldList reads;
  FieldList writes;
  bool reads_anything;
  bool writes_anything;
  bool allocates;         /* anything but an exception that is not returned */
  bool touches_resources; /* it may acquire or release one */
  bool catches;
  bool loops;
  bool may_diverge; /* by a loop with no `decreases`, or in unknown code */
} Effects;

/* Of a virtual call of `method`, and so of a direct one too. */
const Effects *effects_of(Verifier *verifier, const Method *method);

/* May a call of `caller` lead to a call that runs `callee`? */
bool effects_reach(Verifier *verifier, const Method *caller, const Method *callee);

/* Does every call end, given that each `decreases` clause on the way is proved? */
bool effects_terminate(Verifier *verifier, const Method *method);

/* Must an object of this type be closed? */
bool effects_is_resource(const Verifier *verifier, Type type);

/* Is `method` the `close()` of an AutoCloseable, or may it stand for one? */
bool effects_is_close(const Method *method);
