/* call_digests.h: digests of what the analyses say of calls: targets, callbacks and effects. */
#pragma once

#include "front/cache/digest.h"
#include "prover/analysis/effects.h"

/* Remembers the digests of what many calls share. The analyses must outlive it. */
typedef struct CallDigests CallDigests;

CallDigests *call_digests_new(void);
void call_digests_free(CallDigests *digests);

void call_digests_add_effects(CallDigests *digests, Analysis *analysis, Hasher *hasher,
                              const Effects *effects);

void call_digests_add_methods(CallDigests *digests, Analysis *analysis, Hasher *hasher,
                              NumberSet methods);

/* With their effects. */
void call_digests_add_targets(CallDigests *digests, Analysis *analysis, Hasher *hasher,
                              const Targets *targets);
void call_digests_add_overrides(CallDigests *digests, Analysis *analysis, Hasher *hasher,
                                const Class *class);

/* Of each call in the body of `method`. */
void call_digests_add_calls(CallDigests *digests, Analysis *analysis, Hasher *hasher,
                            const Method *method);
