#include "front/project/baseline.h"

#include "front/project/replace.h"
#include "front/project/settings.h"

#define HEADING "surety baseline "
#define BYTE_ORDER_MARK "\uFEFF"

enum { BASELINE_VERSION = 1 };

typedef struct Record {
  const char *key;
  Span line;
  const char *comments; /* the lines that stood before it in the file that is replaced; or NULL */
  bool has_level;
  Guarantee level;
  uint32_t known[FINDING_KIND_COUNT];     /* how many findings of each kind the line lists */
  uint32_t met[FINDING_KIND_COUNT];       /* and how many of those this run has had */
  uint32_t suspected[FINDING_KIND_COUNT]; /* likewise for suspects, each listed as `KIND?` */
  uint32_t met_suspects[FINDING_KIND_COUNT];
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
  *baseline =
      (Baseline){.diagnostics = diagnostics, .path = path, .records = g_tree_new(compare_keys)};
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
    bool is_suspect = g_str_has_suffix(*word, "?");
    g_autofree char *name = g_strndup(*word, strlen(*word) - is_suspect);
    if (entry_parse_kind(name, &kind))
      (is_suspect ? record->suspected : record->known)[kind]++;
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

static SpanList read_old_lines(Diagnostics *diagnostics, const char *path) {
  return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? settings_read_lines(diagnostics, path)
                                                   : (SpanList){0};
}

Baseline *baseline_new(Diagnostics *diagnostics, const char *path) {
  SpanList lines = read_old_lines(diagnostics, path);
  if (lines.count > 0)
    check_heading(diagnostics, lines.items[0]);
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
  JSON_EACH (suspect, entry_list(entry, "suspects"))
    record->suspected[entry_kind_of(suspect)] += !entry_text(suspect, "suppressed_by");
}

typedef struct Keeper {
  Baseline *baseline; /* the new one */
  const json_t *coverage;
  Selection *selection;
} Keeper;

/* If the run has examined only some of the members that share a key, the faults that the old line
 * lists may be those of the others. */
static gboolean keep_if_unexamined(void *key, void *value, void *context) {
  const Keeper *keeper = context;
  const Record *old = value;
  if (coverage_includes(keeper->coverage, keeper->selection, key))
    return FALSE;
  Record *record = g_tree_lookup(keeper->baseline->records, key);
  if (!record) {
    *add_record(keeper->baseline, key) = *old;
  } else if (strchr(key, '*')) {
    record->has_level = record->has_level && old->has_level;
    record->level = MIN(record->level, old->level);
    for (int kind = 0; kind < FINDING_KIND_COUNT; kind++) {
      record->known[kind] = MAX(record->known[kind], old->known[kind]);
      record->suspected[kind] = MAX(record->suspected[kind], old->suspected[kind]);
    }
  }
  return FALSE;
}

static void keep_unexamined(Keeper *keeper, SpanList old_lines) {
  Baseline *old = start(keeper->baseline->diagnostics, keeper->baseline->path);
  for (uint32_t at = 1; at < old_lines.count; at++)
    read_record(old, old_lines.items[at]);
  g_tree_foreach(old->records, keep_if_unexamined, keeper);
  baseline_free(old);
}

/* The comment lines between two offsets of `source`, each with a line feed. */
static const char *comments_between(Arena *arena, const Source *source, uint32_t from,
                                    uint32_t to) {
  g_autofree char *gap = g_strndup(source->text + from, to - from);
  g_auto(GStrv) lines = g_strsplit_set(gap, "\r\n", -1);
  g_autoptr(GString) comments = g_string_new(NULL);
  for (char **line = lines; *line; line++)
    if (*g_strstrip(*line))
      g_string_append_printf(comments, "%s\n", *line);
  return arena_text(arena, comments->str, comments->len);
}

/* A comment stays with the line below it, and goes when that line does. */
static void keep_comments(const Baseline *baseline, SpanList old_lines) {
  Arena *arena = baseline->diagnostics->arena;
  for (uint32_t at = 1; at < old_lines.count; at++) {
    Span line = old_lines.items[at];
    char *key = settings_text(arena, line);
    key[strcspn(key, ":")] = '\0';
    Record *record = g_tree_lookup(baseline->records, key);
    if (record)
      record->comments =
          comments_between(arena, line.source, old_lines.items[at - 1].end, line.start);
  }
}

static gboolean write_record(void *key, void *value, void *text) {
  const Record *record = value;
  g_string_append_printf(text, "%s%s: %s", record->comments ? record->comments : "", (char *)key,
                         record->has_level ? guarantee_name(record->level) : "unknown");
  for (int kind = 0; kind < FINDING_KIND_COUNT; kind++)
    for (uint32_t count = 0; count < record->known[kind]; count++)
      g_string_append_printf(text, " %s", finding_kind_name(kind));
  for (int kind = 0; kind < FINDING_KIND_COUNT; kind++)
    for (uint32_t count = 0; count < record->suspected[kind]; count++)
      g_string_append_printf(text, " %s?", finding_kind_name(kind));
  g_string_append(text, "\n");
  return FALSE;
}

/* Gives `text` what the file at `path` has before its heading and after its last line, its line
 * ends, and its byte order mark. */
static void keep_form(Arena *arena, GString *text, const char *path, SpanList old_lines) {
  const Source *source = old_lines.items[0].source;
  g_string_prepend(text, comments_between(arena, source, 0, old_lines.items[0].start));
  g_string_append(text, comments_between(arena, source, LIST_LAST(old_lines).end, source->length));
  if (g_str_has_prefix(source->text + strcspn(source->text, "\r\n"), "\r\n"))
    g_string_replace(text, "\n", "\r\n", 0);
  g_autofree char *bytes = NULL; /* a Source has lost the mark */
  if (g_file_get_contents(path, &bytes, NULL, NULL) && g_str_has_prefix(bytes, BYTE_ORDER_MARK))
    g_string_prepend(text, BYTE_ORDER_MARK);
}

void baseline_write(Baseline *baseline, const json_t *coverage, Selection *selection) {
  Diagnostics *diagnostics = baseline->diagnostics;
  uint32_t errors = diagnostics->error_count;
  SpanList old_lines = read_old_lines(diagnostics, baseline->path);
  /* A run on everything needs no old line, so it mends a file that a merge has left in conflict. */
  if (!coverage_includes_all(coverage, selection))
    keep_unexamined(&(Keeper){.baseline = baseline, .coverage = coverage, .selection = selection},
                    old_lines);
  if (diagnostics->error_count > errors) {
    LIST_LAST(diagnostics->all)->hint =
        "a run on part of a project keeps the other lines: mend this one, or delete the file";
    return;
  }
  keep_comments(baseline, old_lines);

  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, HEADING "%d\n", BASELINE_VERSION);
  g_tree_foreach(baseline->records, write_record, text);
  if (old_lines.count > 0)
    keep_form(diagnostics->arena, text, baseline->path, old_lines);
  g_autoptr(GError) error = NULL;
  if (!replace_file(baseline->path, text, &error))
    diagnostic_error(diagnostics, (Span){0}, "cannot write %s: %s", baseline->path, error->message);
}

/* Judging */

static const char *excuse(void *context, FindingKind kind) {
  Record *record = context;
  if (record->met[kind] == record->known[kind])
    return NULL;
  record->met[kind]++;
  return "it is in the baseline";
}

static const char *excuse_suspect(void *context, FindingKind kind) {
  Record *record = context;
  return record->met_suspects[kind]++ < record->suspected[kind] ? "it is in the baseline" : NULL;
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
  entry_excuse_suspects(entry, "baseline", excuse_suspect, record);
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
