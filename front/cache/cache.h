/* cache.h: the entries of earlier runs, for the subjects whose proofs would go the same way.
 *
 * Each class has a file, whose name covers the tool, the options and the program's declarations.
 * It holds a *parcel* for each subject: the entry, the facts that it rests on with the sum of their
 * digests, and an anchor for each place that it shows. docs/cache.md says what that means in use.
 */
#pragma once

#include "front/cache/digest.h"
#include "front/report/entry.h"
#include "front/witness/witness.h"
#include "prover/engine/verify.h"

typedef struct Cache Cache;

typedef struct CacheRequest {
  const char *folder;
  const Program *program;
  Digest options;       /* of all that bear on an entry, but for what follows */
  VerifyOptions verify; /* for its lists of methods */
  WitnessOptions witness;
} CacheRequest;

/* Each function is quickest if it meets the subjects of a class in a row. */
Cache *cache_open(CacheRequest request);

/* Writes what is still unwritten. */
void cache_close(Cache *cache);

/* In the parent. The subject's entry, with its places as they are now; or NULL. `verifier` is the
 * one that would prove it. */
json_t *cache_find(Cache *cache, Verifier *verifier, const Subject *subject);

/* In a worker, while the subject's record is open, and before it searches for a witness. */
void cache_note_search(Cache *cache);

/* In a worker, once the ledger has a record named `subject`. Appends to `bytes` a parcel for
 * `entry`, unless that cannot be kept. */
void cache_pack(Cache *cache, Verifier *verifier, const Subject *subject, json_t *entry,
                GString *bytes);

/* In the parent. Keeps a parcel that a worker has packed. */
void cache_keep(Cache *cache, const Subject *subject, const void *parcel, size_t size);
