/* steps.h: a scenario of an audit, as Java. */
#pragma once

#include "front/java/symbols/class_table.h"
#include "prover/audit/search/scenario.h"
#include "prover/engine/result.h"

typedef struct Steps {
  TextList statements; /* the client's, in order */
  const char *script;  /* what its own classes do when they are called; or NULL */
  const char *members; /* of a class: the variables, those classes, and `steps()` */
} Steps;

/* The members call `WitnessUnsafe.failAllocations(long)` and `WitnessUnsafe.initialise(Class)`.
 * `table` tells which abstract methods a class of the client's must have. */
Steps steps_write(Arena *arena, ClassTable *table, Name package, const AuditScenario *scenario);
