#include "prover/explore/linearize/orders.h"

enum { MOST_REASONS = 8 };

typedef struct Call {
  const TraceEvent *start;
  const TraceEvent *end; /* NULL if it is pending */
  bool is_placed;
} Call;

typedef struct Ordering {
  Arena *arena;
  Sequential *sequential;
  Trace *trace;
  bool is_deadlock;
  LIST(Call) calls;
  GHashTable *said;
} Ordering;

static void add_reason(Ordering *ordering, const char *order, const Call *call, Name outcome) {
  Arena *arena = ordering->arena;
  const char *actual = call->end ? call->end->text : "blocks";
  const char *reason = arena_format(
      arena, "%s%s, %s %s; here it %s", *order ? "after " : "at first", order, call->start->text,
      outcome ? trace_outcome_text(arena, outcome) : "blocks", actual);
  if (g_hash_table_add(ordering->said, (gpointer)reason) &&
      ordering->trace->reasons.count < MOST_REASONS)
    LIST_PUSH(arena, &ordering->trace->reasons, reason);
}

/* Real time lets it come next if no call that is left had returned before it started. */
static bool may_be_next(const Ordering *ordering, const Call *call) {
  LIST_EACH (other, ordering->calls) {
    if (!other.is_placed && other.end && other.end < call->start)
      return false;
  }
  return !call->is_placed;
}

static bool has_all_finished_calls(const Ordering *ordering) {
  LIST_EACH (call, ordering->calls) {
    if (call.end && !call.is_placed)
      return false;
  }
  return true;
}

/* Goes on from `order`, which has led to `state`. In a violation an order is wrong where it gives
 * another outcome; in a deadlock, where it explains all and lets a pending call return. */
static void extend(Ordering *ordering, uint32_t state, const char *order) {
  bool is_complete = has_all_finished_calls(ordering);
  for (uint32_t index = 0; index < ordering->calls.count; index++) {
    Call *call = &ordering->calls.items[index];
    if (!may_be_next(ordering, call))
      continue;
    SequentialStep step = sequential_step(ordering->sequential, state, call->start->operation);
    bool fits = step.outcome && (!call->end || step.outcome == call->end->outcome);
    if (ordering->is_deadlock ? is_complete && fits : call->end && !fits) {
      add_reason(ordering, order, call, step.outcome);
    } else if (fits) {
      call->is_placed = true;
      extend(ordering, step.next,
             arena_format(ordering->arena, "%s%s%s", order, *order ? " then " : "",
                          call->start->text));
      call->is_placed = false;
    }
  }
}

static void find_reasons(Arena *arena, Sequential *sequential, Trace *trace, bool is_deadlock) {
  g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
  Ordering ordering = {.arena = arena,
                       .sequential = sequential,
                       .trace = trace,
                       .is_deadlock = is_deadlock,
                       .said = said};
  uint32_t latest[CLIENT_MOST_THREADS + 1] = {0};
  LIST_EACH (event, trace->events) {
    if (event.kind == EVENT_CALL) {
      latest[event.thread] = ordering.calls.count;
      LIST_PUSH(arena, &ordering.calls, (Call){.start = &trace->events.items[event_index]});
    } else if (event.kind == EVENT_RETURN) {
      ordering.calls.items[latest[event.thread]].end = &trace->events.items[event_index];
    }
  }
  extend(&ordering, 0, "");
  uint32_t more = g_hash_table_size(said) - trace->reasons.count;
  if (more > 0)
    LIST_PUSH(arena, &trace->reasons, arena_format(arena, "and likewise in %u more", more));
}

Finding orders_explain_violation(Arena *arena, Sequential *sequential, Trace *trace) {
  const TraceEvent *last = &trace->events.items[trace->decisive_count - 1];
  const char *call = trace->client->operations.items[last->operation].text;
  find_reasons(arena, sequential, trace, false);
  return (Finding){
      .kind = FINDING_LINEARIZABILITY,
      .span = last->span,
      .message = arena_format(arena, "`%s` %s, which no order of the calls on one thread explains",
                              call, last->text),
  };
}

Finding orders_explain_deadlock(Arena *arena, Sequential *sequential, Trace *trace) {
  const TraceEvent *last = &trace->events.items[trace->decisive_count - 1];
  find_reasons(arena, sequential, trace, true);
  return (Finding){
      .kind = FINDING_DEADLOCK,
      .span = last->span,
      .message = "no pending call can return, though one would if one thread made the calls",
      .label = arena_format(arena, "thread %u %s", last->thread, last->text),
  };
}
