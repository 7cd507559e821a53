/* resource_release.h: what a call of `close()` releases by itself.
 *
 * A `close()` with no source releases its object, and calls `close()` on what that wraps. A given
 * one releases only its object, and not even that if it hides a handle (analysis/resources.h): the
 * rest is up to its code. */
#pragma once

#include "prover/engine/guarantee/resource.h"

/* A call of `close()` on `object`, which is declared as `class`, where `guard` holds. */
typedef struct Closing {
  const Term *object;
  const Class *class;
  const Term *guard;
  const Method *method; /* what the call runs; NULL if the object's class selects that */
} Closing;

typedef LIST(Closing) ClosingList;

/* The cases of `closing` in which it runs a given method. */
ClosingList resource_given_cases(Proof *proof, Closing closing);

/* The tokens that `closing` takes away, whether it returns or throws. Adds to `given` the calls of
 * given methods that wrappers make on the way, whose code it does not run. */
State resource_release_by(Proof *proof, State state, Closing closing, ClosingList *given);

/* Likewise, those that it takes away only by returning: see `Field.is_wrapped_on_return`. */
State resource_release_on_return(Proof *proof, State state, Closing closing, ClosingList *given);
