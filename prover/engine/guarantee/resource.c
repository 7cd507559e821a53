#include "prover/engine/guarantee/resource.h"

#include "prover/analysis/native_block.h"
#include "prover/analysis/resources.h"
#include "prover/engine/explain/counterexample.h"
#include "prover/engine/explain/library_names.h"
#include "prover/engine/state/obligation.h"

/* The longest chain of references that is followed. Anything further counts as lost. */
enum { MAX_REACHING_DEPTH = 4 };

State resource_acquire(Proof *proof, State state, Resource resource) {
  if (!term_is_false(resource.is_open)) {
    state.resources = LIST_COPY(proof->arena, state.resources);
    LIST_PUSH(proof->arena, &state.resources, resource);
  }
  return state;
}

bool resource_is_block(Resource resource) {
  return resource.object->sort == SORT_INTEGER;
}

State resource_acquire_service(Proof *proof, State state, Resource service) {
  if (proof->policy.purpose != PURPOSE_RESOURCES)
    return state;
  NameList endings = resource_endings_of(proof->analysis, proof->arena, service.type);
  service.kind = RESOURCE_SERVICE;
  LIST_EACH (ending, endings) {
    service.ending = ending;
    service.serial = ++proof->symbols->serial;
    state = resource_acquire(proof, state, service);
  }
  return state;
}

/* The tokens that the type of `resource` calls for. */
static State acquire_by_type(Proof *proof, State state, Resource resource) {
  if (resources_is_type(proof->analysis, resource.type))
    state = resource_acquire(proof, state, resource);
  return resource_acquire_service(proof, state, resource);
}

/* What a callee is given is its caller's business when the callee is followed from there. */
State resource_acquire_parameters(Proof *proof, State entry, const Site *site) {
  if (proof->policy.purpose != PURPOSE_RESOURCES || proof->policy.keepers)
    return entry;
  LIST_EACH (parameter, proof->method->parameters) {
    if (parameter->ownership != OWNERSHIP_OWNING || parameter->type.kind != TYPE_REFERENCE)
      continue;
    const Term *object = store_get(entry.store, parameter->slot);
    entry = acquire_by_type(proof, entry,
                            (Resource){.object = object,
                                       .is_open = value_is_non_null(proof, object),
                                       .type = parameter->type,
                                       .site = site,
                                       .is_declared = true});
  }
  return entry;
}

State resource_acquire_result(Proof *proof, State state, Type type, Integer clock,
                              const Site *site) {
  if (proof->policy.purpose != PURPOSE_RESOURCES || !resources_is_type(proof->analysis, type))
    return state;
  return resource_acquire(
      proof, state, (Resource){state.value, value_is_newer(proof, state.value, clock), type, site});
}

State resource_acquire_stored(Proof *proof, State state, Place place, Integer clock,
                              const Site *site) {
  if (proof->policy.purpose != PURPOSE_RESOURCES)
    return state;
  const Term *object = memory_read(proof, state.memory, place);
  const Term *is_new = term_and(proof->terms, value_is_non_null(proof, place.object),
                                value_is_newer(proof, object, clock));
  return acquire_by_type(proof, state, (Resource){object, is_new, place.field->type, site});
}

State resource_end(Proof *proof, State state, const Term *object, const char *ending,
                   const Term *guard) {
  TermTable *terms = proof->terms;
  ResourceKind kind = ending ? RESOURCE_SERVICE : RESOURCE_CLOSEABLE;
  state.resources = LIST_COPY(proof->arena, state.resources);
  LIST_EACH (resource, state.resources) {
    if (resource.kind != kind || g_strcmp0(resource.ending, ending) != 0 ||
        resource.object->sort != object->sort)
      continue;
    const Term *is_ended = term_and(terms, guard, term_equal(terms, resource.object, object));
    state.resources.items[resource_index].is_open =
        term_and(terms, resource.is_open, term_not(terms, is_ended));
  }
  return state;
}

State resource_drop(Proof *proof, State state, const Term *object, const Term *guard) {
  return resource_end(proof, state, object, NULL, guard);
}

State resource_hand_over(Proof *proof, State state, const Term *object, Type type) {
  NameList endings = resource_endings_of(proof->analysis, proof->arena, type);
  LIST_EACH (ending, endings)
    state = resource_end(proof, state, object, ending, term_boolean(proof->terms, true));
  if (resources_is_type(proof->analysis, type))
    state = resource_release(proof, state, object, type.class);
  return state;
}

const Term *resource_is_same_file(Proof *proof, const Term *one, const Term *other) {
  const Symbol *file_of = proof->symbols->file_of;
  return term_equal(proof->terms, term_apply(proof->terms, file_of, TERMS(one)),
                    term_apply(proof->terms, file_of, TERMS(other)));
}

bool resources_have_kind(State state, ResourceKind kind) {
  LIST_EACH (resource, state.resources) {
    if (resource.kind == kind && !term_is_false(resource.is_open))
      return true;
  }
  return false;
}

void resources_note_deletion(Proof *proof, State state) {
  proof->symbols->may_delete_file |= resources_have_kind(state, RESOURCE_TEMPORARY_FILE);
}

State resource_keep(Proof *proof, State state, const Term *object, Place keeper,
                    const Term *is_kept) {
  if (object->sort != SORT_REFERENCE)
    return state;
  state.resources = LIST_COPY(proof->arena, state.resources);
  LIST_EACH (resource, state.resources) {
    if (resource_is_block(resource) ||
        !solver_knows(proof->solver, state.path, term_equal(proof->terms, resource.object, object)))
      continue;
    resource.keeper = keeper;
    resource.is_kept = is_kept;
    resource.kept_at = memory_read(proof, state.memory, keeper);
    state.resources.items[resource_index] = resource;
  }
  return state;
}

static const Term *is_kept_in(Proof *proof, Resource resource, const Memory *memory) {
  const Term *version = memory_read(proof, memory, resource.keeper);
  return term_and(proof->terms, resource.is_kept,
                  term_equal(proof->terms, resource.kept_at, version));
}

State resource_still_kept(Proof *proof, State state, Place keeper, const Memory *before) {
  state.resources = LIST_COPY(proof->arena, state.resources);
  LIST_EACH (resource, state.resources) {
    if (resource.keeper.field != keeper.field)
      continue;
    resource.is_kept = is_kept_in(proof, resource, before);
    resource.kept_at = memory_read(proof, state.memory, resource.keeper);
    state.resources.items[resource_index] = resource;
  }
  return state;
}

/* A location that may hold a reference to a new object. */
typedef struct Link {
  const Term *holder;
  const Term *held;
  const Term *is_reachable; /* of the holder */
} Link;

typedef struct Reach {
  Integer clock;    /* the objects up to this are reachable */
  bool follows_old; /* the links to those are wanted too */
  bool has_blocks;
  TermList roots;
  LIST(Link) links;
  TermList numbers;     /* among the roots */
  LIST(Link) addresses; /* the `long`s that have been stored, if `has_blocks` */
} Reach;

static void add_link(Proof *proof, Reach *reach, const Memory *memory, Place place) {
  if (reach->has_blocks && place.field->type.kind == TYPE_LONG && !place.field->is_ghost)
    LIST_PUSH(proof->arena, &reach->addresses,
              (Link){.holder = place.object,
                     .held = memory_read(proof, memory, place),
                     .is_reachable = term_boolean(proof->terms, false)});
  if (place.field->type.kind != TYPE_REFERENCE)
    return;
  const Term *held = memory_read(proof, memory, place);
  if (held->range.high > reach->clock || reach->follows_old)
    LIST_PUSH(proof->arena, &reach->links,
              (Link){place.object, held, term_boolean(proof->terms, false)});
}

static void add_havoc_links(Proof *proof, Reach *reach, const Memory *memory,
                            const Footprint *footprint) {
  LIST_EACH (bound, footprint->bounds) {
    LIST_EACH (region, bound.regions) {
      if (!region.field || analysis_is_elements(proof->analysis, region.field))
        continue;
      const Term *holder = region_holder(proof, region);
      if (holder)
        add_link(proof, reach, memory, (Place){region.field, holder});
    }
  }
  for (const Class *class = footprint->constructor; class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (!field->is_static)
        add_link(proof, reach, memory, (Place){field, footprint->constructed});
    }
  }
}

static const Term *is_reachable(Proof *proof, const Reach *reach, const Term *object) {
  TermTable *terms = proof->terms;
  const Term *found = term_not(terms, value_is_newer(proof, object, reach->clock));
  LIST_EACH (root, reach->roots)
    found = term_or(terms, found, term_equal(terms, root, object));
  LIST_EACH (link, reach->links)
    found = term_or(terms, found,
                    term_and(terms, link.is_reachable, term_equal(terms, link.held, object)));
  return term_and(terms, found, value_is_non_null(proof, object));
}

static const Term *is_named_by(Proof *proof, Resource resource, const Term *reference) {
  if (resource.kind == RESOURCE_TEMPORARY_FILE)
    return resource_is_same_file(proof, resource.object, reference);
  return term_equal(proof->terms, resource.object, reference);
}

static const Term *is_address_kept(Proof *proof, const Reach *reach, const Term *address) {
  TermTable *terms = proof->terms;
  const Term *found = term_boolean(terms, false);
  LIST_EACH (number, reach->numbers)
    found = term_or(terms, found, term_equal(terms, number, address));
  LIST_EACH (link, reach->addresses)
    found = term_or(terms, found,
                    term_and(terms, link.is_reachable, term_equal(terms, link.held, address)));
  return found;
}

/* Nothing hands on a hold. The caller could reach an owned parameter all along, so for that only a
 * reference that the method has left counts. */
static const Term *is_handed_on(Proof *proof, const Reach *reach, Resource resource) {
  TermTable *terms = proof->terms;
  if (resource_kind_is_hold(resource.kind))
    return term_boolean(terms, false);
  if (resource_is_block(resource))
    return is_address_kept(proof, reach, resource.object);
  if (!resource.is_declared && resource.kind != RESOURCE_TEMPORARY_FILE)
    return is_reachable(proof, reach, resource.object);
  const Term *found = term_boolean(terms, false);
  LIST_EACH (root, reach->roots)
    found = term_or(terms, found, is_named_by(proof, resource, root));
  LIST_EACH (link, reach->links)
    found = term_or(terms, found,
                    term_and(terms, link.is_reachable, is_named_by(proof, resource, link.held)));
  return found;
}

static Reach reach_of(Proof *proof, State state, Baseline baseline, TermList roots) {
  Reach reach = {.clock = baseline.clock};
  LIST_EACH (resource, state.resources) {
    reach.follows_old |= resource.is_declared;
    reach.has_blocks |= resource_is_block(resource);
  }
  LIST_EACH (root, roots) {
    if (root && root->sort == SORT_INTEGER)
      LIST_PUSH(proof->arena, &reach.numbers, root);
    if (root && root->sort == SORT_REFERENCE)
      LIST_PUSH(proof->arena, &reach.roots, root);
  }
  ChangeList changes = memory_changes(proof, state.memory, baseline.memory);
  LIST_EACH (change, changes) {
    if (change.footprint)
      add_havoc_links(proof, &reach, state.memory, change.footprint);
    else
      add_link(proof, &reach, state.memory, change.place);
  }
  LIST_EACH (resource, state.resources) {
    if (!resource.keeper.field)
      continue;
    const Term *holder = term_if(proof->terms, is_kept_in(proof, resource, state.memory),
                                 resource.keeper.object, value_zero(proof, resource.type));
    LIST_PUSH(proof->arena, &reach.links,
              (Link){holder, resource.object, term_boolean(proof->terms, false)});
  }
  for (unsigned depth = 0; depth < MAX_REACHING_DEPTH; depth++) {
    LIST_EACH (link, reach.links)
      reach.links.items[link_index].is_reachable = is_reachable(proof, &reach, link.holder);
  }
  LIST_EACH (link, reach.addresses)
    reach.addresses.items[link_index].is_reachable = is_reachable(proof, &reach, link.holder);
  return reach;
}

/* Unlike other obligations, these are checked when resources are followed. */
static Finding *demand(Proof *proof, State state, const Term *goal, Complaint complaint) {
  Answer answer = proof_is_trial(proof) ? ANSWER_PROVED : obligation_decide(proof, state, goal);
  return answer == ANSWER_PROVED ? NULL : obligation_fail(proof, state, goal, answer, complaint);
}

static void note_exit(Proof *proof, Finding *finding, const CheckedCase *checked, State exit) {
  if (state_is_thrown(exit)) {
    counterexample_note_throw(proof, finding, exit, "then ");
  } else if (finding) {
    const Site *site = obligation_site(proof, exit);
    proof_note(proof, finding, (site ? site : checked->end)->span, "then the code is left here");
  }
}

/* Reports `resource` unless it is released or handed on. A temporary file may be meant to stay, so
 * it counts only if the code may delete one. */
static Finding *demand_handed_on(Proof *proof, State state, const Reach *reach, Resource resource,
                                 const char *when) {
  if (resource.kind == RESOURCE_TEMPORARY_FILE && !proof->symbols->may_delete_file)
    return NULL;
  Type type = resource.type;
  if (type.class)
    type.class = library_public_class(type.class);
  const char *name = type_name(proof->arena, type);
  const char *message = resource_is_block(resource)
                            ? NATIVE_BLOCK_LOSS
                            : resource_loss_message(proof->arena, resource.kind, name);
  bool is_hold = resource_kind_is_hold(resource.kind);
  Complaint complaint = {.kind = FINDING_LEAK,
                         .site = resource.site,
                         .message =
                             arena_format(proof->arena, "%s%s", message, is_hold ? "" : when),
                         .label = resource.is_declared ? "handed over here" : "acquired here"};
  const Term *goal =
      term_implies(proof->terms, resource.is_open, is_handed_on(proof, reach, resource));
  FindingList *findings = proof->sink->findings;
  uint32_t known = findings->count;
  Finding *finding = demand(proof, state, goal, complaint);
  for (uint32_t index = known; index < findings->count; index++) {
    findings->items[index].clue.is_hold = is_hold;
    findings->items[index].is_beyond_witnesses =
        resource.kind != RESOURCE_CLOSEABLE || resource.is_declared;
  }
  return finding;
}

static void check_count(Proof *proof, const CheckedCase *checked, State exit, Place place,
                        const Site *site) {
  TermTable *terms = proof->terms;
  const Term *before = term_if(terms, value_is_newer(proof, place.object, checked->baseline.clock),
                               value_zero(proof, place.field->type),
                               memory_read(proof, checked->baseline.memory, place));
  const Term *is_kept = term_equal(terms, before, memory_read(proof, exit.memory, place));
  Complaint complaint = {FINDING_LEAK, site, "this lock may not be held as often as on entry",
                         "its count changes here"};
  const Term *goal = term_or(terms, value_is_null(proof, place.object), is_kept);
  FindingList *findings = proof->sink->findings;
  uint32_t known = findings->count;
  Finding *finding = demand(proof, exit, goal, complaint);
  /* One that reports a limit is about the lock too. */
  for (uint32_t index = known; index < findings->count; index++)
    findings->items[index].clue.field = place.field;
  note_exit(proof, finding, checked, exit);
}

/* A given method answers for its own count. A private one may take a lock on its caller's behalf,
 * unless it throws with it. */
static bool is_callee_at_fault(Proof *proof, State exit, const Site *site) {
  if (!site->callee || site->callee->origin != ORIGIN_GIVEN)
    return false;
  const Site *thrown = state_is_thrown(exit) ? obligation_site(proof, exit) : NULL;
  return site->callee->access != ACCESS_PRIVATE ||
         (thrown && thrown->callee == site->callee && thrown->span.start == site->span.start);
}

static void check_counts(Proof *proof, const CheckedCase *checked, State exit) {
  RegionList seen = {0};
  ChangeList changes = memory_changes(proof, exit.memory, checked->baseline.memory);
  LIST_EACH (change, changes) {
    RegionList regions = memory_change_regions(proof, change);
    LIST_EACH (region, regions) {
      if (!region.field || !region.field->is_counted || regions_have(seen, region))
        continue;
      LIST_PUSH(proof->arena, &seen, region);
      if (proof->policy.seeks_faults && is_callee_at_fault(proof, exit, change.site))
        continue;
      const Term *exists = NULL;
      Place place = difference_any_place(proof, region, checked->baseline.clock, &exists);
      check_count(proof, checked, exit, place, change.site);
    }
  }
}

/*    for each token t:   P |- !open(t) || reachable(t)        each count is as on entry
 *   ------------------------------------------------------------------------------------ NOLEAK
 */
void resources_check_exit(Proof *proof, const CheckedCase *checked, State exit) {
  TermList roots = {0};
  LIST_PUSH(proof->arena, &roots, exit.value);
  if (!checked->specification->method)
    LIST_APPEND(proof->arena, &roots, store_values(proof->arena, exit.store));
  else if (!state_is_thrown(exit))
    LIST_PUSH(proof->arena, &roots, checked->scope.constructed);
  Reach reach = {0};
  if (exit.resources.count > checked->entry.resources.count)
    reach = reach_of(proof, exit, checked->baseline, roots);
  for (uint32_t index = checked->entry.resources.count; index < exit.resources.count; index++) {
    Resource resource = exit.resources.items[index];
    /* By the convention of the annotations, what a failed constructor was to own is its caller's.
     */
    if (resource.is_declared && state_is_thrown(exit) && checked->scope.constructed)
      continue;
    Finding *finding = demand_handed_on(proof, exit, &reach, resource, "");
    if (finding)
      finding->clue.resource = resource.type.class;
    note_exit(proof, finding, checked, exit);
  }
  check_counts(proof, checked, exit);
}

const Term *resources_some_open(Proof *proof, State state) {
  const Term *some = term_boolean(proof->terms, false);
  LIST_EACH (resource, state.resources)
    some = term_or(proof->terms, some, resource.is_open);
  return some;
}

State resources_trust(Proof *proof, State exit, State start, Integer clock) {
  if (exit.resources.count == start.resources.count)
    return exit;
  Reach reach = reach_of(proof, exit, (Baseline){start.memory, clock}, TERMS(exit.value));
  /* We may fail to see that an object is reachable, so a proof drops only one with no link at all.
   * A search for faults drops the others too, lest it blame the caller for the callee's leak. */
  for (uint32_t index = 0; index < reach.links.count && !proof->policy.seeks_faults; index++)
    reach.links.items[index].is_reachable = term_boolean(proof->terms, true);
  exit.resources = LIST_COPY(proof->arena, exit.resources);
  for (uint32_t index = start.resources.count; index < exit.resources.count; index++) {
    Resource *resource = &exit.resources.items[index];
    /* It may have kept an address in a form that is not followed, for its caller to lose. */
    if (resource_is_block(*resource))
      continue;
    /* A callee that returns with a hold may have taken it for its caller. */
    if (!resource_kind_is_hold(resource->kind) || state_is_thrown(exit))
      resource->is_open =
          term_and(proof->terms, resource->is_open, is_handed_on(proof, &reach, *resource));
  }
  return exit;
}

const Term *resource_is_held(Proof *proof, State state, Baseline baseline, const Term *object) {
  Reach reach = reach_of(proof, state, baseline, (TermList){0});
  return is_reachable(proof, &reach, object);
}

void resources_check_initialiser(Proof *proof, State end, uint32_t first, Baseline baseline) {
  Reach reach = reach_of(proof, end, baseline, (TermList){0});
  for (uint32_t index = first; index < end.resources.count; index++)
    demand_handed_on(proof, end, &reach, end.resources.items[index],
                     " by the end of the class initialiser");
}

void resources_check_round(Proof *proof, State end, uint32_t first, Baseline baseline) {
  TermTable *terms = proof->terms;
  if (proof->policy.purpose != PURPOSE_RESOURCES || end.resources.count == first)
    return;
  Reach reach = reach_of(proof, end, baseline, store_values(proof->arena, end.store));
  reach.clock = 0; /* one that was acquired before the loop may be lost in it */
  for (uint32_t index = first; index < end.resources.count; index++) {
    Resource resource = end.resources.items[index];
    if (demand_handed_on(proof, end, &reach, resource, " by the end of the loop's round") ||
        resource_kind_is_hold(resource.kind))
      continue;
    const Term *is_gathered = resource.is_open;
    if (resource.kind == RESOURCE_TEMPORARY_FILE)
      is_gathered = term_and(terms, is_gathered, is_handed_on(proof, &reach, resource));
    obligation_unsupported(
        proof, state_assume(proof, end, is_gathered), resource.site,
        "resources that a loop gathers in an array or a collection are not supported");
  }
}
