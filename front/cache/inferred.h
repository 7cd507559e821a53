/* inferred.h: the values of inference, by their digests.
 *
 * What uses a summary or an invariant depends on its value, and not on the bodies behind it. */
#pragma once

#include "front/cache/encoding.h"
#include "prover/engine/verifier.h"

typedef struct InferredValue {
  Digest digest;           /* declarations count in it only by their names */
  DependencyList mentions; /* so whoever uses the value depends on these too */
} InferredValue;

bool inferred_is_kind(DependencyKind kind);

/* The class whose file in the cache keeps it. */
const Class *inferred_owner(Dependency dependency);

/* Works it out, unless `verifier` has done so. */
InferredValue inferred_value(Encodings *encodings, Verifier *verifier, Dependency dependency);
