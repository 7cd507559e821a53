/* keyed.h: the library's `keyed` methods, by which contracts speak of contents (state/contents.h).
 *
 * Each is about one key, its first parameter that is not the container.
 *
 *   a model method   reads the keyed field that its `accessible` names, at that key;
 *   a pure method    is defined by the first `ensures`, `C ==> \result == E` or `\result == E`;
 *   any other        changes no other key in its first case, if that key is plain. */
#pragma once

#include "prover/analysis/specification.h"
#include "prover/engine/contract/evaluate.h"

/* The value of a call of a model method on keys or contents; NULL for any other method. */
const Term *keyed_model_call(Evaluator *evaluator, const Formula *call, TermList arguments);

/* The value of the argument at `position` of `call`. A key that is boxed on the way gets a
 * stand-in, since a new box for each value of a bound variable would be lost on the solver. */
const Term *keyed_argument(Evaluator *evaluator, const Formula *call, uint32_t position);

/* `C ==> \result == E`, evaluated. */
typedef struct KeyedDefinition {
  const Term *condition;
  const Term *value;
} KeyedDefinition;

/* The definition of the pure `method`, in the scope of `evaluator`. Zeroed if it has none. */
KeyedDefinition keyed_definition(Evaluator *evaluator, const Method *method);

/* `footprint`, less the keys that a call leaves alone under `promise`, where `guard` holds. */
Footprint keyed_narrow(Proof *proof, Footprint footprint, const Promise *promise, Scope scope,
                       const Term *guard, RegionList assignable);
