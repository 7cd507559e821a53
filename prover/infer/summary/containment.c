#include "prover/infer/summary/containment.h"

#include "prover/analysis/resources.h"
#include "prover/infer/summary/resource_run.h"

/* A resource is followed up through no more callers than this. */
enum { MOST_RUNS = 64 };

/* Whether a call reaches a method is asked of no more targets than this. */
enum { MOST_ASKED = 32 };

/* What becomes of the resources that some bodies acquire. */
typedef struct Containment {
  const Method *leaking; /* one of those bodies that may leak by itself, or NULL */
  MethodList losing;     /* callers that may lose what they are left */
  KeeperList keepers;
} Containment;

static Keeper *find_keeper(KeeperList keepers, const Method *method) {
  LIST_EACH (keeper, keepers) {
    if (keeper.method == method)
      return &keepers.items[keeper_index];
  }
  return NULL;
}

/* Returns whether that is news to the callers of the keeper. */
static bool add_keeper(Arena *arena, KeeperList *keepers, Keeper added) {
  Keeper *known = find_keeper(*keepers, added.method);
  if (!known) {
    added.stores = LIST_COPY(arena, added.stores);
    LIST_PUSH(arena, keepers, added);
    return true;
  }
  bool has_grown =
      (added.does_more && !known->does_more) || (added.returns_one && !known->returns_one);
  known->returns_one |= added.returns_one;
  known->does_more |= added.does_more;
  LIST_EACH (store, added.stores)
    has_grown |= touches_add(arena, &known->stores, store);
  return has_grown;
}

static bool uses_heap(Keeper keeper) {
  return keeper.does_more || keeper.stores.count > 0;
}

/* A result is the business of whoever gets it, and unknown code and the JDK's are trusted with it.
 */
static void add_callers(Verifier *verifier, Keeper keeper, MethodList *pending) {
  Analysis *analysis = verifier->analysis;
  MethodList callers = call_graph_callers(analysis, keeper.method, uses_heap(keeper));
  LIST_EACH (caller, callers) {
    if (uses_heap(keeper) || !class_is_platform(caller->owner))
      LIST_PUSH(verifier->arena, pending, caller);
  }
}

static void follow_resources_of(Verifier *verifier, const Method *acquirer,
                                Containment *containment) {
  MethodList pending = {0};
  LIST_PUSH(verifier->arena, &pending, acquirer);
  LIST_EACH (method, pending) {
    Keeper keeper = {.method = method};
    bool is_sound =
        pending.count <= MOST_RUNS && resource_run(verifier, &containment->keepers, &keeper);
    if (!is_sound && (method == acquirer || pending.count > MOST_RUNS)) {
      containment->leaking = acquirer;
      return;
    }
    if (!is_sound)
      LIST_PUSH(verifier->arena, &containment->losing, method);
    else if ((keeper.returns_one || uses_heap(keeper)) &&
             add_keeper(verifier->arena, &containment->keepers, keeper))
      add_callers(verifier, keeper, &pending);
  }
}

static void add_all(Arena *arena, Containment *total, const Containment *part) {
  total->leaking = part->leaking;
  LIST_EACH (method, part->losing) {
    if (!method_list_has(total->losing, method))
      LIST_PUSH(arena, &total->losing, method);
  }
  LIST_EACH (keeper, part->keepers)
    add_keeper(arena, &total->keepers, keeper);
}

static const Containment *containment_of(Verifier *verifier, const Method *acquirer,
                                         const NumberGroup *group);

static void add_acquirers(Verifier *verifier, Arena *arena, Containment *total,
                          NumberList acquirers) {
  for (uint32_t index = 0; !total->leaking && index < acquirers.count; index++)
    add_all(arena, total,
            containment_of(verifier, verifier->analysis->methods[acquirers.items[index]], NULL));
}

/* Of one acquirer, or else of a group of them. */
static const Containment *containment_of(Verifier *verifier, const Method *acquirer,
                                         const NumberGroup *group) {
  Ledger *ledger = verifier->analysis->ledger;
  const void **known =
      memo_slot(verifier->containment, verifier->arena, (MemoKey){.parts = {acquirer, group}});
  ledger_note(ledger, DEPENDS_ON_RECORD, known);
  if (*known)
    return *known;
  Containment *containment = ARENA_NEW(verifier->arena, Containment);
  ledger_open(ledger, known);
  if (acquirer)
    follow_resources_of(verifier, acquirer, containment);
  else
    add_acquirers(verifier, verifier->arena, containment,
                  number_group_members(verifier->arena, group));
  ledger_close(ledger);
  *known = containment;
  return containment;
}

static Containment containment_of_effects(Verifier *verifier, Arena *arena,
                                          const Effects *effects) {
  Containment total = {0};
  if (effects->acquirers.group)
    add_all(arena, &total, containment_of(verifier, NULL, effects->acquirers.group));
  add_acquirers(verifier, arena, &total, effects->acquirers.listed);
  return total;
}

static bool may_any_reach(Analysis *analysis, MethodList methods, const Method *other) {
  if (methods.count > MOST_ASKED)
    return true;
  LIST_EACH (method, methods) {
    if (call_graph_reaches(analysis, method, other))
      return true;
  }
  return false;
}

/* A call has the effects of all that it reaches, which rules most out at once. */
static bool may_reach(Analysis *analysis, const SkippedCode *code, const Method *other) {
  const Effects *effects = effects_of_body(analysis, other);
  if (!number_set_is_subset(effects->acquirers, code->effects.acquirers) ||
      !number_set_is_subset(effects->reads, code->effects.reads))
    return false;
  return may_any_reach(analysis, code->bodies, other) ||
         may_any_reach(analysis, code->callbacks, other);
}

/* Code that is not read does nothing about what a callback leaves it. */
static bool is_lost_by(Analysis *analysis, const SkippedCode *code, Keeper keeper) {
  if (method_list_has(code->callbacks, keeper.method) && (uses_heap(keeper) || !code->is_unknown))
    return true;
  bool is_untyped = keeper.returns_one && !resources_is_type(analysis, keeper.method->result);
  return method_list_has(code->bodies, keeper.method) && (keeper.does_more || is_untyped);
}

static Handover handover_of(Analysis *analysis, Arena *arena, Containment containment,
                            const SkippedCode *code) {
  Handover handover = {.doubted = containment.leaking};
  LIST_EACH (losing, containment.losing) {
    if (!handover.doubted && may_reach(analysis, code, losing))
      handover.doubted = losing;
  }
  LIST_EACH (keeper, containment.keepers) {
    if (!handover.doubted && is_lost_by(analysis, code, keeper))
      handover.doubted = keeper.method;
    if (!method_list_has(code->bodies, keeper.method))
      continue;
    LIST_EACH (store, keeper.stores)
      touches_add(arena, &handover.stores, store);
  }
  return handover;
}

Handover containment_handover(Proof *proof, const SkippedCode *code) {
  Containment containment =
      proof->policy.keepers ? (Containment){.keepers = *proof->policy.keepers}
                            : containment_of_effects(proof->verifier, proof->arena, &code->effects);
  return handover_of(proof->analysis, proof->arena, containment, code);
}

bool containment_is_whole(Verifier *verifier, const Method *method) {
  Arena *arena = arena_new();
  SkippedCode code = {.effects = *effects_of_body(verifier->analysis, method),
                      .bodies = {.items = &method, .count = 1}};
  Containment containment = containment_of_effects(verifier, arena, &code.effects);
  Handover handover = handover_of(verifier->analysis, arena, containment, &code);
  bool is_whole = !handover.doubted && handover.stores.count == 0;
  arena_free(arena);
  return is_whole;
}
