#include "prover/explore/simulation.h"

#include <string.h>

enum {
  /* A move ends after so many rounds of loops, so that a private loop that spins is seen to. */
  ROUNDS_PER_MOVE = 256,
  SETUP_STEPS = 20 * 1000 * 1000,
  HEAP_MEBIBYTES = 256,
};

__attribute__((format(printf, 3, 4))) static void give_up(Simulation *simulation, Span span,
                                                          const char *format, ...) {
  Arena *arena = simulation->client->program->arena;
  Unsupported *obstacle = ARENA_NEW(arena, Unsupported);
  va_list arguments;
  va_start(arguments, format);
  *obstacle = (Unsupported){.span = span, .reason = arena_format_list(arena, format, arguments)};
  va_end(arguments);
  simulation->obstacle = obstacle;
}

/* Watching accesses */

static Mover classify(Simulation *simulation, const SharedAccess *access) {
  const Thread *thread = simulation->machine.thread;
  bool is_private = discipline_is_private(thread, access);
  simulation->has_weak_access |=
      !is_private && access->mode != MODE_PLAIN && access->mode != MODE_VOLATILE;
  Mover mover = MOVES_NEITHER_WAY;
  if (is_private && simulation->reductions.private_steps)
    mover = MOVES_BOTH_WAYS;
  else if (!is_private && simulation->reductions.partial_order)
    mover = discipline_classify(&simulation->discipline, thread, access);
  bool is_fence =
      access->mode == MODE_VOLATILE && simulation->monitor && simulation->monitor->orders_fences;
  return (is_fence || access->stale_ways > 0) && mover != REFUTES_GUESS ? MOVES_NEITHER_WAY : mover;
}

/* Can the access be part of the move in progress? */
static bool joins_move(Simulation *simulation, const SharedAccess *access) {
  Phase before = simulation->phase;
  switch (classify(simulation, access)) {
  case MOVES_BOTH_WAYS:
    return true;
  case MOVES_RIGHT:
    simulation->phase = PHASE_LOCKED;
    return before == PHASE_OPEN;
  case MOVES_LEFT:
    simulation->phase = PHASE_COMMITTED;
    return true;
  case MOVES_NEITHER_WAY:
    simulation->phase = PHASE_COMMITTED;
    return before != PHASE_COMMITTED;
  case REFUTES_GUESS:
    simulation->is_stale = true;
    return false;
  }
  g_assert_not_reached();
}

/* The JDK's takes a lock, and the built-in one does not. */
static bool is_shared_string_buffer(const Object *object) {
  return object && object->is_shared && !object->type->element &&
         strcmp(object->type->type.class->name, "java.lang.StringBuffer") == 0;
}

/* Stops the machine if the access is one that cannot be explored. */
static bool is_explorable(Simulation *simulation, const SharedAccess *access) {
  Machine *machine = &simulation->machine;
  if (access->kind == STEP_WRITE && is_shared_string_buffer(access->location.object)) {
    machine_stop(machine, "a StringBuffer that threads share is not supported");
    return false;
  }
  if (access->kind != STEP_START)
    return true;
  if (!simulation->client->is_closed || simulation->running != RUNNING_CLIENT)
    machine_stop(machine, "the class starts a thread of its own, which is not supported");
  else if (machine->thread_count == STATE_MOST_THREADS)
    machine_stop(machine, "the program starts more than %d threads", STATE_MOST_THREADS - 2);
  return machine->state != MACHINE_HALTED;
}

static bool observe(void *context, const SharedAccess *access) {
  Simulation *simulation = context;
  Monitor *monitor = simulation->monitor;
  if (!is_explorable(simulation, access))
    return false;
  if (simulation->running == RUNNING_INITIALIZER) {
    early_note(&simulation->early, &simulation->machine, access);
    return true;
  }
  if (!early_admits(&simulation->early, &simulation->machine, access))
    return false;
  if (simulation->running == RUNNING_CLIENT && !simulation->is_sequential &&
      !joins_move(simulation, access))
    return false;
  if (access->stale_ways > 0)
    simulation->machine.choice_count = access->stale_ways + 1;
  const Object *object = access->location.object;
  if ((access->kind == STEP_WRITE || access->kind == STEP_UPDATE) && access->lag == 0 &&
      (!object || object->is_lasting))
    state_hasher_note_write(&simulation->hasher, access);
  if (monitor && monitor->access && !monitor->access(monitor, &simulation->machine, access))
    simulation->is_violated = true;
  return !simulation->is_violated;
}

static void resolve(void *context, SharedAccess *access) {
  Simulation *simulation = context;
  Monitor *monitor = simulation->monitor;
  if (simulation->running == RUNNING_CLIENT && monitor && monitor->resolve)
    monitor->resolve(monitor, &simulation->machine, access);
}

/* Saving */

static Savepoint save_machine(const Simulation *simulation) {
  const Machine *machine = &simulation->machine;
  return (Savepoint){.journal_size = simulation->journal.size,
                     .newest = machine->world->heap.newest,
                     .thread_count = machine->thread_count,
                     .hashes_given = machine->hashes_given,
                     .clock_readings = machine->clock_readings,
                     .calls = simulation->calls};
}

static void restore_machine(Simulation *simulation, const Savepoint *savepoint) {
  Machine *machine = &simulation->machine;
  journal_undo(&simulation->journal, savepoint->journal_size);
  heap_free_newer(&machine->world->heap, savepoint->newest);
  machine->thread_count = savepoint->thread_count;
  machine->hashes_given = savepoint->hashes_given;
  machine->clock_readings = savepoint->clock_readings;
  simulation->calls = savepoint->calls;
}

Savepoint simulation_save(const Simulation *simulation) {
  Savepoint savepoint = save_machine(simulation);
  if (simulation->monitor)
    savepoint.monitor_mark = simulation->monitor->save(simulation->monitor);
  return savepoint;
}

void simulation_restore(Simulation *simulation, const Savepoint *savepoint) {
  restore_machine(simulation, savepoint);
  if (simulation->monitor)
    simulation->monitor->restore(simulation->monitor, savepoint->monitor_mark);
}

/* Setting up */

Simulation *simulation_new(const Client *client, uint32_t maker, Monitor *monitor,
                           Reductions reductions) {
  Arena *arena = arena_new();
  Simulation *simulation = ARENA_NEW(arena, Simulation);
  *simulation = (Simulation){.arena = arena,
                             .client = client,
                             .maker = maker,
                             .reductions = reductions,
                             .monitor = monitor,
                             .is_stale = true};
  Machine *machine = &simulation->machine;
  machine_open(machine, client->program, &simulation->request);
  machine->observer = observe;
  machine->resolver = monitor && monitor->resolve ? resolve : NULL;
  machine->observer_context = simulation;
  machine->world = world_new(client->program, (size_t)HEAP_MEBIBYTES * MEBIBYTE);
  machine->world->journal = &simulation->journal;
  machine->world->heap.next_collection = SIZE_MAX;
  discipline_open(&simulation->discipline, client->program);
  state_hasher_open(&simulation->hasher, arena, machine);
  simulation->base = save_machine(simulation);
  return simulation;
}

void simulation_free(Simulation *simulation) {
  state_hasher_close(&simulation->hasher);
  early_close(&simulation->early);
  discipline_close(&simulation->discipline);
  journal_close(&simulation->journal);
  world_free(simulation->machine.world);
  machine_close(&simulation->machine);
  arena_free(simulation->arena);
}

static void note_halt(Simulation *simulation) {
  simulation->obstacle = simulation->machine.result.stopped;
  if (!simulation->obstacle)
    give_up(simulation, (Span){0}, "`System.exit` is called");
}

/* Runs `method` on thread 0, to its end or until it needs a class. `what` names it. */
static void run_alone(Simulation *simulation, const Method *method, Object *argument,
                      const char *what) {
  Machine *machine = &simulation->machine;
  machine->thread = machine->threads.items[0];
  thread_save(machine->thread, &simulation->journal);
  machine->defers_initialization = simulation->running != RUNNING_INITIALIZER;
  machine_start_with(machine, method, &(Value){.object = argument});
  Span latest = {0}; /* where an initialiser has been in the given code */
  for (int steps = 0; machine->state == MACHINE_RUNNING && steps < SETUP_STEPS; steps++) {
    const Frame *frame = &LIST_LAST(machine->thread->frames);
    const Instruction *instruction = &frame->routine->code.items[frame->at];
    if (simulation->running == RUNNING_INITIALIZER && instruction->kind == INSTRUCTION_EVALUATE &&
        frame->routine->method->origin == ORIGIN_GIVEN)
      latest = instruction->expr->span;
    machine_step(machine);
  }
  if (machine->state == MACHINE_HALTED)
    note_halt(simulation);
  else if (machine->state == MACHINE_IDLE && machine->uncaught)
    give_up(simulation, latest, "%s throws %s", what, machine->uncaught->type->type.class->name);
  else if (machine->state != MACHINE_IDLE && !machine->deferred)
    give_up(simulation, (Span){0}, "%s does not end", what);
}

/* What the initialiser makes and writes is never undone. */
static void initialize_class(Simulation *simulation, const Class *class) {
  World *world = simulation->machine.world;
  g_autofree char *what = g_strdup_printf("the initialiser of %s", class->name);
  simulation->running = RUNNING_INITIALIZER;
  simulation->early.is_on_time = class_initialises(simulation->client->class, class);
  run_alone(simulation, simulation->machine.initialize,
            world_mirror(world, world_class(world, class)), what);
  for (Object *object = world->heap.newest; object && !object->is_lasting; object = object->older)
    world_make_lasting(world, object);
  simulation->journal.size = 0;
  simulation->base = save_machine(simulation);
}

static void make_subject(Simulation *simulation) {
  Machine *machine = &simulation->machine;
  const Client *client = simulation->client;
  const Maker *maker = &client->makers.items[simulation->maker];
  g_autofree char *what = g_strdup_printf("`%s`", maker->text);
  state_hasher_forget_writes(&simulation->hasher);
  if (simulation->monitor)
    simulation->monitor->reset(simulation->monitor);
  simulation->running = RUNNING_MAKER;
  run_alone(simulation, maker->method, NULL, what);
  if (simulation->obstacle || machine->deferred)
    return;
  Object *subject = simulation->subject = machine->returned.object;
  if (!client->is_closed &&
      !(subject && type_is_subtype(subject->type->type, type_of_class(client->class))))
    give_up(simulation, (Span){0}, "%s gives no object of %s", what, client->class->name);
  heap_share(subject, &simulation->journal);
}

static void refresh(Simulation *simulation) {
  Machine *machine = &simulation->machine;
  do {
    restore_machine(simulation, &simulation->base);
    const Class *needed = g_steal_pointer(&machine->deferred);
    if (needed)
      initialize_class(simulation, needed);
    if (!simulation->obstacle)
      make_subject(simulation);
  } while (machine->deferred && !simulation->obstacle);
  discipline_restart(&simulation->discipline, machine->world);
  simulation->running = RUNNING_CLIENT;
  simulation->root = simulation_save(simulation);
  simulation->is_stale = false;
}

bool simulation_start(Simulation *simulation, Scenario scenario) {
  simulation->is_violated = false;
  if (simulation->is_stale && !simulation->obstacle)
    refresh(simulation);
  if (simulation->obstacle)
    return false;
  simulation_restore(simulation, &simulation->root);
  simulation->threads = scenario.threads;
  ClientState *calls = &simulation->calls;
  calls->later_total = scenario.calls - scenario.threads;
  for (uint32_t thread = 1; thread <= scenario.threads; thread++) {
    machine_add_thread(&simulation->machine);
    calls->pending[thread] = NO_OPERATION;
    calls->first[thread] = scenario.first_calls[thread - 1];
    calls->later_calls[thread] = (uint8_t)(simulation->client->calls - 1);
  }
  return true;
}

/* Moving */

static bool is_client_thread(const Simulation *simulation, uint32_t thread) {
  return thread >= 1 && thread <= simulation->threads;
}

uint32_t simulation_next_call(const Simulation *simulation, uint32_t thread) {
  const ClientState *calls = &simulation->calls;
  if (!is_client_thread(simulation, thread))
    return NO_OPERATION;
  if (calls->first[thread] != NO_OPERATION)
    return calls->first[thread];
  return calls->later_calls[thread] > 0 && calls->later_total > 0 ? ANY_OPERATION : NO_OPERATION;
}

const char *simulation_plain_text(const Simulation *simulation, Arena *arena,
                                  const Object *object) {
  const World *world = simulation->machine.world;
  if (!object)
    return "null";
  if (object->type == world_class(world, world->program->string))
    return text_to_utf8(arena, world_text(world, object));
  TypeKind kind = world_boxed_kind(world, object);
  if (kind == TYPE_VOID)
    return NULL;
  Constant value = {.kind = kind, .integer = object->fields[0].integer};
  return text_to_utf8(arena, constant_to_text(arena, value));
}

static Name outcome_of(Simulation *simulation, uint32_t operation) {
  Machine *machine = &simulation->machine;
  NameTable *names = simulation->client->program->names;
  if (machine->uncaught)
    return name_format(names, "throws %s", machine->uncaught->type->type.class->binary_name);
  if (simulation->client->operations.items[operation].target->result.kind == TYPE_VOID)
    return name_intern(names, "");
  return name_intern(
      names, simulation_plain_text(simulation, machine_scratch(machine), machine->returned.object));
}

static void start_call(Simulation *simulation, Move move) {
  ClientState *calls = &simulation->calls;
  Monitor *monitor = simulation->monitor;
  if (calls->first[move.thread] == NO_OPERATION && !simulation->is_sequential) {
    calls->later_calls[move.thread]--;
    calls->later_total--;
  }
  calls->first[move.thread] = NO_OPERATION;
  calls->pending[move.thread] = move.operation;
  machine_start_with(&simulation->machine,
                     simulation->client->operations.items[move.operation].method,
                     &(Value){.object = simulation->subject});
  if (monitor && monitor->call && !monitor->call(monitor, move.thread, move.operation))
    simulation->is_violated = true;
}

static Name finish_call(Simulation *simulation, uint32_t thread) {
  Monitor *monitor = simulation->monitor;
  Name outcome = outcome_of(simulation, simulation->calls.pending[thread]);
  simulation->calls.pending[thread] = NO_OPERATION;
  if (monitor && monitor->finish && !monitor->finish(monitor, thread, outcome))
    simulation->is_violated = true;
  return outcome;
}

/* After an instruction. Returns whether the monitor lets the move go on. */
static bool follow_advice(Simulation *simulation) {
  Monitor *monitor = simulation->monitor;
  MachineState state = simulation->machine.state;
  if (!monitor || !monitor->advise || (state != MACHINE_RUNNING && state != MACHINE_IDLE))
    return true;
  Advice advice = monitor->advise(monitor, &simulation->machine);
  simulation->is_discarded = advice == ADVICE_DISCARD;
  simulation->is_violated |= advice == ADVICE_OBJECT;
  return advice == ADVICE_NONE ||
         (advice == ADVICE_END_MOVE && simulation->phase != PHASE_COMMITTED);
}

/* Returns the number of steps, with one that was put off. */
static uint64_t run_thread(Simulation *simulation) {
  Machine *machine = &simulation->machine;
  Monitor *watcher =
      simulation->monitor && simulation->monitor->instruction ? simulation->monitor : NULL;
  uint64_t steps = 0;
  for (uint32_t rounds = 0; machine->state == MACHINE_RUNNING && rounds < ROUNDS_PER_MOVE;
       steps++) {
    const Frame *frame = &LIST_LAST(machine->thread->frames);
    const Instruction *instruction = &frame->routine->code.items[frame->at];
    rounds += instruction->kind == INSTRUCTION_JUMP && instruction->target <= frame->at;
    if (watcher)
      watcher->instruction(watcher, machine);
    machine_step(machine);
    if (!follow_advice(simulation))
      break;
  }
  if (machine->world->heap.size > machine->world->heap.limit)
    machine_stop(machine, "one run makes more than %d MiB of objects", HEAP_MEBIBYTES);
  return steps;
}

static MoveStatus status_of(Simulation *simulation) {
  simulation->is_stale |= simulation->machine.deferred != NULL;
  if (simulation->machine.state == MACHINE_HALTED)
    note_halt(simulation);
  else if (simulation->is_violated)
    simulation->obstacle = simulation->monitor->obstacle;
  if (simulation->obstacle)
    return MOVE_STOPPED;
  if (simulation->is_stale)
    return MOVE_STALE;
  if (simulation->is_discarded)
    return MOVE_DISCARDED;
  return simulation->is_violated ? MOVE_VIOLATES : MOVE_MADE;
}

MoveResult simulation_move(Simulation *simulation, Move move) {
  Machine *machine = &simulation->machine;
  machine_switch(machine, machine->threads.items[move.thread]);
  thread_save(machine->thread, &simulation->journal);
  machine->choice = move.choice;
  machine->choice_count = 1;
  simulation->phase = PHASE_OPEN;
  simulation->is_discarded = false;
  simulation->is_violated = false;
  if (move.operation != NO_OPERATION)
    start_call(simulation, move);
  uint64_t steps = simulation->is_violated ? 0 : run_thread(simulation);
  if (machine->state == MACHINE_BLOCKED && steps == 1 && move.operation == NO_OPERATION)
    return (MoveResult){.status = MOVE_DISABLED};
  MoveResult result = {.choice_count = machine->choice_count};
  if (machine->state == MACHINE_IDLE && is_client_thread(simulation, move.thread))
    result.outcome = finish_call(simulation, move.thread);
  result.status = status_of(simulation);
  return result;
}

/* A thread's calls to come are capped by those of all threads, and the other way round. So a state
 * of a smaller scenario is recognised in a larger one. */
StateKey simulation_key(Simulation *simulation, uint32_t marked) {
  const ClientState *calls = &simulation->calls;
  uint64_t labels[STATE_MOST_THREADS] = {0};
  uint32_t later_sum = 0;
  for (uint32_t thread = 1; thread <= simulation->threads; thread++) {
    uint64_t later = MIN(calls->later_calls[thread], calls->later_total);
    later_sum += later;
    labels[thread] =
        later << 40 | (uint64_t)calls->first[thread] << 24 | (uint64_t)calls->pending[thread] << 8;
  }
  labels[marked] |= 1;
  StateHasher *hasher = &simulation->hasher;
  state_hasher_start(hasher, simulation->subject, labels,
                     simulation->reductions.symmetry ? simulation->threads : 0);
  state_hasher_add(hasher, MIN(later_sum, calls->later_total));
  Monitor *monitor = simulation->monitor;
  if (monitor && monitor->hash)
    monitor->hash(monitor, hasher);
  simulation->variant = monitor && monitor->variant ? monitor->variant(monitor, hasher) : 0;
  return state_hasher_finish(hasher);
}
