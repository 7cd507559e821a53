/* The search: draw scenarios until one shows the fault, shrink it, write it out, and run that. */
#include "front/witness/witness.h"

#include "front/witness/program_text.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum {
  SEED = 1,
  MOST_TRIES = 3000,
  STEPS_PER_TRY = 200 * 1000,
  STEPS_PER_SEARCH = 20 * 1000 * 1000,
  STEPS_PER_SHRINKING = 5 * 1000 * 1000,
  MOST_IDLE_TRIES = 300, /* before any has reached the method */
  MOST_CONFIRMATIONS = 3,
  HEAP_BYTES = 64 * 1024 * 1024,
};

typedef struct Search {
  WitnessFinder *finder;
  const Method *method;
  const Finding *finding;
  Arena *arena; /* lasts for the search */
  const Catalogue *catalogue;
  Oracle oracle;
  Replay *replay;
  uint64_t steps;
  uint64_t step_limit;
  bool has_entered;
  ReplayOutcome outcome; /* of the latest scenario that showed the fault */
} Search;

static ReplayPlan plan_for(const Search *search) {
  return (ReplayPlan){
      .subject = search->method->name_span, .heap_limit = HEAP_BYTES, .step_limit = STEPS_PER_TRY};
}

/* Without the library's marks, the JDK's own source does not tell which classes need closing. */
static bool is_loss(const Search *search, const Class *lost) {
  return search->finding->kind == FINDING_LEAK && lost &&
         (lost->origin != ORIGIN_SOURCEPATH || !g_str_has_prefix(lost->name, "java."));
}

static bool shows_fault(const Search *search, ReplayOutcome outcome) {
  if (!outcome.has_entered ||
      (search->finding->kind == FINDING_LOST_EXCEPTION && !outcome.discarded))
    return false;
  return outcome.answer || is_loss(search, outcome.lost);
}

static bool try_scenario(const Scenario *scenario, void *context) {
  Search *search = context;
  if (search->steps >= search->step_limit)
    return false;
  NumberList numbers = scenario_numbers(search->arena, scenario);
  ReplayOutcome outcome = replay_run(search->replay, search->arena, numbers.items, numbers.count);
  search->steps += outcome.steps;
  search->has_entered |= outcome.has_entered;
  if (!shows_fault(search, outcome))
    return false;
  search->outcome = outcome;
  return true;
}

/* What a run of the witness's own text observes, or NULL if that is not the fault. */
static const char *observe(const Search *search, Arena *arena, const char *source) {
  g_autoptr(Bench) bench = bench_new(search->finder, search->method->name_span.source);
  ReplayPlan plan = plan_for(search);
  const Program *program = bench_translate(bench, source, "fault", true, &plan);
  if (!program)
    return NULL;
  Replay *replay = replay_new(program, plan);
  ReplayOutcome outcome = replay_run(replay, arena, NULL, 0);
  replay_free(replay);
  if (!shows_fault(search, outcome))
    return NULL;
  if (outcome.answer)
    return outcome.answer;
  const Class *declared = search->finding->clue.resource;
  bool is_modelled = declared && outcome.lost->origin == ORIGIN_LIBRARY;
  return arena_format(arena, "it loses an open `%s`",
                      (is_modelled ? declared : outcome.lost)->simple_name);
}

/* `Stack_push_Strong16Witness`, with the line of the finding. */
static const char *class_name_of(const Search *search, Arena *arena) {
  const Finding *finding = search->finding;
  Span span = finding->span.source ? finding->span : search->method->name_span;
  char *name =
      arena_format(arena, "%s_%s_%s%uWitness", search->catalogue->host->name, search->method->name,
                   finding_kind_name(finding->kind), source_position(span.source, span.start).line);
  return g_strcanon(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
}

/* The interpreter sees a lost resource directly. For the JVM, the witness needs another oracle. */
static const Witness *write_out(const Search *search, Arena *arena, const Scenario *scenario) {
  const Method *method = search->method;
  Witness *witness = ARENA_NEW(arena, Witness);
  witness->package = method->owner->package;
  witness->class_name = class_name_of(search, arena);
  const char *headline =
      arena_format(arena, "%s fault in %s.%s", finding_kind_name(search->finding->kind),
                   method->owner->name, method->signature);
  witness_write(arena, witness, search->catalogue, &search->oracle, scenario, headline);
  witness->observed = observe(search, arena, witness->source);
  if (!witness->observed || search->outcome.answer)
    return witness->observed ? witness : NULL;
  Oracle oracle;
  witness->source = NULL;
  if (oracle_for_loss(search->outcome.lost, &oracle))
    witness_write(arena, witness, search->catalogue, &oracle, scenario, headline);
  return witness;
}

/* Null is tried only in the second half, since a witness without it is the more convincing. */
static const Witness *run_search(Search *search, Arena *arena) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  uint32_t confirmations = 0;
  search->step_limit = STEPS_PER_SEARCH;
  for (uint32_t tries = 0; tries < MOST_TRIES && search->steps < STEPS_PER_SEARCH; tries++) {
    if (tries == MOST_IDLE_TRIES && !search->has_entered)
      break;
    bool allows_null = 2 * tries >= MOST_TRIES || 2 * search->steps >= STEPS_PER_SEARCH;
    Scenario scenario = scenario_draw(search->arena, search->catalogue, random, allows_null);
    if (!try_scenario(&scenario, search))
      continue;
    search->step_limit = search->steps + STEPS_PER_SHRINKING;
    scenario_shrink(search->arena, &scenario, try_scenario, search);
    search->step_limit = STEPS_PER_SEARCH;
    const Witness *witness = write_out(search, arena, &scenario);
    if (witness || ++confirmations == MOST_CONFIRMATIONS)
      return witness;
  }
  return NULL;
}

const Witness *witness_find(WitnessFinder *finder, Arena *arena, const Method *method,
                            const Finding *finding) {
  if (!method->body || !oracle_exists(method, finding))
    return NULL;
  g_autoptr(Bench) bench = bench_new(finder, method->name_span.source);
  Search search = {finder, method, finding, bench->arena, catalogue_new(bench, method, finding)};
  if (!search.catalogue || !oracle_for(search.catalogue, method, finding, &search.oracle))
    return NULL;
  ReplayPlan plan = plan_for(&search);
  const char *harness = harness_text(search.arena, search.catalogue, &search.oracle);
  const Program *program = bench_translate(bench, harness, "trial", false, &plan);
  if (!program)
    return NULL;
  search.replay = replay_new(program, plan);
  const Witness *witness = run_search(&search, arena);
  replay_free(search.replay);
  return witness;
}

/* Where the prover gave up below `nothrow`, a witness can still show that the level is not met. */
static const Inference *with_witness(WitnessFinder *finder, Arena *arena, const Method *method,
                                     Inference inference) {
  Finding obstacle = *inference.obstacle;
  if (obstacle.kind == FINDING_LIMIT && inference.guarantee >= GUARANTEE_BASIC)
    obstacle.kind = inference.guarantee == GUARANTEE_STRONG ? FINDING_EXCEPTION : FINDING_STRONG;
  obstacle.witness = witness_find(finder, arena, method, &obstacle);
  if (obstacle.witness)
    inference.obstacle = arena_copy(arena, &obstacle, sizeof obstacle);
  return arena_copy(arena, &inference, sizeof inference);
}

/* Likewise where it has proved no level. The witness goes with the reason for that. */
static void show_not_strong(WitnessFinder *finder, Arena *arena, const Method *method,
                            FindingList reasons) {
  if (reasons.count == 0 || reasons.items[0].kind != FINDING_LIMIT)
    return;
  Finding change = {FINDING_STRONG, method->name_span};
  reasons.items[0].witness = witness_find(finder, arena, method, &change);
}

static bool is_lock(const Finding *leak) {
  return leak->clue.field && leak->clue.field->is_counted;
}

/* Does it name what its witness loses? Of a field, only the witness can say so. */
static bool is_precise(const Finding *leak) {
  if (!leak->clue.field)
    return leak->clue.resource != NULL;
  g_autofree char *claim = g_strdup_printf("it leaves %s open", leak->clue.field->name);
  return strcmp(leak->witness->observed, claim) == 0;
}

static bool is_same_leak(const Finding *one, const Finding *other) {
  if (one->kind != FINDING_LEAK || other->kind != FINDING_LEAK || !one->witness || is_lock(one) ||
      is_lock(other) || one->witness->steps.count != other->witness->steps.count)
    return false;
  if (one->clue.field && other->clue.field && is_precise(one) && is_precise(other))
    return false;
  LIST_EACH (step, one->witness->steps) {
    if (strcmp(step, other->witness->steps.items[step_index]) != 0)
      return false;
  }
  return g_strcmp0(one->witness->script, other->witness->script) == 0;
}

/* A stream and its wrappers are lost by the same steps, and are one fault. The finding that stays
 * is the first precise one. */
static void add_confirmed(Arena *arena, FindingList *findings, Finding confirmed) {
  LIST_EACH (known, *findings) {
    if (!is_same_leak(&known, &confirmed))
      continue;
    if (!is_precise(&known) && is_precise(&confirmed))
      findings->items[known_index] = confirmed;
    return;
  }
  LIST_PUSH(arena, findings, confirmed);
}

void witness_confirm(WitnessFinder *finder, Arena *arena, const Method *method, Result *result,
                     WitnessScope scope) {
  for (uint32_t index = 0; scope >= WITNESS_FINDINGS && index < result->findings.count; index++) {
    Finding *finding = &result->findings.items[index];
    finding->witness = witness_find(finder, arena, method, finding);
  }
  if (scope == WITNESS_OBSTACLES && result->inference && result->inference->obstacle)
    result->inference = with_witness(finder, arena, method, *result->inference);
  if (scope == WITNESS_OBSTACLES && result->inference && !result->inference->is_known)
    show_not_strong(finder, arena, method, result->findings);
  FindingList unconfirmed = {0};
  LIST_EACH (suspect, result->suspects) {
    suspect.witness = witness_find(finder, arena, method, &suspect);
    if (suspect.witness) {
      add_confirmed(arena, &result->findings, suspect);
      result->verdict = VERDICT_FAILED;
    } else {
      LIST_PUSH(arena, &unconfirmed, suspect);
    }
  }
  result->suspects = unconfirmed;
}

const char *witness_save(Arena *arena, const Witness *witness, const char *folder, GError **error) {
  g_autofree char *packages = g_strdelimit(g_strdup(witness->package), ".", G_DIR_SEPARATOR);
  g_autofree char *file = g_strconcat(witness->class_name, ".java", NULL);
  g_autofree char *path = g_build_filename(folder, packages, file, NULL);
  g_autofree char *parent = g_path_get_dirname(path);
  if (g_mkdir_with_parents(parent, S_IRWXU | S_IRWXG | S_IRWXO) != 0) {
    int code = errno;
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
    return NULL;
  }
  return g_file_set_contents(path, witness->source, -1, error) ? arena_format(arena, "%s", path)
                                                               : NULL;
}
