/* The start of an application: the precondition, and the footprint. */
#include "prover/engine/call/application.h"
#include "prover/engine/contract/abstraction.h"
#include "prover/engine/contract/keyed.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/contract/predicate.h"
#include "prover/engine/explain/notation.h"
#include "prover/engine/state/ownership.h"

/* Regions that hold every location of `chunks`. */
static RegionList regions_owned(Proof *proof, ChunkList chunks) {
  RegionList regions = ownership_cell_regions(proof, chunks);
  LIST_EACH (chunk, chunks) {
    const Definition *definition = ownership_kind(proof, chunk).definition;
    FieldList fields = definition ? predicate_fields(proof, definition->meaning) : (FieldList){0};
    LIST_EACH (field, fields) {
      Region region = {.field = field, .is_new_only = chunk.is_new};
      if (!regions_have(regions, region))
        LIST_PUSH(proof->arena, &regions, region);
    }
  }
  return regions;
}

static void add_case(Proof *proof, Application *application, const Promise *promise,
                     const Term *guard, const Binding *bindings) {
  const Specification *specification = application->specification;
  AppliedCase applied = {promise, guard, bindings, promise->level};
  /* A recursive call may rely on what the method under proof is required to guarantee. */
  Guarantee required = proof->analysis->options.required;
  bool is_itself = specification->method && specification->method == proof->method &&
                   application->binding == BINDING_DIRECT;
  if (is_itself && proof->policy.proves_required && required > applied.level.guarantee)
    applied.level = (Level){required};
  LIST_PUSH(proof->arena, &application->cases, applied);
  Scope scope = application->scope;
  scope.bindings = bindings;
  RegionList regions;
  if (location_assignable(proof, &application->state, scope, specification, promise, &regions)) {
    application->footprint = footprint_bounded(proof, application->footprint, guard, regions);
    if (regions.count > 0)
      application->footprint =
          keyed_narrow(proof, application->footprint, promise, scope, guard, regions);
  }
}

static Assertion precondition_of(Proof *proof, const Application *application,
                                 const Promise *promise) {
  ClauseList clauses = clauses_of_invariants(proof, application->specification,
                                             application->scope.self, application->binding, true);
  if (promise)
    LIST_APPEND(proof->arena, &clauses, clauses_of_precondition(proof, promise));
  return (Assertion){clauses, application->scope};
}

static void hand_over(Proof *proof, Application *application, Match match) {
  application->taken = match.taken;
  ownership_escape(proof, match.taken);
  application->footprint =
      footprint_bounded(proof, application->footprint, term_boolean(proof->terms, true),
                        regions_owned(proof, match.taken));
  application->footprint = footprint_sparing(proof, application->footprint,
                                             ownership_cell_regions(proof, match.state.chunks));
}

static ApplicationList enter_one_case(Proof *proof, State state, Application application,
                                      Demand demand) {
  const Specification *specification = application.specification;
  AssertionList choices = {0};
  LIST_EACH (promise, specification->promises)
    LIST_PUSH(proof->arena, &choices, precondition_of(proof, &application, promise));
  ApplicationList applications = {0};
  MatchList matches = consume_one_of(proof, state, choices, demand);
  LIST_EACH (match, matches) {
    Application entered = application;
    entered.state = specification->is_closed ? match.state : match_restored(proof, match);
    if (specification->is_closed)
      hand_over(proof, &entered, match);
    add_case(proof, &entered, specification->promises.items[match.choice],
             term_boolean(proof->terms, true), match.bindings);
    LIST_PUSH(proof->arena, &applications, entered);
  }
  return applications;
}

static Application enter_all_cases(Proof *proof, State state, Application application,
                                   Demand demand) {
  application.state = state;
  const Term *some_case = term_boolean(proof->terms, false);
  LIST_EACH (promise, application.specification->promises) {
    Assertion precondition = {clauses_of_precondition(proof, promise), application.scope};
    const Binding *bindings = NULL;
    const Term *guard = produce_as_fact(proof, &application.state, precondition, &bindings);
    some_case = term_or(proof->terms, some_case, guard);
    if (!term_is_false(guard))
      add_case(proof, &application, promise, guard, bindings);
  }
  const char *message =
      arena_format(proof->arena, "no case of the precondition may hold%s", demand.occasion);
  Finding *finding =
      obligation_check(proof, &application.state, some_case,
                       (Complaint){FINDING_PRECONDITION, demand.site, message, demand.label});
  LIST_EACH (promise, application.specification->promises) {
    if (promise->written->preconditions.count > 0)
      proof_note(proof, finding, promise->written->preconditions.items[0]->span,
                 "this case does not follow");
  }
  return application;
}

/* A closed constructor owns the fields that its class and those above declare. */
static State without_constructed(Proof *proof, State state, const Footprint *footprint) {
  ChunkList kept = {0};
  LIST_EACH (chunk, state.chunks) {
    const Field *field = chunk.layout ? chunk.layout->meaning : NULL;
    if (!field || !field->owner || chunk.arguments.items[0] != footprint->constructed ||
        !class_is_subtype(footprint->constructor, field->owner))
      LIST_PUSH(proof->arena, &kept, chunk);
  }
  state.chunks = kept;
  return state;
}

ApplicationList application_enter(Proof *proof, State state, Application application,
                                  const State *entry) {
  const Specification *specification = application.specification;
  const Method *method = specification->method;
  Demand demand = {
      application.site,
      arena_format(proof->arena, method ? " at this call of %s" : " before %s", application.title),
      method ? "called here" : NULL, entry};
  if (method && method->kind == METHOD_CONSTRUCTOR) {
    application.footprint.constructed = application.scope.self;
    application.footprint.constructor = method->owner;
    if (specification->is_closed)
      state = without_constructed(proof, state, &application.footprint);
  }
  if (method && method->kind == METHOD_ORDINARY && !method->is_static &&
      specification->keeps_invariants)
    state = abstraction_recall_invariant(proof, state, application.scope, method->owner);
  if (specification->is_closed || specification->promises.count == 1)
    return enter_one_case(proof, state, application, demand);
  ApplicationList applications = {0};
  MatchList matches = consume(proof, state, precondition_of(proof, &application, NULL), demand);
  LIST_EACH (match, matches)
    LIST_PUSH(proof->arena, &applications,
              enter_all_cases(proof, match_restored(proof, match), application, demand));
  return applications;
}

static void refuse(Proof *proof, Application *application, const Term *is_harmless,
                   const char *location) {
  const char *message = arena_format(proof->arena, "%s may assign %s, which is not owned",
                                     application->title, location);
  State before = application->state;
  Finding *finding =
      obligation_check(proof, &application->state, is_harmless,
                       (Complaint){FINDING_PERMISSION, application->site, message, "called here"});
  if (finding)
    proof_note(proof, finding, (Span){0}, "owned here: %s", notation_owned(proof, before));
}

/* Splits each application so that the region's cell is in the open, where it can be read
 * again after the call. */
static ApplicationList claim_region(Proof *proof, ApplicationList applications, Region region,
                                    const Term *guard) {
  TermTable *terms = proof->terms;
  Place place = {region.field, region.object};
  const Term *is_harmless =
      term_or(terms, term_not(terms, guard), value_is_null(proof, place.object));
  if (region.first)
    is_harmless = term_or(terms, is_harmless, term_less(terms, region.last, region.first));
  ApplicationList claimed = {0};
  LIST_EACH (application, applications) {
    OwnerList owners = ownership_expose(proof, application.state, place);
    LIST_EACH (owner, owners) {
      application.state = owner.state;
      if (owner.cell < 0)
        refuse(proof, &application,
               term_or(terms, is_harmless, ownership_is_implicit(proof, owner.state, place)),
               notation_place(proof, place));
      if (!path_is_false(application.state.path))
        LIST_PUSH(proof->arena, &claimed, application);
    }
  }
  return claimed;
}

ApplicationList application_claim(Proof *proof, Application application) {
  ApplicationList applications = {0};
  bool is_claimed = proof->policy.is_closed && !application.specification->is_closed;
  if (is_claimed) {
    const Term *is_bounded = term_boolean(proof->terms, false);
    LIST_EACH (bound, application.footprint.bounds)
      is_bounded = term_or(proof->terms, is_bounded, bound.guard);
    refuse(proof, &application, is_bounded, "any location");
  }
  if (!path_is_false(application.state.path))
    LIST_PUSH(proof->arena, &applications, application);
  for (uint32_t index = 0; is_claimed && index < application.footprint.bounds.count; index++) {
    Bound bound = application.footprint.bounds.items[index];
    LIST_EACH (region, bound.regions) {
      if (!region.field)
        obligation_unsupported(
            proof, application.state, application.site,
            "a `\\locset` cannot be handed over by a method with a spatial precondition");
      else if (!region.field->is_final && !ownership_is_free(region.field, USE_WRITE))
        applications = claim_region(proof, applications, region, bound.guard);
    }
  }
  return applications;
}
