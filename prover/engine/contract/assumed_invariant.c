#include "prover/engine/contract/assumed_invariant.h"

#include "core/calculus/print/print.h"
#include "prover/analysis/swallowing.h"
#include "prover/engine/explain/counterexample.h"
#include "prover/engine/state/obligation.h"

/* An object that the solver knows the invariants of. */
typedef struct AssumedObject {
  const ClassInvariants *invariants;
  const Term *object;
} AssumedObject;

struct AssumedInvariants {
  const ClassInvariants *candidates; /* NULL for all that has been inferred */
  LIST(AssumedObject) objects;
  bool has_missed_helper;
  FormulaList lost; /* the candidates that may not hold of an object that a loop has made */
};

void assumed_invariant_use_inferred(Proof *proof) {
  const Method *method = proof->method;
  const Specification *specification = specification_of(proof->analysis, method);
  bool is_wanted = proof->analysis->options.infers_invariants || method->owner->is_inferred;
  if (is_wanted && method->access != ACCESS_PRIVATE && !specification->has_contract &&
      !specification->is_closed)
    proof->assumed_invariants = ARENA_NEW(proof->arena, AssumedInvariants);
}

void assumed_invariant_use_candidates(Proof *proof, const ClassInvariants *candidates) {
  proof->assumed_invariants = ARENA_NEW(proof->arena, AssumedInvariants);
  proof->assumed_invariants->candidates = candidates;
}

static bool is_helper(const ClassInvariants *invariants, const Method *method) {
  LIST_EACH (helper, invariants->helpers) {
    if (helper == method)
      return true;
  }
  return false;
}

/* NULL if nothing is assumed of `class`. */
static const ClassInvariants *invariants_for(Proof *proof, const Class *class) {
  if (!proof->assumed_invariants || !class || class->origin != ORIGIN_GIVEN)
    return NULL;
  const ClassInvariants *candidates = proof->assumed_invariants->candidates;
  if (candidates)
    return candidates->class == class ? candidates : NULL;
  const ClassInvariants *inferred =
      proof->verifier->inferrer->invariants_of(proof->verifier, class);
  return inferred->formulas.count > 0 && !is_helper(inferred, proof->method) ? inferred : NULL;
}

FormulaList assumed_invariant_formulas(Proof *proof, const Class *class) {
  FormulaList formulas = {0};
  for (; class; class = class->superclass) {
    const ClassInvariants *invariants = invariants_for(proof, class);
    if (invariants)
      LIST_APPEND(proof->arena, &formulas, invariants->formulas);
  }
  return formulas;
}

const Term *assumed_invariant_holds(Proof *proof, const Formula *formula, const Term *object,
                                    const Memory *memory) {
  Moment moment = {NULL, memory, proof->symbols->clock};
  State unused = {0};
  return evaluate_in(proof, &unused, (Scope){moment, moment, object}, formula);
}

static const Term *all_hold(Proof *proof, AssumedObject assumed, const Memory *memory) {
  TermList facts = {0};
  LIST_EACH (formula, assumed.invariants->formulas)
    LIST_PUSH(proof->arena, &facts,
              assumed_invariant_holds(proof, formula, assumed.object, memory));
  return term_all(proof->terms, facts);
}

void assumed_invariant_touch(Proof *proof, Place place) {
  const Class *class = place.field->owner;
  if (!proof->assumed_invariants || place.field->is_static || place.object->range.low > 0 || !class)
    return;
  const void **is_known = proof_memo(proof, (MemoKey){MEMO_ASSUMED, {class, place.object}});
  const ClassInvariants *invariants = invariants_for(proof, class);
  if (!invariants || !value_is_ground(proof, place.object))
    return;
  proof_assumes(proof, (Assumption){.kind = ASSUMES_INFERRED_INVARIANT, .class = class});
  if (*is_known)
    return;
  *is_known = invariants;
  AssumedObject assumed = {invariants, place.object};
  LIST_PUSH(proof->arena, &proof->assumed_invariants->objects, assumed);
  TermTable *terms = proof->terms;
  const Term *is_old = term_not(terms, value_is_newer(proof, place.object, 0));
  solver_add_axiom(
      proof->solver,
      term_implies(terms, is_old, all_hold(proof, assumed, proof->symbols->entry_memory)));
}

/* Only the methods that assign the fields have been checked, and not those that catch what they
 * throw. */
static bool survives_return(Proof *proof, const ClassInvariants *invariants, const Method *callee) {
  if (is_helper(invariants, callee))
    return false;
  Swallowing swallowing = swallowing_of(proof->analysis, callee, invariants->class);
  if (swallowing == SWALLOWING_UNKNOWN)
    proof_assumes(proof, (Assumption){.kind = ASSUMES_INVARIANT_KEPT, .class = invariants->class});
  return swallowing != SWALLOWING_SEEN;
}

State assumed_invariant_restore(Proof *proof, State state, const Memory *before,
                                const Method *callee, [[maybe_unused]] const Effects *effects) {
  AssumedInvariants *assumed_invariants = proof->assumed_invariants;
  if (!assumed_invariants)
    return state;
  assumed_invariants->has_missed_helper |= assumed_invariant_must_follow(proof, callee);
  LIST_EACH (assumed, assumed_invariants->objects) {
    const Term *holds = all_hold(proof, assumed, state.memory);
    const Term *held = all_hold(proof, assumed, before);
    if (holds != held && survives_return(proof, assumed.invariants, callee))
      state = state_assume(proof, state, term_implies(proof->terms, held, holds));
  }
  return state;
}

RegionList assumed_invariant_spared(Proof *proof, TermList arguments) {
  RegionList regions = {0};
  if (!proof->assumed_invariants || !proof->assumed_invariants->candidates)
    return regions;
  LIST_EACH (assumed, proof->assumed_invariants->objects) {
    bool is_given = false;
    LIST_EACH (argument, arguments)
      is_given |= argument == assumed.object;
    LIST_EACH (field, assumed.invariants->class->fields) {
      if (!is_given && !field->is_static && !field->is_final)
        LIST_PUSH(proof->arena, &regions, (Region){field, assumed.object});
    }
  }
  return regions;
}

bool assumed_invariant_must_follow(const Proof *proof, const Method *callee) {
  const ClassInvariants *candidates =
      proof->assumed_invariants ? proof->assumed_invariants->candidates : NULL;
  return candidates && is_helper(candidates, callee);
}

bool assumed_invariant_has_missed_helper(const Proof *proof) {
  return proof->assumed_invariants->has_missed_helper;
}

static void note_field(const Formula *formula, void *context) {
  GPtrArray *fields = context;
  if (formula->kind == FORMULA_FIELD)
    g_ptr_array_add(fields, (void *)formula->field);
}

static bool reads(const Formula *formula, const Field *field) {
  g_autoptr(GPtrArray) fields = g_ptr_array_new();
  formula_walk(formula, note_field, fields);
  return g_ptr_array_find(fields, field, NULL);
}

/* An object that was already broken at `start` is checked after the write that broke it. */
static const Term *is_preserved(Proof *proof, const Formula *formula, const Term *object,
                                Baseline start, const Memory *end) {
  const Term *is_due = term_or(proof->terms, value_is_newer(proof, object, start.clock),
                               assumed_invariant_holds(proof, formula, object, start.memory));
  return term_implies(proof->terms, is_due, assumed_invariant_holds(proof, formula, object, end));
}

/* Notes the candidates that the change at `place` may break, where `guard` holds. */
static void check_preserved(Proof *proof, State end, Baseline start, Place place,
                            const Term *guard) {
  AssumedInvariants *assumed_invariants = proof->assumed_invariants;
  /* On a path that does not make the object, its fields stay as unknown as they were. */
  const Term *is_written = term_distinct(proof->terms, memory_read(proof, end.memory, place),
                                         memory_read(proof, start.memory, place));
  LIST_EACH (formula, assumed_invariants->candidates->formulas) {
    if (!reads(formula, place.field))
      continue;
    const Term *goal = term_implies(proof->terms, term_and(proof->terms, guard, is_written),
                                    is_preserved(proof, formula, place.object, start, end.memory));
    if (!solver_knows(proof->solver, end.path, goal))
      LIST_PUSH(proof->arena, &assumed_invariants->lost, formula);
  }
}

void assumed_invariant_check_forgotten(Proof *proof, State end, Baseline start, bool forgets_all) {
  const ClassInvariants *candidates =
      proof->assumed_invariants ? proof->assumed_invariants->candidates : NULL;
  if (!candidates)
    return;
  ChangeList changes = memory_changes(proof, end.memory, start.memory);
  LIST_EACH (change, changes) {
    if (!change.footprint && change.place.field->owner == candidates->class)
      check_preserved(proof, end, start, change.place,
                      value_is_newer(proof, change.place.object, 0));
  }
  DifferenceList differences =
      forgets_all ? differences_from(proof, end.memory, start) : (DifferenceList){0};
  LIST_EACH (difference, differences) {
    if (difference.place.field->owner == candidates->class)
      check_preserved(proof, end, start, difference.place, difference.condition);
  }
}

void assumed_invariant_check_cloned(Proof *proof, State state, const Term *object,
                                    const Class *class) {
  const ClassInvariants *candidates =
      proof->assumed_invariants ? proof->assumed_invariants->candidates : NULL;
  if (!candidates || !class_is_subtype(candidates->class, class))
    return;
  LIST_EACH (field, candidates->class->fields)
    assumed_invariant_touch(proof, (Place){field, object});
  const Term *is_instance = object_is_instance(proof, object, type_of_class(candidates->class));
  LIST_EACH (formula, candidates->formulas) {
    const Term *holds = assumed_invariant_holds(proof, formula, object, state.memory);
    if (!solver_knows(proof->solver, state.path, term_implies(proof->terms, is_instance, holds)))
      LIST_PUSH(proof->arena, &proof->assumed_invariants->lost, formula);
  }
}

/* Do the invariants that read `place` hold in `state`, if it has changed since entry? */
static bool is_intact_at(Proof *proof, State state, Place place) {
  const ClassInvariants *invariants = invariants_for(proof, place.field->owner);
  if (!invariants || place.field->is_static)
    return true;
  assumed_invariant_touch(proof, place);
  const Term *is_written = term_distinct(proof->terms, memory_read(proof, state.memory, place),
                                         memory_read(proof, proof->symbols->entry_memory, place));
  LIST_EACH (formula, invariants->formulas) {
    if (!reads(formula, place.field))
      continue;
    const Term *holds = assumed_invariant_holds(proof, formula, place.object, state.memory);
    if (!solver_knows(proof->solver, state.path, term_implies(proof->terms, is_written, holds)))
      return false;
  }
  return true;
}

bool assumed_invariant_is_intact(Proof *proof, State state) {
  if (!proof->assumed_invariants || proof->assumed_invariants->candidates)
    return true;
  ChangeList changes = memory_changes(proof, state.memory, proof->symbols->entry_memory);
  LIST_EACH (change, changes) {
    if (!change.footprint && !is_intact_at(proof, state, change.place))
      return false;
  }
  Baseline entry = {.memory = proof->symbols->entry_memory};
  DifferenceList differences = differences_from(proof, state.memory, entry);
  LIST_EACH (difference, differences) {
    if (!is_intact_at(proof, state_assume(proof, state, difference.condition), difference.place))
      return false;
  }
  return true;
}

FormulaList assumed_invariant_lost(const Proof *proof) {
  return proof->assumed_invariants->lost;
}

/* The last change, in the current model, to a field that `formula` reads. */
static const Change *culprit(Proof *proof, const CheckedCase *checked, State exit,
                             const Formula *formula) {
  g_autoptr(GPtrArray) fields = g_ptr_array_new();
  formula_walk(formula, note_field, fields);
  const Change *change = NULL;
  for (guint index = 0; !change && index < fields->len; index++)
    change = memory_last_change(proof, exit.memory, checked->baseline.memory,
                                (Place){fields->pdata[index], checked->scope.self});
  return change;
}

static bool is_in_exposed_callee(const Site *site) {
  return site && site->callee && site->callee->access >= ACCESS_PROTECTED;
}

/* Is the change another method's, which is then the one at fault? */
static bool is_another_methods(const Change *change) {
  return !change || change->footprint || is_in_exposed_callee(change->site);
}

static void check_formula(Proof *proof, const CheckedCase *checked, State exit,
                          const Formula *formula) {
  const Term *self = checked->scope.self;
  const Term *goal = term_implies(
      proof->terms, assumed_invariant_holds(proof, formula, self, checked->baseline.memory),
      assumed_invariant_holds(proof, formula, self, exit.memory));
  Answer answer = obligation_decide(proof, exit, goal);
  if (answer == ANSWER_PROVED)
    return;
  const Change *change = answer == ANSWER_UNKNOWN ? NULL : culprit(proof, checked, exit, formula);
  const char *message =
      arena_format(proof->arena, "an exception may leave the inferred invariant `%s` broken",
                   print_formula(proof->arena, formula));
  Complaint complaint = {FINDING_INVARIANT, change ? change->site : NULL, message,
                         change && !change->footprint ? "written here" : NULL};
  Finding *finding = obligation_fail(proof, exit, goal, answer, complaint);
  counterexample_note_throw(proof, finding, exit, "then ");
  if (finding && !is_another_methods(change))
    finding->clue.formula = formula;
}

void assumed_invariant_check(Proof *proof, const CheckedCase *checked, State exit) {
  const Method *method = proof->method;
  if (!obligations_are_checked(proof) || method->is_static || method->kind == METHOD_CONSTRUCTOR)
    return;
  for (const Class *class = method->owner; class; class = class->superclass) {
    const ClassInvariants *invariants = invariants_for(proof, class);
    FormulaList formulas = invariants ? invariants->breakable : (FormulaList){0};
    LIST_EACH (formula, formulas)
      check_formula(proof, checked, exit, formula);
  }
}

/* Checks the invariants that read the field of `region`, of each old object in it. */
static void check_region(Proof *proof, const CheckedCase *checked, State exit, Region region,
                         const Site *site) {
  const ClassInvariants *invariants = invariants_for(proof, region.field->owner);
  if (!invariants)
    return;
  TermTable *terms = proof->terms;
  const Term *is_old = NULL;
  Place place = difference_any_place(proof, region, checked->baseline.clock, &is_old);
  assumed_invariant_touch(proof, place);
  LIST_EACH (formula, invariants->formulas) {
    if (!reads(formula, region.field))
      continue;
    const Term *held =
        assumed_invariant_holds(proof, formula, place.object, checked->baseline.memory);
    const Term *goal =
        term_implies(terms, term_and(terms, is_old, held),
                     assumed_invariant_holds(proof, formula, place.object, exit.memory));
    const char *message = arena_format(
        proof->arena, "an exception may leave the inferred invariant `%s` of a `%s` broken",
        print_formula(proof->arena, formula), invariants->class->name);
    obligation_check(proof, &exit, goal,
                     (Complaint){FINDING_INVARIANT, site, message, "written here"});
  }
}

void assumed_invariant_check_written(Proof *proof, const CheckedCase *checked, State exit) {
  RegionList seen = {0};
  ChangeList changes = memory_changes(proof, exit.memory, checked->baseline.memory);
  LIST_EACH (change, changes) {
    if (is_in_exposed_callee(change.site))
      continue;
    RegionList regions = memory_change_regions(proof, change);
    LIST_EACH (region, regions) {
      if (!region.field || region.field->is_static || regions_have(seen, region))
        continue;
      LIST_PUSH(proof->arena, &seen, region);
      check_region(proof, checked, exit, region, change.site);
    }
  }
}

void assumed_invariant_before_call([[maybe_unused]] Proof *proof, [[maybe_unused]] State state,
                                   [[maybe_unused]] const Effects *effects) {
}
