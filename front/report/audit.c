#include "front/report/audit.h"

static void worsen(json_t *object, Verdict verdict) {
  entry_set_text(object, "verdict", verdict_name(MAX(verdict, entry_verdict(object))));
}

static void add_assumptions(json_t *entry) {
  static const char *const ASSUMPTIONS[] = {
      "clients are on one thread, and get at no object by reflection, a forged stream, or a "
      "`clone()` or finaliser of their own",
      "the stack and the Java heap do not run out"};
  json_object_set_new(entry, "assumes", entry_strings(ASSUMPTIONS, G_N_ELEMENTS(ASSUMPTIONS)));
}

void audit_report_describe(json_t *entry, const char *role, const Audit *audit) {
  entry_set_text(entry, "role", role);
  json_t *operations = json_array();
  LIST_EACH (operation, audit->operations) {
    json_t *object = json_object();
    entry_set_place(object, operation.call->span);
    entry_set_text(object, "name", operation.call->call.method->name);
    entry_set_text(object, "verdict", verdict_name(operation.verdict));
    json_array_append_new(operations, object);
  }
  json_object_set_new(entry, "operations", operations);
  if (audit->constraints.count > 0)
    json_object_set_new(entry, "requires",
                        entry_strings(audit->constraints.items, audit->constraints.count));
  if (!g_str_equal(role, "helper")) {
    if (audit->result.verdict == VERDICT_PROVED)
      add_assumptions(entry);
    return;
  }
  /* A helper fares only as its callers do. */
  entry_set_text(entry, "verdict", verdict_name(VERDICT_PROVED));
  JSON_EACH (operation, operations)
    entry_set_text(operation, "verdict", verdict_name(VERDICT_PROVED));
  json_object_set_new(entry, "callers", json_array());
}

static json_t *find_operation(const json_t *operations, const json_t *wanted) {
  static const char *const KEYS[] = {"line", "column", "end_column", "file", "name"};
  JSON_EACH (operation, operations) {
    bool is_same = true;
    for (size_t index = 0; is_same && index < G_N_ELEMENTS(KEYS); index++)
      is_same =
          json_equal(json_object_get(operation, KEYS[index]), json_object_get(wanted, KEYS[index]));
    if (is_same)
      return operation;
  }
  return NULL;
}

static void add_judgement(json_t *list, const json_t *entry, Verdict verdict) {
  g_autofree char *title = entry_title(entry);
  json_array_append_new(list,
                        json_pack("{ssss}", "method", title, "verdict", verdict_name(verdict)));
}

void audit_report_add_caller(json_t *helper, const json_t *caller) {
  Verdict worst = VERDICT_PROVED;
  JSON_EACH (operation, entry_list(helper, "operations")) {
    const json_t *judged = find_operation(entry_list(caller, "operations"), operation);
    Verdict verdict = judged ? entry_verdict(judged) : VERDICT_PROVED;
    worsen(operation, verdict);
    worst = MAX(worst, verdict);
  }
  worsen(helper, worst);
  add_judgement(entry_list(helper, "callers"), caller, worst);
}

static int compare_places(const void *left, const void *right) {
  const json_t *first = *(json_t *const *)left;
  const json_t *second = *(json_t *const *)right;
  int order = g_strcmp0(entry_text(first, "file"), entry_text(second, "file"));
  if (order == 0)
    order = (int)entry_number(first, "line") - (int)entry_number(second, "line");
  return order ? order : (int)entry_number(first, "column") - (int)entry_number(second, "column");
}

void audit_report_gather(json_t *report) {
  json_t *all = json_array();
  g_autoptr(GPtrArray) sorted = g_ptr_array_new();
  JSON_EACH (entry, entry_list(report, "methods")) {
    if (entry_list(entry, "callers"))
      continue;
    JSON_EACH (operation, entry_list(entry, "operations")) {
      json_t *known = find_operation(all, operation);
      if (!known) {
        known = json_deep_copy(operation);
        json_object_set_new(known, "apis", json_array());
        json_array_append_new(all, known);
        g_ptr_array_add(sorted, known);
      }
      worsen(known, entry_verdict(operation));
      add_judgement(entry_list(known, "apis"), entry, entry_verdict(operation));
    }
  }
  g_ptr_array_sort(sorted, compare_places);
  json_object_set_new(report, "operations", json_array());
  for (guint index = 0; index < sorted->len; index++)
    json_array_append(entry_list(report, "operations"), sorted->pdata[index]);
  json_decref(all);
}

/* Text */

void audit_report_add_remarks(Page *page, const json_t *entry) {
  const json_t *callers = entry_list(entry, "callers");
  if (callers && json_array_size(callers) == 0) {
    snippet_add_remark(page, "helper");
    page_add(page, STYLE_PLAIN, "no API calls it\n");
  }
  JSON_EACH (caller, callers) {
    snippet_add_remark(page, "helper");
    page_add(page, STYLE_PLAIN, "%s in %s\n", entry_text(caller, "verdict"),
             entry_text(caller, "method"));
  }
  const json_t *clauses = entry_list(entry, "requires");
  if (!clauses)
    return;
  snippet_add_remark(page, "sound under");
  page_add(page, STYLE_PLAIN, "this contract\n");
  if (g_strcmp0(entry_text(entry, "role"), "unsafe") != 0)
    page_add(page, STYLE_PLAIN, "        //@ unsafe;\n");
  JSON_EACH (clause, clauses)
    page_add(page, STYLE_PLAIN, "        //@ requires %s;\n", json_string_value(clause));
}

void audit_report_add_operations(Page *page, const json_t *report) {
  const json_t *operations = entry_list(report, "operations");
  if (json_array_size(operations) > 0)
    page_add(page, STYLE_STRONG, "\nUnsafe operations, and the APIs that reach them\n");
  JSON_EACH (operation, operations) {
    page_add(page, STYLE_PLAIN, "%-7s %s:%u:%u: %s\n", entry_text(operation, "verdict"),
             entry_text(operation, "file"), entry_number(operation, "line"),
             entry_number(operation, "column"), entry_text(operation, "name"));
    JSON_EACH (api, entry_list(operation, "apis"))
      page_add(page, STYLE_PLAIN, "          %-7s %s\n", entry_text(api, "verdict"),
               entry_text(api, "method"));
  }
  if (json_array_size(operations) > 0)
    page_add(page, STYLE_PLAIN, "\n");
}
