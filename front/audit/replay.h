/* replay.h: plays a scenario of an audit on the interpreter, and makes a witness of it.
 *
 * The witness loads the code under test with a checking class in the place of `Unsafe`, so on a JVM
 * it stops before the bad access. */
#pragma once

#include "front/lower/lower.h"
#include "prover/audit/replayer.h"

typedef struct AuditReplays {
  const Program *program;
  LowerRequest paths; /* of it, only the search paths and the encoding count */
} AuditReplays;

/* `replays` must outlive it. */
Replayer audit_replayer(AuditReplays *replays);
