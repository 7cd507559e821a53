#include "prover/infer/summary/containment.h"

#include "prover/analysis/resources.h"
#include "prover/infer/summary/resource_run.h"

/* A resource is followed up through no more callers than this. */
enum { MOST_RUNS = 64 };

/* What becomes of the resources that some bodies acquire. */
typedef struct Containment {
  MethodList leaking; /* those bodies that may leak, and callers that may lose what they are left */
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
    if (pending.count > MOST_RUNS) {
      LIST_PUSH(verifier->arena, &containment->leaking, acquirer);
      return;
    }
    if (!resource_run(verifier, &containment->keepers, &keeper))
      LIST_PUSH(verifier->arena, &containment->leaking, method);
    else if ((keeper.returns_one || uses_heap(keeper)) &&
             add_keeper(verifier->arena, &containment->keepers, keeper))
      add_callers(verifier, keeper, &pending);
  }
}

static void add_all(Arena *arena, Containment *total, const Containment *part) {

  LIST_EACH (method, part->leaking) {
    if (!method_list_has(total->leaking, method))
      LIST_PUSH(arena, &total->leaking, method);
  }
  LIST_EACH (keeper, part->keepers)
    add_keeper(arena, &total->keepers, keeper);
}

static const Containment *containment_of(Verifier *verifier, const Method *acquirer,
                                         const NumberGroup *group);

static void add_acquirers(Verifier *verifier, Arena *arena, Containment *total,
                          NumberList acquirers) {
  for (uint32_t index = 0; index < acquirers.count; index++)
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

static bool has_any(NumberSet set, MethodList methods) {
  LIST_EACH (method, methods) {
    if (number_set_has(set, method->number))
      return true;
  }
  return false;
}

static bool answers_for(Analysis *analysis, const SkippedCode *code, const Method *leaking) {
  NumberSet answering = call_graph_answering_for(analysis, leaking);
  return has_any(answering, code->bodies) || has_any(answering, code->callbacks);
}

/* Code that is not read does nothing about what a callback leaves it. */
static bool is_lost_by(Analysis *analysis, const SkippedCode *code, Keeper keeper) {
  if (method_list_has(code->callbacks, keeper.method) && (uses_heap(keeper) || !code->is_unknown))
    return true;
  if (method_list_has(code->served, keeper.method))
    return true;
  bool is_untyped = keeper.returns_one && !resources_is_type(analysis, keeper.method->result);
  return method_list_has(code->bodies, keeper.method) && (keeper.does_more || is_untyped);
}

static Handover handover_of(Analysis *analysis, Arena *arena, Containment containment,
                            const SkippedCode *code) {
  Handover handover = {0};
  LIST_EACH (leaking, containment.leaking) {
    if (!handover.doubted && answers_for(analysis, code, leaking))
      handover.doubted = leaking;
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
