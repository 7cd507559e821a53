#include "front/report/text.h"

#include "front/report/snippet.h"

static Style verdict_style(Verdict verdict) {
  switch (verdict) {
  case VERDICT_PROVED:
    return STYLE_GOOD;
  case VERDICT_UNKNOWN:
    return STYLE_DOUBTFUL;
  case VERDICT_FAILED:
    return STYLE_BAD;
  }
  g_assert_not_reached();
}

/* `file:line:column: severity: ` */
static void add_heading(Page *page, Span span, Style style, const char *severity) {
  if (span.source) {
    Position position = source_position(span.source, span.start);
    page_add(page, STYLE_STRONG, "%s:%u:%u: ", span.source->path, position.line, position.column);
  } else {
    page_add(page, STYLE_STRONG, "surety: ");
  }
  page_add(page, style, "%s: ", severity);
}

static void add_remark(Page *page, const char *title, const char *text) {
  if (!text)
    return;
  snippet_add_remark(page, title);
  page_add(page, STYLE_PLAIN, "%s\n", text);
}

static void add_notes(Page *page, NoteList notes) {
  LIST_EACH (note, notes) {
    if (!note.span.source) {
      add_remark(page, "note", note.message);
      continue;
    }
    add_heading(page, note.span, STYLE_ASIDE, "note");
    page_add(page, STYLE_PLAIN, "%s\n", note.message);
    snippet_add(page, note.span, STYLE_ASIDE, NULL);
  }
}

void text_add_diagnostic(Page *page, const Diagnostic *diagnostic) {
  bool is_error = diagnostic->severity == SEVERITY_ERROR;
  Style style = is_error ? STYLE_BAD : STYLE_DOUBTFUL;
  add_heading(page, diagnostic->span, style, is_error ? "error" : "warning");
  page_add(page, STYLE_STRONG, "%s", diagnostic->message);
  page_add(page, STYLE_PLAIN, "\n");
  snippet_add(page, diagnostic->span, style, NULL);
  add_notes(page, diagnostic->notes);
  add_remark(page, "hint", diagnostic->hint);
}

static void add_values(Page *page, NamedValueList values) {
  if (values.count == 0)
    return;
  snippet_add_remark(page, "on entry");
  LIST_EACH (value, values)
    page_add(page, STYLE_PLAIN, "%s%s = %s", value_index ? ", " : "", value.name, value.value);
  page_add(page, STYLE_PLAIN, "\n");
}

static void add_finding(Page *page, const Finding *finding) {
  bool is_unknown = finding->kind == FINDING_UNSUPPORTED || finding->kind == FINDING_LIMIT;
  Style style = is_unknown ? STYLE_DOUBTFUL : STYLE_BAD;
  add_heading(page, finding->span, style, is_unknown ? "warning" : "error");
  page_add(page, STYLE_STRONG, "%s", finding->message);
  page_add(page, STYLE_PLAIN, " [%s]\n", finding_kind_name(finding->kind));
  snippet_add(page, finding->span, style, finding->label);
  add_notes(page, finding->notes);
  add_values(page, finding->values);
  add_remark(page, "hint", finding->hint);
}

static const char *subject_keyword(SubjectKind kind) {
  switch (kind) {
  case SUBJECT_METHOD:
    return "";
  case SUBJECT_LEMMA:
    return "lemma ";
  case SUBJECT_PREDICATE:
    return "predicate ";
  }
  g_assert_not_reached();
}

void text_add_result(Page *page, const Subject *subject, const Result *result) {
  page_add(page, verdict_style(result->verdict), "%-7s", verdict_name(result->verdict));
  page_add(page, STYLE_PLAIN, " %s%s.%s\n", subject_keyword(subject->kind), subject->owner->name,
           subject->signature);
  LIST_EACH (assumption, result->assumes)
    add_remark(page, "assumes", assumption);
  LIST_EACH (finding, result->findings) {
    add_finding(page, &finding);
    page_add(page, STYLE_PLAIN, "\n");
  }
}

void text_add_summary(Page *page, Tally tally) {
  static const Verdict ORDER[] = {VERDICT_PROVED, VERDICT_FAILED, VERDICT_UNKNOWN};
  uint32_t total = tally.of[VERDICT_PROVED] + tally.of[VERDICT_FAILED] + tally.of[VERDICT_UNKNOWN];
  page_add(page, STYLE_STRONG, "%u %s", total, total == 1 ? "method" : "methods");
  const char *separator = ": ";
  for (size_t at = 0; at < G_N_ELEMENTS(ORDER); at++) {
    Verdict verdict = ORDER[at];
    if (tally.of[verdict] == 0)
      continue;
    page_add(page, STYLE_PLAIN, "%s", separator);
    page_add(page, verdict_style(verdict), "%u %s", tally.of[verdict], verdict_name(verdict));
    separator = ", ";
  }
  page_add(page, STYLE_PLAIN, "\n");
}
