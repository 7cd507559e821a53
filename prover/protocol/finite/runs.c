#include "prover/protocol/finite/runs.h"

#include "prover/protocol/finite/step.h"

#include <string.h>

enum { MOST_FIRST_STATES = 4096, SAMPLED_FIRST_STATES = 16, WORK_PER_STATE = 30 };
enum { TRIES_PER_RUN = 160, MOST_WEIGHT = 4, IDLE_TRIES_PER_ACTION = 6, IDLE_RUNS = 3 };

typedef struct Node Node;

struct Node {
  const Node *parent;
  Move move;
};

/* The states that were reached, each with the move that first led there. */
typedef struct Graph {
  Attempt *attempt;
  const Instance *instance;
  Arena *arena;
  GHashTable *seen; /* GBytes of a state, to its node */
  LIST(const Node *) nodes;
  bool is_reachable;
  const Node *parent; /* these two describe the steps that are being visited */
  const Action *action;
  Run *violation;
} Graph;

static Graph graph_new(Attempt *attempt, const Instance *instance, bool is_reachable) {
  return (Graph){.attempt = attempt,
                 .instance = instance,
                 .arena = arena_new(),
                 .seen = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                               (GDestroyNotify)g_bytes_unref, NULL),
                 .is_reachable = is_reachable};
}

static void graph_free(Graph *graph) {
  g_hash_table_unref(graph->seen);
  arena_free(graph->arena);
}

static Move copy_move(Arena *arena, const Instance *instance, Move move) {
  return (Move){.action = move.action,
                .cells = move.cells ? arena_copy(arena, move.cells, instance->all_cells) : NULL,
                .state = arena_copy(arena, move.state, instance->state_cells)};
}

static void add_path(const Graph *graph, const Node *node, Run *run) {
  if (node->parent)
    add_path(graph, node->parent, run);
  Arena *arena = graph->attempt->arena;
  LIST_PUSH(arena, &run->moves, copy_move(arena, graph->instance, node->move));
}

/* The node of `next`, which is checked if it is new. */
static const Node *reach(Graph *graph, const Element *cells, const Element *next) {
  Attempt *attempt = graph->attempt;
  const Instance *instance = graph->instance;
  attempt->work += WORK_PER_STATE + instance->state_cells / 4;
  if (graph->parent && graph->is_reachable)
    attempt->has_run[graph->action - attempt->protocol->actions.items] = true;
  g_autoptr(GBytes) key = g_bytes_new_static(next, instance->state_cells);
  Node *node = g_hash_table_lookup(graph->seen, key);
  if (node)
    return node;
  node = ARENA_NEW(graph->arena, Node);
  Move move = {.action = graph->action, .cells = cells, .state = next};
  *node = (Node){.parent = graph->parent, .move = copy_move(graph->arena, instance, move)};
  g_hash_table_insert(graph->seen, g_bytes_new_static(node->move.state, instance->state_cells),
                      node);
  LIST_PUSH(graph->arena, &graph->nodes, node);
  const Property *violated = instance_violation(attempt, instance, next);
  if (violated) {
    graph->violation = ARENA_NEW(attempt->arena, Run);
    *graph->violation = (Run){.instance = instance, .violated = violated};
    add_path(graph, node, graph->violation);
  }
  return node;
}

static bool visit(void *context, const Element *cells, const Element *next) {
  Graph *graph = context;
  reach(graph, cells, next);
  return !graph->violation && (graph->parent || graph->nodes.count < MOST_FIRST_STATES);
}

static bool expand(Graph *graph, const Node *parent, const Action *action, uint64_t most_work) {
  graph->parent = parent;
  graph->action = action;
  return step_each(graph->attempt, (Stepping){.instance = graph->instance,
                                              .action = action,
                                              .state = parent ? parent->move.state : NULL,
                                              .most_work = most_work,
                                              .visit = visit,
                                              .context = graph});
}

/* Returns whether it has added them all. */
static bool add_first_states(Graph *graph, uint64_t most_work) {
  Attempt *attempt = graph->attempt;
  const Action *start = &attempt->protocol->start;
  if (expand(graph, NULL, start, most_work / 2) || graph->violation)
    return true;
  g_hash_table_remove_all(graph->seen);
  graph->nodes.count = 0;
  uint64_t deadline = attempt->work + most_work / 2;
  g_autofree Element *state = g_new(Element, graph->instance->state_cells + 1);
  for (int at = 0; at < SAMPLED_FIRST_STATES && !graph->violation && attempt->work < deadline; at++)
    if (step_randomly(attempt, graph->instance, start, NULL, NULL, state))
      reach(graph, NULL, state);
  return false;
}

Run *runs_search(Attempt *attempt, const Instance *instance, const Element *origin,
                 uint64_t most_work) {
  const Protocol *protocol = attempt->protocol;
  uint64_t deadline = MIN(attempt->work + most_work, attempt->most_work);
  Graph graph = graph_new(attempt, instance, true);
  graph.action = &protocol->start;
  if (origin)
    reach(&graph, NULL, origin);
  bool is_complete = !origin && add_first_states(&graph, most_work / 2);
  for (uint32_t at = 0; at < graph.nodes.count; at++)
    for (uint32_t action = 0; action < protocol->actions.count; action++)
      if (!graph.violation && attempt->work < deadline)
        expand(&graph, graph.nodes.items[at], &protocol->actions.items[action],
               deadline - attempt->work);
  if (graph.violation)
    graph.violation->is_shortest = is_complete || graph.violation->moves.count == 1;
  graph_free(&graph);
  return graph.violation;
}

/* Each run favours other actions, so that none always comes too early for the rest. */
static void draw_actions(Attempt *attempt, GPtrArray *urn) {
  const Protocol *protocol = attempt->protocol;
  g_ptr_array_set_size(urn, 0);
  for (uint32_t action = 0; action < protocol->actions.count; action++)
    for (int count = 1 << g_rand_int_range(attempt->random, 0, MOST_WEIGHT); count > 0; count--)
      g_ptr_array_add(urn, &protocol->actions.items[action]);
}

Run *runs_walk(Attempt *attempt, Walk walk, GPtrArray *states) {
  const Instance *instance = walk.instance;
  Graph graph = graph_new(attempt, instance, walk.is_reachable);
  graph.action = &attempt->protocol->start;
  const Node *origin = reach(&graph, NULL, walk.origin);
  g_autofree Element *cells = g_new(Element, instance->all_cells + instance->state_cells + 1);
  Element *next = cells + instance->all_cells;
  g_autoptr(GPtrArray) urn = g_ptr_array_new();
  uint32_t tries = attempt->protocol->actions.count > 0 ? walk.tries : 0;
  uint32_t patience = IDLE_TRIES_PER_ACTION * attempt->protocol->actions.count;
  uint32_t idle = 0; /* tries since the last new state */
  for (uint32_t at = 0; at < tries && idle < IDLE_RUNS * patience &&
                        graph.nodes.count < walk.most_states && !graph.violation;
       at++) {
    if (at % TRIES_PER_RUN == 0 || (idle > 0 && idle % patience == 0)) {
      draw_actions(attempt, urn);
      graph.parent = origin;
    }
    uint32_t known = graph.nodes.count;
    graph.action = urn->pdata[g_rand_int_range(attempt->random, 0, (int)urn->len)];
    if (step_randomly(attempt, instance, graph.action, graph.parent->move.state, cells, next))
      graph.parent = reach(&graph, cells, next);
    idle = graph.nodes.count > known ? 0 : idle + 1;
  }
  LIST_EACH (node, graph.nodes)
    g_ptr_array_add(states, g_bytes_new(node->move.state, instance->state_cells));
  graph_free(&graph);
  return graph.violation;
}
