/* activation.h: the constraints of one method's body.
 *
 * A method with a source has one activation for all its callers. A body of the library has a copy
 * for each call, so that `Objects.requireNonNull` does not mix the objects of its callers. */
#pragma once

#include "prover/analysis/flow/graph.h"

struct Activation {
  const Method *method;
  uint32_t depth;   /* how many copies lie between it and a shared activation, itself included */
  Node **variables; /* by slot; NULL until needed */
  Node *result;
  Node *jumped; /* the values of `yield`, and of the multi-return methods that it calls */
};

/* Is it known by its body, and not by a contract or as unknown code? */
bool activation_is_followed(TypeFlow *flow, const Method *method);

Activation *activation_shared(TypeFlow *flow, const Method *method);

/* The activation that serves the call site or object with the number `context`, at `depth`. */
Activation *activation_for(TypeFlow *flow, const Method *method, uint32_t context, uint32_t depth);

Node *activation_variable(TypeFlow *flow, Activation *activation, const Variable *variable);
Node *activation_parameter(TypeFlow *flow, Activation *activation, uint32_t index);

/* Translates the new activations and propagates, until nothing changes. */
void activation_solve(TypeFlow *flow);
