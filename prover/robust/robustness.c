/* Words what the monitor has found. */
#include "prover/robust/robustness.h"

#include "prover/robust/cycle.h"
#include "prover/robust/strengthen.h"

/* The place in the trace's events of the monitor's access `step`. */
static uint32_t event_of(const Trace *trace, uint32_t step) {
  LIST_EACH (event, trace->events) {
    if (event.kind == EVENT_STEP && step-- == 0)
      return event_index;
  }
  g_assert_not_reached();
}

static const char *verb_of(const TraceEvent *event) {
  return event->access.kind == STEP_READ ? "reads" : "writes";
}

static bool conflicts(const TraceEvent *left, const TraceEvent *right) {
  return steps_share_location(left, right) &&
         (left->access.kind != STEP_READ || right->access.kind != STEP_READ) &&
         (left->access.mode == MODE_PLAIN || right->access.mode == MODE_PLAIN);
}

static Finding explain_race(Arena *arena, Trace *trace, Suspicion suspicion) {
  TraceEvent *second = &trace->events.items[event_of(trace, suspicion.step)];
  TraceEvent *first = second;
  while (first->thread != suspicion.rival || !conflicts(first, second))
    first--;
  first->is_shown = true;
  second->is_shown = true;
  Finding finding = {.kind = FINDING_RACE,
                     .span = second->span,
                     .message = "a plain access races with an access of another thread",
                     .label =
                         arena_format(arena, "thread %u %s here", second->thread, verb_of(second))};
  LIST_PUSH(
      arena, &finding.notes,
      (Note){.span = first->span,
             .message = arena_format(arena, "thread %u %s here", first->thread, verb_of(first))});
  LIST_PUSH(arena, &trace->reasons,
            arena_format(arena, "`%s` in thread %u does not happen before `%s` in thread %u",
                         first->text, first->thread, second->text, second->thread));
  return finding;
}

static const char *cycle_text(Arena *arena, const Trace *trace) {
  g_autoptr(GString) text = g_string_new("no interleaving has this cycle: ");
  LIST_EACH (edge, trace->cycle)
    g_string_append_printf(text, "`%s` -[%s]-> ", trace->events.items[edge.event].text, edge.label);
  return arena_format(arena, "%sthe first", text->str);
}

static Finding explain_stale_access(Arena *arena, Trace *trace, Suspicion suspicion) {
  TraceEvent *events = trace->events.items;
  TraceEvent *stale = &events[event_of(trace, suspicion.step)];
  TraceEvent *missed = stale - 1;
  while (!steps_share_location(missed, stale) || missed->access.kind == STEP_READ)
    missed--;
  cycle_find(arena, trace, (uint32_t)(missed - events), (uint32_t)(stale - events));
  LIST_EACH (edge, trace->cycle)
    events[edge.event].is_shown = true;
  LIST_PUSH(arena, &trace->reasons, cycle_text(arena, trace));
  bool is_write = stale->access.kind == STEP_WRITE;
  Finding finding = {.kind = FINDING_ROBUSTNESS,
                     .span = stale->span,
                     .message = is_write ? "a write can take effect before an earlier one"
                                         : "a read can give a stale value",
                     .label = arena_format(arena, "thread %u: %s", stale->thread, stale->text)};
  LIST_PUSH(arena, &finding.notes,
            (Note){.span = missed->span,
                   .message = arena_format(arena, "it misses this write of thread %u: %s",
                                           missed->thread, missed->text)});
  LIST_EACH (event, trace->events) {
    if (event.access.lag > 0) {
      events[event_index].text = arena_format(arena, "%s (stale)", event.text);
      events[event_index].is_shown = true;
    }
  }
  return finding;
}

static Finding explain(Monitor *monitor, Arena *arena, [[maybe_unused]] SearchOutcome outcome,
                       Trace *trace) {
  Suspicion suspicion;
  bool is_race = watcher_fault(monitor, &suspicion) == SUSPICION_RACE;
  Finding finding = is_race ? explain_race(arena, trace, suspicion)
                            : explain_stale_access(arena, trace, suspicion);
  strengthen(arena, trace, watcher_settings(monitor)->judges_results, &finding);
  return finding;
}

static const char VOLATILE_ASSUMPTION[] =
    "any volatile access is a full fence, which beside weaker accesses is more than Java promises";

const Property ROBUSTNESS = {.mark = "robust",
                             .takes_main = true,
                             .weak_access_assumption = VOLATILE_ASSUMPTION,
                             .settings = &(const WatcherSettings){.judges_results = false},
                             .monitor_new = watcher_new,
                             .monitor_free = watcher_free,
                             .explain = explain};

const Property ROBUSTNESS_OF_EFFECTS = {.mark = "robust",
                                        .takes_main = true,
                                        .weak_access_assumption = VOLATILE_ASSUMPTION,
                                        .settings =
                                            &(const WatcherSettings){.judges_results = true},
                                        .monitor_new = watcher_new,
                                        .monitor_free = watcher_free,
                                        .explain = explain};
