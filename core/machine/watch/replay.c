/* The watch looks at each instruction before the machine runs it, and changes nothing. */
#include "core/machine/watch/replay.h"

#include "core/machine/memory/checkpoint.h"
#include "core/machine/watch/resource_tracker.h"

/* A run never collects, so that objects keep their addresses. It may allocate this many heaps. */
enum { HEAPS_PER_RUN = 4 };

struct Replay {
  const Program *program;
  ReplayPlan plan;
  RunRequest request;
  Machine machine;
  const Checkpoint *start; /* of each run */
  uint32_t hashes_given;   /* by then */
};

typedef struct Watch {
  bool is_open;
  ReplayOutcome seen;
  ResourceTracker *tracker;
  Arena *arena;
} Watch;

static bool may_go_on(const Replay *replay, uint64_t steps, uint64_t step_limit) {
  return replay->machine.state == MACHINE_RUNNING && steps < step_limit &&
         replay->machine.world->heap.size / HEAPS_PER_RUN < replay->plan.heap_limit;
}

static const Expr *step_of(Frame frame) {
  return frame.routine->code.items[frame.at].expr;
}

static bool is_subject(const Replay *replay, const Method *method) {
  return method->name_span.source == replay->plan.subject.source &&
         method->name_span.start == replay->plan.subject.start;
}

/* Runs the next instruction, unless it reads what no initialiser has set. */
static void step(Replay *replay) {
  Machine *machine = &replay->machine;
  FieldList unknown = replay->plan.unknown_statics;
  const Expr *expr = unknown.count > 0 ? step_of(LIST_LAST(machine->thread->frames)) : NULL;
  LIST_EACH (field, unknown) {
    if (expr && expr->kind == EXPR_READ && expr->field.field == field) {
      machine_stop(machine, "`%s.%s` is read, but its initialiser cannot run", field->owner->name,
                   field->name);
      return;
    }
  }
  machine_step(machine);
}

static const Class *subject_class(const Replay *replay) {
  LIST_EACH (class, replay->program->classes) {
    LIST_EACH (method, class->methods) {
      if (is_subject(replay, method))
        return class;
    }
  }
  return NULL;
}

/* If the initialiser fails, it is left for each run to fail in its own way. */
static void initialize_subject(Replay *replay) {
  Machine *machine = &replay->machine;
  World *world = machine->world;
  const Class *class = subject_class(replay);
  if (!class)
    return;
  world->heap.next_collection = SIZE_MAX;
  machine_start(machine, machine->initialize, world_mirror(world, world_class(world, class)));
  for (uint64_t steps = 0; may_go_on(replay, steps, replay->plan.initializer_step_limit); steps++)
    step(replay);
  if (machine->state != MACHINE_IDLE || machine->uncaught)
    world_reset(world);
}

Replay *replay_new(const Program *program, ReplayPlan plan) {
  Replay *replay = g_new0(Replay, 1);
  replay->program = program;
  replay->plan = plan;
  machine_open(&replay->machine, program, &replay->request);
  replay->machine.world = world_new(program, plan.heap_limit);
  if (replay->machine.world) {
    initialize_subject(replay);
    replay->start = checkpoint_take(replay->machine.world);
    replay->hashes_given = replay->machine.hashes_given;
  }
  return replay;
}

void replay_free(Replay *replay) {
  if (replay->machine.world)
    world_free(replay->machine.world);
  machine_close(&replay->machine);
  g_free(replay);
}

/* The statics of the entry's class and of those within it belong to the test, not to the code. */
static GPtrArray *roots_with(const Replay *replay, Object *reachable) {
  GPtrArray *roots = g_ptr_array_new();
  g_ptr_array_add(roots, reachable);
  LIST_EACH (class, replay->program->classes) {
    if (g_str_has_prefix(class->name, replay->plan.entry->owner->name))
      continue;
    LIST_EACH (field, class->fields) {
      if (field->is_static && field->type.kind == TYPE_REFERENCE)
        g_ptr_array_add(roots, replay->machine.world->statics[field->number].object);
    }
  }
  return roots;
}

static Value local(const Machine *machine, const Variable *variable) {
  return machine->thread->stack[LIST_LAST(machine->thread->frames).base + variable->slot];
}

static Object *argument_of(const Machine *machine, const Expr *call, uint32_t index) {
  const Variable *variable = call->call.arguments.items[index].variable;
  return variable ? local(machine, variable).object : NULL;
}

static void watch_call(const Replay *replay, Watch *watch, const Expr *call,
                       ReplayOutcome *outcome) {
  const Machine *machine = &replay->machine;
  if (call->call.method == replay->plan.opens) {
    *watch = (Watch){.is_open = true, .tracker = watch->tracker, .arena = watch->arena};
    tracker_start(watch->tracker, argument_of(machine, call, 0));
  } else if (call->call.method == replay->plan.closes && watch->is_open) {
    g_autoptr(GPtrArray) roots = roots_with(replay, argument_of(machine, call, 0));
    *outcome = watch->seen;
    outcome->losses = tracker_losses(watch->tracker, roots);
    outcome->closed = tracker_closed(watch->tracker);
    outcome->open_fields = tracker_open_fields(watch->tracker);
    watch->is_open = false;
  }
}

/* The exception of the first `finally` that `jump` leaves on the way to its target, or NULL. */
static const Class *discarded_by(const Machine *machine, const Instruction *jump) {
  for (const Guard *guard = jump->guard; guard; guard = guard->outer) {
    const Handler *running = guard->running;
    if (running && !local(machine, running->flow).flow)
      return local(machine, running->value).object->type->type.class;
    LIST_EACH (handler, guard->handlers) {
      if (!handler.flow && flow_pattern_matches(&handler.pattern, jump->expr->flow.flow))
        return NULL;
    }
  }
  return NULL;
}

static void watch_throw(const Replay *replay, Watch *watch, const Expr *expr) {
  const Machine *machine = &replay->machine;
  if (!watch->is_open || (expr->kind == EXPR_THROW && !expr->value.variable))
    return;
  const Class *class = expr->kind == EXPR_FAULT
                           ? replay->program->faults[expr->fault.kind]
                           : local(machine, expr->value.variable).object->type->type.class;
  LIST_EACH (frame, machine->thread->frames) {
    if (is_subject(replay, frame.routine->method))
      LIST_PUSH(watch->arena, &watch->seen.throws,
                (Thrown){.class = class, .place = step_of(frame)->span});
  }
}

static void note_stop(const Machine *machine, ReplayOutcome *outcome) {
  LIST_EACH (frame, machine->thread->frames) {
    const Method *method = frame.routine->method;
    outcome->stopped_in = method;
    if (method->kind == METHOD_CLASS_INITIALIZER && origin_is_source(method->origin)) {
      outcome->initializer = method;
      outcome->initializing = step_of(frame);
    }
  }
}

static void watch_step(const Replay *replay, Watch *watch, ReplayOutcome *outcome) {
  const Machine *machine = &replay->machine;
  const Frame *frame = &LIST_LAST(machine->thread->frames);
  const Instruction *instruction = &frame->routine->code.items[frame->at];
  bool is_in_subject = is_subject(replay, frame->routine->method);
  watch->seen.has_entered |= is_in_subject;
  tracker_step(watch->tracker);
  if (instruction->kind != INSTRUCTION_EVALUATE)
    return;
  const Expr *expr = instruction->expr;
  if (expr->kind == EXPR_CALL)
    watch_call(replay, watch, expr, outcome);
  else if (expr->kind == EXPR_THROW || expr->kind == EXPR_FAULT)
    watch_throw(replay, watch, expr);
  else if (is_in_subject && expr->kind == EXPR_FLOW && expr->flow.flow.kind != FLOW_NORMAL &&
           !watch->seen.discarded)
    watch->seen.discarded = discarded_by(machine, instruction);
}

ReplayOutcome replay_run(Replay *replay, Arena *arena, const int32_t *numbers, uint32_t count) {
  ReplayPlan plan = replay->plan;
  ReplayOutcome outcome = {0};
  World *world = replay->machine.world;
  if (!world)
    return outcome;
  checkpoint_restore(world, replay->start);
  world->heap.next_collection = SIZE_MAX;
  Object *argument = world_new_array(world, type_plain(TYPE_INT), count);
  for (uint32_t index = 0; index < count; index++)
    array_store(argument, index, (Value){.integer = numbers[index]});

  Machine *machine = &replay->machine;
  Watch watch = {.tracker = tracker_new(arena, machine, plan.subject), .arena = arena};
  machine->result = (RunResult){0};
  uint64_t steps = 0;
  machine_start(machine, plan.entry, argument);
  machine->hashes_given = replay->hashes_given;
  for (; may_go_on(replay, steps, plan.step_limit); steps++) {
    watch_step(replay, &watch, &outcome);
    step(replay);
  }
  outcome.steps = steps;
  outcome.stopped = machine->result.stopped;
  if (outcome.stopped)
    note_stop(machine, &outcome);
  if (machine->state == MACHINE_IDLE && machine->returned.object)
    outcome.answer = text_to_utf8(arena, world_text(world, machine->returned.object));
  return outcome;
}
