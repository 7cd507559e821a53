/* sequence.h: the contract expressions on sequences.
 *
 * A part, a reversal and a `\seq_def` are unknown functions. Each evaluation gives the facts that
 * define its value: the length, and the item at each index. */
#pragma once

#include "prover/engine/contract/evaluate.h"

const Term *sequence_evaluate(Evaluator *evaluator, const Formula *formula);
