#include "front/report/overview.h"

enum { LEVEL_WIDTH = 7, MOST_REASONS = 5 };

/* The levels, after them `unknown`. */
enum { ROW_UNKNOWN = GUARANTEE_NOTHROW + 1, ROW_COUNT };

static int row_of(const json_t *entry) {
  Guarantee level = GUARANTEE_NONE;
  return entry_parse_level(entry_text(entry, "guarantee"), &level) ? (int)level : ROW_UNKNOWN;
}

static void add_level(Page *page, int row) {
  Style style = row == ROW_UNKNOWN        ? STYLE_DOUBTFUL
                : row >= GUARANTEE_STRONG ? STYLE_GOOD
                : row == GUARANTEE_NONE   ? STYLE_BAD
                                          : STYLE_PLAIN;
  page_add(page, style, "  %-*s  ", LEVEL_WIDTH,
           row == ROW_UNKNOWN ? "unknown" : guarantee_name(row));
}

static void start_detail(Page *page, const char *title) {
  page_add(page, STYLE_ASIDE, "  %*s    %s ", LEVEL_WIDTH, "", title);
}

static void add_cause(Page *page, const char *title, const json_t *finding) {
  if (!finding)
    return;
  Excerpt place = entry_excerpt(finding);
  g_autofree char *file = g_path_get_basename(place.path);
  start_detail(page, title);
  page_add(page, STYLE_PLAIN, "%s (%s:%u)\n", entry_text(finding, "message"), file, place.line);
  const json_t *witness = json_object_get(finding, "witness");
  if (entry_text(witness, "file")) {
    start_detail(page, "witness");
    page_add(page, STYLE_PLAIN, "%s: %s\n", entry_text(witness, "file"),
             entry_text(witness, "observed"));
  }
}

static const char *without_java_lang(const char *class) {
  static const char PREFIX[] = "java.lang.";
  bool is_implied = g_str_has_prefix(class, PREFIX) && g_ascii_isupper(class[strlen(PREFIX)]);
  return is_implied ? class + strlen(PREFIX) : class;
}

static void add_changes(Page *page, const json_t *changes) {
  g_autoptr(GString) names = g_string_new(NULL);
  JSON_EACH (change, changes) {
    const char *name = json_string_value(change);
    if (g_strcmp0(name, "\\everything") == 0) {
      g_string_assign(names, name);
      break;
    }
    g_string_append_printf(names, "%s%s", change_index > 0 ? ", " : "", name);
  }
  if (names->len == 0)
    return;
  start_detail(page, "then may have changed");
  page_add(page, STYLE_PLAIN, "%s\n", names->str);
}

static void add_method(Page *page, const json_t *entry) {
  int row = row_of(entry);
  add_level(page, row);
  page_add(page, STYLE_PLAIN, "%s\n", entry_text(entry, "signature"));
  JSON_EACH (escape, entry_list(entry, "throws")) {
    const char *when = entry_text(escape, "when");
    start_detail(page, "throws");
    page_add(page, STYLE_PLAIN, "%s%s%s\n", without_java_lang(entry_text(escape, "type")),
             when ? " only if " : "", when ? when : "");
  }
  add_changes(page, entry_list(entry, "changes"));
  /* What keeps a strong method from `nothrow` is what it throws. */
  if (row == ROW_UNKNOWN)
    add_cause(page, "because", entry_cause(entry));
  else if (row < GUARANTEE_STRONG)
    add_cause(page, "blocked as", entry_cause(entry));
}

static void add_class(Page *page, const json_t *first_entry, GHashTable *classes) {
  const char *name = entry_text(first_entry, "class");
  page_add(page, STYLE_STRONG, "%s", name);
  page_add(page, STYLE_PLAIN, " (%s)\n", entry_text(first_entry, "file"));
  const json_t *class = g_hash_table_lookup(classes, name);
  JSON_EACH (invariant, entry_list(class, "invariants"))
    page_add(page, STYLE_ASIDE, "  invariant %s;\n", json_string_value(invariant));
}

static void add_tables(Page *page, const json_t *report) {
  g_autoptr(GHashTable) classes = g_hash_table_new(g_str_hash, g_str_equal);
  JSON_EACH (class, entry_list(report, "classes"))
    g_hash_table_insert(classes, (char *)entry_text(class, "class"), class);
  const char *current = NULL;
  JSON_EACH (entry, entry_list(report, "methods")) {
    if (!entry_text(entry, "guarantee"))
      continue;
    if (g_strcmp0(current, entry_text(entry, "class")) != 0) {
      page_add(page, STYLE_PLAIN, "%s", current ? "\n" : "");
      add_class(page, entry, classes);
      current = entry_text(entry, "class");
    }
    add_method(page, entry);
  }
  page_add(page, STYLE_PLAIN, "%s", current ? "\n" : "");
}

static unsigned count_of(GHashTable *counts, const char *reason) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(counts, reason));
}

static int compare_reasons(const void *left, const void *right, void *counts) {
  int by_count = (int)count_of(counts, right) - (int)count_of(counts, left);
  return by_count ? by_count : strcmp(left, right);
}

static void add_reasons(Page *page, const json_t *entries) {
  g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
  JSON_EACH (entry, entries) {
    const char *reason = entry_text(entry_cause(entry), "message");
    if (reason && entry_text(entry, "guarantee") && row_of(entry) == ROW_UNKNOWN)
      g_hash_table_insert(counts, (char *)reason, GUINT_TO_POINTER(count_of(counts, reason) + 1));
  }
  g_autoptr(GList) reasons =
      g_list_sort_with_data(g_hash_table_get_keys(counts), compare_reasons, counts);
  if (reasons)
    page_add(page, STYLE_STRONG, "\nThe commonest reasons for `unknown`\n");
  int shown = 0;
  for (GList *link = reasons; link && shown < MOST_REASONS; link = link->next, shown++)
    page_add(page, STYLE_PLAIN, "  %6u  %s\n", count_of(counts, link->data), (char *)link->data);
}

static void add_shares(Page *page, const json_t *entries) {
  unsigned counts[ROW_COUNT] = {0};
  unsigned total = 0;
  JSON_EACH (entry, entries) {
    if (entry_text(entry, "guarantee")) {
      counts[row_of(entry)]++;
      total++;
    }
  }
  page_add(page, STYLE_STRONG, "%u %s\n", total, total == 1 ? "method" : "methods");
  for (int step = 0; step < ROW_COUNT && total > 0; step++) {
    int row = step == ROW_UNKNOWN ? ROW_UNKNOWN : GUARANTEE_NOTHROW - step;
    add_level(page, row);
    page_add(page, STYLE_PLAIN, "%6u  %5.1f%%\n", counts[row], 100.0 * counts[row] / total);
  }
}

void overview_add(Page *page, const json_t *report) {
  add_tables(page, report);
  add_shares(page, entry_list(report, "methods"));
  add_reasons(page, entry_list(report, "methods"));
}
