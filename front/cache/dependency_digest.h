/* dependency_digest.h: names the facts of one program, and gives each its digest. All is worked out
 * on first need. */
#pragma once

#include "front/cache/anchor.h"
#include "prover/analysis/ledger.h"
#include "prover/engine/verify.h"

typedef struct DependencyDigests DependencyDigests;

/* Of the options, only the lists of methods count. Each fingerprint that is made joins
 * `anchor_table`. */
DependencyDigests *digests_new(const Program *program, VerifyOptions options,
                               AnchorTable *anchor_table);
void digests_free(DependencyDigests *digests);

/* Until this, FACT_INPUTS has no digest. */
void digests_set_inputs(DependencyDigests *digests, Digest inputs);

/* Of the declarations, and of the headings that they lead to. */
Digest digests_digest_declarations(DependencyDigests *digests);

Fact digests_method_fact(const DependencyDigests *digests, FactKind kind, const Method *method);

/* All that the ledger's record of that name depends on, through other records too. */
FactList digests_record_facts(const DependencyDigests *digests, Arena *arena, const Ledger *ledger,
                              const void *name);

/* Adds the digest of `fact` to `sum`, asking `verifier` if it is about an analysis. False if the
 * program has no such fact. */
bool digests_add_digest(DependencyDigests *digests, Verifier *verifier, Fact fact, Digest *sum);

/* The fingerprint that the anchor table knows under the name `fact`; NULL if there is none. */
const Fingerprint *digests_fingerprint(DependencyDigests *digests, Fact fact);
