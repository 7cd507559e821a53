/* census.h: names the facts of one program, and gives each its digest. All is worked out on first
 * need. */
#pragma once

#include "front/cache/atlas.h"
#include "prover/engine/ledger.h"
#include "prover/engine/verify.h"

typedef struct Census Census;

/* Of the options, only the lists of methods count. Each fingerprint that is made joins `atlas`. */
Census *census_new(const Program *program, VerifyOptions options, Atlas *atlas);
void census_free(Census *census);

/* Until this, FACT_INPUTS has no digest. */
void census_set_inputs(Census *census, Digest inputs);

/* Of the declarations, and of the headings that they lead to. */
Digest census_digest_declarations(Census *census);

Fact census_method_fact(const Census *census, FactKind kind, const Method *method);

/* All that the ledger's record of that name depends on, through other records too. */
FactList census_record_facts(const Census *census, Arena *arena, const Ledger *ledger,
                             const void *name);

/* Adds the digest of `fact` to `sum`, asking `verifier` if it is about an analysis. False if the
 * program has no such fact. */
bool census_add_digest(Census *census, Verifier *verifier, Fact fact, Digest *sum);

/* The fingerprint that the atlas knows under the name `fact`; NULL if there is none. */
const Fingerprint *census_fingerprint(Census *census, Fact fact);
