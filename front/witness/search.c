#include "front/witness/search.h"

#include "front/witness/oracle/cause.h"
#include "front/witness/oracle/ownership.h"
#include "front/witness/program_text.h"
#include "front/witness/story.h"
#include "front/witness/trial.h"

enum {
  SEED = 1,
  MOST_TRIES = 3000,
  STEPS_PER_TRY = 200 * 1000,
  STEPS_PER_INITIALIZER = 2 * 1000 * 1000,
  STEPS_PER_SEARCH = 12 * 1000 * 1000,
  STEPS_PER_SHRINKING = 4 * 1000 * 1000,
  MOST_IDLE_TRIES = 300, /* before any has got through the method */
  MOST_REJECTIONS = 3,   /* of a scenario that fails to show the fault once it is written out */
  HAMPERED_SHARE = 4,    /* more than one try in so many is stopped */
  PATH_SHARE = 4,        /* one part in so many of a search keeps to the paths */
  HEAP_BYTES = 64 * 1024 * 1024,
};

typedef struct Search {
  WitnessFinder *finder;
  const Method *method;
  GoalList goals;
  Arena *arena;        /* lasts for the search */
  Arena *result_arena; /* holds the witnesses */
  const Catalogue *catalogue;
  Oracle oracle;
  Trial *trial;
  OwnershipEvidence ownership;
  uint64_t steps;
  uint64_t step_limit;
  bool has_entered;
  uint32_t runs;
  uint32_t stopped_runs;
  const Unsupported *first_stop;
  bool has_met_named_file; /* a run has stopped at a file that is not one of its own */
  bool keeps_to_paths;     /* a run shows a finding only in the way that its path tells */

  /* The goal that the latest successful scenario showed, and that scenario's outcome. */
  Finding *shown;
  ReplayOutcome outcome;
} Search;

bool search_can_share(const Finding *one, const Finding *other) {
  return one->kind == FINDING_LEAK && other->kind == FINDING_LEAK &&
         leak_sort(one) == LEAK_OF_ACQUIRED && leak_sort(other) == LEAK_OF_ACQUIRED;
}

static ReplayPlan plan_for(const Search *search) {
  return (ReplayPlan){.subject = search->method->name_span,
                      .heap_limit = HEAP_BYTES,
                      .step_limit = STEPS_PER_TRY,
                      .initializer_step_limit = STEPS_PER_INITIALIZER};
}

static bool shows(const Search *search, const Finding *finding, const ReplayOutcome *outcome) {
  if (search->keeps_to_paths && finding->path.count > 0 && !story_agrees(finding, outcome))
    return false;
  if (!outcome->has_entered || (finding->kind == FINDING_LOST_EXCEPTION && !outcome->discarded))
    return false;
  if (finding->kind == FINDING_LEAK && leak_sort(finding) == LEAK_OF_FIELD)
    return outcome->answer && cause_find_field(finding, outcome->open_fields);
  return outcome->answer || cause_find_loss(search->method, finding, outcome->losses);
}

static ReplayOutcome play(Search *search, const Scenario *scenario) {
  NumberList numbers = scenario_numbers(search->arena, scenario);
  ReplayOutcome outcome = trial_run(search->trial, search->arena, numbers.items, numbers.count);
  ownership_sift(&search->ownership, &outcome);
  search->steps += outcome.steps;
  search->has_entered |= outcome.has_entered;
  search->runs++;
  if (outcome.stopped && search->stopped_runs++ == 0)
    search->first_stop = outcome.stopped;
  search->has_met_named_file |=
      outcome.stopped && g_str_equal(outcome.stopped_in->owner->name, "surety.Disk");
  return outcome;
}

static bool shows_open_goal(Search *search, const Scenario *scenario) {
  search->outcome = play(search, scenario);
  LIST_EACH (goal, search->goals) {
    search->shown = goal.finding;
    if (!goal.is_met && shows(search, goal.finding, &search->outcome))
      return true;
  }
  return false;
}

static bool still_shows(const Scenario *scenario, void *context) {
  Search *search = context;
  if (search->steps >= search->step_limit)
    return false;
  ReplayOutcome outcome = play(search, scenario);
  if (!shows(search, search->shown, &outcome))
    return false;
  search->outcome = outcome;
  return true;
}

/* The library's model of a resource may be of a class that users do not know. */
static const char *describe_loss(const Search *search, const Loss *loss) {
  const Class *declared = search->shown->clue.resource;
  bool is_modelled = declared && loss->class->origin == ORIGIN_LIBRARY;
  return arena_format(search->result_arena, "it loses an open `%s`",
                      (is_modelled ? declared : loss->class)->simple_name);
}

/* What a run of the witness's own text observes, or NULL if that is not the fault. */
static const char *observe(const Search *search, const char *source) {
  g_autoptr(Bench) bench = bench_new(search->finder, search->method->name_span.source);
  ReplayPlan plan = plan_for(search);
  const Program *program = bench_translate(bench, source, "fault", true, &plan);
  if (!program)
    return NULL;
  Trial *trial = trial_new(program, plan);
  ReplayOutcome outcome = trial_run(trial, bench->arena, NULL, 0);
  trial_free(trial);
  OwnershipEvidence ownership = {bench->arena, search->finder->program,
                                 LIST_COPY(bench->arena, search->ownership.closed)};
  ownership_sift(&ownership, &outcome);
  if (!shows(search, search->shown, &outcome))
    return NULL;
  if (outcome.answer)
    return arena_format(search->result_arena, "%s", outcome.answer);
  return describe_loss(search, cause_find_loss(search->method, search->shown, outcome.losses));
}

/* `Stack_push_Strong16Witness`, with the line of the finding. Faults on one line are numbered. */
static const char *class_name_of(const Search *search, uint32_t earlier) {
  const Finding *finding = search->shown;
  Span span = finding->span.source ? finding->span : search->method->name_span;
  g_autofree char *suffix = earlier > 0 ? g_strdup_printf("_%u", earlier + 1) : g_strdup("");
  char *name =
      arena_format(search->result_arena, "%s_%s_%s%u%sWitness", search->catalogue->host->name,
                   search->method->name, finding_kind_name(finding->kind),
                   source_position(span.source, span.start).line, suffix);
  return g_strcanon(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
}

static const char *unused_class_name(const Search *search) {
  for (uint32_t earlier = 0;; earlier++) {
    const char *name = class_name_of(search, earlier);
    if (g_hash_table_add(search->finder->class_names, g_strdup(name)))
      return name;
  }
}

/* The interpreter sees a lost resource directly. For the JVM, the witness needs another oracle. */
static Witness *write_out(const Search *search, const Scenario *scenario) {
  const Method *method = search->method;
  Arena *arena = search->result_arena;
  Witness *witness = ARENA_NEW(arena, Witness);
  witness->package = method->owner->package;
  witness->class_name = unused_class_name(search);
  witness->cause =
      cause_name(arena, search->finder->program, method, search->shown, &search->outcome);
  const char *headline =
      arena_format(arena, "%s fault in %s.%s", finding_kind_name(search->shown->kind),
                   method->owner->name, method->signature);
  witness_write(arena, witness, search->catalogue, &search->oracle, scenario, headline);
  witness->observed = observe(search, witness->source);
  if (!witness->observed)
    return NULL;
  /* On the JVM it would write to the user's own files. */
  if (search->catalogue->holds_any_file)
    witness->source = NULL;
  if (search->catalogue->holds_any_file || search->outcome.answer)
    return witness;
  Oracle oracle;
  witness->source = NULL;
  if (oracle_for_loss(cause_find_loss(method, search->shown, search->outcome.losses)->class,
                      &oracle))
    witness_write(arena, witness, search->catalogue, &oracle, scenario, headline);
  return witness;
}

/* A stream and its wrappers are one loss. Returns whether a goal is still open. */
static bool settle(Search *search, const Witness *witness) {
  const Method *method = search->method;
  const Loss *loss = cause_find_loss(method, search->shown, search->outcome.losses);
  search->shown->witness = witness;
  bool is_any_open = false;
  for (uint32_t index = 0; index < search->goals.count; index++) {
    Goal *goal = &search->goals.items[index];
    goal->is_met |=
        goal->finding == search->shown ||
        (loss && cause_find_loss(method, goal->finding, search->outcome.losses) == loss);
    is_any_open |= !goal->is_met;
  }
  story_follow_witness(search->result_arena, search->shown, &search->outcome);
  return is_any_open;
}

/* A guess had no place of its own. The run knows where the resource came from. */
static void sharpen_guess(const Search *search) {
  Finding *guess = search->shown;
  const Loss *loss = cause_find_loss(search->method, guess, search->outcome.losses);
  if (loss && !search->outcome.answer && leak_sort(guess) == LEAK_OF_ANYTHING) {
    guess->span = loss->site;
    guess->label = "acquired here";
  }
}

/* A stand-in fails if an exception is on the way of the first path that has no witness yet. */
static void start_from_path(const Search *search, Scenario *scenario) {
  LIST_EACH (goal, search->goals) {
    if (goal.is_met || goal.finding->path.count == 0)
      continue;
    int32_t *failing = &scenario->script[SCRIPT_FAILING_CALL];
    *failing = goal.finding->clue.thrown.source ? MAX(*failing, 1) : 0;
    return;
  }
}

/* The first tries keep to the paths. Null is tried only in the second half, since a witness without
 * it is the more convincing. */
static void draw_scenarios(Search *search, uint64_t most_steps) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  uint32_t rejections = 0;
  for (uint32_t tries = 0; tries < MOST_TRIES && search->steps < most_steps; tries++) {
    if (tries == MOST_IDLE_TRIES && !search->has_entered)
      return;
    bool allows_null = 2 * tries >= MOST_TRIES || 2 * search->steps >= most_steps;
    Scenario scenario = scenario_draw(search->arena, search->catalogue, random, allows_null);
    search->keeps_to_paths =
        PATH_SHARE * tries < MOST_TRIES && PATH_SHARE * search->steps < most_steps;
    if (search->keeps_to_paths && tries % 2 == 0)
      start_from_path(search, &scenario);
    if (!shows_open_goal(search, &scenario))
      continue;
    search->step_limit = search->steps + STEPS_PER_SHRINKING;
    scenario_shrink(search->arena, &scenario, still_shows, search);
    sharpen_guess(search);
    const Witness *witness = write_out(search, &scenario);
    if (witness ? !settle(search, witness) : ++rejections == MOST_REJECTIONS)
      return;
  }
}

/* Tells the user if the search was hampered by what the interpreter lacks. */
static void explain_failure(const Search *search) {
  if (search->stopped_runs * HAMPERED_SHARE <= search->runs)
    return;
  Arena *arena = search->result_arena;
  Note note = {.message = arena_format(arena, "many tries for a witness could not go on: %s",
                                       search->first_stop->reason)};
  LIST_EACH (goal, search->goals) {
    if (!goal.is_met)
      LIST_PUSH(arena, &goal.finding->notes, note);
  }
}

/* Returns whether some run has stopped at a file that the code names. */
static bool search_once(Search search, bool holds_any_file, uint64_t *steps_left) {
  const Method *method = search.method;
  const Finding *first = search.goals.items[0].finding;
  g_autoptr(Bench) bench = bench_new(search.finder, method->name_span.source);
  Catalogue *catalogue = catalogue_new(bench, method, first);
  if (!catalogue || !oracle_for(catalogue, method, first, &search.oracle))
    return false;
  catalogue->holds_any_file = holds_any_file;
  search.catalogue = catalogue;
  search.arena = bench->arena;
  ReplayPlan plan = plan_for(&search);
  const char *harness = harness_text(search.arena, search.catalogue, &search.oracle);
  const Program *program = bench_translate(bench, harness, "trial", false, &plan);
  if (!program)
    return false;
  search.ownership = (OwnershipEvidence){search.arena, search.finder->program};
  search.trial = trial_new(program, plan);
  draw_scenarios(&search, MIN(*steps_left, STEPS_PER_SEARCH));
  if (holds_any_file || !search.has_met_named_file)
    explain_failure(&search);
  trial_free(search.trial);
  *steps_left -= MIN(*steps_left, search.steps);
  return search.has_met_named_file;
}

static bool has_open_goal(GoalList goals) {
  LIST_EACH (goal, goals) {
    if (!goal.is_met)
      return true;
  }
  return false;
}

/* A witness that the JVM can run is the better, so files of any name come second. */
void search_run(WitnessFinder *finder, Arena *arena, const Method *method, GoalList goals,
                uint64_t *steps_left) {
  if (*steps_left == 0 || !method->body || method->kind == METHOD_CLASS_INITIALIZER ||
      !oracle_exists(method, goals.items[0].finding))
    return;
  Search search = {.finder = finder, .method = method, .goals = goals, .result_arena = arena};
  if (search_once(search, false, steps_left) && has_open_goal(goals) && *steps_left > 0)
    search_once(search, true, steps_left);
}
