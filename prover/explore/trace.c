/* A recorder stands in for the simulation's monitor, and passes all on to it. */
#include "prover/explore/trace.h"

#include "prover/explore/narration.h"

#include <string.h>

/* A pending call that has not returned after so many moves of its own is left as it is. */
enum { FINISHING_MOVES = 200 };

typedef struct Written {
  Address address;
  Value before;
} Written;

typedef struct Recorder {
  Monitor monitor;
  Monitor *inner; /* NULL once the decisive moves are made */
  Arena *arena;
  Simulation *simulation;
  Narration narration;
  SiteCounter sites;
  Trace *trace;
  LIST(Written) written;
} Recorder;

static void add_event(Recorder *recorder, TraceEvent event) {
  LIST_PUSH(recorder->arena, &recorder->trace->events, event);
}

/* The innermost place that has a source of its own. */
static Span place_of(const Thread *thread) {
  for (uint32_t depth = thread->frames.count; depth-- > 0;) {
    const Frame *frame = &thread->frames.items[depth];
    Span span = frame->routine->code.items[frame->at].expr->span;
    if (span.source && frame->routine->method->origin != ORIGIN_LIBRARY && depth > 0)
      return span;
  }
  return (Span){0};
}

static void reset(Monitor *monitor) {
  Recorder *recorder = (Recorder *)monitor;
  recorder->trace->events.count = 0;
  narration_close(&recorder->narration);
  recorder->narration = narration_open(recorder->arena, recorder->simulation);
  recorder->inner->reset(recorder->inner);
}

static uint64_t save(Monitor *monitor) {
  Monitor *inner = ((Recorder *)monitor)->inner;
  return inner ? inner->save(inner) : 0;
}

static void restore(Monitor *monitor, uint64_t mark) {
  Monitor *inner = ((Recorder *)monitor)->inner;
  if (inner)
    inner->restore(inner, mark);
}

static bool note_call(Monitor *monitor, uint32_t thread, uint32_t operation) {
  Recorder *recorder = (Recorder *)monitor;
  const Operation *called = &recorder->trace->client->operations.items[operation];
  add_event(recorder, (TraceEvent){.kind = EVENT_CALL,
                                   .thread = thread,
                                   .span = called->target->name_span,
                                   .text = called->text,
                                   .is_shown = true,
                                   .operation = operation});
  Monitor *inner = recorder->inner;
  return !inner || !inner->call || inner->call(inner, thread, operation);
}

static bool note_return(Monitor *monitor, uint32_t thread, Name outcome) {
  Recorder *recorder = (Recorder *)monitor;
  TraceEvent event = {0};
  LIST_EACH (earlier, recorder->trace->events) {
    if (earlier.kind == EVENT_CALL && earlier.thread == thread)
      event = earlier;
  }
  event.kind = EVENT_RETURN;
  event.outcome = outcome;
  event.text = trace_outcome_text(recorder->arena, outcome);
  add_event(recorder, event);
  Monitor *inner = recorder->inner;
  return !inner || !inner->finish || inner->finish(inner, thread, outcome);
}

const char *trace_outcome_text(Arena *arena, Name outcome) {
  if (g_str_has_prefix(outcome, "throws ")) {
    const char *dot = strrchr(outcome, '.');
    return dot ? arena_format(arena, "throws %s", dot + 1) : outcome;
  }
  return *outcome ? arena_format(arena, "returns %s", outcome) : "returns";
}

static bool is_telling(const Recorder *recorder, const SharedAccess *access) {
  Simulation *simulation = recorder->simulation;
  if (simulation->running != RUNNING_CLIENT ||
      discipline_is_private(simulation->machine.thread, access))
    return false;
  if (!step_touches_memory(access->kind))
    return true;
  const Field *field = access->location.field;
  if (field && field->owner->origin == ORIGIN_LIBRARY && access->mode == MODE_PLAIN)
    return false;
  return access->kind != STEP_READ || access->mode != MODE_PLAIN ||
         discipline_usage(&simulation->discipline, access->location)->is_written;
}

static void note_write(Recorder *recorder, const SharedAccess *access) {
  const Machine *machine = &recorder->simulation->machine;
  LIST_EACH (known, recorder->written) {
    if (machine_cell(machine, known.address) == machine_cell(machine, access->location))
      return;
  }
  LIST_PUSH(recorder->arena, &recorder->written,
            (Written){.address = access->location, .before = access->before});
}

static bool note_access(Monitor *monitor, const Machine *machine, const SharedAccess *access) {
  Recorder *recorder = (Recorder *)monitor;
  bool is_shown = is_telling(recorder, access);
  narration_note(&recorder->narration, access);
  site_counter_note_access(&recorder->sites, machine->thread, access);
  add_event(recorder, (TraceEvent){.kind = EVENT_STEP,
                                   .thread = machine->thread->number,
                                   .span = place_of(machine->thread),
                                   .is_shown = is_shown,
                                   .access = *access});
  if (is_shown && access->lag == 0 && (access->kind == STEP_WRITE || access->kind == STEP_UPDATE))
    note_write(recorder, access);
  Monitor *inner = recorder->inner;
  return !inner || !inner->access || inner->access(inner, machine, access);
}

static void note_instruction(Monitor *monitor, const Machine *machine) {
  Recorder *recorder = (Recorder *)monitor;
  site_counter_note_instruction(&recorder->sites, machine->thread);
  if (recorder->inner && recorder->inner->instruction)
    recorder->inner->instruction(recorder->inner, machine);
}

static Advice advise(Monitor *monitor, const Machine *machine) {
  Monitor *inner = ((Recorder *)monitor)->inner;
  return inner && inner->advise ? inner->advise(inner, machine) : ADVICE_NONE;
}

static void resolve(Monitor *monitor, const Machine *machine, SharedAccess *access) {
  Monitor *inner = ((Recorder *)monitor)->inner;
  if (inner && inner->resolve)
    inner->resolve(inner, machine, access);
}

static MoveResult make_move(Recorder *recorder, Move move) {
  Trace *trace = recorder->trace;
  const Machine *machine = &recorder->simulation->machine;
  bool is_new_turn = trace->turns.count == 0 || LIST_LAST(trace->turns).thread != move.thread;
  if (is_new_turn) {
    LIST_PUSH(recorder->arena, &trace->turns, (Turn){0});
    site_counter_start_turn(&recorder->sites);
  }
  MoveResult result = simulation_move(recorder->simulation, move);
  LIST_LAST(trace->turns) = site_counter_end_move(&recorder->sites, machine);
  return result;
}

static void note_blocked(Recorder *recorder, uint32_t thread) {
  Simulation *simulation = recorder->simulation;
  Machine *machine = &simulation->machine;
  Savepoint before = simulation_save(simulation);
  simulation->monitor = NULL;
  Span span = place_of(machine->threads.items[thread]);
  Move move = {.thread = (uint8_t)thread, .operation = NO_OPERATION};
  bool is_waiting = simulation_move(simulation, move).status == MOVE_DISABLED;
  simulation_restore(simulation, &before);
  simulation->monitor = &recorder->monitor;
  add_event(recorder, (TraceEvent){.kind = EVENT_BLOCKED,
                                   .thread = thread,
                                   .span = span,
                                   .text = is_waiting ? narration_wait(&recorder->narration,
                                                                       &machine->awaited)
                                                      : "spins",
                                   .is_shown = true});
}

/* Would the thread's call return, if that ran alone from here? */
static bool returns_alone(Recorder *recorder, Move move) {
  Simulation *simulation = recorder->simulation;
  Savepoint before = simulation_save(simulation);
  simulation->monitor = NULL;
  MoveResult result = {.status = MOVE_MADE};
  for (int count = 0; count < FINISHING_MOVES && result.status == MOVE_MADE && !result.outcome;
       count++)
    result = simulation_move(simulation, move);
  simulation_restore(simulation, &before);
  simulation->monitor = &recorder->monitor;
  simulation->obstacle = NULL;
  return result.outcome != NULL;
}

static void finish_calls(Recorder *recorder) {
  Simulation *simulation = recorder->simulation;
  for (uint32_t thread = 1; thread <= simulation->threads && !simulation->is_stale; thread++) {
    Move move = {.thread = (uint8_t)thread, .operation = NO_OPERATION};
    if (!simulation_is_busy(simulation, thread) || !returns_alone(recorder, move))
      continue;
    while (simulation_is_busy(simulation, thread))
      make_move(recorder, move);
    thread = 0;
  }
}

/* A step on a final field would give a name to an atomic that goes by that field. */
typedef enum { STEPS_SHOWN, STEPS_HIDDEN, STEPS_ON_FINALS } StepGroup;

static StepGroup group_of(const TraceEvent *step) {
  const Field *field = step->access.location.field;
  return step->is_shown ? STEPS_SHOWN : field && field->is_final ? STEPS_ON_FINALS : STEPS_HIDDEN;
}

static void word_steps(Recorder *recorder, StepGroup group) {
  Trace *trace = recorder->trace;
  LIST_EACH (event, trace->events) {
    if (event.kind == EVENT_STEP && group_of(&event) == group)
      trace->events.items[event_index].text = narration_step(&recorder->narration, &event.access);
  }
}

/* Objects are named as the steps that are shown come to them. */
static void put_into_words(Recorder *recorder) {
  Narration *narration = &recorder->narration;
  Trace *trace = recorder->trace;
  word_steps(recorder, STEPS_SHOWN);
  LIST_EACH (written, recorder->written) {
    Value after = machine_peek(&recorder->simulation->machine, written.address);
    if (after.integer != written.before.integer)
      LIST_PUSH(recorder->arena, &trace->changes,
                (Change){.location = narration_location(narration, written.address),
                         .before = narration_value(narration, written.address, written.before),
                         .after = narration_value(narration, written.address, after)});
  }
  word_steps(recorder, STEPS_HIDDEN);
  word_steps(recorder, STEPS_ON_FINALS);
}

static void replay(Recorder *recorder, Scenario scenario, MoveList moves, bool is_deadlock) {
  Simulation *simulation = recorder->simulation;
  Trace *trace = recorder->trace;
  simulation->is_stale = true;
  if (!simulation_start(simulation, scenario))
    return;
  LIST_EACH (move, moves)
    make_move(recorder, move);
  trace->threads = simulation->machine.thread_count - 1;
  trace->switches = trace->turns.count - 1;
  recorder->inner = NULL;
  for (uint32_t thread = 1; is_deadlock && thread <= trace->threads; thread++) {
    if (simulation_is_busy(simulation, thread))
      note_blocked(recorder, thread);
  }
  trace->decisive_count = trace->events.count;
  if (!is_deadlock && !trace->client->is_closed)
    finish_calls(recorder);
  put_into_words(recorder);
}

Trace *trace_record(Arena *arena, Simulation *simulation, Scenario scenario, MoveList moves,
                    bool is_deadlock) {
  Monitor *inner = simulation->monitor;
  Trace *trace = ARENA_NEW(arena, Trace);
  simulation->discipline.is_frozen = true;
  do {
    *trace = (Trace){.client = simulation->client,
                     .maker = &simulation->client->makers.items[simulation->maker]};
    Recorder recorder = {.monitor = {.reset = reset,
                                     .save = save,
                                     .restore = restore,
                                     .call = note_call,
                                     .finish = note_return,
                                     .access = note_access,
                                     .instruction = note_instruction,
                                     .advise = advise,
                                     .resolve = resolve,
                                     .orders_fences = inner->orders_fences},
                         .inner = inner,
                         .arena = arena,
                         .simulation = simulation,
                         .narration = narration_open(arena, simulation),
                         .sites = {.arena = arena},
                         .trace = trace};
    simulation->monitor = &recorder.monitor;
    replay(&recorder, scenario, moves, is_deadlock);
    narration_close(&recorder.narration);
    simulation->monitor = inner;
  } while (simulation->is_stale && !simulation->obstacle);
  simulation->discipline.is_frozen = false;
  simulation->is_stale = true;
  return trace;
}
