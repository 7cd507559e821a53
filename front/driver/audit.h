/* audit.h: `surety audit`, and its part in `verify` and `check`. */
#pragma once

#include "front/audit/replay.h"
#include "front/driver/batch.h"
#include "prover/audit/audit.h"

/* Hands on an entry for each selected method that can reach an unsafe operation. */
void audit_run(Invocation *invocation, const Translation *translation, EntryReceiver *receive,
               void *context);

/* The audit of the methods that are marked `unsafe`, and of the APIs that call such methods. */
typedef struct MarkedAudit MarkedAudit;

/* NULL if the program has no such mark. */
MarkedAudit *marked_audit_new(const Options *options, const Translation *translation);
void marked_audit_free(MarkedAudit *marked);

bool marked_audit_covers(const MarkedAudit *marked, const Method *method);

/* Adds to `result` what the audit of `method` finds. */
void marked_audit_add(MarkedAudit *marked, Arena *arena, const Method *method, Result *result);
