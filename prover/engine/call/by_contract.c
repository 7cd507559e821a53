/* Getting past a call by the callee's contract. */
#include "prover/analysis/effects.h"
#include "prover/analysis/field_set.h"
#include "prover/analysis/resources.h"
#include "prover/engine/call/application.h"
#include "prover/engine/call/behaviour.h"
#include "prover/engine/call/call.h"
#include "prover/engine/call/resource_step_rule.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/contract/static_invariant.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/obligation.h"

State call_assume_static_invariants(Proof *proof, const Call *call, State state) {
  const Class *owner = call->method->owner;
  if (owner == proof->method->owner)
    return state;
  FormulaList statics = static_invariant_on_entry(proof, owner);
  /* The library keeps its own at all times. */
  Moment entry = owner->origin == ORIGIN_LIBRARY
                     ? (Moment){.memory = state.memory, .clock = proof->symbols->clock}
                     : (Moment){.memory = proof->symbols->entry_memory};
  Assertion assertion = {clauses_of_formulas(proof, statics, FINDING_INVARIANT, ""),
                         {entry, entry}};
  if (statics.count == 0 || assertion_owns_heap(proof, assertion.clauses))
    return state;
  static_invariant_note_assumed(proof, owner);
  const Term *fact = produce_as_fact(proof, &state, assertion, NULL);
  return state_assume(proof, state, fact);
}

bool call_is_recursive(Proof *proof, const Call *call) {
  return call->method->origin != ORIGIN_LIBRARY &&
         call_graph_leads_back(proof->analysis, proof->method, call->method);
}

/*    P |- 0 <= measure(entry) && measure(call) < measure(entry)
 *   -------------------------------------------------------------- DECREASES
 */
static void check_measure(Proof *proof, const Call *call, Application *application) {
  const CheckedCase *checked = call->frame->checked;
  if (checked->measure.count == 0 || !obligations_are_checked(proof) ||
      !call_is_recursive(proof, call))
    return;
  const Term *decreases = term_boolean(proof->terms, false);
  State whole =
      match_restored(proof, (Match){.state = application->state, .taken = application->taken});
  LIST_EACH (applied, application->cases) {
    Scope scope = application->scope;
    scope.bindings = applied.bindings;
    TermList next = measure_evaluate(proof, &whole, scope, applied.promise->written->decreases);
    decreases = term_or(
        proof->terms, decreases,
        term_and(proof->terms, applied.guard, measure_decreases(proof, next, checked->measure)));
  }
  Complaint complaint = {FINDING_TERMINATION, call->site, "the recursion may not end",
                         "called here"};
  Finding *finding = obligation_check(proof, &whole, decreases, complaint);
  proof_note(proof, finding, checked->promise->written->decreases.items[0]->span,
             "this must not be negative, and the callee's `decreases` must be less");
}

static const Term *is_accessible(Proof *proof, const CheckedCase *checked, RegionList regions) {
  const Term *is_within = term_boolean(proof->terms, true);
  LIST_EACH (region, regions) {
    const Term *exists = NULL;
    region.field = region.field ? region.field : &proof->analysis->unnamed;
    Place place = difference_any_place(proof, region, 0, &exists);
    if (!region.field->is_final)
      is_within = term_and(
          proof->terms, is_within,
          term_implies(proof->terms, exists, regions_contain(proof, checked->accessible, place)));
  }
  return is_within;
}

static void check_accessible(Proof *proof, const Call *call, Application *application) {
  const CheckedCase *checked = call->frame->checked;
  if (!checked->promise->written->accessible.is_given || !obligations_are_checked(proof))
    return;
  const Effects *effects = effects_of(proof->analysis, call->method);
  RegionList read = location_of_fields(proof, effects->listed_reads);
  if (effects->reads_anything)
    LIST_PUSH(proof->arena, &read, (Region){0});
  const Term *is_allowed = is_accessible(proof, checked, read);
  LIST_EACH (applied, application->cases) {
    const LocationSet *set = &applied.promise->written->accessible;
    if (!set->is_given)
      continue;
    read = location_regions(proof, &application->state, application->scope, set);
    is_allowed =
        term_or(proof->terms, is_allowed,
                term_and(proof->terms, applied.guard, is_accessible(proof, checked, read)));
  }
  /* The library's private helpers mean nothing to a user. */
  bool is_hidden = call->method->origin == ORIGIN_LIBRARY && call->method->access == ACCESS_PRIVATE;
  const char *message = arena_format(proof->arena, "%s may read what is not accessible",
                                     is_hidden ? "this call" : application->title);
  State state = application->state;
  obligation_check(proof, &state, is_allowed,
                   (Complaint){FINDING_FRAME, call->site, message, "called here"});
}

static bool may_hold_resource(const Program *program, const Field *field) {
  if (!field || field_is_unnamed(field))
    return true;
  if (field->is_ghost)
    return field->is_version;
  return field->type.kind == TYPE_REFERENCE && field->owner != program->throwable &&
         field->type.class != program->string;
}

/* May an exception be a resource, or hold one? */
static bool has_carrying_exception(const Analysis *analysis) {
  LIST_EACH (class, analysis->program->classes) {
    if (!class_is_subtype(class, analysis->program->throwable))
      continue;
    bool may_carry = resources_is_type(analysis, type_of_class(class));
    LIST_EACH (field, class->fields)
      may_carry |= origin_is_source(class->origin) && !field->is_static &&
                   may_hold_resource(analysis->program, field);
    if (may_carry)
      return true;
  }
  return false;
}

/* Only a result whose type shows it is a resource to the caller, and a given `close()` need not
 * release what that holds. */
static bool may_hide_resource(Proof *proof, const Method *method, const Effects *effects) {
  bool may = method->result.kind == TYPE_REFERENCE &&
             (!resources_is_type(proof->analysis, method->result) ||
              resources_given_closes(proof->analysis, method->result.class).count > 0);
  TouchList touches = touches_of_effects(proof->analysis, proof->arena, effects);
  LIST_EACH (touch, touches)
    may |= may_hold_resource(proof->program, touch.field);
  return may || (effects->makes_exceptions && has_carrying_exception(proof->analysis));
}

/* A contract does not say what a callee does with resources, unless it guarantees `noleak`; and
 * then not where it leaves them. */
static void note_resources(Proof *proof, const Call *call, const Application *application) {
  const Method *method = call->method;
  if (proof->policy.purpose != PURPOSE_RESOURCES || method->origin == ORIGIN_LIBRARY)
    return;
  bool is_guaranteed = method == proof->method;
  LIST_EACH (applied, application->cases)
    is_guaranteed |= applied.level.guarantee >= GUARANTEE_NOLEAK && term_is_true(applied.guard);
  if (!method->body && !method->unsupported) {
    if (!is_guaranteed)
      proof_assumes(
          proof,
          (Assumption){.kind = ASSUMES_NO_LEAK, .method = method, .place = call->site->span});
    return;
  }
  const Effects *effects = effects_of(proof->analysis, method);
  if (effects->touches_resources)
    resources_note_deletion(proof, application->state);
  SkippedCode code = {.effects = *effects, .bodies = {.items = &method, .count = 1}};
  Handover handover = proof->verifier->inferrer->handover_of(proof, &code);
  bool is_plain = !handover.doubted && handover.stores.count == 0;
  if (!is_plain && (!is_guaranteed || may_hide_resource(proof, method, effects)))
    obligation_unsupported(
        proof, application->state, call->site,
        arena_format(proof->arena, "the resources of %s cannot be followed", application->title));
}

static void leave(Proof *proof, const Call *call, const Application *application, StateList *out) {
  const Method *method = call->method;
  application_throw(proof, application, out);
  LIST_EACH (type, method->return_points)
    application_leave(proof, application, (Flow){FLOW_RETURN, type_index + 1}, type, out);
  uint32_t first = out->count;
  if (method->return_points.count == 0)
    application_leave(proof, application, (Flow){FLOW_NORMAL}, method->result, out);
  bool acquires = resources_may_return_new(proof->analysis, method);
  for (uint32_t index = first; acquires && index < out->count; index++)
    out->items[index] = resource_acquire_result(proof, out->items[index], method->result,
                                                application->scope.old.clock, call->site);
  bool may_acquire = call_must_look_inside(proof, method);
  for (uint32_t index = first; index < out->count; index++)
    out->items[index] = resource_step_take_result(proof, call, application->scope.old.clock,
                                                  may_acquire, out->items[index]);
}

/* `super(…)` may write the fields of the calling class only through an override. */
static RegionList left_to_subclass(Proof *proof, const Call *call) {
  RegionList regions = {0};
  const Method *method = call->method;
  const Method *caller = call->frame->method;
  if (method->kind != METHOD_CONSTRUCTOR || !origin_is_source(method->origin) ||
      caller->owner->superclass != method->owner ||
      call->arguments.items[0] != call->frame->scope.constructed)
    return regions;
  const Effects *effects = effects_of_body(proof->analysis, method);
  LIST_EACH (field, caller->owner->fields) {
    if (!field->is_static && !effects->writes_anything && !effects->runs_unknown &&
        !effects_may_write(effects, field))
      LIST_PUSH(proof->arena, &regions, (Region){field, call->arguments.items[0]});
  }
  return regions;
}

void call_by_contract(Proof *proof, const Call *call, State state, StateList *out) {
  const Method *method = call->method;
  const Specification *specification = specification_of(proof->analysis, method);
  if (specification->unsupported) {
    Site site = {call->site->span, specification->unsupported->span, method};
    obligation_unsupported(proof, state, &site, specification->unsupported->reason);
    return;
  }
  if (specification->is_distrusted && method != proof->method) {
    obligation_unsupported(proof, state, call->site,
                           "this call relies on a contract whose findings are suppressed");
    return;
  }
  if (!call_lets_out(proof, call, state))
    return;
  clauses_note_reliance(proof, method);
  if (specification->keeps_invariants)
    state = call_assume_static_invariants(proof, call, state);
  Application start = {specification, scope_of_call(proof, method, call->arguments, state.memory),
                       call->binding, call->site,
                       arena_format(proof->arena, "`%s`", method_title(proof->arena, method))};
  /* A method with no contract calls itself: its own code bounds what that writes. */
  const Effects *effects = specification->has_contract ? NULL : effects_of(proof->analysis, method);
  if (effects && !effects->writes_anything && !effects->runs_unknown && !proof->policy.is_closed) {
    Effects anywhere = {0};
    effects_add(proof->analysis, &anywhere, effects);
    FieldList written = field_set_listed(proof->analysis, proof->arena, anywhere.writes);
    start.footprint = footprint_of_regions(proof, location_of_fields(proof, written));
  }
  start.footprint = footprint_sparing(proof, start.footprint, left_to_subclass(proof, call));
  ApplicationList entered = application_enter(proof, state, start, NULL);
  LIST_EACH (application, entered) {
    check_measure(proof, call, &application);
    check_accessible(proof, call, &application);
    note_resources(proof, call, &application);
    ApplicationList claimed = application_claim(proof, application);
    LIST_EACH (each, claimed)
      leave(proof, call, &each, out);
  }
}
