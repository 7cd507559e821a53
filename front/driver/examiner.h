/* examiner.h: the entry of one subject, from the cache or else from the prover. */
#pragma once

#include "front/driver/invocation.h"

typedef struct Examiner Examiner;

/* `distrusted` is as in VerifyOptions. Errors go to the invocation's diagnostics. */
Examiner *examiner_new(Invocation *invocation, const Translation *translation,
                       MethodList distrusted);
void examiner_free(Examiner *examiner);

/* The one for the subjects of which nothing more is required. */
const Verifier *examiner_verifier(Examiner *examiner);

/* In the parent. The entry from the cache, or NULL. */
json_t *examiner_recall(Examiner *examiner, const Subject *subject);

/* In a worker. Examines `subject`, and appends to `reply` what `examiner_receive` needs. */
void examiner_perform(Examiner *examiner, const Subject *subject, GString *reply);

/* Likewise, after `loss` has ended `check` on the subject. Looks only for paths. */
void examiner_salvage(Examiner *examiner, const Subject *subject, const JobReply *loss,
                      GString *reply);

/* In the parent. The entry that a worker's reply holds, or one that says why there is none. */
json_t *examiner_receive(Examiner *examiner, const Subject *subject, const JobReply *reply);

/* Why a worker gave no verdict. */
Finding examiner_finding_of_loss(Arena *arena, WorkerLimits limits, const JobReply *reply);

/* In the parent, before a worker gets `subject`. Analyses the whole program once for all workers.
 */
void examiner_prepare(Examiner *examiner, const Subject *subject);
