/* The watch looks at each instruction before the machine runs it, and changes nothing. */
#include "core/interp/replay.h"

#include "core/interp/machine.h"

#include <string.h>

/* A run never collects, so that objects keep their addresses. It may allocate this many heaps. */
enum { HEAPS_PER_RUN = 4 };

struct Replay {
  const Program *program;
  ReplayPlan plan;
  RunRequest request;
  Machine machine;
};

/* A `new` of a resource whose constructor is running. */
typedef struct Construction {
  Object *object;
  uint32_t depth;
  uint32_t at;
} Construction;

typedef struct Watch {
  bool is_open;
  ReplayOutcome seen;
  LIST(Construction) constructions;
  LIST(Object *) unclosed;
} Watch;

Replay *replay_new(const Program *program, ReplayPlan plan) {
  Replay *replay = g_new0(Replay, 1);
  replay->program = program;
  replay->plan = plan;
  machine_open(&replay->machine, program, &replay->request);
  replay->machine.world = world_new(program, plan.heap_limit);
  return replay;
}

void replay_free(Replay *replay) {
  if (replay->machine.world)
    world_free(replay->machine.world);
  machine_close(&replay->machine);
  g_free(replay);
}

static bool is_closeable(const Replay *replay, const Object *object) {
  return object &&
         type_is_subtype(object->type->type, type_of_class(replay->program->auto_closeable));
}

static bool is_resource(const Replay *replay, const Object *object) {
  for (const Class *class = object->type->type.class; class; class = class->superclass) {
    if (class->needs_no_closing)
      return false;
  }
  return is_closeable(replay, object);
}

static bool is_wrapper(const Replay *replay, const Object *object) {
  LIST_EACH (place, object->type->reference_places) {
    const Object *held = object->fields[place].object;
    if (held != object && is_closeable(replay, held))
      return true;
  }
  return false;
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

static const Class *find_lost(const Replay *replay, const Watch *watch, Object *reachable) {
  LIST_EACH (resource, watch->unclosed) {
    if (!resource || is_wrapper(replay, resource))
      continue;
    g_autoptr(GPtrArray) roots = roots_with(replay, reachable);
    if (!heap_reaches(&replay->machine.world->heap, roots, resource))
      return resource->type->type.class;
  }
  return NULL;
}

static Value local(const Machine *machine, const Variable *variable) {
  return machine->stack[LIST_LAST(machine->frames).base + variable->slot];
}

static void watch_call(const Replay *replay, Watch *watch, const Expr *call,
                       ReplayOutcome *outcome) {
  const Machine *machine = &replay->machine;
  const Method *method = call->call.method;
  OperandList arguments = call->call.arguments;
  const Variable *first = arguments.count > 0 ? arguments.items[0].variable : NULL;
  if (method == replay->plan.opens)
    *watch = (Watch){.is_open = true};
  if (!watch->is_open || !first)
    return;
  Object *object = local(machine, first).object;
  if (method == replay->plan.closes) {
    *outcome = watch->seen;
    outcome->lost = find_lost(replay, watch, object);
    watch->is_open = false;
  } else if (call->call.kind == CALL_CONSTRUCT && is_resource(replay, object)) {
    LIST_PUSH(machine->world->arena, &watch->constructions,
              (Construction){object, machine->frames.count, LIST_LAST(machine->frames).at});
  } else if (!method->is_static && arguments.count == 1 && strcmp(method->name, "close") == 0) {
    LIST_EACH (resource, watch->unclosed) {
      if (resource == object)
        watch->unclosed.items[resource_index] = NULL;
    }
  }
}

/* A constructor has returned if its caller goes on with the very next instruction. */
static void watch_constructions(const Machine *machine, Watch *watch) {
  while (watch->constructions.count > 0) {
    Construction last = LIST_LAST(watch->constructions);
    if (machine->frames.count > last.depth)
      return;
    if (machine->frames.count == last.depth && LIST_LAST(machine->frames).at == last.at + 1)
      LIST_PUSH(machine->world->arena, &watch->unclosed, last.object);
    watch->constructions.count--;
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

static void watch_step(const Replay *replay, Watch *watch, ReplayOutcome *outcome) {
  const Machine *machine = &replay->machine;
  const Frame *frame = &LIST_LAST(machine->frames);
  const Instruction *instruction = &frame->routine->code.items[frame->at];
  Span place = frame->routine->method->name_span;
  Span subject = replay->plan.subject;
  bool is_subject = place.source == subject.source && place.start == subject.start;
  watch->seen.has_entered |= is_subject;
  watch_constructions(machine, watch);
  if (instruction->kind != INSTRUCTION_EVALUATE)
    return;
  const Expr *expr = instruction->expr;
  if (expr->kind == EXPR_CALL)
    watch_call(replay, watch, expr, outcome);
  else if (is_subject && expr->kind == EXPR_FLOW && expr->flow.flow.kind != FLOW_NORMAL &&
           !watch->seen.discarded)
    watch->seen.discarded = discarded_by(machine, instruction);
}

ReplayOutcome replay_run(Replay *replay, Arena *arena, const int32_t *numbers, uint32_t count) {
  ReplayPlan plan = replay->plan;
  ReplayOutcome outcome = {0};
  World *world = replay->machine.world;
  if (!world)
    return outcome;
  world_reset(world);
  world->heap.next_collection = SIZE_MAX;
  Object *argument = world_new_array(world, type_plain(TYPE_INT), count);
  for (uint32_t index = 0; index < count; index++)
    array_store(argument, index, (Value){.integer = numbers[index]});

  Machine *machine = &replay->machine;
  Watch watch = {0};
  uint64_t steps = 0;
  machine_start(machine, plan.entry, argument);
  for (; machine->state == MACHINE_RUNNING && steps < plan.step_limit &&
         world->heap.size / HEAPS_PER_RUN < plan.heap_limit;
       steps++) {
    watch_step(replay, &watch, &outcome);
    machine_step(machine);
  }
  outcome.steps = steps;
  if (machine->state == MACHINE_IDLE && machine->returned.object)
    outcome.answer = text_to_utf8(arena, world_text(world, machine->returned.object));
  return outcome;
}
