#include "prover/infer/summary/containment.h"

#include "prover/analysis/resources.h"
#include "prover/infer/summary/resource_run.h"

/* A resource is followed up through no more callers than this, and for no more steps. */
enum { MOST_RUNS = 64, MOST_STEPS = 40000 };

typedef enum { KEPT_ACQUIRER, KEPT_BLOCK, KEPT_INITIALISER, KEPT_MEMBERS } KeptKind;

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
  uint64_t steps = 0;
  LIST_PUSH(verifier->arena, &pending, acquirer);
  LIST_EACH (method, pending) {
    Keeper keeper = {.method = method};
    if (pending.count > MOST_RUNS || steps > verifier_scaled(verifier, MOST_STEPS)) {
      LIST_PUSH(verifier->arena, &containment->leaking, acquirer);
      return;
    }
    if (!resource_run(verifier, &containment->keepers, &keeper, &steps))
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

/* Remembering */

static const void **slot_of(Verifier *verifier, MemoKey key) {
  return memo_slot(verifier->containment, verifier->arena, key);
}

const Containment *containment_of_acquirer(Verifier *verifier, const Method *acquirer) {
  Ledger *ledger = verifier->analysis->ledger;
  const void **known = slot_of(verifier, (MemoKey){KEPT_ACQUIRER, {acquirer}});
  ledger_note(ledger, DEPENDS_ON_CONTAINMENT, acquirer);
  if (*known)
    return *known;
  Containment *containment = ARENA_NEW(verifier->arena, Containment);
  ledger_open(ledger, DEPENDS_ON_CONTAINMENT, acquirer);
  follow_resources_of(verifier, acquirer, containment);
  ledger_close(ledger);
  *known = containment;
  return containment;
}

static NumberList members_of(Verifier *verifier, const NumberGroup *group) {
  const void **known = slot_of(verifier, (MemoKey){KEPT_MEMBERS, {group}});
  if (!*known) {
    NumberList members = number_group_members(verifier->arena, group);
    *known = arena_copy(verifier->arena, &members, sizeof members);
  }
  return *(const NumberList *)*known;
}

/* A group of acquirers is taken in blocks that double in size, since the first doubt settles a
 * question. This is of the block that starts at `first`. */
static const Containment *containment_of_block(Verifier *verifier, const NumberGroup *group,
                                               uint32_t first) {
  const void **known = slot_of(verifier, (MemoKey){KEPT_BLOCK, {group, GUINT_TO_POINTER(first)}});
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_RECORD, known);
  if (*known)
    return *known;
  Containment *containment = ARENA_NEW(verifier->arena, Containment);
  NumberList members = members_of(verifier, group);
  ledger_open(verifier->analysis->ledger, DEPENDS_ON_RECORD, known);
  for (uint32_t index = first; index < MIN(2 * first + 1, members.count); index++)
    add_all(verifier->arena, containment,
            containment_of_acquirer(verifier, verifier->analysis->methods[members.items[index]]));
  ledger_close(verifier->analysis->ledger);
  *known = containment;
  return containment;
}

Verdict containment_of_initialiser(Verifier *verifier, const Method *initializer) {
  const void **known = slot_of(verifier, (MemoKey){KEPT_INITIALISER, {initializer}});
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_INITIALISER_VERDICT, initializer);
  if (!*known) {
    ledger_open(verifier->analysis->ledger, DEPENDS_ON_INITIALISER_VERDICT, initializer);
    Verdict verdict = resource_run_initialiser(verifier, initializer);
    ledger_close(verifier->analysis->ledger);
    *known = arena_copy(verifier->arena, &verdict, sizeof verdict);
  }
  return *(const Verdict *)*known;
}

/* What skipped code hands over */

static bool answers_for(Analysis *analysis, const SkippedCode *code, const Method *leaking) {
  return call_graph_any_answers_for(analysis, code->bodies, leaking) ||
         call_graph_any_answers_for(analysis, code->callbacks, leaking);
}

/* Code that is not read does nothing about what a callback leaves it. */
static bool is_lost_by(Analysis *analysis, const SkippedCode *code, Keeper keeper) {
  if (method_list_has(code->callbacks, keeper.method) && uses_heap(keeper))
    return true;
  if (method_list_has(code->served, keeper.method))
    return true;
  const Method *method = keeper.method;
  if (keeper.returns_one && !resources_is_type(analysis, method->result) &&
      method->kind != METHOD_CONSTRUCTOR && method_list_has(code->reflected, method))
    return true;
  bool is_untyped = keeper.returns_one && !resources_is_followed_type(analysis, method->result);
  return method_list_has(code->bodies, keeper.method) && (keeper.does_more || is_untyped);
}

static void add_handover(Analysis *analysis, Arena *arena, const Containment *containment,
                         const SkippedCode *code, Handover *handover) {
  LIST_EACH (leaking, containment->leaking) {
    if (!handover->doubted && answers_for(analysis, code, leaking))
      handover->doubted = leaking;
  }
  LIST_EACH (keeper, containment->keepers) {
    if (!handover->doubted && is_lost_by(analysis, code, keeper))
      handover->doubted = keeper.method;
    if (!method_list_has(code->bodies, keeper.method))
      continue;
    LIST_EACH (store, keeper.stores)
      touches_add(arena, &handover->stores, store);
  }
}

static Handover handover_of_acquirers(Verifier *verifier, Arena *arena, const SkippedCode *code) {
  Analysis *analysis = verifier->analysis;
  NumberSet acquirers = code->effects.acquirers;
  Handover handover = {0};
  uint32_t grouped = acquirers.group ? members_of(verifier, acquirers.group).count : 0;
  for (uint32_t first = 0; first < grouped && !handover.doubted; first = 2 * first + 1)
    add_handover(analysis, arena, containment_of_block(verifier, acquirers.group, first), code,
                 &handover);
  LIST_EACH (number, acquirers.listed) {
    if (!handover.doubted)
      add_handover(analysis, arena, containment_of_acquirer(verifier, analysis->methods[number]),
                   code, &handover);
  }
  return handover;
}

static const Method *first_doubted(Verifier *verifier, NumberList initialisers) {
  LIST_EACH (number, initialisers) {
    const Method *initializer = verifier->analysis->methods[number];
    if (containment_of_initialiser(verifier, initializer) != VERDICT_PROVED)
      return initializer;
  }
  return NULL;
}

static Handover handover_of_all(Verifier *verifier, Arena *arena, const SkippedCode *code) {
  NumberSet initialisers = code->effects.initialisers;
  Handover handover = handover_of_acquirers(verifier, arena, code);
  if (!handover.doubted && initialisers.group)
    handover.doubted = first_doubted(verifier, members_of(verifier, initialisers.group));
  if (!handover.doubted)
    handover.doubted = first_doubted(verifier, initialisers.listed);
  return handover;
}

Handover containment_handover(Proof *proof, const SkippedCode *code) {
  if (proof->policy.keepers) {
    Handover handover = {0};
    add_handover(proof->analysis, proof->arena, &(Containment){.keepers = *proof->policy.keepers},
                 code, &handover);
    return handover;
  }
  return proof->policy.omits_initialisers
             ? handover_of_acquirers(proof->verifier, proof->arena, code)
             : handover_of_all(proof->verifier, proof->arena, code);
}

bool containment_is_whole(Verifier *verifier, const Method *method) {
  Arena *arena = arena_new();
  SkippedCode code = {.effects = *effects_of_body(verifier->analysis, method),
                      .bodies = {.items = &method, .count = 1}};
  Handover handover = handover_of_all(verifier, arena, &code);
  bool is_whole = !handover.doubted && handover.stores.count == 0;
  arena_free(arena);
  return is_whole;
}
