/* cache.h: the entries of earlier runs, for the subjects whose proofs would go the same way.
 *
 * Each class has a file, whose name covers the tool and the options. It holds a parcel (parcel.h)
 * for each subject. Only the parent process writes. docs/cache.md says what that means in use. */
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
  double most_seconds; /* an entry that took longer is not one that this run would have got */
} CacheRequest;

Cache *cache_open(CacheRequest request);

/* Writes what is still unwritten. */
void cache_close(Cache *cache);

/* In the parent. The subject's entry, with its places as they are now, if nothing in the whole
 * program has changed but where it is. Otherwise NULL. */
json_t *cache_find(Cache *cache, const Subject *subject);

/* In a worker. Does the subject's entry still hold? `verifier` is the one that would prove it. This
 * may have to infer summaries and invariants again. */
bool cache_confirm(Cache *cache, Verifier *verifier, const Subject *subject);

/* In the parent. The entry that a worker has confirmed. */
json_t *cache_renew(Cache *cache, const Subject *subject);

/* In a worker, while the subject's record is open, and before it searches for a witness. */
void cache_note_search(Cache *cache);

/* In a worker, once the ledger has a record named `subject`. Makes a parcel of `entry`, which took
 * `seconds`, unless that cannot be kept. */
void cache_pack(Cache *cache, Verifier *verifier, const Subject *subject, json_t *entry,
                double seconds);

/* In a worker. Appends to `bytes` the parcels made since the last time; NULL discards them. */
void cache_send(Cache *cache, GString *bytes);

/* In the parent. Keeps what a worker has sent. */
void cache_keep(Cache *cache, const void *bytes, size_t size);
