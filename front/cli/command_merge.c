/* `surety merge`: the report of a whole run, from the JSON reports of its shards. */
#include "front/cli/reporter.h"
#include "front/driver/concurrency.h"

typedef struct Merger {
  Invocation *invocation;
  json_t *reports; /* an array, in the order of the operands */
  json_t *run;     /* as the first of them describes it */
} Merger;

static json_t *shard_of(const json_t *report) {
  return json_object_get(report, "shard");
}

/* Reading */

static json_t *read_report(Diagnostics *diagnostics, const char *path) {
  json_t *report = NULL;
  if (!report_read(diagnostics, path, &report))
    return NULL;
  if (!shard_of(report))
    diagnostic_error(diagnostics, (Span){0}, "%s is not the report of a shard", path)->hint =
        "`--shard I/N --format json` gives one";
  else if (!shard_is_intact(report))
    diagnostic_error(diagnostics, (Span){0}, "%s has changed since its shard wrote it", path);
  else
    return report;
  json_decref(report);
  return NULL;
}

static void check_same_run(const Merger *merger) {
  Diagnostics *diagnostics = &merger->invocation->diagnostics;
  const char **paths = merger->invocation->options.paths.items;
  uint32_t count = entry_number(shard_of(json_array_get(merger->reports, 0)), "count");
  JSON_EACH (report, merger->reports) {
    if (entry_number(shard_of(report), "count") != count ||
        !json_equal(json_object_get(shard_of(report), "run"), merger->run))
      diagnostic_error(diagnostics, (Span){0}, "%s and %s are shards of different runs", paths[0],
                       paths[report_index])
          ->hint = "all need the same version of Surety, command, options, sources and paths";
  }
}

static void check_each_shard_once(const Merger *merger) {
  Diagnostics *diagnostics = &merger->invocation->diagnostics;
  const char **paths = merger->invocation->options.paths.items;
  uint32_t count = entry_number(shard_of(json_array_get(merger->reports, 0)), "count");
  for (uint32_t number = 1; number <= MIN(count, SHARDS_MOST); number++) {
    const char *found = NULL;
    JSON_EACH (report, merger->reports) {
      if (entry_number(shard_of(report), "number") != number)
        continue;
      if (found)
        diagnostic_error(diagnostics, (Span){0}, "%s and %s are both shard %u/%u", found,
                         paths[report_index], number, count);
      found = paths[report_index];
    }
    if (!found)
      diagnostic_error(diagnostics, (Span){0}, "shard %u/%u is missing", number, count);
  }
}

static bool read_reports(Merger *merger) {
  Diagnostics *diagnostics = &merger->invocation->diagnostics;
  LIST_EACH (path, merger->invocation->options.paths)
    json_array_append_new(merger->reports, read_report(diagnostics, path));
  merger->run = json_object_get(shard_of(json_array_get(merger->reports, 0)), "run");
  if (diagnostics->error_count == 0)
    check_same_run(merger);
  if (diagnostics->error_count == 0)
    check_each_shard_once(merger);
  return diagnostics->error_count == 0;
}

/* The run */

static void adopt_patterns(const Merger *merger, OptionKind kind) {
  Invocation *invocation = merger->invocation;
  JSON_EACH (pattern, entry_list(merger->run, OPTION_SYNTAX[kind].name))
    options_set(&invocation->options, &invocation->diagnostics, kind,
                arena_format(invocation->arena, "%s", json_string_value(pattern)), (Span){0});
}

/* The shards' baseline holds unless another is given, and their patterns say what is stale. */
static Command adopt_options(const Merger *merger) {
  Options *options = &merger->invocation->options;
  const char *name = entry_text(json_array_get(merger->reports, 0), "command");
  Command command = options_find_command(name);
  if (!option_applies(OPTION_SHARD, command))
    diagnostic_error(&merger->invocation->diagnostics, (Span){0}, "`%s` has no shards", name);
  else if (command != COMMAND_CHECK && (options->baseline || options->new_baseline))
    diagnostic_error(&merger->invocation->diagnostics, (Span){0},
                     "a baseline is for `check`, and these are shards of `%s`", name);
  const char *baseline = entry_text(merger->run, "baseline");
  if (baseline && !options->baseline)
    options->baseline = arena_format(merger->invocation->arena, "%s", baseline);
  adopt_patterns(merger, OPTION_ONLY);
  adopt_patterns(merger, OPTION_EXCLUDE);
  return command;
}

static SourceList read_sources(const Merger *merger) {
  Invocation *invocation = merger->invocation;
  SourceList sources = {0};
  JSON_EACH (path, entry_list(merger->run, "sources")) {
    const Source *source = source_read(invocation->arena, json_string_value(path),
                                       entry_text(merger->run, "encoding"), NULL);
    if (source)
      LIST_PUSH(invocation->arena, &sources, source);
  }
  g_autofree char *digest = shard_sources_text(sources);
  if (g_strcmp0(digest, entry_text(merger->run, "sources_digest")) != 0)
    diagnostic_error(&invocation->diagnostics, (Span){0},
                     "`--html` needs the sources that the shards had, at the same paths");
  return sources;
}

static int compare_positions(const void *left, const void *right) {
  return (int)entry_number(*(json_t *const *)left, "position") -
         (int)entry_number(*(json_t *const *)right, "position");
}

/* Every shard has an entry for each class that is explored. */
static void join_parts(GPtrArray *entries) {
  for (guint at = entries->len; at-- > 1;) {
    json_t **pair = (json_t **)&entries->pdata[at - 1];
    if (compare_positions(pair, pair + 1) != 0 ||
        g_strcmp0(entry_text(pair[0], "member"), "class") != 0)
      continue;
    pair[0] = concurrency_join(pair[0], pair[1]);
    g_ptr_array_remove_index(entries, at);
  }
}

/* In the order of the whole run, and as they were before any baseline. */
static GPtrArray *gather_entries(const Merger *merger) {
  static const char *const LISTS[] = {"methods", "classes"};
  GPtrArray *entries = g_ptr_array_new();
  JSON_EACH (report, merger->reports) {
    for (size_t list = 0; list < G_N_ELEMENTS(LISTS); list++) {
      JSON_EACH (entry, entry_list(report, LISTS[list])) {
        json_t *original = json_object_get(entry, "original");
        g_ptr_array_add(entries, original ? original : entry);
      }
    }
  }
  g_ptr_array_sort(entries, compare_positions);
  join_parts(entries);
  bool is_whole = entries->len == entry_number(merger->run, "total");
  for (guint at = 0; at < entries->len; at++) {
    is_whole &= entry_number(entries->pdata[at], "position") == at;
    json_object_del(entries->pdata[at], "position");
    json_object_del(entries->pdata[at], "scenario");
  }
  if (!is_whole)
    diagnostic_error(&merger->invocation->diagnostics, (Span){0},
                     "the shards do not hold each method of their run once");
  return entries;
}

static int merge(const Merger *merger) {
  Invocation *invocation = merger->invocation;
  Command command = adopt_options(merger);
  SourceList sources = invocation->options.html_folder ? read_sources(merger) : (SourceList){0};
  g_autoptr(GPtrArray) entries = gather_entries(merger);
  if (invocation->diagnostics.error_count > 0)
    return STATUS_BAD_INPUT;
  Reporter reporter = reporter_start(invocation, command);
  const json_t *jdk = json_object_get(json_array_get(merger->reports, 0), "jdk");
  if (entry_text(jdk, "version") && entry_text(jdk, "home"))
    report_name_jdk(reporter.report, entry_text(jdk, "version"), entry_text(jdk, "home"));
  if (invocation->diagnostics.error_count == 0) {
    for (guint at = 0; at < entries->len; at++)
      reporter_add(&reporter, json_incref(entries->pdata[at]));
    const json_t *shard = shard_of(json_array_get(merger->reports, 0));
    reporter_complete(&reporter, sources, json_object_get(shard, "coverage"));
  }
  return reporter_finish(&reporter);
}

int command_merge(Invocation *invocation) {
  Merger merger = {invocation, json_array()};
  int status = read_reports(&merger) ? merge(&merger) : STATUS_BAD_INPUT;
  json_decref(merger.reports);
  return status;
}
