#include "front/lsp/answer.h"

#include "front/report/entry.h"

typedef enum { SHOWN_AS_ERROR = 1, SHOWN_AS_WARNING } ShownAs;

/* Diagnostics */

static json_t *own_range(const Document *document, const json_t *place) {
  return json_object_get(place, "file") ? NULL : document_range(document, place);
}

/* The protocol's Location, or NULL if the editor cannot go there. */
static json_t *location_of(const Document *document, const json_t *place) {
  const char *path = entry_text(place, "file");
  json_t *range = own_range(document, place);
  if (range)
    return json_pack("{ssso}", "uri", document->uri, "range", range);
  if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return NULL;
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  return json_pack("{ssso}", "uri", uri, "range", range_elsewhere(place));
}

static void add_related(json_t *related, json_t *location, const char *message) {
  if (location)
    json_array_append_new(related, json_pack("{soss}", "location", location, "message", message));
}

/* Many editors do not show related information, so the notes are in the text as well. */
static char *finding_text(const json_t *finding) {
  GString *text = g_string_new(entry_text(finding, "message"));
  JSON_EACH (note, json_object_get(finding, "notes")) {
    json_t *line = json_object_get(note, "file") ? NULL : json_object_get(note, "line");
    g_string_append_c(text, '\n');
    if (line)
      g_string_append_printf(text, "line %d: ", (int)json_integer_value(line));
    g_string_append(text, entry_text(note, "message"));
  }
  JSON_EACH (value, json_object_get(finding, "values"))
    g_string_append_printf(text, "%s%s = %s", value_index == 0 ? "\non entry: " : ", ",
                           entry_text(value, "name"), entry_text(value, "value"));
  if (entry_text(finding, "hint"))
    g_string_append_printf(text, "\nhint: %s", entry_text(finding, "hint"));
  return g_string_free(text, FALSE);
}

static json_t *diagnostic_at(json_t *range, ShownAs severity, const char *message) {
  return json_pack("{sosissss}", "range", range, "severity", severity, "source", "surety",
                   "message", message);
}

/* A finding in another file, such as a callee's, is shown at the name of the method. */
static void add_finding(json_t *diagnostics, const Document *document, const json_t *method,
                        const json_t *finding) {
  Verdict weight = entry_weight_of(method, finding);
  if (weight == VERDICT_PROVED)
    return;
  bool is_elsewhere = json_object_get(finding, "file");
  json_t *range = own_range(document, is_elsewhere ? method : finding);
  if (!range)
    return;
  g_autofree char *text = finding_text(finding);
  json_t *diagnostic =
      diagnostic_at(range, weight == VERDICT_FAILED ? SHOWN_AS_ERROR : SHOWN_AS_WARNING, text);
  json_t *related = json_array();
  if (is_elsewhere)
    add_related(related, location_of(document, finding), entry_text(finding, "message"));
  JSON_EACH (note, json_object_get(finding, "notes"))
    add_related(related, location_of(document, note), entry_text(note, "message"));
  json_object_set(diagnostic, "code", json_object_get(finding, "kind"));
  json_object_set_new(diagnostic, "relatedInformation", related);
  json_array_append_new(diagnostics, diagnostic);
}

json_t *answer_diagnostics(const Document *document, AnalysisReport report) {
  json_t *diagnostics = json_array();
  JSON_EACH (message, report.messages) {
    json_t *range = json_object_get(message, "line") ? document_range(document, message)
                                                     : range_elsewhere(message);
    bool is_error = g_str_equal(entry_text(message, "severity"), "error");
    if (range)
      json_array_append_new(diagnostics,
                            diagnostic_at(range, is_error ? SHOWN_AS_ERROR : SHOWN_AS_WARNING,
                                          entry_text(message, "message")));
  }
  JSON_EACH (method, report.methods)
    JSON_EACH (finding, json_object_get(method, "findings"))
      add_finding(diagnostics, document, method, finding);
  return diagnostics;
}

/* Lenses */

/* A lemma or predicate has only a verdict. */
static char *title_of(const json_t *method) {
  const char *level = entry_text(method, "guarantee");
  if (!level)
    return g_strdup(entry_text(method, "verdict"));
  return g_strconcat("guarantee: ", level,
                     entry_verdict(method) == VERDICT_FAILED ? " (failed)" : "", NULL);
}

json_t *answer_lenses(const Document *document) {
  json_t *lenses = json_array();
  JSON_EACH (method, document->methods) {
    json_t *range = own_range(document, method);
    g_autofree char *title = title_of(method);
    if (range)
      json_array_append_new(lenses, json_pack("{sos{ssss}}", "range", range, "command", "title",
                                              title, "command", ""));
  }
  return lenses;
}

/* Hovers */

static void add_section(GString *text, const char *heading, const json_t *items) {
  JSON_EACH (item, items) {
    if (item_index == 0)
      g_string_append_printf(text, "\n%s:", heading);
    const char *name = json_is_string(item) ? json_string_value(item) : entry_text(item, "type");
    g_string_append_printf(text, "\n  %s", name);
    if (g_strcmp0(entry_text(item, "when"), "true") != 0 && entry_text(item, "when"))
      g_string_append_printf(text, " when %s", entry_text(item, "when"));
  }
}

static json_t *hover_of(const json_t *method, json_t *range) {
  g_autofree char *title = title_of(method);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *name = entry_title(method);
  g_string_printf(text, "%s\n%s", name, title);
  const json_t *cause = entry_cause(method);
  if (cause)
    g_string_append_printf(text, "\nno better, because %s", entry_text(cause, "message"));
  if (g_strcmp0(entry_text(method, "guarantee"), "nothrow") == 0)
    g_string_append(text, "\nthrows nothing");
  add_section(text, "throws", json_object_get(method, "throws"));
  add_section(text, "may have changed after an exception", json_object_get(method, "changes"));
  add_section(text, "assumes", json_object_get(method, "assumes"));
  /* Plain text, so that nothing in the user's strings is taken for markup. */
  return json_pack("{s{ssss}so}", "contents", "kind", "plaintext", "value", text->str, "range",
                   range);
}

static json_int_t coordinate(const json_t *position, const char *key) {
  return json_integer_value(json_object_get(position, key));
}

static bool covers(const json_t *range, const json_t *position) {
  const json_t *start = json_object_get(range, "start");
  return coordinate(start, "line") == coordinate(position, "line") &&
         coordinate(start, "character") <= coordinate(position, "character") &&
         coordinate(position, "character") <=
             coordinate(json_object_get(range, "end"), "character");
}

json_t *answer_hover(const Document *document, const json_t *position) {
  JSON_EACH (method, document->methods) {
    json_t *range = own_range(document, method);
    if (range && covers(range, position))
      return hover_of(method, range);
    json_decref(range);
  }
  return json_null();
}
