#include "prover/explore/scenario.h"

#include <string.h>

Scenario scenario_first(void) {
  return (Scenario){.calls = 1, .threads = 1};
}

static bool advance_first_calls(const Client *client, Scenario *scenario) {
  for (uint32_t thread = scenario->threads; thread-- > 0;) {
    uint16_t next = scenario->first_calls[thread] + 1;
    if (next == client->operations.count)
      continue;
    for (uint32_t later = thread; later < scenario->threads; later++)
      scenario->first_calls[later] = next;
    return true;
  }
  memset(scenario->first_calls, 0, sizeof scenario->first_calls);
  return false;
}

static bool advance_size(const Client *client, Scenario *scenario) {
  if (scenario->threads < MIN(client->threads, scenario->calls)) {
    scenario->threads++;
    return true;
  }
  scenario->calls++;
  scenario->threads = (scenario->calls + client->calls - 1) / client->calls;
  return scenario->threads <= client->threads;
}

bool scenario_advance(const Client *client, Scenario *scenario) {
  if (advance_first_calls(client, scenario))
    return true;
  scenario->maker = (scenario->maker + 1) % client->makers.count;
  return scenario->maker > 0 || advance_size(client, scenario);
}

double scenario_count(const Client *client) {
  double count = 0;
  Scenario size = scenario_first();
  do {
    double multisets = 1;
    for (uint32_t chosen = 1; chosen <= size.threads; chosen++)
      multisets = multisets * (client->operations.count + chosen - 1) / chosen;
    count += multisets * client->makers.count;
  } while (advance_size(client, &size));
  return count;
}

Scenario scenario_widened(Scenario scenario) {
  for (uint32_t thread = 0; thread < scenario.threads; thread++)
    scenario.first_calls[thread] = ANY_OPERATION;
  return scenario;
}
