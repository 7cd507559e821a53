/* decide.h: closed entailment problems, with proofs and countermodels sought in turn. */
#pragma once

#include "prover/heap/heap_prover.h"

/* Does every model of `premise` satisfy `goal`; or, unless `is_exact`, have a part that
 * does? With no disjunct in the goal, this asks whether the premise has no model.
 * ANSWER_REFUTED rests on a countermodel that the evaluator has accepted, perhaps to be pumped;
 * on a model in two values; or on exact shapes. */
Answer heap_decide(HeapProver *prover, SymbolicHeap premise, Disjunction goal, bool is_exact);

/* Does `definition` have a derivation, whatever its facts say? If not, it is ill-founded. */
bool heap_is_well_founded(HeapProver *prover, const Definition *definition);
