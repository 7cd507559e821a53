#include "prover/explore/linearize/sequential.h"

#include "prover/explore/trace.h"

enum { MOVES_PER_CALL = 8192, OTHER_ENTROPY = 1000003 };

typedef struct State {
  uint32_t parent; /* the state is first reached from this one, by `operation` */
  uint32_t operation;
  SequentialStep *steps; /* by operation */
  bool *is_known;
} State;

struct Sequential {
  Arena *arena;
  const Client *client;
  Simulation *simulation;
  Simulation *twin; /* has another clock, and other hashes and random numbers */
  LIST(State) states;
  GHashTable *numbers; /* a state's key, as GBytes, to its number */
  const Unsupported *obstacle;
};

static Simulation *lone_simulation(const Client *client, uint32_t maker, int64_t entropy) {
  Simulation *simulation = simulation_new(client, maker, NULL, ALL_REDUCTIONS);
  simulation->is_sequential = true;
  simulation->machine.entropy = entropy;
  return simulation;
}

static uint32_t add_state(Sequential *sequential, uint32_t parent, uint32_t operation) {
  Arena *arena = sequential->arena;
  uint32_t count = sequential->client->operations.count;
  LIST_PUSH(arena, &sequential->states,
            (State){.parent = parent,
                    .operation = operation,
                    .steps = ARENA_ARRAY(arena, SequentialStep, count),
                    .is_known = ARENA_ARRAY(arena, bool, count)});
  return sequential->states.count - 1;
}

Sequential *sequential_new(const Client *client, uint32_t maker) {
  Arena *arena = arena_new();
  Sequential *sequential = ARENA_NEW(arena, Sequential);
  *sequential = (Sequential){
      .arena = arena,
      .client = client,
      .simulation = lone_simulation(client, maker, 0),
      .numbers =
          g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
  };
  add_state(sequential, 0, NO_OPERATION);
  return sequential;
}

void sequential_free(Sequential *sequential) {
  simulation_free(sequential->simulation);
  g_clear_pointer(&sequential->twin, simulation_free);
  g_hash_table_unref(sequential->numbers);
  arena_free(sequential->arena);
}

const Unsupported *sequential_obstacle(const Sequential *sequential) {
  return sequential->obstacle;
}

static void blame(Sequential *sequential, uint32_t operation, const char *reason) {
  Unsupported *obstacle = ARENA_NEW(sequential->client->program->arena, Unsupported);
  obstacle->span = sequential->client->operations.items[operation].target->name_span;
  obstacle->reason = reason;
  sequential->obstacle = obstacle;
}

/* NULL if the call does not return. Brent's method finds a cycle of states. */
static Name run_call(Sequential *sequential, Simulation *simulation, uint32_t operation) {
  MoveResult result =
      simulation_move(simulation, (Move){.thread = 1, .operation = (uint16_t)operation});
  StateKey earlier = {0};
  for (uint32_t moves = 1; result.status == MOVE_MADE && !result.outcome; moves++) {
    StateKey key = simulation_key(simulation, 0);
    if (state_key_equal(key, earlier))
      return NULL;
    if ((moves & (moves - 1)) == 0)
      earlier = key;
    if (moves == MOVES_PER_CALL) {
      blame(sequential, operation,
            arena_format(sequential->client->program->arena,
                         "on one thread, `%s` neither ends nor comes back to an earlier state",
                         sequential->client->operations.items[operation].text));
      return NULL;
    }
    result = simulation_move(simulation, (Move){.thread = 1, .operation = NO_OPERATION});
  }
  return result.outcome;
}

/* Makes the calls that lead to `state`, and then `operation`. */
static Name run_from_start(Sequential *sequential, Simulation *simulation, uint32_t state,
                           uint32_t operation) {
  State last = sequential->states.items[state];
  bool is_there = state == 0
                      ? simulation_start(simulation, scenario_first())
                      : run_from_start(sequential, simulation, last.parent, last.operation) != NULL;
  return is_there ? run_call(sequential, simulation, operation) : NULL;
}

static Name run(Sequential *sequential, Simulation *simulation, uint32_t state,
                uint32_t operation) {
  Name outcome = NULL;
  do
    outcome = run_from_start(sequential, simulation, state, operation);
  while (simulation->is_stale && !simulation->obstacle);
  if (simulation->obstacle)
    sequential->obstacle = simulation->obstacle;
  return outcome;
}

static void check_repeats(Sequential *sequential, uint32_t state, uint32_t operation,
                          Name outcome) {
  const Simulation *simulation = sequential->simulation;
  if (!sequential->twin)
    sequential->twin = lone_simulation(sequential->client, simulation->maker, OTHER_ENTROPY);
  if (run(sequential, sequential->twin, state, operation) != outcome && !sequential->obstacle)
    blame(sequential, operation,
          arena_format(sequential->client->program->arena,
                       "sequential runs do not repeat: the outcome of `%s` depends on %s",
                       sequential->client->operations.items[operation].text,
                       simulation->machine.entropy_source));
}

static SequentialStep find_step(Sequential *sequential, uint32_t state, uint32_t operation) {
  Simulation *simulation = sequential->simulation;
  SequentialStep step = {.outcome = run(sequential, simulation, state, operation)};
  if (simulation->machine.entropy_source && !sequential->obstacle)
    check_repeats(sequential, state, operation, step.outcome);
  if (!step.outcome || sequential->obstacle)
    return (SequentialStep){0};
  StateKey key = simulation_key(simulation, 0);
  g_autoptr(GBytes) bytes = g_bytes_new(&key, sizeof key);
  step.next = GPOINTER_TO_UINT(g_hash_table_lookup(sequential->numbers, bytes));
  if (step.next == 0) {
    step.next = add_state(sequential, state, operation);
    g_hash_table_insert(sequential->numbers, g_steal_pointer(&bytes), GUINT_TO_POINTER(step.next));
  }
  return step;
}

SequentialStep sequential_step(Sequential *sequential, uint32_t state, uint32_t operation) {
  State from = sequential->states.items[state];
  if (!from.is_known[operation] && !sequential->obstacle) {
    from.steps[operation] = find_step(sequential, state, operation);
    from.is_known[operation] = true;
  }
  return from.steps[operation];
}
