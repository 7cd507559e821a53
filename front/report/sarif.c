#include "front/report/sarif.h"

#include "front/report/rules.h"

static const char SCHEMA[] =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

static const char *rule_summary(FindingKind kind) {
  switch (kind) {
  case FINDING_PRECONDITION:
    return "A call may break the callee's precondition";
  case FINDING_POSTCONDITION:
    return "A postcondition may not hold";
  case FINDING_ASSERTION:
    return "An assertion may not hold";
  case FINDING_EXCEPTION:
    return "An exception may escape that the contract does not allow";
  case FINDING_INVARIANT:
    return "A class invariant may be left broken";
  case FINDING_LOOP_INVARIANT:
    return "A loop invariant may not hold";
  case FINDING_TERMINATION:
    return "A loop or a recursion may not end";
  case FINDING_PERMISSION:
    return "A location is used without being owned";
  case FINDING_FRAME:
    return "A location may change that is not assignable";
  case FINDING_LEAK:
    return "A resource or a lock may be lost";
  case FINDING_RELAXED:
    return "An exception may leave a change that the contract does not fix";
  case FINDING_STRONG:
    return "An exception may leave a change behind";
  case FINDING_LEMMA:
    return "A lemma, or a predicate's invariant, is not proved";
  case FINDING_VACUOUS:
    return "No state satisfies a precondition";
  case FINDING_LOST_EXCEPTION:
    return "A jump out of a finally block discards an exception";
  case FINDING_REGRESSION:
    return "A method's guarantee is weaker than in the baseline";
  case FINDING_LINEARIZABILITY:
    return "Concurrent calls give outcomes that no order of the calls gives";
  case FINDING_ROBUSTNESS:
    return "Weak memory allows a run that no interleaving has";
  case FINDING_RACE:
    return "A plain access races with an access of another thread";
  case FINDING_DEADLOCK:
    return "Concurrent calls block for ever where one of them should return";
  case FINDING_SAFETY:
    return "A run of a protocol makes an invariant false";
  case FINDING_IN_BOUNDS:
    return "An access through Unsafe leaves its array or its block";
  case FINDING_ALLOCATED:
    return "A native block is used or freed while it is not live";
  case FINDING_INITIALISED:
    return "Native memory is read before it is written";
  case FINDING_ALIGNED:
    return "An atomic or volatile access through Unsafe is not aligned";
  case FINDING_NON_NULL:
    return "An access through Unsafe has a null array or object as its base";
  case FINDING_TYPED:
    return "An access through Unsafe does not match the type of its field or elements";
  case FINDING_INDUCTION:
    return "A protocol's invariants are not inductive, so nothing is proved";
  case FINDING_UNSUPPORTED:
    return "A construct is not supported, so nothing is proved";
  case FINDING_LIMIT:
    return "A limit was reached, so nothing is proved";
  }
  g_assert_not_reached();
}

static const char *level_of(FindingKind kind) {
  return finding_kind_verdict(kind) == VERDICT_FAILED ? "error" : "warning";
}

static json_t *descriptor_of(FindingKind kind) {
  const Rule *rule = rule_of(kind);
  g_autofree char *help = g_strconcat(rule->description, "\n\n", rule->help, NULL);
  return json_pack("{ss s{ss} s{ss} s{ssss} s{ss}}", "id", rule->name, "shortDescription", "text",
                   rule_summary(kind), "fullDescription", "text", rule->description, "help", "text",
                   help, "markdown", help, "defaultConfiguration", "level", level_of(kind));
}

static json_t *rules(void) {
  json_t *array = json_array();
  for (int kind = 0; kind < FINDING_KIND_COUNT; kind++)
    json_array_append_new(array, descriptor_of(kind));
  return array;
}

/* Source text such as `a[i](` must not read as a link. */
static json_t *message_of(const char *text) {
  g_autoptr(GString) escaped = g_string_new(text);
  g_string_replace(escaped, "](", "\\](", 0);
  return json_pack("{ss}", "text", escaped->str);
}

static json_t *artifact_of(const char *path) {
  while (g_str_has_prefix(path, "./"))
    path += strlen("./");
  g_autofree char *escaped = g_uri_escape_string(path, "/", FALSE);
  if (g_path_is_absolute(path))
    return json_pack("{ss+}", "uri", "file://", escaped);
  return json_pack("{ssss}", "uri", escaped, "uriBaseId", "%SRCROOT%");
}

/* The place of a finding or a note. `message` may be NULL. */
static json_t *location_of(const json_t *object, const char *message) {
  Excerpt place = entry_excerpt(object);
  json_t *region =
      json_pack("{sisisi}", "startLine", (int)place.line, "startColumn", (int)place.column,
                "endColumn", (int)MAX(place.end_column, place.column));
  json_t *location = json_pack("{s{soso}}", "physicalLocation", "artifactLocation",
                               artifact_of(place.path), "region", region);
  if (message)
    json_object_set_new(location, "message", message_of(message));
  return location;
}

/* A flow for each thread. `executionOrder` tells how they interleave. */
static void set_thread_flows(json_t *result, const json_t *schedule) {
  json_t *flows = json_array();
  for (uint32_t thread = 1; thread <= entry_number(schedule, "threads"); thread++) {
    json_t *steps = json_array();
    JSON_EACH (step, entry_list(schedule, "steps")) {
      if (entry_number(step, "thread") != thread)
        continue;
      const char *text = entry_text(step, "text");
      json_t *location = entry_text(step, "file") ? location_of(step, text)
                                                  : json_pack("{so}", "message", message_of(text));
      json_array_append_new(
          steps, json_pack("{sosi}", "location", location, "executionOrder", (int)step_index + 1));
    }
    if (json_array_size(steps) > 0)
      json_array_append_new(
          flows, json_pack("{sosO}", "id", json_sprintf("thread %u", thread), "locations", steps));
    json_decref(steps);
  }
  json_object_set_new(result, "codeFlows", json_pack("[{so}]", "threadFlows", flows));
}

/* The actions of a protocol's run. */
static void set_run_flow(json_t *result, const json_t *run) {
  json_t *steps = json_array();
  JSON_EACH (step, entry_list(run, "steps"))
    if (entry_text(step, "file"))
      json_array_append_new(
          steps, json_pack("{so}", "location", location_of(step, entry_text(step, "call"))));
  json_object_set_new(result, "codeFlows",
                      json_pack("[{s[{so}]}]", "threadFlows", "locations", steps));
}

/* The path; or else from the write or the acquisition through each note that has a place, such as
 * the throw. */
static void set_code_flow(json_t *result, const json_t *finding) {
  const json_t *path = entry_list(finding, "path");
  json_t *steps =
      path ? json_array()
           : json_pack("[{so}]", "location", location_of(finding, entry_text(finding, "label")));
  JSON_EACH (note, path ? path : entry_list(finding, "notes"))
    if (entry_text(note, "file"))
      json_array_append_new(
          steps, json_pack("{so}", "location", location_of(note, entry_text(note, "message"))));
  if (json_array_size(steps) > 1)
    json_object_set_new(result, "codeFlows",
                        json_pack("[{s[{sO}]}]", "threadFlows", "locations", steps));
  json_decref(steps);
}

/* The headline, and what has no place of its own. */
static json_t *full_message(const json_t *finding) {
  g_autoptr(GString) text = g_string_new(entry_text(finding, "message"));
  JSON_EACH (note, entry_list(finding, "notes"))
    if (!entry_text(note, "file"))
      g_string_append_printf(text, "\n%s", entry_text(note, "message"));
  JSON_EACH (reason, entry_list(json_object_get(finding, "schedule"), "reasons"))
    g_string_append_printf(text, "\n%s", json_string_value(reason));
  JSON_EACH (value, entry_list(finding, "values"))
    g_string_append_printf(text, "%s%s = %s",
                           value_index ? ", " : "\non entry: ", entry_text(value, "name"),
                           entry_text(value, "value"));
  if (entry_text(finding, "hint"))
    g_string_append_printf(text, "\nhint: %s", entry_text(finding, "hint"));
  return message_of(text->str);
}

/* `seen` counts the findings so far of each method's key and kind, which tells them apart. */
static json_t *fingerprint_of(const json_t *entry, const json_t *finding, GHashTable *seen) {
  g_autofree char *key = entry_key(entry);
  g_autofree char *identity = g_strjoin("\n", key, entry_text(finding, "kind"), NULL);
  unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(seen, identity)) + 1;
  g_hash_table_insert(seen, g_strdup(identity), GUINT_TO_POINTER(number));
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity, -1);
  return json_sprintf("%.32s:%u", digest, number);
}

static json_t *result_of(const json_t *entry, const json_t *finding, GHashTable *seen) {
  FindingKind kind = entry_kind_of(finding);
  g_autofree char *title = entry_title(entry);
  json_t *location = location_of(finding, NULL);
  json_object_set_new(location, "logicalLocations",
                      json_pack("[{ssss}]", "fullyQualifiedName", title, "kind", "member"));
  json_t *result = json_pack("{ss si ss so s[o] s{so}}", "ruleId", finding_kind_name(kind),
                             "ruleIndex", (int)kind, "level", level_of(kind), "message",
                             full_message(finding), "locations", location, "partialFingerprints",
                             "methodAndKind/v1", fingerprint_of(entry, finding, seen));
  if (json_object_get(finding, "schedule"))
    set_thread_flows(result, json_object_get(finding, "schedule"));
  else if (json_object_get(finding, "run"))
    set_run_flow(result, json_object_get(finding, "run"));
  else
    set_code_flow(result, finding);
  return result;
}

/* Takes over `invocation` and `results`. `jdk` may be NULL. */
static json_t *log_of(json_t *invocation, json_t *results, json_t *jdk) {
  json_t *driver =
      json_pack("{ss ss so}", "name", "Surety", "version", SURETY_VERSION, "rules", rules());
  if (jdk)
    json_object_set_new(driver, "properties", json_pack("{sO}", "jdk", jdk));
  return json_pack("{ss ss s[{s{so} s[o] ss so}]}", "$schema", SCHEMA, "version", "2.1.0", "runs",
                   "tool", "driver", driver, "invocations", invocation, "columnKind",
                   "unicodeCodePoints", "results", results);
}

json_t *sarif_of(const json_t *report) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  json_t *results = json_array();
  JSON_EACH (entry, entry_list(report, "methods")) {
    JSON_EACH (finding, entry_list(entry, "findings"))
      if (entry_weight_of(entry, finding) != VERDICT_PROVED)
        json_array_append_new(results, result_of(entry, finding, seen));
  }
  return log_of(json_pack("{sb}", "executionSuccessful", true), results,
                json_object_get(report, "jdk"));
}

static json_t *notification_of(const Diagnostic *error) {
  json_t *place = json_object();
  entry_set_place(place, error->span);
  entry_set_text(place, "message", error->message);
  json_t *notification =
      json_pack("{ssso}", "level", "error", "message", message_of(entry_text(place, "message")));
  if (error->span.source)
    json_object_set_new(notification, "locations", json_pack("[o]", location_of(place, NULL)));
  json_decref(place);
  return notification;
}

json_t *sarif_of_errors(const Diagnostics *diagnostics) {
  json_t *notifications = json_array();
  LIST_EACH (diagnostic, diagnostics->all) {
    if (diagnostic->severity == SEVERITY_ERROR)
      json_array_append_new(notifications, notification_of(diagnostic));
  }
  return log_of(json_pack("{sbso}", "executionSuccessful", false, "toolExecutionNotifications",
                          notifications),
                json_array(), NULL);
}
