/* formulas.h: the constraints of contracts. The prover runs the pure methods that a formula calls,
 * so the formula's objects reach their parameters. */
#pragma once

#include "prover/analysis/flow/activation.h"

/* The objects that `formula` may denote within `activation`, or NULL. */
Node *formulas_value(TypeFlow *flow, Activation *activation, const Formula *formula);

/* The contract may be NULL. */
void formulas_of_contract(TypeFlow *flow, Activation *activation, const Contract *contract);
void formulas_of_loop(TypeFlow *flow, Activation *activation, const LoopContract *contract);

/* The contracts of a method with a source: its own, and those that it inherits. */
void formulas_of_method(TypeFlow *flow, Activation *activation);

/* Its invariants, representations and predicates. */
void formulas_of_class(TypeFlow *flow, const Class *class);
