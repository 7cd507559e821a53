#include "prover/robust/unbounded/facts.h"

#include "prover/robust/memory.h"
#include "prover/robust/rounds.h"

Sections facts_sections_at(const Facts *facts, Span span) {
  Sections sections = 0;
  LIST_EACH (code, facts->code) {
    if (code.span.source == span.source && code.span.start <= span.start &&
        span.end <= code.span.end)
      sections |= code.section;
  }
  return sections;
}

/* Two threads were about to act at once if one acts between two acts of the other. */
typedef struct FactMonitor {
  Monitor monitor;
  const Facts *facts;
  Undoable undoable;
  bool has_acted;            /* in this instruction */
  const WrittenFact *broken; /* by it, or NULL */
  Span span;                 /* of the act that has broken one */
  /* This is undone. By thread, where the others have acted since it did. */
  Sections overtaken[STATE_MOST_THREADS];
} FactMonitor;

static uint64_t save(Monitor *monitor) {
  return ((FactMonitor *)monitor)->undoable.journal.size;
}

static void restore(Monitor *monitor, uint64_t mark) {
  journal_undo(&((FactMonitor *)monitor)->undoable.journal, mark);
}

static void reset(Monitor *monitor) {
  restore(monitor, 0);
}

static void hash(Monitor *monitor, StateHasher *hasher) {
  for (uint32_t place = 1; place < hasher->machine->thread_count; place++)
    state_hasher_add(hasher, ((FactMonitor *)monitor)->overtaken[hasher->order[place]]);
}

static bool excludes(Exclusion exclusion, Sections mine, Sections theirs) {
  return (exclusion.first & mine && exclusion.second & theirs) ||
         (exclusion.second & mine && exclusion.first & theirs);
}

static void note_act(FactMonitor *watch, const Machine *machine, bool can_be_labelled) {
  const Thread *thread = machine->thread;
  Sections sections = 0;
  Span span = {0};
  LIST_EACH (frame, thread->frames) {
    const Expr *expr = frame.routine->code.items[frame.at].expr;
    if (expr && can_be_labelled)
      sections |= facts_sections_at(watch->facts, expr->span);
    if (expr && origin_is_source(frame.routine->method->origin))
      span = expr->span;
  }
  LIST_EACH (fact, watch->facts->written) {
    if (excludes(fact.exclusion, sections, watch->overtaken[thread->number])) {
      watch->broken = &watch->facts->written.items[fact_index];
      watch->span = span;
    }
  }
  JOURNAL_SAVE(&watch->undoable.journal, &watch->overtaken);
  for (uint32_t other = 1; other < machine->thread_count; other++)
    watch->overtaken[other] |= sections;
  watch->overtaken[thread->number] = 0;
  watch->has_acted = true;
}

static void note_instruction(Monitor *monitor, const Machine *machine) {
  FactMonitor *watch = (FactMonitor *)monitor;
  const Frame *frame = &LIST_LAST(machine->thread->frames);
  watch->has_acted = false;
  watch->broken = NULL;
  if (instruction_ends_round(&frame->routine->code.items[frame->at]))
    note_act(watch, machine, true);
}

/* A thread may wait at a monitor for as long as it likes, so a step on one is under no label. */
static bool note_access(Monitor *monitor, const Machine *machine, const SharedAccess *access) {
  const Object *object = access->location.object;
  bool is_memory = step_touches_memory(access->kind);
  bool is_shared = (!object || object->is_shared) && weak_memory_covers(access->location);
  if (machine->thread->number != 0 && (is_shared || access->mode == MODE_VOLATILE))
    note_act((FactMonitor *)monitor, machine, is_memory || access->kind == STEP_FENCE);
  return true;
}

/* The order of acts matters here even where they commute. */
static Advice advise(Monitor *monitor, [[maybe_unused]] const Machine *machine) {
  const FactMonitor *watch = (FactMonitor *)monitor;
  if (watch->broken)
    return ADVICE_OBJECT;
  return watch->has_acted ? ADVICE_YIELD : ADVICE_NONE;
}

static Monitor *monitor_new([[maybe_unused]] const Client *client, [[maybe_unused]] uint32_t maker,
                            const void *settings) {
  FactMonitor *watch = g_new0(FactMonitor, 1);
  watch->monitor = (Monitor){.reset = reset,
                             .save = save,
                             .restore = restore,
                             .hash = hash,
                             .access = note_access,
                             .instruction = note_instruction,
                             .advise = advise};
  watch->facts = settings;
  return &watch->monitor;
}

static void monitor_free(Monitor *monitor) {
  undoable_close(&((FactMonitor *)monitor)->undoable);
  g_free(monitor);
}

static Finding explain(Monitor *monitor, Arena *arena, [[maybe_unused]] SearchOutcome outcome,
                       Trace *trace) {
  const FactMonitor *watch = (FactMonitor *)monitor;
  Finding finding = {.kind = FINDING_INVARIANT,
                     .span = watch->span,
                     .message = "two threads can be in exclusive code at once"};
  LIST_PUSH(arena, &finding.notes,
            (Note){.span = watch->broken->span, .message = "this fact does not hold"});
  LIST_PUSH(arena, &trace->reasons,
            arena_format(arena, "the run refutes that %s", watch->broken->text));
  return finding;
}

Property facts_property(const Facts *facts) {
  return (Property){.mark = "robust",
                    .settings = facts,
                    .monitor_new = monitor_new,
                    .monitor_free = monitor_free,
                    .explain = explain};
}
