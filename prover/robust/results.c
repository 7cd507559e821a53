/* A second search looks for the interleaving. Its monitor discards each run that strays from the
 * calls and outcomes that are wanted, and objects to the first run that has them all. */
#include "prover/robust/results.h"

/* In a mark, each thread's progress has so many bits. */
enum { PROGRESS_BITS = 6, PROGRESS_MASK = (1 << PROGRESS_BITS) - 1 };

#define HAS_STRAYED UINT64_C(1)

/* The calls of one thread. */
typedef struct History {
  uint32_t length; /* a call and its return count one each */
  StateKey key;
  uint32_t operations[CLIENT_MOST_CALLS];
  Name outcomes[CLIENT_MOST_CALLS];
} History;

struct Results {
  Monitor matcher;
  Undoable *undoable;
  History histories[CLIENT_MOST_THREADS + 1];
  GHashTable *explained; /* of GBytes: the keys of the histories that have an interleaving */

  /* Of the second search, whose threads are those that have made a call. */
  Search search;
  const History *wanted[CLIENT_MOST_THREADS + 1];
  uint32_t wanted_count;
  uint64_t progress; /* how much of each history it has matched, and HAS_STRAYED */
};

/* The second search */

static uint32_t progress_of(const Results *results, uint32_t thread) {
  return results->progress >> thread * PROGRESS_BITS & PROGRESS_MASK;
}

static void advance(Results *results, uint32_t thread, bool matches) {
  if (matches)
    results->progress += UINT64_C(1) << thread * PROGRESS_BITS;
  else
    results->progress |= HAS_STRAYED;
}

static void reset(Monitor *monitor) {
  ((Results *)monitor)->progress = 0;
}

static uint64_t save(Monitor *monitor) {
  return ((Results *)monitor)->progress;
}

static void restore(Monitor *monitor, uint64_t mark) {
  ((Results *)monitor)->progress = mark;
}

static void hash(Monitor *monitor, StateHasher *hasher) {
  state_hasher_add(hasher, ((Results *)monitor)->progress);
}

static bool match_call(Monitor *monitor, uint32_t thread, uint32_t operation) {
  Results *results = (Results *)monitor;
  const History *history = results->wanted[thread];
  uint32_t at = progress_of(results, thread);
  advance(results, thread, at < history->length && history->operations[at / 2] == operation);
  return true;
}

/* A call that is pending in the history may end in any way, or not at all. */
static bool match_return(Monitor *monitor, uint32_t thread, Name outcome) {
  Results *results = (Results *)monitor;
  const History *history = results->wanted[thread];
  uint32_t at = progress_of(results, thread);
  advance(results, thread, at == history->length || history->outcomes[at / 2] == outcome);
  for (uint32_t other = 1; other <= results->wanted_count; other++) {
    if (progress_of(results, other) / 2 < results->wanted[other]->length / 2)
      return true;
  }
  return results->progress & HAS_STRAYED;
}

static Advice advise(Monitor *monitor, [[maybe_unused]] const Machine *machine) {
  return ((Results *)monitor)->progress & HAS_STRAYED ? ADVICE_DISCARD : ADVICE_NONE;
}

/* The histories */

Results *results_new(const Client *client, uint32_t maker, Undoable *undoable) {
  Results *results = g_new0(Results, 1);
  results->matcher = (Monitor){.reset = reset,
                               .save = save,
                               .restore = restore,
                               .hash = hash,
                               .call = match_call,
                               .finish = match_return,
                               .advise = advise};
  results->undoable = undoable;
  results->explained =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  Reductions reductions = ALL_REDUCTIONS;
  reductions.symmetry = false;
  results->search = search_open(simulation_new(client, maker, &results->matcher, reductions));
  return results;
}

void results_free(Results *results) {
  simulation_free(results->search.simulation);
  search_close(&results->search);
  g_hash_table_unref(results->explained);
  g_free(results);
}

void results_note_call(Results *results, uint32_t thread, uint32_t operation) {
  History *history = &CHANGING(results->undoable, &results->histories[thread]);
  history->operations[history->length++ / 2] = operation;
  state_key_add(&history->key, operation);
}

void results_note_return(Results *results, uint32_t thread, Name outcome) {
  History *history = &CHANGING(results->undoable, &results->histories[thread]);
  history->outcomes[history->length++ / 2] = outcome;
  for (const char *letter = outcome; *letter; letter++)
    state_key_add(&history->key, (unsigned char)*letter);
  state_key_add(&history->key, 0);
}

void results_hash(const Results *results, StateHasher *hasher) {
  for (uint32_t place = 1; place < hasher->machine->thread_count; place++) {
    state_hasher_add(hasher, results->histories[hasher->order[place]].key.high);
    state_hasher_add(hasher, results->histories[hasher->order[place]].key.low);
  }
}

bool results_are_sequential(Results *results, const Unsupported **obstacle) {
  Scenario scenario = {.maker = results->search.simulation->maker};
  StateKey keys[CLIENT_MOST_THREADS];
  for (uint32_t thread = 1; thread <= CLIENT_MOST_THREADS; thread++) {
    const History *history = &results->histories[thread];
    if (history->length == 0)
      continue;
    keys[scenario.threads] = history->key;
    scenario.first_calls[scenario.threads++] = (uint16_t)history->operations[0];
    scenario.calls += (history->length + 1) / 2;
    results->wanted[scenario.threads] = history;
  }
  results->wanted_count = scenario.threads;
  g_autoptr(GBytes) key = g_bytes_new(keys, scenario.threads * sizeof *keys);
  if (g_hash_table_contains(results->explained, key))
    return true;
  bool is_found = search_scenario(&results->search, scenario) == SEARCH_VIOLATION;
  state_set_clear(&results->search.visited);
  *obstacle = results->search.simulation->obstacle;
  if (is_found)
    g_hash_table_add(results->explained, g_steal_pointer(&key));
  return is_found;
}
