/* facts_store.h: the state that facts.c, which assumes, shares with estimate.c, which asks. */
#pragma once

#include "prover/solver/intervals/facts.h"
#include "prover/term/linear.h"

#include <glib.h>

/* A term lies in `range`, and equals `base` plus some member of `offset`. The second
 * form relates a counter to its first value, however many branches may have bumped it. */
typedef struct Estimate {
  Range range;
  Range offset;
  const Term *base;
} Estimate;

/* What has been assumed of one term. */
typedef struct Knowledge {
  Range range;
  const Term *term;  /* NULL while nothing has */
  const Term *alias; /* an older term that is equal, or NULL */
} Knowledge;

typedef struct Recollection {
  Estimate estimate;
  uint64_t epoch;
} Recollection;

struct Facts {
  TermTable *table;
  GArray *knowledge;      /* of Knowledge, by term id */
  GArray *recollections;  /* of Recollection, by term id */
  GArray *trail;          /* of Knowledge: the entries that were overwritten */
  GArray *scopes;         /* of guint: the length of the trail at each push */
  guint consistent_depth; /* the scopes from this depth on are contradictory */
  uint64_t epoch;         /* changes with the assumptions */
  uint64_t steps;
};

Knowledge facts_knowledge(const Facts *facts, const Term *term);
void facts_contradict(Facts *facts);
