#include "prover/infer/invariant/class_invariant.h"

#include "prover/infer/invariant/conjecture.h"
#include "prover/infer/invariant/sifting.h"
#include "prover/infer/invariant/template.h"

/* Drops each that follows from the others, and the conditions on arrays that are never null. */
static FormulaList simplified(Verifier *verifier, const Class *class, FormulaList clauses) {
  if (clauses.count == 0)
    return clauses;
  Result result = {0};
  Proof *proof = proof_new(verifier, class->name_span, (Policy){0}, &result, verifier->arena);
  const Term *object = value_fresh(proof, "this", type_of_class(class), SOURCE_ENTRY);
  FormulaList formulas = LIST_COPY(proof->arena, clauses);
  for (uint32_t index = formulas.count; index-- > 0;) {
    const Path *others = NULL;
    LIST_EACH (formula, formulas) {
      if (formula && formula_index != index)
        others = path_assume(
            proof->terms, others,
            assumed_invariant_holds(proof, formula, object, proof->symbols->entry_memory));
    }
    const Formula *own = formulas.items[index];
    if (solver_knows(proof->solver, others,
                     assumed_invariant_holds(proof, own, object, proof->symbols->entry_memory)))
      formulas.items[index] = NULL;
    else if (own->kind == FORMULA_IMPLIES &&
             solver_knows(proof->solver, others,
                          assumed_invariant_holds(proof, own->operands.items[0], object,
                                                  proof->symbols->entry_memory)))
      formulas.items[index] = own->operands.items[1];
  }
  FormulaList kept = {0};
  LIST_EACH (formula, formulas) {
    if (formula)
      LIST_PUSH(verifier->arena, &kept, formula);
  }
  proof_free(proof);
  return kept;
}

static bool has_constructor(const Class *class) {
  LIST_EACH (method, class->methods) {
    if (method->kind == METHOD_CONSTRUCTOR)
      return true;
  }
  return false;
}

/* Is `clause` one of `clauses`, or what `simplified` has left of one? */
static bool comes_from(const Formula *clause, FormulaList clauses) {
  LIST_EACH (each, clauses) {
    if (each == clause || (each->kind == FORMULA_IMPLIES && each->operands.items[1] == clause))
      return true;
  }
  return false;
}

/* A clause over an idle field would help no proof, and no exception could break it. */
static FormulaList without_idle(Verifier *verifier, const Class *class, FormulaList clauses) {
  FieldList idle = writers_idle_fields(verifier->analysis, verifier->arena, class);
  FormulaList kept = {0};
  LIST_EACH (clause, clauses) {
    if (!clause_reads_any(clause, idle))
      LIST_PUSH(verifier->arena, &kept, clause);
  }
  return kept;
}

/* The assumed clauses are sifted from all the resting ones, since a clause that follows from
 * others may outlast them. */
static void infer(Verifier *verifier, ClassInvariants *invariants, FormulaList templates) {
  const Class *class = invariants->class;
  Writers writers = writers_of(verifier->analysis, class);
  if (!writers.is_complete)
    return;
  invariants->helpers = writers.helpers;
  invariants->assumed =
      without_idle(verifier, class, conjecture_revise(verifier, class, &writers, templates));
  sifting_run(verifier, invariants, &writers, SCRUTINY_RETURNS);
  FormulaList resting = simplified(verifier, class, invariants->assumed);
  uint32_t resting_count = invariants->assumed.count;
  sifting_run(verifier, invariants, &writers, SCRUTINY_ENTRIES);
  LIST_EACH (clause, resting) {
    if (clause_reads_any(clause, writers.assigned) && !comes_from(clause, invariants->assumed))
      LIST_PUSH(verifier->arena, &invariants->breakable, clause);
  }
  invariants->resting = resting;
  invariants->assumed = invariants->assumed.count == resting_count
                            ? resting
                            : simplified(verifier, class, invariants->assumed);
}

const ClassInvariants *class_invariants_of(Verifier *verifier, const Class *class) {
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_INVARIANTS, class);
  ClassInvariants *invariants = g_hash_table_lookup(verifier->class_invariants, class);
  if (invariants)
    return invariants;
  ledger_open(verifier->analysis->ledger, DEPENDS_ON_INVARIANTS, class);
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_METHODS, class);
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_FIELDS, class);
  invariants = ARENA_NEW(verifier->arena, ClassInvariants);
  invariants->class = class;
  /* A class that states its invariants is taken at its word. */
  if (has_constructor(class) && !invariants_of(verifier->analysis, class)->is_written) {
    FormulaList templates = template_candidates(verifier->analysis, verifier->arena, class);
    if (templates.count > 0)
      infer(verifier, invariants, templates);
  }
  ledger_close(verifier->analysis->ledger);
  g_hash_table_insert(verifier->class_invariants, (void *)class, invariants);
  return invariants;
}
