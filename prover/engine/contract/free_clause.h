/* free_clause.h: `requires_free` and its kin, which the user asks us to assume without proof.
 *
 * Each is listed with the verdict of the method that has it, and of those that use its contract. */
#pragma once

#include "prover/analysis/specification.h"
#include "prover/engine/contract/scope.h"

State free_clauses_assume(Proof *proof, State state, Scope scope, FormulaList formulas);
State free_clauses_assume_where(Proof *proof, State state, Scope scope, FormulaList formulas,
                                const Term *guard);

/* `assignable`, and what `assignable_free` lets the code change while others assume it does not. */
RegionList free_clauses_widen(Proof *proof, State *state, Scope scope, const FreeClauses *clauses,
                              RegionList assignable);

/* Lists all the free clauses of `specification`. */
void free_clauses_note(Proof *proof, const Specification *specification);
