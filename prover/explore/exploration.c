#include "prover/explore/exploration.h"

/* For finding the fewest switches. Past it, the first failure that was found is shown. */
enum { SHRINKING_STATES = 4 * 1000 * 1000 };

/* The search of one maker's object. */
typedef struct Explorer {
  Monitor *monitor; /* NULL until it is needed */
  Search search;
} Explorer;

struct Exploration {
  const Client *client;
  const Property *property;
  SearchPulse *pulse;
  void *context;
  Explorer explorers[];
};

Exploration *exploration_new(const Client *client, const Property *property, SearchPulse *pulse,
                             void *context) {
  Exploration *exploration =
      g_malloc0(sizeof(Exploration) + client->makers.count * sizeof(Explorer));
  *exploration =
      (Exploration){.client = client, .property = property, .pulse = pulse, .context = context};
  return exploration;
}

void exploration_free(Exploration *exploration) {
  for (uint32_t maker = 0; maker < exploration->client->makers.count; maker++) {
    Explorer *explorer = &exploration->explorers[maker];
    if (!explorer->monitor)
      continue;
    simulation_free(explorer->search.simulation);
    search_close(&explorer->search);
    exploration->property->monitor_free(explorer->monitor);
  }
  g_free(exploration);
}

uint64_t exploration_states(const Exploration *exploration) {
  uint64_t states = 0;
  for (uint32_t maker = 0; maker < exploration->client->makers.count; maker++)
    states += exploration->explorers[maker].search.states;
  return states;
}

bool exploration_has_weak_access(const Exploration *exploration) {
  for (uint32_t maker = 0; maker < exploration->client->makers.count; maker++) {
    const Simulation *simulation = exploration->explorers[maker].search.simulation;
    if (simulation && simulation->has_weak_access)
      return true;
  }
  return false;
}

bool exploration_has_entropy(const Exploration *exploration) {
  for (uint32_t maker = 0; maker < exploration->client->makers.count; maker++) {
    const Simulation *simulation = exploration->explorers[maker].search.simulation;
    if (simulation && simulation->machine.entropy_source)
      return true;
  }
  return false;
}

static bool pulse_in_total(void *context, [[maybe_unused]] uint64_t states) {
  const Exploration *exploration = context;
  return !exploration->pulse ||
         exploration->pulse(exploration->context, exploration_states(exploration));
}

static Explorer *explorer_of(Exploration *exploration, uint32_t maker) {
  Explorer *explorer = &exploration->explorers[maker];
  if (explorer->monitor)
    return explorer;
  const Property *property = exploration->property;
  explorer->monitor = property->monitor_new(exploration->client, maker, property->settings);
  explorer->search =
      search_open(simulation_new(exploration->client, maker, explorer->monitor, ALL_REDUCTIONS));
  explorer->search.pulse = pulse_in_total;
  explorer->search.context = exploration;
  return explorer;
}

SearchOutcome exploration_run(Exploration *exploration, Scenario scenario) {
  return search_scenario(&explorer_of(exploration, scenario.maker)->search, scenario);
}

/* Explaining */

static Finding explain_path(Arena *arena, const Property *property, const Explorer *explorer,
                            Scenario scenario, SearchOutcome outcome) {
  const GArray *path = explorer->search.path;
  MoveList moves = {.items = &g_array_index(path, Move, 0), .count = path->len};
  Trace *trace =
      trace_record(arena, explorer->search.simulation, scenario, moves, outcome == SEARCH_DEADLOCK);
  Finding finding = property->explain(explorer->monitor, arena, outcome, trace);
  finding.trace = trace;
  return finding;
}

static bool is_within_budget(void *context, uint64_t states) {
  return states < *(const uint64_t *)context;
}

/* Tries each smaller number of switches in turn. */
static void shrink(Arena *arena, const Property *property, Explorer *explorer, Scenario scenario,
                   Finding *finding) {
  Search *search = &explorer->search;
  uint64_t budget = search->states + SHRINKING_STATES;
  search->pulse = is_within_budget;
  search->context = &budget;
  search->bounds_switches = true;
  SearchOutcome outcome = SEARCH_CLEAN;
  for (uint32_t most = 0; outcome == SEARCH_CLEAN && most < finding->trace->switches; most++) {
    search->most_switches = most;
    outcome = search_scenario(search, scenario);
  }
  search->pulse = NULL;
  search->context = NULL;
  if (outcome == SEARCH_VIOLATION || outcome == SEARCH_DEADLOCK)
    *finding = explain_path(arena, property, explorer, scenario, outcome);
}

/* A scenario that is clean by itself has met a class that an earlier one has initialised (early.h).
 * So this goes through them all, up to the first that is not clean. */
static SearchOutcome search_in_order(Exploration *exploration, Scenario *scenario) {
  *scenario = scenario_first();
  SearchOutcome outcome = exploration_run(exploration, *scenario);
  while (outcome == SEARCH_CLEAN && scenario_advance(exploration->client, scenario))
    outcome = exploration_run(exploration, *scenario);
  return outcome;
}

Finding exploration_explain(Arena *arena, const Client *client, const Property *property,
                            Scenario scenario) {
  Exploration *exploration = exploration_new(client, property, NULL, NULL);
  SearchOutcome outcome = exploration_run(exploration, scenario);
  if (outcome == SEARCH_CLEAN) {
    exploration_free(exploration);
    exploration = exploration_new(client, property, NULL, NULL);
    outcome = search_in_order(exploration, &scenario);
  }
  Explorer *explorer = explorer_of(exploration, scenario.maker);
  Finding finding = {.kind = FINDING_UNSUPPORTED};
  if (outcome == SEARCH_STOPPED) {
    finding.span = explorer->search.simulation->obstacle->span;
    finding.message = explorer->search.simulation->obstacle->reason;
  } else {
    g_assert(outcome == SEARCH_VIOLATION || outcome == SEARCH_DEADLOCK);
    finding = explain_path(arena, property, explorer, scenario, outcome);
    shrink(arena, property, explorer, scenario_widened(scenario), &finding);
  }
  exploration_free(exploration);
  return finding;
}
