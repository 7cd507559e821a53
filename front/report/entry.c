#include "front/report/entry.h"

#include "front/report/assumptions.h"
#include "front/report/causes.h"
#include "front/report/schedule.h"
#include "front/witness/witness.h"
#include "prover/engine/explain/library_names.h"

/* From a result */

/* A file's name, or a Java string with a lone surrogate, need not be UTF-8. */
static json_t *valid_string(const char *text, gssize length) {
  g_autofree char *valid = g_utf8_make_valid(text, length);
  return json_string(valid);
}

json_t *entry_string(const char *text) {
  return valid_string(text, -1);
}

void entry_set_text(json_t *object, const char *key, const char *text) {
  if (text)
    json_object_set_new(object, key, entry_string(text));
}

json_t *entry_strings(const char *const *items, uint32_t count) {
  json_t *array = json_array();
  for (uint32_t at = 0; at < count; at++)
    json_array_append_new(array, entry_string(items[at]));
  return array;
}

static void set_position(json_t *object, Excerpt excerpt) {
  entry_set_text(object, "file", excerpt.path);
  json_object_set_new(object, "line", json_integer(excerpt.line));
  json_object_set_new(object, "column", json_integer(excerpt.column));
}

void entry_set_place(json_t *object, Span span) {
  if (!span.source)
    return;
  Excerpt excerpt = excerpt_of(span);
  set_position(object, excerpt);
  json_object_set_new(object, "end_column", json_integer(excerpt.end_column));
  json_object_set_new(object, "source_line", valid_string(excerpt.text, (gssize)excerpt.length));
}

static json_t *notes_of(NoteList list) {
  json_t *notes = json_array();
  LIST_EACH (note, list) {
    json_t *object = json_object();
    entry_set_place(object, note.span);
    entry_set_text(object, "message", note.message);
    json_array_append_new(notes, object);
  }
  return notes;
}

static json_t *values_of(const Finding *finding) {
  json_t *values = json_array();
  LIST_EACH (value, finding->values) {
    json_t *object = json_object();
    entry_set_text(object, "name", value.name);
    entry_set_text(object, "value", value.value);
    json_array_append_new(values, object);
  }
  return values;
}

static json_t *witness_of(const Witness *witness) {
  json_t *object =
      json_pack("{so}", "steps", entry_strings(witness->steps.items, witness->steps.count));
  entry_set_text(object, "script", witness->script);
  entry_set_text(object, "observed", witness->observed);
  entry_set_text(object, "cause", witness->cause);
  if (witness->source) {
    entry_set_text(object, "package", witness->package);
    entry_set_text(object, "class", witness->class_name);
    entry_set_text(object, "source", witness->source);
  }
  return object;
}

static json_t *finding_of(const Subject *subject, const Finding *finding) {
  json_t *object = json_object();
  entry_set_text(object, "kind", finding_kind_name(finding->kind));
  entry_set_place(object, finding->span.source ? finding->span : subject->name_span);
  entry_set_text(object, "message", finding->message);
  entry_set_text(object, "label", finding->label);
  json_object_set_new(object, "notes", notes_of(finding->notes));
  json_object_set_new(object, "values", values_of(finding));
  if (finding->path.count > 0)
    json_object_set_new(object, "path", notes_of(finding->path));
  entry_set_text(object, "cause", finding->cause);
  entry_set_text(object, "doubt", finding->doubt);
  entry_set_text(object, "hint", finding->hint);
  if (finding->trace)
    json_object_set_new(object, "schedule", schedule_of(finding->trace));
  if (finding->witness)
    json_object_set_new(object, "witness", witness_of(finding->witness));
  return object;
}

static json_t *findings_of(const Subject *subject, FindingList findings) {
  json_t *array = json_array();
  Arena *scratch = arena_new();
  FindingList merged = causes_merge(scratch, findings);
  LIST_EACH (finding, merged)
    json_array_append_new(array, finding_of(subject, &finding));
  arena_free(scratch);
  return array;
}

static json_t *states_of(const Result *result) {
  json_t *states = json_array();
  LIST_EACH (annotation, result->annotations) {
    Span span = annotation.statement;
    if (!span.source)
      continue;
    json_t *object = json_object();
    Excerpt excerpt = excerpt_of(span);
    set_position(object, excerpt);
    json_object_set_new(object, "end_column", json_integer(excerpt.end_column));
    json_object_set_new(object, "end_line",
                        json_integer(source_position(span.source, span.end).line));
    json_object_set_new(object, "disjuncts",
                        entry_strings(annotation.disjuncts.items, annotation.disjuncts.count));
    json_array_append_new(states, object);
  }
  return states;
}

static void set_inference(json_t *entry, const Subject *subject, const Inference *inference) {
  entry_set_text(entry, "guarantee",
                 inference->is_known ? guarantee_name(inference->guarantee) : "unknown");
  json_t *throws = json_array();
  LIST_EACH (escape, inference->throws) {
    json_t *object = json_pack("{snsn}", "type", "when");
    entry_set_text(object, "type", library_public_class(escape.class)->name);
    entry_set_text(object, "when", escape.when);
    json_array_append_new(throws, object);
  }
  json_object_set_new(entry, "throws", throws);
  json_object_set_new(entry, "changes",
                      entry_strings(inference->changes.items, inference->changes.count));
  if (inference->obstacle)
    json_object_set_new(entry, "blocked_by", finding_of(subject, inference->obstacle));
}

static const char *subject_kind_name(SubjectKind kind) {
  static const char *const NAMES[] = {
      [SUBJECT_METHOD] = "method",         [SUBJECT_LEMMA] = "lemma",
      [SUBJECT_PREDICATE] = "predicate",   [SUBJECT_CLASS] = "class",
      [SUBJECT_READ_FRAME] = "accessible", [SUBJECT_PROTOCOL] = "protocol",
  };
  return NAMES[kind];
}

static json_t *start_entry(const Class *class, Span name_span) {
  json_t *entry = json_object();
  set_position(entry, excerpt_of(name_span));
  entry_set_text(entry, "package", class->package);
  entry_set_text(entry, "class", class->name);
  return entry;
}

json_t *entry_new(const Subject *subject, const Result *result) {
  json_t *entry = start_entry(subject->owner, subject->name_span);
  entry_set_text(entry, "name", subject->name);
  entry_set_text(entry, "signature", subject->signature);
  entry_set_text(entry, "member", subject_kind_name(subject->kind));
  json_object_set_new(entry, "promises", json_boolean(subject->promises));
  entry_set_text(entry, "verdict", verdict_name(result->verdict));
  if (result->inference)
    set_inference(entry, subject, result->inference);
  Arena *scratch = arena_new();
  TextList assumes = assumptions_in_words(scratch, result->assumes);
  json_object_set_new(entry, "assumes", entry_strings(assumes.items, assumes.count));
  arena_free(scratch);
  json_object_set_new(entry, "findings", findings_of(subject, result->findings));
  if (result->suspects.count > 0)
    json_object_set_new(entry, "suspects", findings_of(subject, result->suspects));
  if (result->annotations.count > 0)
    json_object_set_new(entry, "states", states_of(result));
  return entry;
}

json_t *entry_new_class(const Class *class, TextList invariants) {
  json_t *entry = start_entry(class, class->name_span);
  json_object_set_new(entry, "invariants", entry_strings(invariants.items, invariants.count));
  return entry;
}

/* Reading */

const char *entry_text(const json_t *object, const char *key) {
  return json_string_value(json_object_get(object, key));
}

json_t *entry_list(const json_t *object, const char *key) {
  return json_object_get(object, key);
}

uint32_t entry_number(const json_t *object, const char *key) {
  return (uint32_t)json_integer_value(json_object_get(object, key));
}

Excerpt entry_excerpt(const json_t *object) {
  return (Excerpt){
      .path = entry_text(object, "file"),
      .line = entry_number(object, "line"),
      .column = entry_number(object, "column"),
      .end_column = entry_number(object, "end_column"),
      .text = entry_text(object, "source_line"),
      .length = json_string_length(json_object_get(object, "source_line")),
  };
}

static void gather_places(json_t *value, GPtrArray *places) {
  if (entry_text(value, "file") && json_object_get(value, "line"))
    g_ptr_array_add(places, value);
  JSON_EACH (item, value)
    gather_places(item, places);
  for (void *member = json_object_iter(value); member;
       member = json_object_iter_next(value, member))
    gather_places(json_object_iter_value(member), places);
}

GPtrArray *entry_places(json_t *entry) {
  GPtrArray *places = g_ptr_array_new();
  gather_places(entry, places);
  return places;
}

char *entry_title(const json_t *entry) {
  if (g_strcmp0(entry_text(entry, "member"), "protocol") == 0)
    return g_strdup(entry_text(entry, "name"));
  return g_strjoin(".", entry_text(entry, "class"), entry_text(entry, "signature"), NULL);
}

char *entry_key(const json_t *entry) {
  g_auto(GStrv) parts = g_strsplit(entry_text(entry, "class"), ".", -1);
  GString *key = g_string_new(NULL);
  for (char **part = parts; *part; part++) {
    bool is_numbered = g_ascii_isdigit(**part) || g_str_has_prefix(*part, "lambda$");
    g_string_append_printf(key, "%s.", is_numbered ? "*" : *part);
  }
  g_string_append(key, entry_text(entry, "signature"));
  if (g_strcmp0(entry_text(entry, "member"), "class") == 0)
    g_string_append(key, "()");
  return g_string_free(key, FALSE);
}

Verdict entry_verdict(const json_t *entry) {
  for (Verdict verdict = VERDICT_PROVED; verdict <= VERDICT_FAILED; verdict++)
    if (g_strcmp0(entry_text(entry, "verdict"), verdict_name(verdict)) == 0)
      return verdict;
  return VERDICT_UNKNOWN;
}

bool entry_parse_level(const char *name, Guarantee *level) {
  for (Guarantee each = GUARANTEE_NONE; each <= GUARANTEE_NOTHROW; each++) {
    if (g_strcmp0(name, guarantee_name(each)) == 0) {
      *level = each;
      return true;
    }
  }
  return false;
}

bool entry_parse_kind(const char *name, FindingKind *kind) {
  for (FindingKind each = 0; each < (FindingKind)FINDING_KIND_COUNT; each++) {
    if (g_strcmp0(name, finding_kind_name(each)) == 0) {
      *kind = each;
      return true;
    }
  }
  return false;
}

FindingKind entry_kind_of(const json_t *finding) {
  FindingKind kind = FINDING_UNSUPPORTED;
  entry_parse_kind(entry_text(finding, "kind"), &kind);
  return kind;
}

json_t *entry_cause(const json_t *entry) {
  json_t *obstacle = json_object_get(entry, "blocked_by");
  return obstacle ? obstacle : json_array_get(entry_list(entry, "findings"), 0);
}

Verdict entry_weight_of(const json_t *entry, const json_t *finding) {
  Verdict verdict = finding_kind_verdict(entry_kind_of(finding));
  bool promises = json_is_true(json_object_get(entry, "promises"));
  return verdict == VERDICT_FAILED || promises ? verdict : VERDICT_PROVED;
}

Verdict entry_weight(const json_t *entry) {
  Verdict worst = VERDICT_PROVED;
  JSON_EACH (finding, entry_list(entry, "findings"))
    worst = MAX(worst, entry_weight_of(entry, finding));
  return worst;
}

/* Changing */

static void shift(json_t *object, const char *key, json_int_t distance) {
  json_t *number = json_object_get(object, key);
  if (number)
    json_integer_set(number, json_integer_value(number) + distance);
}

void entry_move_place(json_t *object, Span start) {
  Excerpt before = entry_excerpt(object);
  Excerpt after = excerpt_of(start);
  shift(object, "end_line", (json_int_t)after.line - before.line);
  shift(object, "end_column", (json_int_t)after.column - before.column);
  set_position(object, after);
  if (before.text)
    json_object_set_new(object, "source_line", valid_string(after.text, (gssize)after.length));
}

void entry_add_finding(json_t *entry, json_t *finding) {
  Verdict verdict = MAX(entry_verdict(entry), finding_kind_verdict(entry_kind_of(finding)));
  json_array_append_new(entry_list(entry, "findings"), finding);
  entry_set_text(entry, "verdict", verdict_name(verdict));
}

void entry_suppress(json_t *entry, const char *source, Excuse *excuse, void *context) {
  json_t *kept = json_array();
  JSON_EACH (finding, entry_list(entry, "findings")) {
    bool has_weight = entry_weight_of(entry, finding) != VERDICT_PROVED;
    const char *reason = has_weight ? excuse(context, entry_kind_of(finding)) : NULL;
    if (!reason) {
      json_array_append(kept, finding);
      continue;
    }
    entry_set_text(finding, "suppressed_by", source);
    entry_set_text(finding, "reason", reason);
    if (!entry_list(entry, "suppressed"))
      json_object_set_new(entry, "suppressed", json_array());
    json_array_append(entry_list(entry, "suppressed"), finding);
  }
  json_object_set_new(entry, "findings", kept);
  if (entry_list(entry, "suppressed"))
    entry_set_text(entry, "verdict", verdict_name(MAX(VERDICT_UNKNOWN, entry_weight(entry))));
}

void entry_excuse_suspects(json_t *entry, const char *source, Excuse *excuse, void *context) {
  JSON_EACH (suspect, entry_list(entry, "suspects")) {
    const char *reason =
        entry_text(suspect, "suppressed_by") ? NULL : excuse(context, entry_kind_of(suspect));
    if (reason) {
      entry_set_text(suspect, "suppressed_by", source);
      entry_set_text(suspect, "reason", reason);
    }
  }
}

void entry_fail_on_suspects(json_t *entry) {
  json_t *excused = json_array();
  JSON_EACH (suspect, entry_list(entry, "suspects")) {
    if (entry_text(suspect, "suppressed_by")) {
      json_array_append(excused, suspect);
      continue;
    }
    json_object_set_new(suspect, "suspected", json_true());
    entry_add_finding(entry, json_incref(suspect));
  }
  if (json_array_size(excused) > 0)
    json_object_set(entry, "suspects", excused);
  else
    json_object_del(entry, "suspects");
  json_decref(excused);
}
