/* produce.h: adding an assertion to a state. */
#pragma once

#include "prover/engine/contract/alternative.h"

typedef struct Assertion {
  ClauseList clauses;
  Scope scope;
} Assertion;

/* One case of a state, in which one alternative of an assertion holds. */
typedef struct Match {
  State state;
  const Binding *bindings;
  ReadList reads;
  ChunkList taken; /* after `consume`: what the assertion owns; `state` has the rest */
  uint32_t choice; /* after `consume`: which of the assertions holds */
} Match;

typedef LIST(Match) MatchList;

/* Under a closed contract, the state gains the chunks. `is_new` says that the method under
 * proof allocated them all. */
MatchList produce(Proof *proof, State state, Assertion assertion, ValueSource source, bool is_new);

/* What the assertion says of memory, with no ownership. That is all it says unless it
 * has a predicate. Facts about pure calls are added to `state`. `bindings` may be NULL. */
const Term *produce_as_fact(Proof *proof, State *state, Assertion assertion,
                            const Binding **bindings);

bool assertion_owns_heap(Proof *proof, ClauseList clauses);

/* Reports a predicate that stands where there are no chunks. */
void assertion_refuse_instance(Proof *proof, State state, const Chunk *instance);

/* Checks that a closed method owns what a contract of its own reads: now, or for `\old` in
 * `entry`. */
void assertion_check_reads(Proof *proof, State state, const State *entry, ReadList reads);
