/* clauses.h: the clauses, written or not, that a contract brings to its entry and exits. */
#pragma once

#include "prover/analysis/specification.h"
#include "prover/analysis/written_invariant.h"
#include "prover/engine/contract/scope.h"

/* `guard ==> formula`. The clauses of one list are joined by `**`. */
typedef struct Clause {
  const Formula *formula;
  const Term *guard;
  FindingKind kind; /* of a failure to prove it */
  const char *noun; /* "the postcondition" */
} Clause;

typedef LIST(Clause) ClauseList;

/* Could an override of the method be what runs? */
typedef enum { BINDING_DIRECT, BINDING_VIRTUAL } CallBinding;

ClauseList clauses_of_formulas(Proof *proof, FormulaList formulas, FindingKind kind,
                               const char *noun);

/* The class invariants that a method on `self` starts from, or ends with. */
ClauseList clauses_of_invariants(Proof *proof, const Specification *specification, const Term *self,
                                 CallBinding binding, bool is_entry);

ClauseList clauses_of_precondition(Proof *proof, const Promise *promise);

/* What the case says in so many words of the way that `exit` leaves. */
ClauseList clauses_of_exit(Proof *proof, const Promise *promise, State exit);

/* For `basic`: the invariants of the parameters that have theirs from the precondition. */
ClauseList clauses_of_parameters(Proof *proof, const Promise *promise, State *state, Scope entry);

/* Do the class invariants hold after an exception, from a method that promises `level`? */
bool clauses_keep_invariants_on_throw(const Specification *specification, Guarantee level);

/* Lists the contract of `method` as an assumption, unless its proof is ours to give. */
void clauses_note_reliance(Proof *proof, const Method *method);

/* When does `part` of the invariants of `class` apply to `object`? With a `method`, only
 * if the object's class does not override it. */
const Term *invariant_applies(Proof *proof, InvariantPart part, const Class *class,
                              const Term *object, const Method *method);
