/* Generated classes have the same histories, and the same verdict, with every reduction on as with
 * all off. `test_reductions COUNT` tries more of them.
 *
 * A move takes the private steps at either end of a call with it, which shortens the call. So the
 * two sets are compared up to that: each history of the plain search must be one of the reduced
 * search, but for calls that overlap in it and not there. */
#include "front/client/client.h"
#include "prover/explore/linearize/linearizability.h"
#include "tests/unit/support/java_program.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { THREADS = 3, CALLS = 2, USUAL_COUNT = 20 };

/* Generating */

/* Each `@` stands for another statement. Those that are near one another use the same state. */
static const char *const STATEMENTS[] = {
    "x = r + 1;",
    "r += x;",
    "r += flag;",
    "flag = 1 - flag;",
    "r += shared++;",
    "r += constant;",
    "r += atom.getAndAdd(1);",
    "if (atom.compareAndSet(0, r + 1)) r += 2;",
    "for (int old = atom.get(); !atom.compareAndSet(old, old + 2); ) old = atom.get();",
    "r += cells[r & 1]++;",
    "node = new Node(r + 1);",
    "{ Node seen = node; if (seen != null) r += seen.value++; }",
    "{ Node own = new Node(r); own.value++; r += own.value; }",
    "{ Node own = new Node(0); node = own; own.value = 5; }",
    "if (r == 1) throw new IllegalStateException();",
    "synchronized (guard) { r += ++guarded; }",
    "synchronized (guard) { x = 2; guarded = 0; }",
    "synchronized (this) { r += ++guarded; }",
    "synchronized (cells) { r += guarded++; }",
    "r += guarded;",
    "synchronized (this) { notify(); flag = 1; }",
    "synchronized (this) { @ @ }",
    "synchronized (guard) { @ }",
    "{ lock.lock(); @ lock.unlock(); }",
    "if (lock.tryLock()) try { @ } finally { lock.unlock(); }",
    "if (r == 0) { @ } else { @ }",
    "try { @ } finally { x = 0; }",
    "synchronized (this) { if (flag == 0) wait(); }",
    "while (flag == 0) { }",
};

enum { FIRST_COMPOUND = 21, NEARBY = 4 };

/* Most statements of a class are near its `theme`, so that its methods conflict. */
static void add_statement(GString *text, GRand *random, int theme, bool may_nest) {
  int count = may_nest ? (int)G_N_ELEMENTS(STATEMENTS) : FIRST_COMPOUND;
  int choice = g_rand_int_range(random, 0, 3) > 0 ? theme + g_rand_int_range(random, 0, NEARBY)
                                                  : g_rand_int_range(random, 0, count);
  for (const char *next = STATEMENTS[choice % count]; *next; next++) {
    if (*next == '@')
      add_statement(text, random, theme, false);
    else
      g_string_append_c(text, *next);
  }
}

static char *generated_class(uint32_t seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  GString *text = g_string_new(
      "import java.util.concurrent.atomic.AtomicInteger;\n"
      "import java.util.concurrent.locks.ReentrantLock;\n"
      "class A {\n"
      "  static class Node { int value; Node(int value) { this.value = value; } }\n"
      "  static int shared; int x, guarded, constant = 3; volatile int flag; Node node;\n"
      "  final int[] cells = new int[2]; final Object guard = new Object();\n"
      "  final AtomicInteger atom = new AtomicInteger(); final ReentrantLock lock = new "
      "ReentrantLock();\n");
  int theme = g_rand_int_range(random, 0, G_N_ELEMENTS(STATEMENTS));
  for (int method = 0; method < 2; method++) {
    g_string_append_printf(text, "  public int m%d() throws Exception { int r = 0; ", method);
    for (int count = g_rand_int_range(random, 1, 3); count > 0; count--)
      add_statement(text, random, theme, true);
    g_string_append(text, " return r; }\n");
  }
  return g_string_free(g_string_append(text, "}\n"), FALSE);
}

/* A monitor that forgets nothing */

typedef struct Call {
  Name outcome;
  uint16_t operation;      /* plus one */
  uint16_t after[THREADS]; /* how many calls of each thread had returned when it started */
} Call;

typedef struct History {
  Call calls[THREADS][CALLS];
} History;

typedef struct Past {
  History history;
  uint16_t finished[THREADS];
  StateKey reads[THREADS];
} Past;

typedef struct Historian {
  Monitor monitor;
  uint32_t call_count;
  GArray *pasts; /* the last is the present */
  GHashTable *complete;
} Historian;

static History permuted(const History *history, const uint8_t *order) {
  History result = {0};
  for (int thread = 0; thread < THREADS; thread++) {
    for (int index = 0; index < CALLS; index++) {
      const Call *call = &history->calls[order[thread]][index];
      result.calls[thread][index] = *call;
      for (int other = 0; other < THREADS; other++)
        result.calls[thread][index].after[other] = call->after[order[other]];
    }
  }
  return result;
}

static Past *present(Monitor *monitor) {
  GArray *pasts = ((Historian *)monitor)->pasts;
  return &g_array_index(pasts, Past, pasts->len - 1);
}

static Past *next_present(Monitor *monitor) {
  Past copy = *present(monitor);
  g_array_append_val(((Historian *)monitor)->pasts, copy);
  return present(monitor);
}

static uint64_t save(Monitor *monitor) {
  return ((Historian *)monitor)->pasts->len;
}

static void restore(Monitor *monitor, uint64_t mark) {
  g_array_set_size(((Historian *)monitor)->pasts, (guint)mark);
}

static void reset(Monitor *monitor) {
  restore(monitor, 1);
}

static void hash(Monitor *monitor, StateHasher *hasher) {
  uint8_t order[THREADS];
  for (uint32_t place = 0; place < THREADS; place++) {
    order[place] =
        place + 1 < hasher->machine->thread_count ? hasher->order[place + 1] - 1U : place;
    state_hasher_add(hasher, present(monitor)->reads[order[place]].low);
  }
  History history = permuted(&present(monitor)->history, order);
  uint64_t words[sizeof history / sizeof(uint64_t)];
  memcpy(words, &history, sizeof history);
  for (size_t index = 0; index < G_N_ELEMENTS(words); index++)
    state_hasher_add(hasher, words[index]);
}

static bool note_call(Monitor *monitor, uint32_t thread, uint32_t operation) {
  Past *past = next_present(monitor);
  Call *call = &past->history.calls[thread - 1][past->finished[thread - 1]];
  call->operation = operation + 1;
  memcpy(call->after, past->finished, sizeof call->after);
  return true;
}

static bool note_return(Monitor *monitor, uint32_t thread, Name outcome) {
  static const uint8_t ORDERS[][THREADS] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                            {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
  Historian *historian = (Historian *)monitor;
  Past *past = next_present(monitor);
  past->history.calls[thread - 1][past->finished[thread - 1]++].outcome = outcome;
  uint32_t finished = past->finished[0] + past->finished[1] + past->finished[2];
  for (size_t index = 0; finished == historian->call_count && index < G_N_ELEMENTS(ORDERS);
       index++) {
    History history = permuted(&past->history, ORDERS[index]);
    g_hash_table_add(historian->complete, g_bytes_new(&history, sizeof history));
  }
  return true;
}

/* Keeps apart the states of a thread that has read other numbers, whichever slots are live. */
static bool note_read(Monitor *monitor, const Machine *machine, const SharedAccess *access) {
  if (machine->thread->number > 0 && step_touches_memory(access->kind) &&
      address_type(access->location).kind == TYPE_INT && access->kind != STEP_WRITE)
    state_key_add(&next_present(monitor)->reads[machine->thread->number - 1],
                  (uint64_t)access->before.integer);
  return true;
}

/* Comparing */

static SearchOutcome explore(const Client *client, Monitor *monitor, Reductions reductions,
                             Scenario scenario, uint64_t *states) {
  Search search = search_open(simulation_new(client, 0, monitor, reductions));
  SearchOutcome outcome = search_scenario(&search, scenario);
  *states += search.states;
  simulation_free(search.simulation);
  search_close(&search);
  return outcome;
}

static GHashTable *histories_of(const Client *client, Reductions reductions, bool keeps_reads,
                                Scenario scenario, uint64_t *states) {
  g_autoptr(GArray) pasts = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Past)), 1);
  Historian historian = {.monitor = {.reset = reset,
                                     .save = save,
                                     .restore = restore,
                                     .hash = hash,
                                     .call = note_call,
                                     .finish = note_return,
                                     .access = keeps_reads ? note_read : NULL},
                         .call_count = scenario.calls,
                         .pasts = pasts,
                         .complete = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                           (GDestroyNotify)g_bytes_unref, NULL)};
  assert_int_equal(explore(client, &historian.monitor, reductions, scenario, states), SEARCH_CLEAN);
  return historian.complete;
}

static gboolean is_stricter(gpointer bytes, [[maybe_unused]] gpointer value, gpointer looser) {
  const Call *strict = g_bytes_get_data(bytes, NULL);
  const Call *loose = g_bytes_get_data(looser, NULL);
  for (int index = 0; index < THREADS * CALLS; index++) {
    if (strict[index].operation != loose[index].operation ||
        strict[index].outcome != loose[index].outcome)
      return FALSE;
    for (int other = 0; other < THREADS; other++) {
      if (strict[index].after[other] < loose[index].after[other])
        return FALSE;
    }
  }
  return TRUE;
}

static bool are_same_histories(GHashTable *reduced, GHashTable *plain) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, reduced);
  for (gpointer history = NULL; g_hash_table_iter_next(&each, &history, NULL);) {
    if (!g_hash_table_contains(plain, history))
      return false;
  }
  g_hash_table_iter_init(&each, plain);
  for (gpointer history = NULL; g_hash_table_iter_next(&each, &history, NULL);) {
    if (!g_hash_table_contains(reduced, history) &&
        !g_hash_table_find(reduced, is_stricter, history))
      return false;
  }
  return true;
}

static bool is_linearizable(const Client *client, Reductions reductions, Scenario scenario) {
  Monitor *monitor = LINEARIZABILITY.monitor_new(client, 0, NULL);
  SearchOutcome outcome = explore(client, monitor, reductions, scenario, &(uint64_t){0});
  LINEARIZABILITY.monitor_free(monitor);
  assert_int_not_equal(outcome, SEARCH_STOPPED);
  return outcome == SEARCH_CLEAN;
}

typedef struct Tally {
  uint32_t class_count;
  uint32_t linearizable;
  uint64_t histories;
  uint64_t reduced_states;
  uint64_t plain_states;
} Tally;

static void compare(const Client *client, const char *text, Scenario scenario, Tally *tally) {
  const Reductions none = {0};
  bool spins = strstr(text, "while") != NULL;
  g_autoptr(GHashTable) reduced =
      histories_of(client, ALL_REDUCTIONS, false, scenario, &tally->reduced_states);
  g_autoptr(GHashTable) plain = histories_of(client, none, !spins, scenario, &tally->plain_states);
  if (!are_same_histories(reduced, plain))
    fail_msg("the histories differ, with %u threads:\n%s", scenario.threads, text);
  bool verdict = is_linearizable(client, ALL_REDUCTIONS, scenario);
  if (verdict != is_linearizable(client, none, scenario))
    fail_msg("the verdicts differ, with %u threads:\n%s", scenario.threads, text);
  tally->linearizable += verdict;
  tally->histories += g_hash_table_size(reduced);
}

static void try_seed(uint32_t seed, Tally *tally) {
  void *state = NULL;
  assert_int_equal(java_classes_set_up(&state), 0);
  JavaClasses *java = state;
  g_autofree char *text = generated_class(seed);
  const Program *program = java_translate(java, text, false).program;
  LowerRequest paths = {.arena = java->arena, .names = java->names};
  ClientLibrary library;
  client_library_open(&library, &paths, program);
  ClientRequest request = {
      .class = program_find_class(program, "A"), .threads = THREADS, .calls = CALLS};
  const Client *client = client_build(&library, &request, &java->diagnostics).client;
  client_library_close(&library);
  assert_non_null(client);
  Scenario scenario = {.threads = seed % 2 ? 2 : 3, .calls = seed % 2 ? 4 : 3};
  compare(client, text, scenario_widened(scenario), tally);
  java_classes_tear_down(&state);
}

static void reductions_lose_no_history(void **state) {
  Tally *tally = *state;
  for (uint32_t seed = 1; seed <= tally->class_count; seed++)
    try_seed(seed, tally);
  print_message("%u classes, %u linearizable; %" G_GUINT64_FORMAT " histories; %" G_GUINT64_FORMAT
                " states reduced, %" G_GUINT64_FORMAT " plain\n",
                tally->class_count, tally->linearizable, tally->histories, tally->reduced_states,
                tally->plain_states);
  assert_in_range(tally->linearizable, 1, tally->class_count - 1);
  assert_true(tally->reduced_states < tally->plain_states);
}

int main(int count, char **words) {
  Tally tally = {.class_count = count > 1 ? (uint32_t)strtoul(words[1], NULL, 10) : USUAL_COUNT};
  const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(reductions_lose_no_history, &tally)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
