/* alternation.h: the graph that tells whether queries are decidable.
 *
 * It has an edge from sort A to sort B for each function from A to B, and for each `exists B` that
 * depends on a `forall A`. Without a circle, a query has finitely many ground terms. */
#pragma once

#include "prover/protocol/protocol.h"

typedef struct Alternations {
  uint32_t targets[PROTOCOL_MOST_SORTS]; /* of the edges from each sort, as bits */
} Alternations;

/* Of the protocol's functions, axioms, guards and properties. */
Alternations alternations_of(const Protocol *protocol);

/* Do the axioms or the properties have an `exists` under a `forall`? */
bool alternations_are_stated(const Protocol *protocol);

/* Is there a path of one or more edges? */
bool alternations_lead(Alternations graph, Sort from, Sort to);

/* Does `formula`, as a hypothesis for all values of `parameters`, put no new edge on a circle? */
bool alternations_admit(Alternations graph, const Term *formula, TermList parameters);
