/* consume.h: checking an assertion against a state, and taking what it owns. */
#pragma once

#include "prover/engine/contract/produce.h"

typedef LIST(Assertion) AssertionList;

/* Where an assertion is needed. */
typedef struct Demand {
  const Site *site;     /* NULL for where the state's abrupt flow began */
  const char *occasion; /* ends the message: " on entry to the loop" */
  const char *label;
  const State *entry; /* set if the assertion is the proof's own, so that its reads are checked */
} Demand;

/* Cases that cover `state`, in each of which one of `choices` holds. What does not follow
 * is reported; the cases then cover less. */
MatchList consume_one_of(Proof *proof, State state, AssertionList choices, Demand demand);

MatchList consume(Proof *proof, State state, Assertion assertion, Demand demand);

/* Is it proved that `state` has what `assertion` owns, and meets it? Reports nothing. */
bool consume_would_succeed(Proof *proof, State state, Assertion assertion);

/* The state of `match`, with what was taken put back. */
State match_restored(Proof *proof, Match match);
