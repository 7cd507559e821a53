#include "prover/engine/contract/static_invariant.h"

#include "prover/analysis/initialiser/initialiser.h"
#include "prover/engine/method.h"

static bool has_formula(FormulaList formulas, const Formula *formula) {
  LIST_EACH (each, formulas) {
    if (each == formula)
      return true;
  }
  return false;
}

static bool holds_on_return(Proof *proof, const CheckedCase *checked, StateList exits,
                            FormulaList formulas) {
  LIST_EACH (exit, exits) {
    Assertion assertion = {
        .clauses = clauses_of_formulas(proof, formulas, FINDING_INVARIANT, "the static invariant"),
        .scope = scope_at_exit(proof, checked->scope, exit, true)};
    if (!state_is_thrown(exit) && !consume_would_succeed(proof, exit, assertion))
      return false;
  }
  return true;
}

/* Clauses that own heap must own it apart from each other, so they are judged together. */
static FormulaList holding_on_return(Proof *proof, const CheckedCase *checked, StateList exits,
                                     FormulaList formulas) {
  FormulaList holding = {0};
  FormulaList spatial = {0};
  LIST_EACH (formula, formulas) {
    if (formula_owns_heap(proof->analysis, formula))
      LIST_PUSH(proof->arena, &spatial, formula);
    else if (holds_on_return(proof, checked, exits, (FormulaList){&formula, 1, 0}))
      LIST_PUSH(proof->verifier->arena, &holding, formula);
  }
  if (spatial.count > 0 && holds_on_return(proof, checked, exits, formulas))
    return formulas;
  return holding;
}

static FormulaList prove_established(Verifier *verifier, const Class *class) {
  const Method *initializer = class->initializer;
  Arena *arena = arena_new();
  Result result = {0};
  FormulaList established = {0};
  if (initializer && method_is_modelled(verifier, arena, &result, initializer)) {
    Proof *proof = method_proof(verifier, arena, &result, initializer,
                                (Policy){.purpose = PURPOSE_OBLIGATIONS});
    CheckedCaseList cases =
        method_enter(proof, specification_of(verifier->analysis, initializer)->promises.items[0]);
    if (cases.count == 1)
      established = holding_on_return(proof, cases.items[0], method_execute(proof, cases.items[0]),
                                      static_invariants_of(verifier->analysis, class));
    if (result.findings.count > 0 || proof->meter->is_abandoned || proof->meter->is_imprecise)
      established = (FormulaList){0};
    proof_free(proof);
  }
  arena_free(arena);
  return established;
}

/* A proof that the initialiser's own has led to finds nothing established yet. */
static FormulaList established_in(Verifier *verifier, const Class *class) {
  FormulaList *established = g_hash_table_lookup(verifier->static_invariants, class);
  if (!established) {
    established = ARENA_NEW(verifier->arena, FormulaList);
    g_hash_table_insert(verifier->static_invariants, (void *)class, established);
    ledger_open(verifier->analysis->ledger, DEPENDS_ON_RECORD, established);
    *established = prove_established(verifier, class);
    ledger_close(verifier->analysis->ledger);
  }
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_RECORD, established);
  return *established;
}

static bool is_initialising(const Proof *proof, const Class *class) {
  return proof->method && proof->method == class->initializer;
}

/* The initialiser is held to all clauses: at its end, and at each call of a method of its class. */
static FormulaList assumable_in(Proof *proof, const Class *class) {
  FormulaList own = static_invariants_of(proof->analysis, class);
  if (own.count == 0 || !origin_is_source(class->origin) || is_initialising(proof, class))
    return own;
  return established_in(proof->verifier, class);
}

/* `\old(formula) ==> formula` */
static const Formula *kept(Arena *arena, const Formula *formula) {
  Type boolean = type_plain(TYPE_BOOLEAN);
  const Formula *operands[] = {
      formula_new(arena, FORMULA_OLD, boolean, formula->span, (FormulaList){&formula, 1, 0}),
      formula};
  return formula_new(arena, FORMULA_IMPLIES, boolean, formula->span, (FormulaList){operands, 2, 0});
}

static const Class *next_above(const Class *class) {
  const Class *above = class->superclass;
  return above && above->origin != ORIGIN_LIBRARY ? above : NULL;
}

FormulaList static_invariant_clauses(Proof *proof, const Class *class, bool is_entry) {
  FormulaList clauses = {0};
  for (; class; class = next_above(class)) {
    FormulaList assumable = assumable_in(proof, class);
    FormulaList own = static_invariants_of(proof->analysis, class);
    LIST_EACH (formula, own) {
      if (has_formula(assumable, formula))
        LIST_PUSH(proof->arena, &clauses, formula);
      else if (!is_entry && !formula_owns_heap(proof->analysis, formula))
        LIST_PUSH(proof->arena, &clauses, kept(proof->arena, formula));
    }
  }
  return clauses;
}

FormulaList static_invariant_on_entry(Proof *proof, const Class *class) {
  FormulaList clauses = {0};
  for (; class; class = next_above(class)) {
    if (static_invariants_of(proof->analysis, class).count > 0 &&
        !(origin_is_source(class->origin) &&
          initialiser_may_run(proof->analysis, class, proof->method)))
      LIST_APPEND(proof->arena, &clauses, assumable_in(proof, class));
  }
  return clauses;
}

void static_invariant_note_assumed(Proof *proof, const Class *class) {
  for (; class; class = next_above(class)) {
    if (!origin_is_source(class->origin) && class->origin != ORIGIN_LIBRARY &&
        static_invariants_of(proof->analysis, class).count > 0)
      proof_assumes(proof, (Assumption){.kind = ASSUMES_STATIC_INVARIANT, .class = class});
  }
}
