/* fact.h: a dependency (ledger.h) under a name that outlasts the run. */
#pragma once

#include "front/cache/stable_names.h"
#include "prover/analysis/ledger.h"

/* Stored as it is. The subjects are stable names. */
typedef struct Fact {
  uint64_t kind : 64 - STABLE_NAME_BITS;
  uint64_t subject : STABLE_NAME_BITS;
  uint64_t other;
} Fact;

typedef LIST(Fact) FactList;

/* Of any kind but DEPENDS_ON_RECORD. */
Fact fact_of(const StableNames *names, Dependency dependency);

/* False if the program lacks a subject of `fact`. */
bool fact_resolve(const StableNames *names, Fact fact, Dependency *dependency);
