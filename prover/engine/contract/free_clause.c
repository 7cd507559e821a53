#include "prover/engine/contract/free_clause.h"

#include "prover/engine/contract/evaluate.h"
#include "prover/engine/contract/location.h"

static void note(Proof *proof, Span clause) {
  proof_assumes(proof, (Assumption){.kind = ASSUMES_FREE_CLAUSE, .place = clause});
}

static void note_each(Proof *proof, FormulaList formulas) {
  LIST_EACH (formula, formulas)
    note(proof, formula->span);
}

State free_clauses_assume_where(Proof *proof, State state, Scope scope, FormulaList formulas,
                                const Term *guard) {
  note_each(proof, formulas);
  LIST_EACH (formula, formulas) {
    const Term *fact = evaluate_in(proof, &state, scope, formula);
    state = state_assume(proof, state, term_implies(proof->terms, guard, fact));
  }
  return state;
}

State free_clauses_assume(Proof *proof, State state, Scope scope, FormulaList formulas) {
  return free_clauses_assume_where(proof, state, scope, formulas, term_boolean(proof->terms, true));
}

RegionList free_clauses_widen(Proof *proof, State *state, Scope scope, const FreeClauses *clauses,
                              RegionList assignable) {
  if (clauses->assignable.is_given)
    note(proof, clauses->assignable.span);
  RegionList regions = location_regions(proof, state, scope, &clauses->assignable);
  LIST_APPEND(proof->arena, &regions, assignable);
  return regions;
}

void free_clauses_note(Proof *proof, const Specification *specification) {
  note_each(proof, specification->free_invariants);
  LIST_EACH (promise, specification->promises) {
    const FreeClauses *clauses = &promise->written->free;
    note_each(proof, clauses->preconditions);
    note_each(proof, clauses->postconditions);
    if (clauses->assignable.is_given)
      note(proof, clauses->assignable.span);
  }
}
