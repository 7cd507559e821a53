#include "front/report/schedule.h"

#include "prover/explore/trace.h"

enum { COLUMN_GAP = 3 };

/* In JSON */

static json_t *step_of(const TraceEvent *event) {
  static const char *const KINDS[] = {[EVENT_CALL] = "call",
                                      [EVENT_STEP] = "step",
                                      [EVENT_RETURN] = "return",
                                      [EVENT_BLOCKED] = "blocked"};
  json_t *step = json_pack("{siss}", "thread", (int)event->thread, "kind", KINDS[event->kind]);
  entry_set_text(step, "text", event->text);
  entry_set_place(step, event->span);
  return step;
}

json_t *schedule_of(const Trace *trace) {
  json_t *steps = json_array();
  LIST_EACH (event, trace->events) {
    if (event.is_shown)
      json_array_append_new(steps, step_of(&event));
  }
  json_t *changes = json_array();
  LIST_EACH (change, trace->changes)
    json_array_append_new(changes, json_pack("{sososo}", "location", entry_string(change.location),
                                             "before", entry_string(change.before), "after",
                                             entry_string(change.after)));
  json_t *schedule = json_pack("{sisisososo}", "threads", (int)trace->threads, "switches",
                               (int)trace->switches, "steps", steps, "changes", changes, "reasons",
                               entry_strings(trace->reasons.items, trace->reasons.count));
  LIST_EACH (edge, trace->cycle) {
    json_t *step = step_of(&trace->events.items[edge.event]);
    entry_set_text(step, "edge", edge.label);
    if (edge_index == 0)
      json_object_set_new(schedule, "cycle", json_array());
    json_array_append_new(json_object_get(schedule, "cycle"), step);
  }
  entry_set_text(schedule, "object", trace->client->is_closed ? NULL : trace->maker->text);
  return schedule;
}

json_t *schedule_bounds(const Client *client) {
  json_t *objects = json_array();
  LIST_EACH (maker, client->makers)
    json_array_append_new(objects, entry_string(maker.text));
  json_t *operations = json_array();
  LIST_EACH (operation, client->operations)
    json_array_append_new(operations, entry_string(operation.text));
  return json_pack("{sisisoso}", "threads", (int)client->threads, "calls", (int)client->calls,
                   "objects", objects, "operations", operations);
}

/* In text */

static bool is_of_kind(const json_t *step, const char *kind) {
  return g_strcmp0(entry_text(step, "kind"), kind) == 0;
}

static char *cell_of(const json_t *step) {
  return g_strconcat(is_of_kind(step, "call") ? "" : "  ", entry_text(step, "text"), NULL);
}

/* `Queue.java:12`; empty for a return, and for a step with no source. */
static char *place_of(const json_t *step) {
  if (!entry_text(step, "file") || is_of_kind(step, "return"))
    return g_strdup("");
  g_autofree char *file = g_path_get_basename(entry_text(step, "file"));
  return g_strdup_printf("%s:%u", file, entry_number(step, "line"));
}

static char *heading_of(uint32_t thread) {
  return g_strdup_printf("thread %u", thread);
}

/* Where each thread's column starts, by its number. The places come last. */
static int *column_starts(const json_t *schedule) {
  uint32_t threads = entry_number(schedule, "threads");
  int *starts = g_new0(int, threads + 2);
  for (uint32_t thread = 1; thread <= threads; thread++) {
    g_autofree char *heading = heading_of(thread);
    long width = g_utf8_strlen(heading, -1);
    JSON_EACH (step, entry_list(schedule, "steps")) {
      g_autofree char *cell = entry_number(step, "thread") == thread ? cell_of(step) : NULL;
      width = MAX(width, cell ? g_utf8_strlen(cell, -1) : 0);
    }
    starts[thread + 1] = starts[thread] + (int)width + COLUMN_GAP;
  }
  return starts;
}

static void add_columns(Page *page, const json_t *schedule) {
  uint32_t threads = entry_number(schedule, "threads");
  g_autofree int *starts = column_starts(schedule);
  snippet_add_margin(page, 0);
  for (uint32_t thread = 1; thread <= threads; thread++) {
    g_autofree char *heading = heading_of(thread);
    page_add(page, STYLE_ASIDE, "%-*s", thread < threads ? starts[thread + 1] - starts[thread] : 0,
             heading);
  }
  page_add(page, STYLE_PLAIN, "\n");
  JSON_EACH (step, entry_list(schedule, "steps")) {
    g_autofree char *cell = cell_of(step);
    g_autofree char *place = place_of(step);
    int start = starts[MIN(entry_number(step, "thread"), threads)];
    snippet_add_margin(page, 0);
    page_add(page, STYLE_PLAIN, "%*s", start, "");
    page_add(page, is_of_kind(step, "step") ? STYLE_PLAIN : STYLE_STRONG, "%s", cell);
    if (*place)
      page_add(page, STYLE_ASIDE, "%*s%s",
               starts[threads + 1] - start - (int)g_utf8_strlen(cell, -1), "", place);
    page_add(page, STYLE_PLAIN, "\n");
  }
}

void schedule_add(Page *page, const json_t *schedule) {
  if (!schedule)
    return;
  if (entry_text(schedule, "object")) {
    snippet_add_remark(page, "on");
    page_add(page, STYLE_PLAIN, "%s\n", entry_text(schedule, "object"));
  }
  add_columns(page, schedule);
  JSON_EACH (change, entry_list(schedule, "changes")) {
    snippet_add_remark(page, "changed");
    page_add(page, STYLE_PLAIN, "%s, from %s to %s\n", entry_text(change, "location"),
             entry_text(change, "before"), entry_text(change, "after"));
  }
  JSON_EACH (reason, entry_list(schedule, "reasons")) {
    snippet_add_remark(page, "why");
    page_add(page, STYLE_PLAIN, "%s\n", json_string_value(reason));
  }
}

static void add_joined(Page *page, const json_t *texts) {
  JSON_EACH (text, texts)
    page_add(page, STYLE_PLAIN, "%s%s", text_index > 0 ? ", " : "", json_string_value(text));
}

void schedule_add_bounds(Page *page, const json_t *bounds) {
  if (!bounds)
    return;
  uint32_t threads = entry_number(bounds, "threads");
  uint32_t calls = entry_number(bounds, "calls");
  snippet_add_remark(page, "bounds");
  page_add(page, STYLE_PLAIN, "%u thread%s with up to %u call%s%s, on ", threads,
           threads == 1 ? "" : "s", calls, calls == 1 ? "" : "s", threads == 1 ? "" : " each");
  add_joined(page, entry_list(bounds, "objects"));
  page_add(page, STYLE_PLAIN, "\n");
  snippet_add_remark(page, "calls");
  add_joined(page, entry_list(bounds, "operations"));
  page_add(page, STYLE_PLAIN, "\n");
}
