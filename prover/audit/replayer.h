/* replayer.h: how a search has its scenarios played, which takes the front end. */
#pragma once

#include "prover/engine/result.h"

typedef struct AuditScenario AuditScenario;

/* What came of playing a scenario on the interpreter. */
typedef struct Replayed {
  bool has_ended;      /* it lacked nothing, and so ran to its end or to a violation */
  Violation violation; /* during a call of the method; else VIOLATION_NONE */
  const char *message; /* these two are of the violation */
  Span span;
  const Witness *witness; /* with the scenario as Java, even if there is no violation */
  TextList steps;         /* those of the witness */
} Replayed;

typedef struct Replayer {
  Replayed (*replay)(void *context, Arena *arena, const Method *method,
                     const AuditScenario *scenario, FindingKind kind);
  void *context;
} Replayer;
