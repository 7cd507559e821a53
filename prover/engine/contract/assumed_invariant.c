#include "prover/engine/contract/assumed_invariant.h"

#include "core/calculus/print/print.h"
#include "prover/engine/contract/invariant_monitor.h"
#include "prover/engine/explain/counterexample.h"
#include "prover/engine/state/obligation.h"

/* An object whose fields the code has used. */
typedef struct AssumedObject {
  const ClassInvariants *invariants;
  const Term *object;
} AssumedObject;

struct AssumedInvariants {
  const ClassInvariants *candidates; /* NULL for all that has been inferred */
  LIST(AssumedObject) objects;
};

static void note_field(const Formula *formula, void *context) {
  GPtrArray *fields = context;
  if (formula->kind == FORMULA_FIELD)
    g_ptr_array_add(fields, (void *)formula->field);
}

bool clause_reads(const Formula *clause, const Field *field) {
  LIST_EACH (operand, clause->operands) {
    if (clause_reads(operand, field))
      return true;
  }
  return clause->kind == FORMULA_FIELD && clause->field == field;
}

bool clause_reads_any(const Formula *clause, FieldList fields) {
  LIST_EACH (field, fields) {
    if (clause_reads(clause, field))
      return true;
  }
  return false;
}

bool assumed_invariant_applies_to(Analysis *analysis, const Method *method) {
  const Specification *specification = specification_of(analysis, method);
  return method->access != ACCESS_PRIVATE && !specification->has_contract &&
         !specification->is_closed;
}

void assumed_invariant_use_inferred(Proof *proof) {
  const Method *method = proof->method;
  bool is_wanted = proof->analysis->options.infers_invariants || method->owner->is_inferred;
  if (is_wanted && assumed_invariant_applies_to(proof->analysis, method))
    proof->assumed_invariants = ARENA_NEW(proof->arena, AssumedInvariants);
}

void assumed_invariant_use_candidates(Proof *proof, const ClassInvariants *candidates) {
  proof->assumed_invariants = ARENA_NEW(proof->arena, AssumedInvariants);
  proof->assumed_invariants->candidates = candidates;
}

/* NULL if `class` has none, or if the method under proof is one of its helpers. */
static const ClassInvariants *invariants_for(Proof *proof, const Class *class) {
  if (!proof->assumed_invariants || !class || class->origin != ORIGIN_GIVEN)
    return NULL;
  const ClassInvariants *candidates = proof->assumed_invariants->candidates;
  if (candidates)
    return candidates->class == class ? candidates : NULL;
  const ClassInvariants *inferred =
      proof->verifier->inferrer->invariants_of(proof->verifier, class);
  bool is_helper = method_list_has(inferred->helpers, proof->method);
  return inferred->resting.count + inferred->undecided.count > 0 && !is_helper ? inferred : NULL;
}

/* The clauses that the method under proof may take for granted. */
static FormulaList assumed_clauses(Proof *proof, const ClassInvariants *invariants) {
  FormulaList clauses = {0};
  LIST_EACH (clause, invariants->assumed) {
    bool is_exempt = false;
    LIST_EACH (exemption, invariants->exemptions)
      is_exempt |= exemption.method == proof->method && clause_reads_any(clause, exemption.fields);
    if (!is_exempt)
      LIST_PUSH(proof->arena, &clauses, clause);
  }
  return clauses;
}

static const Formula *connective(Proof *proof, FormulaKind kind, const Formula *left,
                                 const Formula *right) {
  const Formula *operands[] = {left, right};
  return formula_new(proof->arena, kind, left->type, left->span,
                     (FormulaList){.items = operands, .count = right ? 2 : 1});
}

/* `\old(all resting clauses) ==> clause` */
static const Formula *kept_from_rest(Proof *proof, const ClassInvariants *invariants,
                                     const Formula *clause) {
  const Formula *all = NULL;
  LIST_EACH (each, invariants->resting)
    all = all ? connective(proof, FORMULA_AND, all, each) : each;
  return connective(proof, FORMULA_IMPLIES, connective(proof, FORMULA_OLD, all, NULL), clause);
}

FormulaList assumed_invariant_formulas(Proof *proof, const Class *class) {
  FormulaList formulas = {0};
  for (; class; class = class->superclass) {
    const ClassInvariants *invariants = invariants_for(proof, class);
    if (!invariants)
      continue;
    LIST_APPEND(proof->arena, &formulas, assumed_clauses(proof, invariants));
    LIST_EACH (clause, invariants->breakable)
      LIST_PUSH(proof->arena, &formulas, kept_from_rest(proof, invariants, clause));
  }
  return formulas;
}

const Term *assumed_invariant_holds(Proof *proof, const Formula *formula, const Term *object,
                                    const Memory *memory) {
  Moment moment = {NULL, memory, proof->symbols->clock};
  State unused = {0};
  return evaluate_in(proof, &unused, (Scope){moment, moment, object}, formula);
}

static const Term *all_hold(Proof *proof, FormulaList clauses, const Term *object,
                            const Memory *memory) {
  TermList facts = {0};
  LIST_EACH (clause, clauses)
    LIST_PUSH(proof->arena, &facts, assumed_invariant_holds(proof, clause, object, memory));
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
  if (invariants->assumed.count > 0)
    proof_assumes(proof, (Assumption){.kind = ASSUMES_INFERRED_INVARIANT, .class = class});
  if (*is_known)
    return;
  *is_known = invariants;
  LIST_PUSH(proof->arena, &proof->assumed_invariants->objects,
            (AssumedObject){.invariants = invariants, .object = place.object});
  TermTable *terms = proof->terms;
  const Term *is_old = term_not(terms, value_is_newer(proof, place.object, 0));
  const Term *holds = all_hold(proof, assumed_clauses(proof, invariants), place.object,
                               proof->symbols->entry_memory);
  solver_add_axiom(proof->solver, term_implies(terms, is_old, holds));
}

void assumed_invariant_before_call(Proof *proof, State state, const Effects *effects) {
  if (proof->monitor)
    invariant_monitor_call(proof, state, effects);
}

/*    c is assumed      m is no helper
 *   ---------------------------------------- KEEP
 *    { c(o) }  m(v)  { c(o) on every flow }
 */
State assumed_invariant_restore(Proof *proof, State state, const Memory *before,
                                const Method *callee, [[maybe_unused]] const Effects *effects) {
  if (!proof->assumed_invariants)
    return state;
  if (assumed_invariant_must_follow(proof, callee))
    invariant_monitor_give_up(proof);
  LIST_EACH (assumed, proof->assumed_invariants->objects) {
    if (method_list_has(assumed.invariants->helpers, callee))
      continue;
    LIST_EACH (clause, assumed.invariants->assumed) {
      const Term *holds = assumed_invariant_holds(proof, clause, assumed.object, state.memory);
      const Term *held = assumed_invariant_holds(proof, clause, assumed.object, before);
      if (holds != held)
        state = state_assume(proof, state, term_implies(proof->terms, held, holds));
    }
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
  return candidates && method_list_has(candidates->helpers, callee);
}

void assumed_invariant_check_forgotten(Proof *proof, State end, Baseline start) {
  if (proof->monitor)
    invariant_monitor_forget(proof, end, start.memory);
}

void assumed_invariant_check_cloned(Proof *proof, State state, const Term *object,
                                    [[maybe_unused]] const Class *class) {
  if (proof->monitor)
    invariant_monitor_copy(proof, state, object);
}

/* Do the invariants that read `place` hold in `state`, if it has changed since entry? */
static bool is_intact_at(Proof *proof, State state, Place place) {
  const ClassInvariants *invariants = invariants_for(proof, place.field->owner);
  if (!invariants || place.field->is_static)
    return true;
  assumed_invariant_touch(proof, place);
  const Term *is_written = term_distinct(proof->terms, memory_read(proof, state.memory, place),
                                         memory_read(proof, proof->symbols->entry_memory, place));
  LIST_EACH (formula, invariants->assumed) {
    if (!clause_reads(formula, place.field))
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

/* Did the resting clauses hold on entry, of `object` and of each old one that the code has used? */
static const Term *was_at_rest(Proof *proof, const ClassInvariants *invariants,
                               const Term *object) {
  TermTable *terms = proof->terms;
  const Memory *entry = proof->symbols->entry_memory;
  const Term *all = all_hold(proof, invariants->resting, object, entry);
  LIST_EACH (used, proof->assumed_invariants->objects) {
    if (used.invariants->breakable.count > 0)
      all = term_and(terms, all,
                     term_or(terms, value_is_newer(proof, used.object, 0),
                             all_hold(proof, used.invariants->resting, used.object, entry)));
  }
  return all;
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
                          const ClassInvariants *invariants, const Formula *formula) {
  const Term *self = checked->scope.self;
  const Term *holds = assumed_invariant_holds(proof, formula, self, exit.memory);
  if (holds == assumed_invariant_holds(proof, formula, self, checked->baseline.memory))
    return;
  const Term *goal = term_implies(proof->terms, was_at_rest(proof, invariants, self), holds);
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

static void check_undecided(Proof *proof, const CheckedCase *checked, State exit,
                            const ClassInvariants *invariants) {
  const Term *self = checked->scope.self;
  const Term *held = all_hold(proof, invariants->undecided, self, checked->baseline.memory);
  held = term_and(proof->terms, held, was_at_rest(proof, invariants, self));
  LIST_EACH (clause, invariants->undecided) {
    const Term *holds = assumed_invariant_holds(proof, clause, self, exit.memory);
    if (holds == assumed_invariant_holds(proof, clause, self, checked->baseline.memory) ||
        obligation_decide(proof, exit, term_implies(proof->terms, held, holds)) == ANSWER_PROVED)
      continue;
    proof_report(
        proof, FINDING_LIMIT, proof->subject,
        "an exception may leave `%s` false, and whether that is an invariant could not be decided",
        print_formula(proof->arena, clause));
    return;
  }
}

void assumed_invariant_check(Proof *proof, const CheckedCase *checked, State exit) {
  const Method *method = proof->method;
  if (!obligations_are_checked(proof) || method->is_static || method->kind == METHOD_CONSTRUCTOR)
    return;
  for (const Class *class = method->owner; class; class = class->superclass) {
    const ClassInvariants *invariants = invariants_for(proof, class);
    FormulaList formulas = invariants ? invariants->breakable : (FormulaList){0};
    LIST_EACH (formula, formulas)
      check_formula(proof, checked, exit, invariants, formula);
    if (invariants && proof->sink->findings->count == 0)
      check_undecided(proof, checked, exit, invariants);
  }
}

static bool is_read_by_any(FormulaList clauses, const Field *field) {
  LIST_EACH (clause, clauses) {
    if (clause_reads(clause, field))
      return true;
  }
  return false;
}

/* Checks the invariants that read the field of `region`, of each old object in it. */
static void check_region(Proof *proof, const CheckedCase *checked, State exit, Region region,
                         const Site *site) {
  const ClassInvariants *invariants = invariants_for(proof, region.field->owner);
  if (!invariants || !is_read_by_any(invariants->breakable, region.field))
    return;
  TermTable *terms = proof->terms;
  const Term *is_old = NULL;
  Place place = difference_any_place(proof, region, checked->baseline.clock, &is_old);
  assumed_invariant_touch(proof, place);
  const Term *held = was_at_rest(proof, invariants, place.object);
  LIST_EACH (formula, invariants->breakable) {
    if (!clause_reads(formula, region.field))
      continue;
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
      if (proof->sink->findings->count > 0)
        return;
      if (!region.field || region.field->is_static || regions_have(seen, region))
        continue;
      LIST_PUSH(proof->arena, &seen, region);
      check_region(proof, checked, exit, region, change.site);
    }
  }
}
