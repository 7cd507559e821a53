/* The monitor keeps every way to explain the history so far, and forgets the history itself.
 *
 * An explanation is the state that a sequential order has led to, with the outcome of each pending
 * call that the order includes. A call adds the ways to put pending calls next. A return keeps the
 * explanations that gave that outcome. The history is linearizable for as long as one is left.
 * Sets of explanations are interned, so the monitor's state is one number. Whatever is wrong
 * with more explanations is also wrong with fewer, so a set covers those that include it. */
#include "prover/explore/linearize/linearizability.h"

#include "prover/explore/linearize/orders.h"

#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_BITS = 64 };

/* These two are compared as bytes, so they have no padding. Thread 1 has place 0. */
typedef struct Explanation {
  uint64_t state;
  Name outcomes[CLIENT_MOST_THREADS]; /* NULL for a thread with no call that has taken effect */
} Explanation;

typedef struct Belief {
  uint16_t pending[CLIENT_MOST_THREADS];
  uint64_t count;
  uint64_t signature;         /* has a bit for each explanation, by its hash */
  Explanation explanations[]; /* sorted */
} Belief;

typedef enum { CHANGE_CALL, CHANGE_RETURN, CHANGE_ORDER } BeliefChange;

/* A change of belief that has been worked out before. */
typedef struct Transition {
  uint64_t from;   /* the belief, the change and the thread */
  uint64_t detail; /* the operation, the outcome, or the new order of the threads */
  uint32_t to;
} Transition;

typedef struct Linearizer {
  Monitor monitor;
  Arena *arena;
  Sequential *sequential;
  LIST(const Belief *) beliefs;
  GHashTable *numbers; /* a belief, as GBytes, to its number plus one */
  GHashTable *transitions;
  uint32_t current;
} Linearizer;

/* Beliefs */

static int compare_explanations(const void *left, const void *right) {
  return memcmp(left, right, sizeof(Explanation));
}

static StateKey key_of(const Explanation *explanation) {
  StateKey key = {0};
  state_key_add(&key, explanation->state);
  for (int place = 0; place < CLIENT_MOST_THREADS; place++)
    state_key_add(&key, (uintptr_t)explanation->outcomes[place]);
  return key;
}

static uint32_t intern(Linearizer *linearizer, const uint16_t *pending, GArray *explanations) {
  g_array_sort(explanations, compare_explanations);
  g_autofree Belief *belief = g_malloc0(sizeof(Belief) + explanations->len * sizeof(Explanation));
  memcpy(belief->pending, pending, sizeof belief->pending);
  for (guint index = 0; index < explanations->len; index++) {
    const Explanation *next = &g_array_index(explanations, Explanation, index);
    if (index == 0 || compare_explanations(next - 1, next) != 0)
      belief->explanations[belief->count++] = *next;
    belief->signature |= UINT64_C(1) << key_of(next).low % SIGNATURE_BITS;
  }
  size_t size = sizeof(Belief) + belief->count * sizeof(Explanation);
  g_autoptr(GBytes) wanted = g_bytes_new_static(belief, size);
  uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(linearizer->numbers, wanted));
  if (number == 0) {
    const Belief *kept = arena_copy(linearizer->arena, belief, size);
    LIST_PUSH(linearizer->arena, &linearizer->beliefs, kept);
    number = linearizer->beliefs.count;
    g_hash_table_insert(linearizer->numbers, g_bytes_new_static(kept, size),
                        GUINT_TO_POINTER(number));
  }
  return number - 1;
}

/* Adds each explanation that goes on with more of the pending calls. */
static void close_under_pending(Linearizer *linearizer, const uint16_t *pending,
                                GArray *explanations) {
  StateSet seen = {0};
  for (guint index = 0; index < explanations->len; index++)
    state_set_add(&seen, key_of(&g_array_index(explanations, Explanation, index)));
  for (guint index = 0; index < explanations->len; index++) {
    for (int place = 0; place < CLIENT_MOST_THREADS; place++) {
      Explanation longer = g_array_index(explanations, Explanation, index);
      if (pending[place] == NO_OPERATION || longer.outcomes[place])
        continue;
      SequentialStep step =
          sequential_step(linearizer->sequential, (uint32_t)longer.state, pending[place]);
      longer.state = step.next;
      longer.outcomes[place] = step.outcome;
      if (step.outcome && state_set_add(&seen, key_of(&longer)))
        g_array_append_val(explanations, longer);
    }
  }
  state_set_clear(&seen);
}

/* `order` has a byte for each place: the old place of the thread that goes there. */
static void reorder(const Belief *belief, uint64_t order, uint16_t *pending, GArray *explanations) {
  for (int place = 0; place < CLIENT_MOST_THREADS; place++, order >>= CHAR_BIT) {
    pending[place] = belief->pending[(uint8_t)order];
    for (guint index = 0; index < explanations->len; index++)
      g_array_index(explanations, Explanation, index).outcomes[place] =
          belief->explanations[index].outcomes[(uint8_t)order];
  }
}

static void keep_outcome(GArray *explanations, uint32_t place, uint64_t outcome) {
  for (guint index = explanations->len; index-- > 0;) {
    Name *given = &g_array_index(explanations, Explanation, index).outcomes[place];
    if ((uintptr_t)*given == outcome)
      *given = NULL;
    else
      g_array_remove_index_fast(explanations, index);
  }
}

static uint32_t work_out(Linearizer *linearizer, BeliefChange change, uint32_t place,
                         uint64_t detail) {
  const Belief *belief = linearizer->beliefs.items[linearizer->current];
  uint16_t pending[CLIENT_MOST_THREADS];
  memcpy(pending, belief->pending, sizeof pending);
  g_autoptr(GArray) explanations = g_array_new(FALSE, FALSE, sizeof(Explanation));
  g_array_append_vals(explanations, belief->explanations, (guint)belief->count);
  switch (change) {
  case CHANGE_CALL:
    pending[place] = (uint16_t)detail;
    close_under_pending(linearizer, pending, explanations);
    break;
  case CHANGE_RETURN:
    pending[place] = NO_OPERATION;
    keep_outcome(explanations, place, detail);
    break;
  case CHANGE_ORDER:
    reorder(belief, detail, pending, explanations);
    break;
  }
  return intern(linearizer, pending, explanations);
}

static guint hash_transition(gconstpointer key) {
  const Transition *transition = key;
  StateKey mixed = {.low = transition->from};
  state_key_add(&mixed, 0);
  state_key_add(&mixed, transition->detail);
  return (guint)mixed.low;
}

static gboolean is_same_transition(gconstpointer left, gconstpointer right) {
  const Transition *first = left;
  const Transition *second = right;
  return first->from == second->from && first->detail == second->detail;
}

static uint32_t changed(Linearizer *linearizer, BeliefChange change, uint32_t place,
                        uint64_t detail) {
  Transition wanted = {.from = (uint64_t)linearizer->current << 16 | change << 8 | place,
                       .detail = detail};
  const Transition *known = g_hash_table_lookup(linearizer->transitions, &wanted);
  if (known)
    return known->to;
  wanted.to = work_out(linearizer, change, place, detail);
  g_hash_table_add(linearizer->transitions, arena_copy(linearizer->arena, &wanted, sizeof wanted));
  return wanted.to;
}

/* The monitor */

static void reset(Monitor *monitor) {
  ((Linearizer *)monitor)->current = 0;
}

static uint64_t save(Monitor *monitor) {
  return ((Linearizer *)monitor)->current;
}

static void restore(Monitor *monitor, uint64_t mark) {
  ((Linearizer *)monitor)->current = (uint32_t)mark;
}

static uint32_t variant(Monitor *monitor, const StateHasher *hasher) {
  uint64_t order = 0;
  for (uint32_t place = CLIENT_MOST_THREADS; place-- > 0;) {
    bool is_used = place + 1 < hasher->machine->thread_count;
    order = order << CHAR_BIT | (is_used ? hasher->order[place + 1] - 1U : place);
  }
  return changed((Linearizer *)monitor, CHANGE_ORDER, 0, order);
}

static bool covers(void *context, uint32_t seen, uint32_t other) {
  const Linearizer *linearizer = context;
  const Belief *part = linearizer->beliefs.items[seen];
  const Belief *whole = linearizer->beliefs.items[other];
  if (part->signature & ~whole->signature)
    return false;
  uint64_t found = 0;
  for (uint64_t index = 0; index < whole->count && found < part->count; index++)
    found += compare_explanations(&whole->explanations[index], &part->explanations[found]) == 0;
  return found == part->count;
}

static bool note_call(Monitor *monitor, uint32_t thread, uint32_t operation) {
  Linearizer *linearizer = (Linearizer *)monitor;
  linearizer->current = changed(linearizer, CHANGE_CALL, thread - 1, operation);
  monitor->obstacle = sequential_obstacle(linearizer->sequential);
  return !monitor->obstacle;
}

static bool note_return(Monitor *monitor, uint32_t thread, Name outcome) {
  Linearizer *linearizer = (Linearizer *)monitor;
  linearizer->current = changed(linearizer, CHANGE_RETURN, thread - 1, (uintptr_t)outcome);
  return linearizer->beliefs.items[linearizer->current]->count > 0;
}

static bool blocks_all(const Linearizer *linearizer, const Belief *belief,
                       const Explanation *explanation) {
  for (int place = 0; place < CLIENT_MOST_THREADS; place++) {
    uint32_t operation = belief->pending[place];
    if (operation != NO_OPERATION &&
        (explanation->outcomes[place] ||
         sequential_step(linearizer->sequential, (uint32_t)explanation->state, operation).outcome))
      return false;
  }
  return true;
}

/* Yes, if after some order of the finished calls each pending call would block by itself. */
static bool may_block(Monitor *monitor) {
  const Linearizer *linearizer = (Linearizer *)monitor;
  const Belief *belief = linearizer->beliefs.items[linearizer->current];
  for (uint64_t index = 0; index < belief->count; index++) {
    if (blocks_all(linearizer, belief, &belief->explanations[index]))
      return true;
  }
  return false;
}

static Monitor *monitor_new(const Client *client, uint32_t maker,
                            [[maybe_unused]] const void *settings) {
  Arena *arena = arena_new();
  Linearizer *linearizer = ARENA_NEW(arena, Linearizer);
  *linearizer = (Linearizer){
      .monitor = {.reset = reset,
                  .save = save,
                  .restore = restore,
                  .variant = variant,
                  .covers = covers,
                  .call = note_call,
                  .finish = note_return,
                  .may_block = may_block},
      .arena = arena,
      .sequential = sequential_new(client, maker),
      .numbers =
          g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
      .transitions = g_hash_table_new(hash_transition, is_same_transition),
  };
  uint16_t pending[CLIENT_MOST_THREADS];
  for (int place = 0; place < CLIENT_MOST_THREADS; place++)
    pending[place] = NO_OPERATION;
  g_autoptr(GArray) empty_order = g_array_new(FALSE, TRUE, sizeof(Explanation));
  intern(linearizer, pending, g_array_set_size(empty_order, 1));
  return &linearizer->monitor;
}

static void monitor_free(Monitor *monitor) {
  Linearizer *linearizer = (Linearizer *)monitor;
  sequential_free(linearizer->sequential);
  g_hash_table_unref(linearizer->numbers);
  g_hash_table_unref(linearizer->transitions);
  arena_free(linearizer->arena);
}

static Finding explain(Monitor *monitor, Arena *arena, SearchOutcome outcome, Trace *trace) {
  Sequential *sequential = ((Linearizer *)monitor)->sequential;
  return outcome == SEARCH_DEADLOCK ? orders_explain_deadlock(arena, sequential, trace)
                                    : orders_explain_violation(arena, sequential, trace);
}

const Property LINEARIZABILITY = {.mark = "linearizable",
                                  .weak_access_assumption =
                                      "memory is sequentially consistent, though the class has "
                                      "weaker accesses; `surety robust` checks that",
                                  .compares_results = true,
                                  .monitor_new = monitor_new,
                                  .monitor_free = monitor_free,
                                  .explain = explain};
