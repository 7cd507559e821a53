#include "front/driver/shard.h"

#include "front/cache/declarations.h"
#include "front/cache/stamp.h"

/* Splitting */

/* The subjects of one class, which share its inferred invariants. */
typedef struct Group {
  uint32_t first;
  uint32_t count;
} Group;

static int compare_largest_first(const void *left, const void *right) {
  const Group *first = left;
  const Group *second = right;
  return first->count != second->count ? (int)second->count - (int)first->count
                                       : (int)first->first - (int)second->first;
}

/* Each class in turn, from the largest down, goes to the shard that has the least so far. Only the
 * number of subjects counts, so an edit within a method moves nothing away from its cache. */
static bool *choose(Arena *arena, Shard shard, SubjectList subjects) {
  LIST(Group) groups = {0};
  LIST_EACH (subject, subjects) {
    if (subject_index == 0 || subject.owner != subjects.items[subject_index - 1].owner)
      LIST_PUSH(arena, &groups, (Group){subject_index});
    LIST_LAST(groups).count++;
  }
  if (groups.count > 0)
    qsort(groups.items, groups.count, sizeof(Group), compare_largest_first);

  bool *is_chosen = ARENA_ARRAY(arena, bool, subjects.count);
  uint32_t *loads = ARENA_ARRAY(arena, uint32_t, shard.count);
  LIST_EACH (group, groups) {
    uint32_t lightest = 0;
    for (uint32_t other = 1; other < shard.count; other++)
      lightest = loads[other] < loads[lightest] ? other : lightest;
    loads[lightest] += group.count;
    for (uint32_t at = 0; at < group.count; at++)
      is_chosen[group.first + at] = lightest + 1 == shard.number;
  }
  return is_chosen;
}

PositionList shard_positions(Arena *arena, Shard shard, SubjectList subjects) {
  const bool *is_chosen = shard.count > 0 ? choose(arena, shard, subjects) : NULL;
  PositionList positions = {0};
  for (uint32_t position = 0; position < subjects.count; position++)
    if (!is_chosen || is_chosen[position])
      LIST_PUSH(arena, &positions, position);
  return positions;
}

/* Describing */

WholeRun shard_whole_run(const Options *options, const Program *program, SubjectList subjects) {
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_text(&hasher, SURETY_VERSION);
  hasher_add_digest(&hasher, options_digest(options));
  Declarations *declarations = declarations_new(program, (VerifyOptions){0});
  hasher_add_digest(&hasher, declarations_digest(declarations));
  declarations_free(declarations);
  LIST_EACH (subject, subjects) {
    HASHER_ADD(&hasher, subject.owner->number, subject.required);
    hasher_add_text(&hasher, subject.signature);
  }
  return (WholeRun){subjects.count, hasher_finish(&hasher)};
}

char *shard_sources_text(SourceList sources) {
  Hasher hasher;
  hasher_start(&hasher);
  stamp_add_sources(&hasher, sources);
  return digest_text(hasher_finish(&hasher));
}

static char *checksum_of(const json_t *report) {
  char *text = json_dumps(report, JSON_COMPACT | JSON_SORT_KEYS);
  Digest digest = digest_of_bytes(text, strlen(text));
  free(text);
  return digest_text(digest);
}

static json_t *run_of(const Options *options, WholeRun whole, SourceList sources) {
  json_t *paths = json_array();
  LIST_EACH (source, sources)
    json_array_append_new(paths, entry_string(source->path));
  g_autofree char *digest = digest_text(whole.digest);
  g_autofree char *texts = shard_sources_text(sources);
  json_t *run = json_pack("{sssi soss soso}", "digest", digest, "total", (int)whole.total,
                          "sources", paths, "sources_digest", texts, "only",
                          entry_strings(options->only.items, options->only.count), "exclude",
                          entry_strings(options->exclude.items, options->exclude.count));
  entry_set_text(run, "encoding", options->encoding);
  entry_set_text(run, "baseline", options->command == COMMAND_CHECK ? options->baseline : NULL);
  return run;
}

void shard_describe(json_t *report, const Options *options, WholeRun whole, SourceList sources,
                    json_t *coverage) {
  json_t *shard = json_pack("{sisiso}", "number", (int)options->shard.number, "count",
                            (int)options->shard.count, "run", run_of(options, whole, sources));
  if (coverage)
    json_object_set(shard, "coverage", coverage);
  json_object_set_new(report, "shard", shard);
  g_autofree char *checksum = checksum_of(report);
  entry_set_text(shard, "checksum", checksum);
}

bool shard_is_intact(json_t *report) {
  json_t *shard = json_object_get(report, "shard");
  g_autofree char *written = g_strdup(entry_text(shard, "checksum"));
  if (!written)
    return false;
  json_object_del(shard, "checksum");
  g_autofree char *checksum = checksum_of(report);
  return g_str_equal(written, checksum);
}
