#include "prover/infer/invariant/class_invariant.h"

#include "prover/analysis/writers.h"
#include "prover/infer/exploration.h"
#include "prover/infer/invariant/conjecture.h"
#include "prover/infer/invariant/template.h"

/* The solver's work for one class. Past it, the candidates that are still at stake are dropped. */
enum { CLASS_WORK = 12000000 };

static void add_object(Proof *proof, TermList *objects, const Term *object) {
  LIST_EACH (known, *objects) {
    if (known == object)
      return;
  }
  LIST_PUSH(proof->arena, objects, object);
}

/* The objects of `class` that the method may have made or changed. */
static TermList objects_at_stake(Proof *proof, const CheckedCase *checked, State exit,
                                 const Class *class) {
  TermList objects = {0};
  if (checked->scope.constructed && class_is_subtype(proof->method->owner, class))
    LIST_PUSH(proof->arena, &objects, checked->scope.constructed);
  ChangeList changes = memory_changes(proof, exit.memory, checked->baseline.memory);
  LIST_EACH (change, changes) {
    if (!change.footprint && change.place.field->owner == class && !change.place.field->is_static)
      add_object(proof, &objects, change.place.object);
  }
  DifferenceList differences = differences_from(proof, exit.memory, checked->baseline);
  LIST_EACH (difference, differences) {
    if (difference.place.field->owner != class || difference.place.field->is_static)
      continue;
    assumed_invariant_touch(proof, difference.place);
    add_object(proof, &objects, difference.place.object);
  }
  return objects;
}

/* A write on another path says nothing of the object on this one. */
static const Term *is_affected(Proof *proof, const CheckedCase *checked, State exit,
                               const Class *class, const Term *object) {
  TermTable *terms = proof->terms;
  if (object == checked->scope.constructed)
    return term_boolean(terms, true);
  const Term *differs = term_boolean(terms, false);
  LIST_EACH (field, class->fields) {
    if (field->is_static)
      continue;
    Place place = {field, object};
    differs = term_or(terms, differs,
                      term_distinct(terms, memory_read(proof, exit.memory, place),
                                    memory_read(proof, checked->baseline.memory, place)));
  }
  return term_and(terms, object_is_instance(proof, object, type_of_class(class)), differs);
}

static void filter_at_exit(Proof *proof, const CheckedCase *checked, State exit,
                           const ClassInvariants *candidates, bool *is_kept) {
  TermList objects = objects_at_stake(proof, checked, exit, candidates->class);
  TermList goals = {0};
  LIST_EACH (formula, candidates->formulas) {
    const Term *goal = term_boolean(proof->terms, true);
    LIST_EACH (object, objects)
      goal = term_and(proof->terms, goal,
                      term_implies(proof->terms,
                                   is_affected(proof, checked, exit, candidates->class, object),
                                   assumed_invariant_holds(proof, formula, object, exit.memory)));
    LIST_PUSH(proof->arena, &goals,
              is_kept[formula_index] ? goal : term_boolean(proof->terms, false));
  }
  solver_drop_unproved(proof->solver, exit.path, goals);
  LIST_EACH (goal, goals)
    is_kept[goal_index] = goal != NULL;
}

static void drop_lost(FormulaList lost, const ClassInvariants *candidates, bool *is_kept) {
  LIST_EACH (formula, candidates->formulas) {
    LIST_EACH (each, lost)
      is_kept[formula_index] &= each != formula;
  }
}

static bool reads_any(const Formula *formula, FieldList fields) {
  LIST_EACH (field, fields) {
    if (template_reads(formula, field))
      return true;
  }
  return false;
}

/* Drops the candidates that `method` may break. False if there are none. */
static bool filter(Verifier *verifier, ClassInvariants *candidates, const Method *method,
                   const Writers *writers, uint64_t *work) {
  bool is_at_stake = method->kind == METHOD_CONSTRUCTOR;
  LIST_EACH (formula, candidates->formulas)
    is_at_stake |= reads_any(formula, writers->assigned);
  if (!is_at_stake)
    return false;
  Arena *arena = arena_new();
  bool *is_kept = ARENA_ARRAY(arena, bool, candidates->formulas.count);
  for (uint32_t index = 0; index < candidates->formulas.count; index++)
    is_kept[index] = true;
  Result result = {0};
  bool is_understood = method->kind != METHOD_CLASS_INITIALIZER &&
                       method_is_modelled(verifier, arena, &result, method) &&
                       specification_of(verifier->analysis, method)->promises.count == 1;
  if (is_understood) {
    Policy policy = {.purpose = PURPOSE_OBLIGATIONS, .budget = EXPLORATION_BUDGET};
    uint64_t class_work = verifier_scaled(verifier, CLASS_WORK);
    uint64_t work_left = class_work - MIN(*work, class_work - 1);
    policy.budget.total_work = MAX(1, CLASS_WORK * work_left / class_work);
    Proof *proof = method_proof(verifier, arena, &result, method, policy);
    assumed_invariant_use_candidates(proof, candidates);
    CheckedCaseList cases =
        method_enter(proof, specification_of(verifier->analysis, method)->promises.items[0]);
    LIST_EACH (checked, cases) {
      StateList exits = method_execute(proof, checked);
      LIST_EACH (exit, exits) {
        if (!state_is_thrown(exit))
          filter_at_exit(proof, checked, exit, candidates, is_kept);
      }
    }
    drop_lost(assumed_invariant_lost(proof), candidates, is_kept);
    is_understood = result.findings.count == 0 && !assumed_invariant_has_missed_helper(proof);
    *work += solver_work(proof->solver);
    proof_free(proof);
  }
  uint32_t kept = 0;
  LIST_EACH (formula, candidates->formulas) {
    bool is_out_of_reach =
        method->kind != METHOD_CONSTRUCTOR && !reads_any(formula, writers->assigned);
    if (is_out_of_reach || (is_understood && is_kept[formula_index]))
      candidates->formulas.items[kept++] = formula;
  }
  arena_free(arena);
  bool has_dropped = kept < candidates->formulas.count;
  candidates->formulas.count = kept;
  return has_dropped;
}

/* Goes round the methods until all have passed with the same candidates. */
static void find_fixed_point(Verifier *verifier, ClassInvariants *candidates,
                             const Writers *writers) {
  MethodList entries = writers->entries;
  uint32_t passed = 0;
  uint64_t work = 0;
  for (uint32_t turn = 0; passed < entries.count && candidates->formulas.count > 0; turn++)
    passed = filter(verifier, candidates, entries.items[turn % entries.count], writers, &work)
                 ? 0
                 : passed + 1;
}

/* Drops each that follows from the others, and the conditions on arrays that are never null. */
static void simplify(Verifier *verifier, ClassInvariants *invariants) {
  Result result = {0};
  Proof *proof =
      proof_new(verifier, invariants->class->name_span, (Policy){0}, &result, verifier->arena);
  const Term *object = value_fresh(proof, "this", type_of_class(invariants->class), SOURCE_ENTRY);
  FormulaList formulas = invariants->formulas;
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
  invariants->formulas.count = 0;
  LIST_EACH (formula, formulas) {
    if (formula)
      invariants->formulas.items[invariants->formulas.count++] = formula;
  }
  proof_free(proof);
}

static bool has_constructor(const Class *class) {
  LIST_EACH (method, class->methods) {
    if (method->kind == METHOD_CONSTRUCTOR)
      return true;
  }
  return false;
}

const ClassInvariants *class_invariants_of(Verifier *verifier, const Class *class) {
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_RECORD, class);
  ClassInvariants *invariants = g_hash_table_lookup(verifier->class_invariants, class);
  if (invariants)
    return invariants;
  ledger_open(verifier->analysis->ledger, class);
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_METHODS, class);
  invariants = ARENA_NEW(verifier->arena, ClassInvariants);
  invariants->class = class;
  /* A class that states its invariants is taken at its word. */
  if (has_constructor(class) && !invariants_of(verifier->analysis, class)->is_written)
    invariants->formulas = template_candidates(verifier->arena, class);
  if (invariants->formulas.count > 0) {
    Writers writers = writers_of(verifier->analysis, class);
    invariants->helpers = writers.helpers;
    if (!writers.is_complete)
      invariants->formulas.count = 0;
    else
      invariants->formulas = conjecture_revise(verifier, class, &writers, invariants->formulas);
    find_fixed_point(verifier, invariants, &writers);
    simplify(verifier, invariants);
    LIST_EACH (formula, invariants->formulas) {
      if (reads_any(formula, writers.assigned))
        LIST_PUSH(verifier->arena, &invariants->breakable, formula);
    }
  }
  ledger_close(verifier->analysis->ledger);
  g_hash_table_insert(verifier->class_invariants, (void *)class, invariants);
  return invariants;
}
