#include "prover/robust/strengthen.h"

#include "prover/explore/search.h"

enum { MOST_STATES = 200 * 1000 }; /* of all the runs together */

typedef struct Trial {
  const Client *client;
  Scenario scenario;
  WatcherSettings settings;
  uint64_t states;
} Trial;

/* The object, the first calls and the number of calls of the failing run. */
static Scenario scenario_of(const Trace *trace) {
  const Client *client = trace->client;
  if (client->is_closed)
    return scenario_first();
  Scenario scenario = scenario_widened((Scenario){
      .threads = trace->threads, .maker = (uint32_t)(trace->maker - client->makers.items)});
  scenario.calls = scenario.threads;
  LIST_EACH (event, trace->events) {
    if (event.kind != EVENT_CALL)
      continue;
    if (scenario.first_calls[event.thread - 1] == ANY_OPERATION)
      scenario.first_calls[event.thread - 1] = (uint16_t)event.operation;
    else
      scenario.calls++;
  }
  return scenario;
}

static bool is_within_budget(void *context, uint64_t states) {
  return ((const Trial *)context)->states + states < MOST_STATES;
}

static bool is_clean(Trial *trial) {
  if (trial->states >= MOST_STATES)
    return false;
  uint32_t maker = trial->scenario.maker;
  Monitor *monitor = watcher_new(trial->client, maker, &trial->settings);
  Search search = search_open(simulation_new(trial->client, maker, monitor, ALL_REDUCTIONS));
  search.pulse = is_within_budget;
  search.context = trial;
  SearchOutcome outcome = search_scenario(&search, trial->scenario);
  trial->states += search.states;
  simulation_free(search.simulation);
  search_close(&search);
  watcher_free(monitor);
  return outcome == SEARCH_CLEAN;
}

typedef enum { SITES_ON_CYCLE, SITES_NOT_PLAIN, SITES_ALL } SiteChoice;

static bool is_chosen(const Trace *trace, SiteChoice choice, const ModeChange *change) {
  if (choice != SITES_ON_CYCLE)
    return choice == SITES_ALL || change->written != MODE_PLAIN;
  LIST_EACH (edge, trace->cycle) {
    Span span = trace->events.items[edge.event].span;
    if (span.source == change->site->span.source && span.start == change->site->span.start)
      return true;
  }
  return false;
}

/* Makes volatile the chosen sites that have been met. Returns whether that changes any. */
static bool raise_sites(const Trial *trial, const Trace *trace, SiteChoice choice) {
  bool has_raised = false;
  for (guint place = 0; place < trial->settings.changes->len; place++) {
    ModeChange *change = &g_array_index(trial->settings.changes, ModeChange, place);
    if (change->tried != MODE_VOLATILE && is_chosen(trace, choice, change)) {
      change->tried = MODE_VOLATILE;
      has_raised = true;
    }
  }
  return has_raised;
}

/* Returns whether the calls have become clean. */
static bool raise_until_clean(Trial *trial, const Trace *trace) {
  for (SiteChoice choice = SITES_ON_CYCLE; !is_clean(trial);) {
    while (choice <= SITES_ALL && !raise_sites(trial, trace, choice))
      choice++;
    if (choice > SITES_ALL)
      return false;
  }
  return true;
}

/* Acquire and release are apart, and a read cannot release, nor a write acquire. */
static bool can_weaken(ModeChange change, AccessMode mode) {
  bool are_apart =
      (mode == MODE_ACQUIRE && (change.kind == STEP_WRITE || change.written == MODE_RELEASE ||
                                change.tried == MODE_RELEASE)) ||
      (mode == MODE_RELEASE && (change.kind == STEP_READ || change.written == MODE_ACQUIRE));
  bool has_no_method = mode == MODE_OPAQUE && change.kind == STEP_UPDATE && mode != change.written;
  return change.written <= mode && mode < change.tried && !are_apart && !has_no_method;
}

/* Tries each site as it is written, or else in `mode`. */
static void weaken_each(Trial *trial, bool is_as_written, AccessMode mode) {
  GArray *changes = trial->settings.changes;
  for (guint place = 0; place < changes->len; place++) {
    ModeChange change = g_array_index(changes, ModeChange, place);
    AccessMode weaker = is_as_written ? change.written : mode;
    if (!can_weaken(change, weaker))
      continue;
    g_array_index(changes, ModeChange, place).tried = weaker;
    if (!is_clean(trial))
      g_array_index(changes, ModeChange, place).tried = change.tried;
  }
}

static const char *mode_name(AccessMode mode) {
  static const char *const NAMES[] = {[MODE_PLAIN] = "plain",
                                      [MODE_OPAQUE] = "opaque",
                                      [MODE_ACQUIRE] = "acquire",
                                      [MODE_RELEASE] = "release",
                                      [MODE_VOLATILE] = "volatile"};
  return NAMES[mode];
}

void strengthen(Arena *arena, const Trace *trace, bool judges_results, Finding *finding) {
  g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ModeChange));
  Trial trial = {.client = trace->client,
                 .scenario = scenario_of(trace),
                 .settings = {.judges_results = judges_results, .changes = changes}};
  if (!raise_until_clean(&trial, trace))
    return;
  weaken_each(&trial, false, MODE_ACQUIRE);
  weaken_each(&trial, false, MODE_RELEASE);
  weaken_each(&trial, true, MODE_PLAIN);
  weaken_each(&trial, false, MODE_OPAQUE);
  if (trial.states >= MOST_STATES)
    return;
  for (guint place = 0; place < changes->len; place++) {
    ModeChange change = g_array_index(changes, ModeChange, place);
    if (change.tried == change.written)
      continue;
    const char *noun = change.kind == STEP_READ    ? "read"
                       : change.kind == STEP_WRITE ? "write"
                                                   : "update";
    LIST_PUSH(arena, &finding->notes,
              (Note){.span = change.site->span,
                     .message = arena_format(arena, "fix: give this %s the mode %s, not %s", noun,
                                             mode_name(change.tried), mode_name(change.written))});
    finding->hint = "with the fix these calls pass on every schedule, and no part of it can be "
                    "left out or made weaker";
  }
}
