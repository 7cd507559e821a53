#include "front/report/report.h"

#include "front/report/audit.h"
#include "front/report/junit.h"
#include "front/report/overview.h"
#include "front/report/sarif.h"
#include "front/report/text.h"

enum { REPORT_VERSION = 1 };

json_t *report_new(const char *command) {
  return json_pack("{sisss[]}", "version", REPORT_VERSION, "command", command, "methods");
}

void report_name_jdk(json_t *report, const char *version, const char *home) {
  g_autofree char *printable = g_utf8_make_valid(home, -1);
  json_object_set_new(report, "jdk", json_pack("{ssss}", "version", version, "home", printable));
}

void report_add(json_t *report, json_t *entry) {
  const char *list = entry_list(entry, "invariants") ? "classes" : "methods";
  if (!entry_list(report, list))
    json_object_set_new(report, list, json_array());
  json_array_append_new(entry_list(report, list), entry);
}

/* `check` and `infer` meet every method, so they give the verdicts only of those that matter. */
static bool is_terse(const char *command) {
  return g_str_equal(command, "check") || g_str_equal(command, "infer");
}

bool report_shows_entry(const char *command, const json_t *entry) {
  return !is_terse(command) || entry_weight(entry) != VERDICT_PROVED;
}

void report_print_entry(const json_t *report, const json_t *entry, Presentation presentation,
                        FILE *stream) {
  if (presentation.format != FORMAT_TEXT ||
      !report_shows_entry(entry_text(report, "command"), entry))
    return;
  Page page = page_for(stream);
  text_add_entry(&page, entry, presentation.lists_assumptions);
  page_print(&page, stream);
}

/* Was it made with `--stats`? */
static bool has_costs(const json_t *report) {
  return json_object_get(json_array_get(entry_list(report, "methods"), 0), "cost");
}

/* Most methods that `check` meets promise nothing, so `proved` says less than it may seem to. */
static void add_meaning_of_check(Page *page, const json_t *entries) {
  bool has_proved = false;
  bool has_doubt = false;
  JSON_EACH (entry, entries) {
    has_proved |= entry_verdict(entry) == VERDICT_PROVED;
    has_doubt |= entry_verdict(entry) == VERDICT_UNKNOWN && entry_weight(entry) == VERDICT_PROVED;
  }
  if (has_proved)
    page_add(page, STYLE_PLAIN,
             "`proved` means that a method meets its contract. One with no contract may throw, but "
             "has no\n"
             "leak, broken invariant or lost exception.\n");
  if (has_doubt)
    page_add(
        page, STYLE_PLAIN,
        "`unknown` means that a fault is not ruled out. It fails the run only under a contract.\n");
}

static void print_text_end(const json_t *report, bool lists_assumptions, FILE *stream) {
  Page page = page_for(stream);
  const char *command = entry_text(report, "command");
  const json_t *entries = entry_list(report, "methods");
  JSON_EACH (entry, entries)
    text_add_suspects(&page, entry);
  if (page.text->len > 0)
    page_add(&page, STYLE_PLAIN, "\n");
  audit_report_add_operations(&page, report);
  const json_t *jdk = json_object_get(report, "jdk");
  if (jdk && has_costs(report))
    page_add(&page, STYLE_PLAIN, "JDK %s at %s\n", entry_text(jdk, "version"),
             entry_text(jdk, "home"));
  if (g_str_equal(command, "infer"))
    overview_add(&page, report);
  if (g_str_equal(command, "check"))
    add_meaning_of_check(&page, entries);
  if (is_terse(command))
    text_add_all_assumptions(&page, entries, lists_assumptions);
  if (!g_str_equal(command, "infer"))
    text_add_summary(&page, entries);
  uint32_t unprotected = entry_number(report, "unprotected");
  if (unprotected > 0)
    page_add(&page, STYLE_PLAIN, "%u %s no level, and so %s not protected by the baseline\n",
             unprotected, unprotected == 1 ? "method has" : "methods have",
             unprotected == 1 ? "is" : "are");
  page_print(&page, stream);
}

void report_print_end(const json_t *report, Presentation presentation, FILE *stream) {
  switch (presentation.format) {
  case FORMAT_TEXT:
    print_text_end(report, presentation.lists_assumptions, stream);
    break;
  case FORMAT_JSON:
    report_print_json(report, stream);
    break;
  case FORMAT_SARIF: {
    json_t *log = sarif_of(report);
    report_print_json(log, stream);
    json_decref(log);
    break;
  }
  case FORMAT_JUNIT: {
    g_autofree char *document = junit_of(report);
    fputs(document, stream);
    break;
  }
  }
}

Verdict report_weight(const json_t *report) {
  Verdict worst = VERDICT_PROVED;
  JSON_EACH (entry, entry_list(report, "methods"))
    worst = MAX(worst, entry_weight(entry));
  return worst;
}

bool report_read(Diagnostics *diagnostics, const char *path, json_t **report) {
  static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL;
  gsize size = 0;
  if (!g_file_get_contents(path, &text, &size, &error)) {
    diagnostic_error(diagnostics, (Span){0}, "cannot read %s: %s", path, error->message);
    return false;
  }
  size_t start = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
  *report = json_loadb(text + start, size - start, JSON_ALLOW_NUL, NULL);
  return true;
}

void report_print_json(const json_t *value, FILE *stream) {
  json_dumpf(value, stream, JSON_INDENT(2));
  fputc('\n', stream);
}
