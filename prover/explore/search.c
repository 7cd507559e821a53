#include "prover/explore/search.h"

enum {
  STATES_PER_PULSE = 4096,
  /* A state that is met again is taken to close a cycle if the way back is longer than this. */
  LONGEST_CYCLE_TEST = 256,
};

/* A state on the current path. */
typedef struct Node {
  Savepoint savepoint;
  StateKey key;
  Move move; /* the latest that was tried from here */
  uint32_t choice_count;
  uint32_t running; /* the thread that moved last */
  uint32_t switches;
  uint32_t quiet_moves; /* since the latest call or return */
  bool can_move;        /* without a new call */
  bool closes_cycle;
} Node;

/* One depth-first walk. */
typedef struct Walk {
  Search *search;
  Simulation *simulation;
  GArray *nodes;
  bool makes_calls;
} Walk;

Search search_open(Simulation *simulation) {
  return (Search){.simulation = simulation, .path = g_array_new(FALSE, FALSE, sizeof(Move))};
}

void search_close(Search *search) {
  state_set_clear(&search->visited);
  g_array_unref(search->path);
}

static Node *top(const Walk *walk) {
  return &g_array_index(walk->nodes, Node, walk->nodes->len - 1);
}

static void push(const Walk *walk, Node node) {
  node.savepoint = simulation_save(walk->simulation);
  g_array_append_val(walk->nodes, node);
}

/* Moves `node->move` on to the next that may be enabled. The simulation must be in that state. */
static bool advance(const Walk *walk, Node *node) {
  const Simulation *simulation = walk->simulation;
  Move *move = &node->move;
  if (++move->choice < node->choice_count)
    return true;
  move->choice = 0;
  if (move->operation + 1U < simulation->client->operations.count &&
      simulation_next_call(simulation, move->thread) == ANY_OPERATION) {
    move->operation++;
    return true;
  }
  while (++move->thread < simulation->machine.thread_count) {
    move->operation = NO_OPERATION;
    if (simulation_is_busy(simulation, move->thread))
      return true;
    uint32_t call =
        walk->makes_calls ? simulation_next_call(simulation, move->thread) : NO_OPERATION;
    move->operation = call == ANY_OPERATION ? 0 : (uint16_t)call;
    if (call != NO_OPERATION)
      return true;
  }
  return false;
}

/* Goes back to the top node, and picks its next move. If it has none left, stays there. */
static bool backtrack(const Walk *walk) {
  simulation_restore(walk->simulation, &top(walk)->savepoint);
  return advance(walk, top(walk));
}

static MoveResult try_move(const Walk *walk) {
  Node *node = top(walk);
  MoveResult result = simulation_move(walk->simulation, node->move);
  node->choice_count = result.choice_count;
  return result;
}

static bool count_state(Search *search) {
  return ++search->states % STATES_PER_PULSE != 0 || !search->pulse ||
         search->pulse(search->context, search->states);
}

/* Can some pending call return, if no new one is made? Anything unusual counts as yes: the main
 * walk will meet it too. Leaves the simulation where it was, unless that has gone stale. */
static bool can_return(Search *search) {
  Simulation *simulation = search->simulation;
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
  Walk walk = {.search = search, .simulation = simulation, .nodes = nodes};
  StateSet seen = {0};
  Savepoint start = simulation_save(simulation);
  push(&walk, (Node){0});
  bool is_found = false;
  while (nodes->len > 0 && !is_found) {
    if (!backtrack(&walk)) {
      g_array_set_size(nodes, nodes->len - 1);
      continue;
    }
    MoveResult result = try_move(&walk);
    if (result.status == MOVE_DISABLED)
      continue;
    is_found = result.outcome || result.status != MOVE_MADE;
    if (!is_found && state_set_add(&seen, simulation_key(simulation, 0)))
      push(&walk, (Node){0});
  }
  state_set_clear(&seen);
  simulation_restore(simulation, &start);
  return is_found;
}

static bool has_pending_call(const Simulation *simulation) {
  for (uint32_t thread = 1; thread <= simulation->threads; thread++) {
    if (simulation_is_busy(simulation, thread))
      return true;
  }
  return false;
}

/* For a node whose moves have all been tried. */
static bool is_deadlocked(const Walk *walk, const Node *node) {
  Monitor *monitor = walk->simulation->monitor;
  return (!node->can_move || node->closes_cycle) && monitor->may_block &&
         has_pending_call(walk->simulation) && !monitor->may_block(monitor) &&
         !can_return(walk->search);
}

/* No cycle passes through a call or a return. */
static bool is_on_path(const Walk *walk, StateKey key) {
  const Node *node = top(walk);
  if (node->quiet_moves > LONGEST_CYCLE_TEST)
    return true;
  for (const Node *earlier = node - node->quiet_moves; earlier <= node; earlier++) {
    if (state_key_equal(earlier->key, key))
      return true;
  }
  return false;
}

static uint32_t switches_after(const Node *node) {
  return node->switches + (node->running != 0 && node->running != node->move.thread);
}

/* Takes in the state that the top node's move has led to. Returns whether it is new. */
static bool visit(const Walk *walk, bool is_quiet) {
  Search *search = walk->search;
  Node *node = top(walk);
  Node next = {.running = node->move.thread,
               .switches = switches_after(node),
               .quiet_moves = is_quiet ? node->quiet_moves + 1 : 0};
  next.key = simulation_key(walk->simulation, search->bounds_switches ? next.running : 0);
  if (search->bounds_switches)
    state_key_add(&next.key, search->most_switches - next.switches);
  const Simulation *simulation = walk->simulation;
  VariantCovers *covers = simulation->reductions.covering ? simulation->monitor->covers : NULL;
  if (state_set_add_variant(&search->visited, next.key, simulation->variant, covers,
                            simulation->monitor)) {
    push(walk, next);
    return true;
  }
  node->closes_cycle |= is_quiet && is_on_path(walk, next.key);
  return false;
}

static SearchOutcome found(const Walk *walk, SearchOutcome outcome, guint length) {
  g_array_set_size(walk->search->path, 0);
  for (guint depth = 0; depth < length; depth++)
    g_array_append_val(walk->search->path, g_array_index(walk->nodes, Node, depth).move);
  return outcome;
}

/* Its outcome is void if the simulation has gone stale. */
static SearchOutcome walk_scenario(const Walk *walk) {
  Search *search = walk->search;
  Simulation *simulation = walk->simulation;
  push(walk, (Node){0});
  while (walk->nodes->len > 0 && !simulation->is_stale && !simulation->obstacle) {
    Node *node = top(walk);
    if (!backtrack(walk)) {
      if (is_deadlocked(walk, node))
        return found(walk, SEARCH_DEADLOCK, walk->nodes->len - 1);
      g_array_set_size(walk->nodes, walk->nodes->len - 1);
      continue;
    }
    if (search->bounds_switches && switches_after(node) > search->most_switches)
      continue;
    MoveResult result = try_move(walk);
    if (result.status == MOVE_VIOLATES)
      return found(walk, SEARCH_VIOLATION, walk->nodes->len);
    if (result.status != MOVE_MADE)
      continue;
    bool is_call = node->move.operation != NO_OPERATION;
    node->can_move |= !is_call;
    if (visit(walk, !is_call && !result.outcome) && !count_state(search))
      return SEARCH_CUT_SHORT;
  }
  return simulation->obstacle ? SEARCH_STOPPED : SEARCH_CLEAN;
}

SearchOutcome search_scenario(Search *search, Scenario scenario) {
  Simulation *simulation = search->simulation;
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
  Walk walk = {.search = search, .simulation = simulation, .nodes = nodes, .makes_calls = true};
  SearchOutcome outcome = SEARCH_STOPPED;
  do {
    if (simulation->is_stale)
      state_set_clear(&search->visited);
    g_array_set_size(nodes, 0);
    outcome = simulation_start(simulation, scenario) ? walk_scenario(&walk) : SEARCH_STOPPED;
  } while (outcome == SEARCH_CLEAN && simulation->is_stale);
  if (outcome != SEARCH_CLEAN)
    state_set_clear(&search->visited);
  return outcome;
}
