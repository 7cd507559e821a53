/* validator.h: works out what the facts of a parcel come to now, for one verifier.
 *
 * A value of inference is taken from its own parcel if that still holds. Otherwise it is worked out
 * again, and if it comes out the same, the edit goes no further. */
#pragma once

#include "front/cache/declarations.h"
#include "front/cache/parcel_files.h"
#include "prover/engine/verifier.h"

typedef struct Validator Validator;

/* Called for each new parcel of a value, with a floating reference. */
typedef void ParcelSink(void *context, ParcelKey key, GVariant *packed);

Validator *validator_new(Declarations *declarations, ParcelFiles *files, Verifier *verifier,
                         ParcelSink *sink, void *context);
void validator_free(Validator *validator);

/* Do the facts of `parcel` come to the same as when it was made? */
bool validator_holds(Validator *validator, Parcel parcel);

/* Sets the facts and the sums of `parcel`, for a result that has just been worked out. */
void validator_seal(Validator *validator, Arena *arena, DependencyList dependencies,
                    Parcel *parcel);
