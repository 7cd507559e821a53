#include "front/project/baseline.h"

#include "front/project/settings.h"

#define HEADING "surety baseline "

enum { BASELINE_VERSION = 1 };

typedef struct Record {
  const char *key;
  Span line;
  bool has_level;
  Guarantee level;
  uint32_t known[FINDING_KIND_COUNT]; /* how many findings of each kind the line lists */
  uint32_t met[FINDING_KIND_COUNT];   /* and how many of those this run has had */
  bool is_met;
} Record;

struct Baseline {
  Diagnostics *diagnostics;
  const char *path;
  GTree *records; /* by key */
};

static int compare_keys(const void *left, const void *right) {
  return strcmp(left, right);
}

static Baseline *start(Diagnostics *diagnostics, const char *path) {
  Baseline *baseline = ARENA_NEW(diagnostics->arena, Baseline);
  *baseline = (Baseline){diagnostics, path, g_tree_new(compare_keys)};
  return baseline;
}

void baseline_free(Baseline *baseline) {
  if (baseline)
    g_tree_unref(baseline->records);
}

static Record *add_record(Baseline *baseline, const char *key) {
  Arena *arena = baseline->diagnostics->arena;
  Record *record = ARENA_NEW(arena, Record);
  record->key = arena_format(arena, "%s", key);
  g_tree_insert(baseline->records, (char *)record->key, record);
  return record;
}

/* Reading */

static bool check_heading(Diagnostics *diagnostics, Span line) {
  const char *text = settings_text(diagnostics->arena, line);
  guint64 version = 0;
  if (!g_str_has_prefix(text, HEADING) ||
      !g_ascii_string_to_unsigned(text + strlen(HEADING), 10, 1, G_MAXUINT32, &version, NULL))
    diagnostic_error(diagnostics, line, "this is not a baseline, which starts with `" HEADING "%d`",
                     BASELINE_VERSION);
  else if (version > BASELINE_VERSION)
    diagnostic_error(diagnostics, line,
                     "this baseline has version %u, from a newer Surety; this one reads version %d",
                     (unsigned)version, BASELINE_VERSION);
  return version == BASELINE_VERSION;
}

/* `KEY: LEVEL KIND...` */
static void read_record(Baseline *baseline, Span line) {
  Diagnostics *diagnostics = baseline->diagnostics;
  g_auto(GStrv) halves = g_strsplit(settings_text(diagnostics->arena, line), ":", 2);
  if (!halves[1] || !g_str_has_suffix(halves[0], ")") || !*g_strstrip(halves[1])) {
    diagnostic_error(diagnostics, line, "expected `pkg.Class.method(...): LEVEL`");
    return;
  }
  /* As a stale entry, it would leave its method with no level to keep. */
  if (strstr(halves[0], "\uFFFD")) {
    diagnostic_error(diagnostics, line,
                     "this line holds a NUL or bytes that are not UTF-8: is the file damaged?");
    return;
  }
  if (g_tree_lookup(baseline->records, halves[0])) {
    diagnostic_error(diagnostics, line, "`%s` is listed twice", halves[0]);
    return;
  }
  Record *record = add_record(baseline, halves[0]);
  record->line = line;
  g_auto(GStrv) words = g_strsplit_set(halves[1], " \t", -1);
  record->has_level = entry_parse_level(words[0], &record->level);
  if (!record->has_level && !g_str_equal(words[0], "unknown"))
    diagnostic_error(diagnostics, line, "`%s` is not a level", words[0]);
  for (char **word = words + 1; *word; word++) {
    FindingKind kind = FINDING_LIMIT;
    if (entry_parse_kind(*word, &kind))
      record->known[kind]++;
    else if (**word)
      diagnostic_error(diagnostics, line, "`%s` is not a kind of finding", *word);
  }
}

Baseline *baseline_read(Diagnostics *diagnostics, const char *path) {
  Baseline *baseline = start(diagnostics, path);
  uint32_t errors = diagnostics->error_count;
  SpanList lines = settings_read_lines(diagnostics, path);
  if (lines.count == 0) {
    if (errors == diagnostics->error_count)
      diagnostic_error(diagnostics, (Span){0}, "the baseline %s is empty", path);
    LIST_LAST(diagnostics->all)->hint = "`surety check --write-baseline FILE` writes one";
  } else if (check_heading(diagnostics, lines.items[0])) {
    for (uint32_t at = 1; at < lines.count; at++)
      read_record(baseline, lines.items[at]);
  }
  return baseline;
}

/* Writing */

Baseline *baseline_new(Diagnostics *diagnostics, const char *path) {
  if (g_file_test(path, G_FILE_TEST_EXISTS)) {
    SpanList lines = settings_read_lines(diagnostics, path);
    if (lines.count > 0)
      check_heading(diagnostics, lines.items[0]);
  }
  return start(diagnostics, path);
}

void baseline_record(Baseline *baseline, const json_t *entry) {
  g_autofree char *key = entry_key(entry);
  Guarantee level = GUARANTEE_NONE;
  bool has_level = entry_parse_level(entry_text(entry, "guarantee"), &level);
  Record *record = g_tree_lookup(baseline->records, key);
  if (record) {
    has_level = has_level && record->has_level;
    level = MIN(level, record->level);
  } else {
    record = add_record(baseline, key);
  }
  record->has_level = has_level;
  record->level = level;
  JSON_EACH (finding, entry_list(entry, "findings"))
    record->known[entry_kind_of(finding)] += entry_weight_of(entry, finding) != VERDICT_PROVED;
}

static gboolean write_record(void *key, void *value, void *text) {
  const Record *record = value;
  g_string_append_printf(text, "%s: %s", (char *)key,
                         record->has_level ? guarantee_name(record->level) : "unknown");
  for (int kind = 0; kind < FINDING_KIND_COUNT; kind++)
    for (uint32_t count = 0; count < record->known[kind]; count++)
      g_string_append_printf(text, " %s", finding_kind_name(kind));
  g_string_append(text, "\n");
  return FALSE;
}

void baseline_write(const Baseline *baseline) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, HEADING "%d\n", BASELINE_VERSION);
  g_tree_foreach(baseline->records, write_record, text);
  g_autoptr(GError) error = NULL;
  if (!g_file_set_contents(baseline->path, text->str, (gssize)text->len, &error))
    diagnostic_error(baseline->diagnostics, (Span){0}, "cannot write %s: %s", baseline->path,
                     error->message);
}

/* Judging */

static const char *excuse(void *context, FindingKind kind) {
  Record *record = context;
  if (record->met[kind] == record->known[kind])
    return NULL;
  record->met[kind]++;
  return "it is in the baseline";
}

/* It stands at the cause, and has the cause's notes and witness. */
static json_t *regression_of(const json_t *entry, const Record *record) {
  json_t *cause = entry_cause(entry);
  json_t *finding = cause ? json_deep_copy(cause)
                          : json_pack("{sOsOsO s[] s[]}", "file", json_object_get(entry, "file"),
                                      "line", json_object_get(entry, "line"), "column",
                                      json_object_get(entry, "column"), "notes", "values");
  g_autofree char *message = g_strdup_printf(
      "the guarantee has dropped from `%s` to `%s`%s%s", guarantee_name(record->level),
      entry_text(entry, "guarantee"), cause ? ": " : "", cause ? entry_text(cause, "message") : "");
  entry_set_text(finding, "kind", finding_kind_name(FINDING_REGRESSION));
  entry_set_text(finding, "message", message);
  entry_set_text(finding, "old_guarantee", guarantee_name(record->level));
  entry_set_text(finding, "hint", "if that is meant, record it with `--write-baseline`");
  return finding;
}

static bool has_dropped(const json_t *entry, const Record *record) {
  /* An unknown level promises as little as `none`. */
  Guarantee level = GUARANTEE_NONE;
  entry_parse_level(entry_text(entry, "guarantee"), &level);
  /* A new anonymous class may come to share the key of an old one. */
  bool is_anonymous = strchr(record->key, '*');
  return record->has_level && level < record->level && !is_anonymous &&
         entry_text(entry, "guarantee");
}

void baseline_apply(Baseline *baseline, json_t *entry) {
  g_autofree char *key = entry_key(entry);
  Record *record = g_tree_lookup(baseline->records, key);
  if (!record)
    return;
  record->is_met = true;
  json_t *regression = has_dropped(entry, record) ? regression_of(entry, record) : NULL;
  entry_suppress(entry, "baseline", excuse, record);
  if (regression)
    entry_add_finding(entry, regression);
}

typedef struct StaleSearch {
  Diagnostics *diagnostics;
  Selection *selection;
  json_t *keys;
} StaleSearch;

static gboolean report_if_stale(void *key, void *value, void *context) {
  const StaleSearch *search = context;
  const Record *record = value;
  g_autofree char *name = g_strndup(key, strcspn(key, "("));
  bool is_mended = memcmp(record->met, record->known, sizeof record->met) != 0;
  if (record->is_met ? !is_mended
                     : search->selection && !selection_accepts(search->selection, name))
    return FALSE;
  diagnostic_warning(search->diagnostics, record->line, "this entry is stale: %s",
                     record->is_met ? "a fault that it lists is gone" : "there is no such method");
  json_array_append_new(search->keys, json_string(key));
  return FALSE;
}

json_t *baseline_report_stale(const Baseline *baseline, Selection *selection) {
  StaleSearch search = {baseline->diagnostics, selection, json_array()};
  g_tree_foreach(baseline->records, report_if_stale, &search);
  return search.keys;
}
