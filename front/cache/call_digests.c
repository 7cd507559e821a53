#include "front/cache/call_digests.h"

#include "front/cache/fingerprint.h"
#include "prover/analysis/calls/overrides.h"
#include "prover/analysis/invariant_alias.h"
#include "prover/analysis/null_stream.h"
#include "prover/analysis/specification.h"

struct CallDigests {
  Arena *arena;
  GHashTable *known; /* by what was digested */
};

/* The making of one digest. */
typedef struct Digesting {
  CallDigests *digests;
  Analysis *analysis;
  Hasher *hasher;
  const Method *caller;
} Digesting;

CallDigests *call_digests_new(void) {
  Arena *arena = arena_new();
  CallDigests *digests = ARENA_NEW(arena, CallDigests);
  *digests = (CallDigests){.arena = arena, .known = g_hash_table_new(NULL, NULL)};
  return digests;
}

void call_digests_free(CallDigests *digests) {
  g_hash_table_destroy(digests->known);
  arena_free(digests->arena);
}

/* Adds the digest that `add` makes of `shared`, which is made only once. */
static void add_shared(Digesting digesting, const void *shared,
                       void (*add)(Digesting, const void *)) {
  CallDigests *digests = digesting.digests;
  const Digest *known = g_hash_table_lookup(digests->known, shared);
  if (!known) {
    Hasher own;
    hasher_start(&own);
    add((Digesting){.digests = digests, .analysis = digesting.analysis, .hasher = &own}, shared);
    Digest made = hasher_finish(&own);
    known = arena_copy(digests->arena, &made, sizeof made);
    g_hash_table_insert(digests->known, (void *)shared, (void *)known);
  }
  hasher_add_digest(digesting.hasher, *known);
}

static void add_method(Digesting digesting, const void *method) {
  fingerprint_add_identity(digesting.hasher, method);
  HASHER_ADD(digesting.hasher, specification_has_precondition(digesting.analysis, method),
             method_is_opaque(digesting.analysis, method));
}

static void add_flows(Digesting digesting, FlowSet flows) {
  hasher_add_number(digesting.hasher, flows.count);
  LIST_EACH (interval, flows)
    HASHER_ADD(digesting.hasher, interval.first, interval.last);
}

/* Effects */

static void add_numbers(Digesting digesting, NumberList numbers) {
  hasher_add_number(digesting.hasher, numbers.count);
  LIST_EACH (number, numbers)
    hasher_add_number(digesting.hasher, number);
}

static void add_field_group(Digesting digesting, const void *group) {
  add_numbers(digesting, number_group_members(digesting.digests->arena, group));
}

static void add_field_set(Digesting digesting, NumberSet fields) {
  add_numbers(digesting, fields.listed);
  if (fields.group)
    add_shared(digesting, fields.group, add_field_group);
}

static void add_methods_numbered(Digesting digesting, NumberList numbers) {
  hasher_add_number(digesting.hasher, numbers.count);
  LIST_EACH (number, numbers)
    add_shared(digesting, digesting.analysis->methods[number], add_method);
}

static void add_method_group(Digesting digesting, const void *group) {
  add_methods_numbered(digesting, number_group_members(digesting.digests->arena, group));
}

void call_digests_add_methods(CallDigests *digests, Analysis *analysis, Hasher *hasher,
                              NumberSet methods) {
  Digesting digesting = {.digests = digests, .analysis = analysis, .hasher = hasher};
  add_methods_numbered(digesting, methods.listed);
  if (methods.group)
    add_shared(digesting, methods.group, add_method_group);
}

static void add_effects(Digesting digesting, const void *shared) {
  const Effects *effects = shared;
  add_field_set(digesting, effects->reads);
  add_field_set(digesting, effects->writes);
  hasher_add_number(digesting.hasher, effects->parameter_writes.count);
  LIST_EACH (touch, effects->parameter_writes)
    HASHER_ADD(digesting.hasher, touch.field->owner != NULL, touch.field->number,
               touch.field->type.kind, touch.parameter);
  call_digests_add_methods(digesting.digests, digesting.analysis, digesting.hasher,
                           effects->acquirers);
  call_digests_add_methods(digesting.digests, digesting.analysis, digesting.hasher,
                           effects->initialisers);
  HASHER_ADD(digesting.hasher, effects->listed_reads.count, effects->reads_anything,
             effects->writes_anything, effects->runs_unknown, effects->has_untranslated,
             effects->allocates, effects->makes_exceptions, effects->has_obligations,
             effects->has_unchecked_calls, effects->has_precondition, effects->relies_on_invariants,
             effects->touches_resources, effects->may_diverge, effects->throws_undeclared,
             effects->is_nondeterministic, effects->makes_identities, effects->hashes_identities,
             effects->uses_old_exceptions);
}

void call_digests_add_effects(CallDigests *digests, Analysis *analysis, Hasher *hasher,
                              const Effects *effects) {
  add_shared((Digesting){.digests = digests, .analysis = analysis, .hasher = hasher}, effects,
             add_effects);
}

/* Targets and callbacks */

static void add_targets(Digesting digesting, const void *shared) {
  const Targets *targets = shared;
  add_shared(digesting, targets->called, add_method);
  HASHER_ADD(digesting.hasher, targets->overrides.count, targets->opaque.count,
             targets->runs_called, targets->runs_unseen, targets->may_be_overridden);
  LIST_EACH (target, targets->overrides) {
    add_shared(digesting, target.method, add_method);
    add_flows(digesting, target.classes);
  }
  add_shared(digesting, effects_of_targets(digesting.analysis, targets), add_effects);
}

void call_digests_add_targets(CallDigests *digests, Analysis *analysis, Hasher *hasher,
                              const Targets *targets) {
  add_shared((Digesting){.digests = digests, .analysis = analysis, .hasher = hasher}, targets,
             add_targets);
}

static void add_callbacks(Digesting digesting, const void *shared) {
  const CallbackSet *set = shared;
  hasher_add_number(digesting.hasher, set->methods.count);
  LIST_EACH (method, set->methods)
    add_shared(digesting, method, add_method);
  add_flows(digesting, set->hooked);
  add_shared(digesting, effects_of_callbacks(digesting.analysis, set), add_effects);
  if (set->unhooked != set)
    add_shared(digesting, set->unhooked, add_callbacks);
}

void call_digests_add_overrides(CallDigests *digests, Analysis *analysis, Hasher *hasher,
                                const Class *class) {
  Digesting digesting = {.digests = digests, .analysis = analysis, .hasher = hasher};
  MethodList methods = overrides_of(analysis, class);
  LIST_EACH (method, methods) {
    add_shared(digesting, method, add_method);
    add_shared(digesting, effects_of_body(analysis, method), add_effects);
  }
}

/* The calls of a body */

static void add_types(Digesting digesting, TypeList types) {
  hasher_add_number(digesting.hasher, types.count);
  LIST_EACH (type, types)
    HASHER_ADD(digesting.hasher, type.leaf, type.dimensions,
               type.class ? type.class->number + 1 : 0);
}

static void add_type_set(Digesting digesting, const void *shared) {
  const TypeSet *set = shared;
  add_types(digesting, set->exact);
  add_types(digesting, set->outside);
}

static void add_flow_of(Digesting digesting, const Variable *variable) {
  if (variable && variable->type.kind == TYPE_REFERENCE)
    add_shared(digesting, type_flow_of(digesting.analysis, digesting.caller, variable),
               add_type_set);
}

static void add_step(const Expr *expr, void *context) {
  Digesting digesting = *(const Digesting *)context;
  if (expr->kind == EXPR_ASSIGN && expr->assign.value->kind == EXPR_CALL)
    add_flow_of(digesting, expr->assign.target);
  InvariantOfList at_stake = invariant_alias_at_stake(digesting.analysis, expr);
  LIST_EACH (invariant, at_stake)
    HASHER_ADD(digesting.hasher, invariant.class->number, invariant.is_static,
               expr->span.start - digesting.caller->span.start);
  if (expr->kind != EXPR_CALL)
    return;
  add_shared(digesting, targets_of(digesting.analysis, digesting.caller, expr), add_targets);
  CallbackUseList uses =
      callbacks_of_all(digesting.analysis, digesting.digests->arena, digesting.caller, expr);
  HASHER_ADD(digesting.hasher, uses.count,
             null_stream_may_be_used(digesting.analysis, digesting.caller, expr));
  LIST_EACH (use, uses) {
    HASHER_ADD(digesting.hasher, use.parameter, use.is_from_outside);
    add_shared(digesting, use.set, add_callbacks);
  }
}

void call_digests_add_calls(CallDigests *digests, Analysis *analysis, Hasher *hasher,
                            const Method *method) {
  Digesting digesting = {
      .digests = digests, .analysis = analysis, .hasher = hasher, .caller = method};
  expr_walk(method->body, add_step, &digesting);
}
