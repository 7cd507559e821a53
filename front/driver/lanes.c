#include "front/driver/lanes.h"

#include "front/report/progress.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <time.h>

#define NO_SCENARIO UINT64_MAX

/* It is in shared memory, so what a lane has done is known even if it is killed. */
typedef struct Board {
  _Atomic uint64_t taken; /* how many of this shard's scenarios */
  _Atomic uint64_t found; /* the first that is known not to be clean */
  _Atomic bool is_given_up;
  _Atomic bool has_weak_access;
  _Atomic bool has_entropy;
  struct {
    _Atomic uint64_t unfinished; /* the scenario that it is on, plus one; or 0 */
    _Atomic uint64_t states;
    _Atomic clock_t ticks;
  } lanes[WORKERS_MOST];
} Board;

typedef struct Lanes {
  const Options *options;
  const Client *client;
  const Property *property;
  Board *board;
  Progress progress;
  LanesResult *result;
  uint32_t own; /* in a worker, its lane */
} Lanes;

/* In a worker */

static uint64_t take_scenario(const Lanes *lanes) {
  Shard shard = lanes->options->shard;
  uint64_t taken = lanes->board->taken++;
  return shard.count > 0 ? taken * shard.count + shard.number - 1 : taken;
}

static bool pulse(void *context, uint64_t states) {
  const Lanes *lanes = context;
  Board *board = lanes->board;
  double factor = lanes->options->verify.work_factor;
  board->lanes[lanes->own].states = states;
  if ((double)states > LANE_MOST_STATES * (factor > 0 ? factor : 1))
    board->is_given_up = true;
  return !board->is_given_up && board->lanes[lanes->own].unfinished <= board->found;
}

static void note_found(Board *board, uint64_t number) {
  uint64_t known = board->found;
  while (number < known && !atomic_compare_exchange_weak(&board->found, &known, number)) {
  }
}

/* From the scenario `*at` on to the one that is `wanted`. Returns whether there is such a one. */
static bool seek(const Client *client, Scenario *scenario, uint64_t *at, uint64_t wanted) {
  for (; *at < wanted; ++*at) {
    if (!scenario_advance(client, scenario))
      return false;
  }
  return true;
}

static int run_lane(void *context, uint32_t lane, [[maybe_unused]] GString *reply) {
  Lanes *lanes = context;
  Board *board = lanes->board;
  clock_t start = clock();
  lanes->own = lane;
  Exploration *exploration = exploration_new(lanes->client, lanes->property, pulse, lanes);
  Scenario scenario = scenario_first();
  SearchOutcome outcome = SEARCH_CLEAN;
  for (uint64_t at = 0; outcome == SEARCH_CLEAN;) {
    uint64_t number = take_scenario(lanes);
    board->lanes[lane].unfinished = number + 1;
    if (number > board->found || !seek(lanes->client, &scenario, &at, number))
      break;
    bool may_go_on = pulse(lanes, exploration_states(exploration));
    outcome = may_go_on ? exploration_run(exploration, scenario) : SEARCH_CUT_SHORT;
    if (outcome != SEARCH_CLEAN && outcome != SEARCH_CUT_SHORT)
      note_found(board, number);
  }
  if (outcome != SEARCH_CUT_SHORT)
    board->lanes[lane].unfinished = 0;
  board->lanes[lane].states = exploration_states(exploration);
  board->lanes[lane].ticks = clock() - start;
  if (exploration_has_weak_access(exploration))
    board->has_weak_access = true;
  if (exploration_has_entropy(exploration))
    board->has_entropy = true;
  exploration_free(exploration);
  return 0;
}

/* In the parent */

static void deliver(void *context, [[maybe_unused]] uint32_t lane, const JobReply *reply) {
  const Lanes *lanes = context;
  if (reply->outcome == JOB_DONE || lanes->result->outcome == LANES_LOST)
    return;
  lanes->board->is_given_up = true;
  lanes->result->outcome = LANES_LOST;
  lanes->result->loss = *reply;
}

static uint64_t states_so_far(const Board *board) {
  uint64_t states = 0;
  for (int lane = 0; lane < WORKERS_MOST; lane++)
    states += board->lanes[lane].states;
  return states;
}

static void tick(void *context, [[maybe_unused]] uint32_t finished_count,
                 [[maybe_unused]] uint32_t awaited) {
  Lanes *lanes = context;
  double total = scenario_count(lanes->client) / MAX(lanes->options->shard.count, 1);
  uint32_t shown_total = (uint32_t)CLAMP(total, 1, UINT32_MAX);
  g_autofree char *activity =
      g_strdup_printf("scenarios of %s, %" PRIu64 " states", lanes->client->class->name,
                      states_so_far(lanes->board));
  fflush(stdout);
  progress_update(&lanes->progress, (uint32_t)MIN(lanes->board->taken, shown_total), shown_total,
                  activity);
}

static void conclude(const Lanes *lanes) {
  const Board *board = lanes->board;
  LanesResult *result = lanes->result;
  uint64_t unfinished = NO_SCENARIO;
  for (int lane = 0; lane < WORKERS_MOST; lane++) {
    if (board->lanes[lane].unfinished > 0)
      unfinished = MIN(unfinished, board->lanes[lane].unfinished - 1);
    result->seconds += (double)board->lanes[lane].ticks / CLOCKS_PER_SEC;
  }
  if (board->found != NO_SCENARIO)
    result->outcome = LANES_FOUND;
  else if (unfinished != NO_SCENARIO && result->outcome != LANES_LOST)
    result->outcome = LANES_TOO_MANY_STATES;
  result->number = result->outcome == LANES_FOUND ? board->found : unfinished;
  result->scenario = scenario_first();
  if (result->number != NO_SCENARIO)
    seek(lanes->client, &result->scenario, &(uint64_t){0}, result->number);
  result->states = states_so_far(board);
  result->has_weak_access = board->has_weak_access;
  result->has_entropy = board->has_entropy;
}

bool lanes_run(const Options *options, const Client *client, const Property *property,
               LanesResult *result) {
  Board *board =
      mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (board == MAP_FAILED)
    return false;
  board->found = NO_SCENARIO;
  *result = (LanesResult){.outcome = LANES_CLEAN};
  Lanes lanes = {.options = options,
                 .client = client,
                 .property = property,
                 .board = board,
                 .progress = progress_start(),
                 .result = result};
  Jobs jobs = {.count = options->limits.processes,
               .context = &lanes,
               .perform = run_lane,
               .deliver = deliver,
               .tick = tick};
  bool has_run = workers_run(&jobs, options->limits);
  progress_clear(&lanes.progress);
  conclude(&lanes);
  munmap(board, sizeof *board);
  return has_run;
}
