/* A breadth-first search along the edges of the sequential order. */
#include "prover/robust/cycle.h"

#include "prover/robust/memory.h"

bool steps_share_location(const TraceEvent *left, const TraceEvent *right) {
  Address first = left->access.location;
  Address second = right->access.location;
  return left->kind == EVENT_STEP && right->kind == EVENT_STEP &&
         step_touches_memory(left->access.kind) && step_touches_memory(right->access.kind) &&
         first.object == second.object && first.field == second.field &&
         first.index == second.index;
}

static bool is_on_lock(StepKind kind) {
  return kind == STEP_LOCK || kind == STEP_UNLOCK || kind == STEP_WAIT || kind == STEP_PROBE;
}

/* Why a step must come before a later one; NULL if it need not. */
static const char *edge_between(const TraceEvent *from, const TraceEvent *to, bool is_to_stale) {
  const SharedAccess *first = &from->access;
  const SharedAccess *second = &to->access;
  if (from->thread == to->thread)
    return "program order";
  if (!is_to_stale && steps_share_location(from, to) && weak_memory_covers(first->location)) {
    if (first->kind != STEP_READ)
      return second->kind == STEP_WRITE ? "is overwritten by" : "is seen by";
    if (second->kind != STEP_READ)
      return "reads before";
  }
  if (is_on_lock(first->kind) && is_on_lock(second->kind) &&
      first->location.object == second->location.object)
    return "lock order";
  if (first->kind == STEP_START && first->other->number == to->thread)
    return "starts";
  return second->kind == STEP_JOIN && second->other->number == from->thread ? "is joined by" : NULL;
}

void cycle_find(Arena *arena, Trace *trace, uint32_t missed, uint32_t stale) {
  const TraceEvent *events = trace->events.items;
  g_autofree CycleEdge *onward = g_new0(CycleEdge, stale + 1); /* to the next on the way */
  g_autofree uint32_t *queue = g_new(uint32_t, stale + 1);
  uint32_t queued = 0;
  queue[queued++] = stale;
  for (uint32_t taken = 0; taken < queued && !onward[missed].label; taken++) {
    uint32_t to = queue[taken];
    bool is_fenced[STATE_MOST_THREADS] = {0}; /* the thread has a full fence before `to` */
    for (uint32_t from = to; from-- > missed;) {
      const TraceEvent *event = &events[from];
      if (event->kind != EVENT_STEP)
        continue;
      const char *label = edge_between(event, &events[to], to == stale);
      if (!label && is_fenced[event->thread] && events[to].access.mode == MODE_VOLATILE)
        label = "is fenced before";
      is_fenced[event->thread] |= event->access.mode == MODE_VOLATILE;
      if (label && !onward[from].label) {
        onward[from] = (CycleEdge){.event = to, .label = label};
        queue[queued++] = from;
      }
    }
  }
  if (!onward[missed].label)
    return;
  for (uint32_t at = missed; at != stale; at = onward[at].event)
    LIST_PUSH(arena, &trace->cycle, (CycleEdge){.event = at, .label = onward[at].label});
  bool is_read = events[stale].access.kind == STEP_READ;
  LIST_PUSH(arena, &trace->cycle,
            (CycleEdge){.event = stale, .label = is_read ? "reads before" : "is overwritten by"});
}
