/* Which findings of a method get a search, and what becomes of them. */
#include "front/witness/witness.h"

#include "front/witness/oracle/cause.h"
#include "front/witness/oracle/ownership.h"
#include "front/witness/search.h"
#include "front/witness/story.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* For all the searches of one method, so that they end well within a worker's time. */
enum { STEPS_PER_METHOD = 36 * 1000 * 1000 };

typedef struct Inquiry {
  WitnessFinder *finder;
  Arena *arena;
  const Method *method;
  uint64_t steps_left;
} Inquiry;

/* Gives `finding` a witness, if there is one. A broken promise is reported wherever it is made, so
 * only a suspect has a root cause. */
static const Witness *seek_one(Inquiry *inquiry, Finding *finding) {
  if (finding->is_beyond_witnesses)
    return NULL;
  Finding sought = *finding;
  Goal goal = {&sought};
  sought.witness = NULL;
  sought.notes = LIST_COPY(inquiry->arena, sought.notes);
  search_run(inquiry->finder, inquiry->arena, inquiry->method, (GoalList){&goal, 1},
             &inquiry->steps_left);
  if (!sought.witness)
    return NULL;
  Witness *witness = arena_copy(inquiry->arena, sought.witness, sizeof *witness);
  witness->cause = NULL;
  sought.witness = witness;
  *finding = sought;
  return witness;
}

/* Where the prover gave up below `nothrow`, a witness can still show that the level is not met. */
static const Inference *with_witness(Inquiry *inquiry, Inference inference) {
  Finding obstacle = *inference.obstacle;
  if (obstacle.kind == FINDING_LIMIT && inference.guarantee >= GUARANTEE_BASIC)
    obstacle.kind = inference.guarantee == GUARANTEE_STRONG ? FINDING_EXCEPTION : FINDING_STRONG;
  if (seek_one(inquiry, &obstacle))
    inference.obstacle = arena_copy(inquiry->arena, &obstacle, sizeof obstacle);
  return arena_copy(inquiry->arena, &inference, sizeof inference);
}

/* Likewise where it has proved no level. The witness goes with the reason for that. */
static void show_not_strong(Inquiry *inquiry, FindingList reasons) {
  if (reasons.count > 0 && reasons.items[0].kind == FINDING_LIMIT)
    reasons.items[0].witness =
        seek_one(inquiry, &(Finding){FINDING_STRONG, inquiry->method->name_span});
}

static bool have_same_steps(const Witness *one, const Witness *other) {
  if (one->steps.count != other->steps.count || g_strcmp0(one->script, other->script) != 0)
    return false;
  LIST_EACH (step, one->steps) {
    if (strcmp(step, other->steps.items[step_index]) != 0)
      return false;
  }
  return true;
}

/* One throw may break several invariants. */
static bool is_same_fault(const Finding *one, const Finding *other) {
  if (!one->witness || !one->witness->cause || one->kind != other->kind)
    return false;
  return strcmp(one->witness->cause, other->witness->cause) == 0 ||
         (one->kind == FINDING_INVARIANT && have_same_steps(one->witness, other->witness));
}

/* Does it name the very field that holds what stays open, and not a wrapper of that? */
static bool is_precise(const Finding *finding) {
  if (finding->kind != FINDING_LEAK || !finding->clue.field)
    return false;
  g_autofree char *lead = g_strdup_printf("leak of %s in ", finding->clue.field->name);
  return g_str_has_prefix(finding->witness->cause, lead);
}

static void add_confirmed(Arena *arena, FindingList *findings, Finding confirmed) {
  LIST_EACH (known, *findings) {
    if (!is_same_fault(&known, &confirmed))
      continue;
    if (is_precise(&confirmed))
      findings->items[known_index] = confirmed;
    return;
  }
  LIST_PUSH(arena, findings, confirmed);
}

/* The suspects, in groups that can share a search. */
typedef LIST(GoalList) GroupList;

static GroupList group_suspects(Arena *arena, FindingList suspects) {
  GroupList groups = {0};
  for (uint32_t number = 0; number < suspects.count; number++) {
    Finding *suspect = &suspects.items[number];
    uint32_t index = 0;
    while (index < groups.count && !search_can_share(groups.items[index].items[0].finding, suspect))
      index++;
    if (index == groups.count)
      LIST_PUSH(arena, &groups, (GoalList){0});
    LIST_PUSH(arena, &groups.items[index], (Goal){suspect});
  }
  return groups;
}

static void add_shown_by_path(Inquiry *inquiry, Result *result, Finding finding) {
  Arena *arena = inquiry->arena;
  finding.cause = cause_of_path(arena, inquiry->finder->program, inquiry->method, &finding);
  story_follow_path(&finding);
  LIST_PUSH(arena, &result->findings, finding);
  result->verdict = VERDICT_FAILED;
}

/* A path is evidence enough, so a suspect with one gets a search only on request. */
static void confirm_suspects(Inquiry *inquiry, Result *result, WitnessScope scope) {
  Arena *arena = inquiry->arena;
  FindingList unconfirmed = {0};
  FindingList sought = {0};
  LIST_EACH (suspect, result->suspects) {
    bool has_path = suspect.path.count > 0;
    if (!has_path && !suspect.clue.field && ownership_has_idle_close(suspect.clue.resource)) {
      suspect.doubt = "the `close()` of its class does nothing";
      suspect.is_beyond_witnesses = true;
    }
    if (!suspect.is_beyond_witnesses && (!has_path || scope > WITNESS_SUSPECTS))
      LIST_PUSH(arena, &sought, suspect);
    else if (has_path)
      add_shown_by_path(inquiry, result, suspect);
    else
      LIST_PUSH(arena, &unconfirmed, suspect);
  }
  GroupList groups = group_suspects(arena, sought);
  LIST_EACH (goals, groups) {
    search_run(inquiry->finder, arena, inquiry->method, goals, &inquiry->steps_left);
    LIST_EACH (goal, goals) {
      if (goal.finding->witness) {
        add_confirmed(arena, &result->findings, *goal.finding);
        result->verdict = VERDICT_FAILED;
      } else if (goal.finding->path.count > 0) {
        add_shown_by_path(inquiry, result, *goal.finding);
      } else if (!goal.is_met && !goal.finding->is_guess) {
        LIST_PUSH(arena, &unconfirmed, *goal.finding);
      }
    }
  }
  result->suspects = unconfirmed;
}

bool witness_looks_further(const Result *result) {
  LIST_EACH (suspect, result->suspects) {
    if (suspect.path.count == 0 && (!suspect.is_beyond_witnesses || suspect.clue.resource))
      return true;
  }
  return false;
}

void witness_confirm(WitnessFinder *finder, Arena *arena, const Method *method, Result *result,
                     WitnessScope scope) {
  Inquiry inquiry = {finder, arena, method, STEPS_PER_METHOD};
  g_hash_table_remove_all(finder->class_names);
  uint32_t earlier_count = result->findings.count;
  confirm_suspects(&inquiry, result, scope);
  for (uint32_t index = 0; scope >= WITNESS_FINDINGS && index < earlier_count; index++)
    seek_one(&inquiry, &result->findings.items[index]);
  if (scope == WITNESS_OBSTACLES && result->inference && result->inference->obstacle)
    result->inference = with_witness(&inquiry, *result->inference);
  if (scope == WITNESS_OBSTACLES && result->inference && !result->inference->is_known)
    show_not_strong(&inquiry, result->findings);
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
