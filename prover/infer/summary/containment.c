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
  bool has_grown = added.does_more && !known->does_more;
  known->does_more |= added.does_more;
  LIST_EACH (store, added.stores)
    has_grown |= touches_add(arena, &known->stores, store);
  return has_grown;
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
    else if ((keeper.does_more || keeper.stores.count > 0) &&
             add_keeper(verifier->arena, &containment->keepers, keeper))
      LIST_APPEND(verifier->arena, &pending, call_graph_callers(verifier->analysis, method));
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

static bool may_reach(Analysis *analysis, MethodList methods, const Method *other) {
  if (methods.count > MOST_ASKED)
    return true;
  LIST_EACH (method, methods) {
    if (call_graph_reaches(analysis, method, other))
      return true;
  }
  return false;
}

static Handover handover_of(Analysis *analysis, Arena *arena, Containment containment,
                            MethodList bodies, MethodList callbacks) {
  Handover handover = {.doubted = containment.leaking};
  LIST_EACH (losing, containment.losing) {
    if (!handover.doubted &&
        (may_reach(analysis, bodies, losing) || may_reach(analysis, callbacks, losing)))
      handover.doubted = losing;
  }
  LIST_EACH (keeper, containment.keepers) {
    bool is_called = method_list_has(bodies, keeper.method);
    /* Code that is not read does nothing with what a callback leaves it. But it answers for a
     * `Lock` that it takes, whoever wrote that. */
    bool is_called_back =
        method_list_has(callbacks, keeper.method) && !resources_lock_step(keeper.method).count;
    if ((is_called && keeper.does_more) || is_called_back)
      handover.doubted = handover.doubted ? handover.doubted : keeper.method;
    for (uint32_t index = 0; is_called && index < keeper.stores.count; index++)
      touches_add(arena, &handover.stores, keeper.stores.items[index]);
  }
  return handover;
}

Handover containment_handover(Proof *proof, const Effects *effects, MethodList bodies,
                              MethodList callbacks) {
  Containment containment = proof->policy.keepers
                                ? (Containment){.keepers = *proof->policy.keepers}
                                : containment_of_effects(proof->verifier, proof->arena, effects);
  return handover_of(proof->analysis, proof->arena, containment, bodies, callbacks);
}

bool containment_is_whole(Verifier *verifier, const Method *method) {
  Arena *arena = arena_new();
  Containment containment =
      containment_of_effects(verifier, arena, effects_of_body(verifier->analysis, method));
  Handover handover = handover_of(verifier->analysis, arena, containment,
                                  (MethodList){.items = &method, .count = 1}, (MethodList){0});
  bool is_whole = !handover.doubted && handover.stores.count == 0;
  arena_free(arena);
  return is_whole;
}
