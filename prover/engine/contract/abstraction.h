/* abstraction.h: model fields and `\invariant_for`, whose meaning depends on an object's
 * class and on the heap.
 *
 * Each is written out where its definition is known. Elsewhere, and where it recurs, it is
 * an unknown function of the heap and the object. */
#pragma once

#include "prover/engine/contract/evaluate.h"

/* `class` is the static class of the object, or NULL for a static field. */
const Term *abstraction_model_field(Evaluator *evaluator, Place place, const Class *class);

/* Does some class say what the model field is? */
bool abstraction_is_represented(const Program *program, const Field *field);

const Term *abstraction_invariant(Evaluator *evaluator, const Term *object, Type type);

/* Adds to `state` what the `accessible` clauses say of the invariant of the scope's `this`. */
State abstraction_recall_invariant(Proof *proof, State state, Scope scope, const Class *class);

/* The unknown function that stands for a model field where no class says what it is, and when
 * that is so. */
const Term *abstraction_unknown_field(Proof *proof, Place place, const Memory *memory);
const Term *abstraction_is_unrepresented(Proof *proof, Place place);

/* Can a new object change whether the invariant of `class` holds? */
bool abstraction_sees_allocations(Proof *proof, const Class *class);

/* Are these values of `type` equal? */
const Term *abstraction_equal(Proof *proof, Type type, const Term *left, const Term *right);

/* The unknown function named by `declaration`, on `arguments` and on the contents of
 * `fields` (NULL for all) in `memory`. */
typedef struct HeapFunction {
  const void *declaration;
  const char *name;
  Type type;
  const FieldList *fields;
  bool sees_allocations; /* it ranges over the objects that exist */
} HeapFunction;

const Term *abstraction_apply(Proof *proof, HeapFunction function, const Memory *memory,
                              TermList arguments);
