#include "front/report/text.h"

#include "front/report/audit.h"
#include "front/report/protocol.h"
#include "front/report/schedule.h"

static Style verdict_style(Verdict verdict) {
  switch (verdict) {
  case VERDICT_PROVED:
  case VERDICT_BOUNDED:
    return STYLE_GOOD;
  case VERDICT_UNKNOWN:
    return STYLE_DOUBTFUL;
  case VERDICT_FAILED:
    return STYLE_BAD;
  }
  g_assert_not_reached();
}

/* `file:line:column: severity: ` */
static void add_heading(Page *page, Excerpt place, Style style, const char *severity) {
  if (place.path)
    page_add(page, STYLE_STRONG, "%s:%u:%u: ", place.path, place.line, place.column);
  else
    page_add(page, STYLE_STRONG, "surety: ");
  page_add(page, style, "%s: ", severity);
}

static void add_remark(Page *page, const char *title, const char *text) {
  if (!text)
    return;
  snippet_add_remark(page, title);
  page_add(page, STYLE_PLAIN, "%s\n", text);
}

static void add_note(Page *page, Excerpt place, const char *message) {
  if (!place.path) {
    add_remark(page, "note", message);
    return;
  }
  add_heading(page, place, STYLE_ASIDE, "note");
  page_add(page, STYLE_PLAIN, "%s\n", message);
  snippet_add(page, place, STYLE_ASIDE, NULL);
}

void text_add_diagnostic(Page *page, const Diagnostic *diagnostic) {
  bool is_error = diagnostic->severity == SEVERITY_ERROR;
  Style style = is_error ? STYLE_BAD : STYLE_DOUBTFUL;
  Excerpt place = excerpt_of(diagnostic->span);
  add_heading(page, place, style, is_error ? "error" : "warning");
  page_add(page, STYLE_STRONG, "%s", diagnostic->message);
  page_add(page, STYLE_PLAIN, "\n");
  snippet_add(page, place, style, NULL);
  LIST_EACH (note, diagnostic->notes)
    add_note(page, excerpt_of(note.span), note.message);
  add_remark(page, "hint", diagnostic->hint);
}

static void add_values(Page *page, const json_t *values) {
  if (json_array_size(values) == 0)
    return;
  snippet_add_remark(page, "on entry");
  JSON_EACH (value, values)
    page_add(page, STYLE_PLAIN, "%s%s = %s", value_index ? ", " : "", entry_text(value, "name"),
             entry_text(value, "value"));
  page_add(page, STYLE_PLAIN, "\n");
}

static void add_witness(Page *page, const json_t *witness) {
  JSON_EACH (step, entry_list(witness, "steps"))
    add_remark(page, "witness", json_string_value(step));
  add_remark(page, "during which", entry_text(witness, "script"));
  add_remark(page, "and then", entry_text(witness, "observed"));
  add_remark(page, "saved as", entry_text(witness, "file"));
}

static void add_path(Page *page, const json_t *finding) {
  JSON_EACH (step, entry_list(finding, "path")) {
    snippet_add_remark(page, "path");
    if (g_strcmp0(entry_text(step, "file"), entry_text(finding, "file")) == 0)
      page_add(page, STYLE_PLAIN, "line ");
    else
      page_add(page, STYLE_PLAIN, "%s:", entry_text(step, "file"));
    page_add(page, STYLE_PLAIN, "%u: %s\n", entry_number(step, "line"),
             entry_text(step, "message"));
  }
}

/* What keeps a suspect from being a fault, and what would settle it. */
static const char *doubt_of(const json_t *suspect) {
  const char *doubt = entry_text(suspect, "doubt");
  if (doubt)
    return doubt;
  return entry_kind_of(suspect) == FINDING_LEAK
             ? "no path shows it, and a contract on the calls that it passes would settle it"
             : "no path shows it, and a written `invariant` or contract would settle it";
}

void text_add_suspects(Page *page, const json_t *entry) {
  JSON_EACH (suspect, entry_list(entry, "suspects")) {
    if (entry_text(suspect, "suppressed_by"))
      continue;
    add_heading(page, entry_excerpt(suspect), STYLE_DOUBTFUL, "suspect");
    page_add(page, STYLE_PLAIN, "%s [%s]: %s\n", entry_text(suspect, "message"),
             entry_text(suspect, "kind"), doubt_of(suspect));
  }
}

static void add_finding(Page *page, const json_t *finding) {
  Verdict verdict = finding_kind_verdict(entry_kind_of(finding));
  Style style = verdict_style(verdict);
  add_heading(page, entry_excerpt(finding), style, verdict == VERDICT_FAILED ? "error" : "warning");
  page_add(page, STYLE_STRONG, "%s", entry_text(finding, "message"));
  page_add(page, STYLE_PLAIN, " [%s]\n", entry_text(finding, "kind"));
  snippet_add(page, entry_excerpt(finding), style, entry_text(finding, "label"));
  if (entry_list(finding, "path")) {
    add_path(page, finding);
  } else {
    JSON_EACH (note, entry_list(finding, "notes"))
      add_note(page, entry_excerpt(note), entry_text(note, "message"));
    add_values(page, entry_list(finding, "values"));
  }
  if (json_object_get(finding, "suspected"))
    add_remark(page, "only suspected", doubt_of(finding));
  schedule_add(page, json_object_get(finding, "schedule"));
  protocol_add_run(page, finding);
  add_witness(page, json_object_get(finding, "witness"));
  add_remark(page, "hint", entry_text(finding, "hint"));
}

static void add_cost(Page *page, const json_t *cost) {
  if (!cost)
    return;
  const json_t *states = json_object_get(cost, "states");
  snippet_add_remark(page, "cost");
  page_add(page, STYLE_PLAIN, "%.3f seconds, %" JSON_INTEGER_FORMAT " %s%s\n",
           json_number_value(json_object_get(cost, "seconds")),
           json_integer_value(states ? states : json_object_get(cost, "work")),
           states ? "states" : "units of solver work",
           json_object_get(cost, "cached") ? ", saved by the cache" : "");
}

static void add_verdict(Page *page, const json_t *entry) {
  g_autofree char *title = entry_title(entry);
  page_add(page, verdict_style(entry_verdict(entry)), "%-7s", entry_text(entry, "verdict"));
  if (g_strcmp0(entry_text(entry, "member"), "method") != 0)
    page_add(page, STYLE_PLAIN, " %s", entry_text(entry, "member"));
  page_add(page, STYLE_PLAIN, " %s\n", title);
}

static void add_assumptions(Page *page, const json_t *assumptions, bool is_listed) {
  size_t count = json_array_size(assumptions);
  if (is_listed) {
    JSON_EACH (assumption, assumptions)
      add_remark(page, "assumes", json_string_value(assumption));
  } else if (count > 0) {
    snippet_add_remark(page, "assumes");
    page_add(page, STYLE_PLAIN, "%zu %s, which `--assumptions` lists\n", count,
             count == 1 ? "thing" : "things");
  }
}

void text_add_entry(Page *page, const json_t *entry, bool lists_assumptions) {
  const char *listing = entry_text(entry, "listing");
  if (listing)
    g_string_append(page->text, listing);
  add_verdict(page, entry);
  schedule_add_bounds(page, json_object_get(entry, "bounds"));
  const json_t *findings = entry_list(entry, "findings");
  JSON_EACH (finding, findings) {
    page_add(page, STYLE_PLAIN, "%s", finding_index > 0 ? "\n" : "");
    add_finding(page, finding);
  }
  protocol_add_remarks(page, entry);
  audit_report_add_remarks(page, entry);
  JSON_EACH (finding, entry_list(entry, "suppressed")) {
    snippet_add_remark(page, "suppressed");
    page_add(page, STYLE_PLAIN, "%s: %s\n", entry_text(finding, "kind"),
             entry_text(finding, "reason"));
  }
  add_assumptions(page, entry_list(entry, "assumes"), lists_assumptions);
  add_cost(page, json_object_get(entry, "cost"));
  if (listing || json_array_size(findings) > 0)
    page_add(page, STYLE_PLAIN, "\n");
}

void text_add_summary(Page *page, const json_t *entries) {
  static const Verdict ORDER[] = {VERDICT_PROVED, VERDICT_BOUNDED, VERDICT_FAILED, VERDICT_UNKNOWN};
  size_t counts[G_N_ELEMENTS(ORDER)] = {0};
  size_t suppressed = 0;
  size_t classes = 0;
  JSON_EACH (entry, entries) {
    counts[entry_verdict(entry)]++;
    classes += g_strcmp0(entry_text(entry, "member"), "class") == 0;
    suppressed += json_array_size(entry_list(entry, "suppressed"));
  }

  size_t methods = json_array_size(entries) - classes;
  if (g_strcmp0(entry_text(json_array_get(entries, 0), "member"), "protocol") == 0)
    page_add(page, STYLE_STRONG, "%zu %s", methods, methods == 1 ? "protocol" : "protocols");
  else if (methods > 0 || classes == 0)
    page_add(page, STYLE_STRONG, "%zu %s%s", methods, methods == 1 ? "method" : "methods",
             classes > 0 ? " and " : "");
  if (classes > 0)
    page_add(page, STYLE_STRONG, "%zu %s", classes, classes == 1 ? "class" : "classes");
  const char *separator = ": ";
  for (size_t at = 0; at < G_N_ELEMENTS(ORDER); at++) {
    Verdict verdict = ORDER[at];
    if (counts[verdict] == 0)
      continue;
    page_add(page, STYLE_PLAIN, "%s", separator);
    page_add(page, verdict_style(verdict), "%zu %s", counts[verdict], verdict_name(verdict));
    separator = ", ";
  }
  if (suppressed > 0)
    page_add(page, STYLE_PLAIN, "; %zu known %s set aside", suppressed,
             suppressed == 1 ? "finding" : "findings");
  page_add(page, STYLE_PLAIN, "\n");
}

static int compare_texts(const void *left, const void *right) {
  return strcmp(left, right);
}

void text_add_all_assumptions(Page *page, const json_t *entries, bool lists_assumptions) {
  g_autoptr(GHashTable) users = g_hash_table_new(g_str_hash, g_str_equal);
  JSON_EACH (entry, entries) {
    JSON_EACH (assumption, entry_list(entry, "assumes")) {
      char *text = (char *)json_string_value(assumption);
      unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(users, text));
      g_hash_table_insert(users, text, GUINT_TO_POINTER(count + 1));
    }
  }
  unsigned total = g_hash_table_size(users);
  if (total == 0)
    return;
  page_add(page, STYLE_PLAIN, "The results rest on %u %s%s\n", total,
           total == 1 ? "assumption" : "assumptions",
           lists_assumptions ? ", each made for this many methods:"
                             : ", which `--assumptions` lists.");
  if (!lists_assumptions)
    return;
  g_autoptr(GList) texts = g_list_sort(g_hash_table_get_keys(users), compare_texts);
  for (GList *link = texts; link; link = link->next)
    page_add(page, STYLE_PLAIN, "  %6u  %s\n",
             GPOINTER_TO_UINT(g_hash_table_lookup(users, link->data)), (char *)link->data);
}
