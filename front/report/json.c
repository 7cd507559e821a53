#include "front/report/json.h"

enum { REPORT_VERSION = 1 };

/* A file's name, or a Java string with a lone surrogate, need not be UTF-8. */
static json_t *text(const char *raw) {
  g_autofree char *valid = g_utf8_make_valid(raw, -1);
  return json_string(valid);
}

static void set_text(json_t *object, const char *key, const char *raw) {
  if (raw)
    json_object_set_new(object, key, text(raw));
}

static json_t *texts(const char *const *items, uint32_t count) {
  json_t *array = json_array();
  for (uint32_t at = 0; at < count; at++)
    json_array_append_new(array, text(items[at]));
  return array;
}

static void set_place(json_t *object, Span span) {
  if (!span.source)
    return;
  Position position = source_position(span.source, span.start);
  set_text(object, "file", span.source->path);
  json_object_set_new(object, "line", json_integer(position.line));
  json_object_set_new(object, "column", json_integer(position.column));
}

static json_t *notes_of(const Finding *finding) {
  json_t *notes = json_array();
  LIST_EACH (note, finding->notes) {
    json_t *object = json_object();
    set_place(object, note.span);
    set_text(object, "message", note.message);
    json_array_append_new(notes, object);
  }
  return notes;
}

static json_t *values_of(const Finding *finding) {
  json_t *values = json_array();
  LIST_EACH (value, finding->values)
    json_array_append_new(
        values, json_pack("{soso}", "name", text(value.name), "value", text(value.value)));
  return values;
}

static json_t *findings_of(const Subject *subject, const Result *result) {
  json_t *findings = json_array();
  LIST_EACH (finding, result->findings) {
    json_t *object = json_object();
    set_text(object, "kind", finding_kind_name(finding.kind));
    set_place(object, finding.span.source ? finding.span : subject->name_span);
    set_text(object, "message", finding.message);
    set_text(object, "label", finding.label);
    json_object_set_new(object, "notes", notes_of(&finding));
    json_object_set_new(object, "values", values_of(&finding));
    set_text(object, "hint", finding.hint);
    json_array_append_new(findings, object);
  }
  return findings;
}

static json_t *states_of(const Result *result) {
  json_t *states = json_array();
  LIST_EACH (annotation, result->annotations) {
    json_t *object = json_object();
    set_place(object, annotation.statement);
    json_object_set_new(object, "disjuncts",
                        texts(annotation.disjuncts.items, annotation.disjuncts.count));
    json_array_append_new(states, object);
  }
  return states;
}

json_t *json_report_entry(const Subject *subject, const Result *result) {
  json_t *entry = json_object();
  set_place(entry, subject->name_span);
  set_text(entry, "class", subject->owner->name);
  set_text(entry, "name", subject->name);
  set_text(entry, "signature", subject->signature);
  set_text(entry, "verdict", verdict_name(result->verdict));
  json_object_set_new(entry, "assumes", texts(result->assumes.items, result->assumes.count));
  json_object_set_new(entry, "findings", findings_of(subject, result));
  if (result->annotations.count > 0)
    json_object_set_new(entry, "states", states_of(result));
  return entry;
}

json_t *json_report(json_t *entries) {
  return json_pack("{siso}", "version", REPORT_VERSION, "methods", entries);
}

void json_report_print(json_t *value, FILE *stream) {
  json_dumpf(value, stream, JSON_INDENT(2));
  fputc('\n', stream);
  json_decref(value);
}
