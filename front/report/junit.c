#include "front/report/junit.h"

#include "front/report/text.h"

typedef enum { CASE_PASSED, CASE_SKIPPED, CASE_ERROR, CASE_FAILURE, CASE_KIND_COUNT } CaseKind;

static const char *const ELEMENTS[] = {
    [CASE_SKIPPED] = "skipped", [CASE_ERROR] = "error", [CASE_FAILURE] = "failure"};

static CaseKind case_kind(const json_t *entry) {
  switch (entry_weight(entry)) {
  case VERDICT_PROVED:
  case VERDICT_BOUNDED:
    return entry_verdict(entry) <= VERDICT_BOUNDED ? CASE_PASSED : CASE_SKIPPED;
  case VERDICT_UNKNOWN:
    return CASE_ERROR;
  case VERDICT_FAILED:
    return CASE_FAILURE;
  }
  g_assert_not_reached();
}

/* Appends markup, with each argument escaped. */
__attribute__((format(printf, 2, 3))) static void add_markup(GString *xml, const char *format,
                                                             ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
  va_end(arguments);
  g_string_append(xml, escaped);
}

/* XML has no way to write most control characters, and a page replaces them. */
static char *printable(const char *text) {
  Page page = {g_string_new(NULL)};
  page_add(&page, STYLE_PLAIN, "%s", text ? text : "");
  return g_string_free(page.text, FALSE);
}

/* The finding that decides the case, or NULL. */
static const json_t *leading_finding(const json_t *entry) {
  JSON_EACH (finding, entry_list(entry, "findings"))
    if (entry_weight_of(entry, finding) == entry_weight(entry))
      return finding;
  return json_array_get(entry_list(entry, "suppressed"), 0);
}

static void add_case(GString *xml, const json_t *entry) {
  Excerpt place = entry_excerpt(entry);
  g_autofree char *class = printable(entry_text(entry, "class"));
  g_autofree char *signature = printable(entry_text(entry, "signature"));
  g_autofree char *file = printable(place.path);
  add_markup(xml, "    <testcase classname=\"%s\" name=\"%s\" file=\"%s\" line=\"%u\"", class,
             signature, file, place.line);
  CaseKind kind = case_kind(entry);
  if (kind == CASE_PASSED) {
    add_markup(xml, "/>\n");
    return;
  }
  const json_t *finding = leading_finding(entry);
  g_autofree char *message = printable(entry_text(finding, "message"));
  add_markup(xml, ">\n      <%s message=\"%s\"", ELEMENTS[kind], message);
  if (kind != CASE_SKIPPED)
    add_markup(xml, " type=\"%s\"", entry_text(finding, "kind"));
  g_autoptr(GString) details = g_string_new(NULL);
  text_add_entry(&(Page){details}, entry, true);
  add_markup(xml, ">%s</%s>\n    </testcase>\n", details->str, ELEMENTS[kind]);
}

/* The attributes for the entries from `first` up to `end`. */
static void add_counts(GString *xml, const json_t *entries, size_t first, size_t end) {
  unsigned counts[CASE_KIND_COUNT] = {0};
  for (size_t at = first; at < end; at++)
    counts[case_kind(json_array_get(entries, at))]++;
  add_markup(xml, " tests=\"%u\" failures=\"%u\" errors=\"%u\" skipped=\"%u\">\n",
             (unsigned)(end - first), counts[CASE_FAILURE], counts[CASE_ERROR],
             counts[CASE_SKIPPED]);
}

/* Adds the suite that starts at `first`, and returns where the next one starts. */
static size_t add_suite(GString *xml, const json_t *entries, size_t first) {
  const char *class = entry_text(json_array_get(entries, first), "class");
  size_t end = first + 1;
  while (g_strcmp0(entry_text(json_array_get(entries, end), "class"), class) == 0)
    end++;
  g_autofree char *name = printable(class);
  add_markup(xml, "  <testsuite name=\"%s\"", name);
  add_counts(xml, entries, first, end);
  for (size_t at = first; at < end; at++)
    add_case(xml, json_array_get(entries, at));
  add_markup(xml, "  </testsuite>\n");
  return end;
}

char *junit_of(const json_t *report) {
  const json_t *entries = entry_list(report, "methods");
  GString *xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  add_markup(xml, "<testsuites name=\"surety %s\"", entry_text(report, "command"));
  add_counts(xml, entries, 0, json_array_size(entries));
  for (size_t at = 0; at < json_array_size(entries);)
    at = add_suite(xml, entries, at);
  add_markup(xml, "</testsuites>\n");
  return g_string_free(xml, FALSE);
}
