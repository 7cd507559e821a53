#include "prover/robust/unbounded/initialisers.h"

#include "prover/robust/memory.h"

/* Is it a read of a static field that never changes, and leads to nothing that does? */
static bool reads_constant(const World *world, const SharedAccess *access) {
  const Field *field = access->location.field;
  if (access->kind != STEP_READ || !field->is_final)
    return false;
  const Object *held = field->type.kind == TYPE_REFERENCE ? access->before.object : NULL;
  return !held || type_is_subtype(held->type->type, type_of_class(world->program->string)) ||
         world_boxed_kind(world, held) != TYPE_VOID;
}

static Span span_in_progress(const Machine *machine) {
  Span span = {0};
  LIST_EACH (frame, machine->thread->frames) {
    const Expr *expr = frame.routine->code.items[frame.at].expr;
    if (origin_is_source(frame.routine->method->origin) && expr)
      span = expr->span;
  }
  return span;
}

static void note_static_access(InitialiserWatch *watch, const Field *field) {
  const Machine *machine = &watch->simulation->machine;
  const Class *initialised = NULL;
  LIST_EACH (frame, machine->thread->frames) {
    if (frame.routine->method->kind == METHOD_CLASS_INITIALIZER)
      initialised = frame.routine->method->owner;
  }
  if (initialised && initialised != field->owner) {
    watch->foreign = field;
    watch->span = span_in_progress(machine);
  }
}

static bool is_plain_static_write(const SharedAccess *access) {
  Address location = access->location;
  if (access->kind != STEP_WRITE || access->mode != MODE_PLAIN || !weak_memory_covers(location))
    return false;
  return location.object ? location.object->is_lasting
                         : origin_is_source(location.field->owner->origin);
}

static bool observe(void *context, const SharedAccess *access) {
  InitialiserWatch *watch = context;
  const Field *field = step_touches_memory(access->kind) ? access->location.field : NULL;
  if (!watch->foreign && field && field->is_static && origin_is_source(field->owner->origin) &&
      !reads_constant(watch->simulation->machine.world, access))
    note_static_access(watch, field);
  if (watch->simulation->running == RUNNING_MAKER && is_plain_static_write(access))
    watch->static_write = span_in_progress(&watch->simulation->machine);
  return watch->observer(watch->observer_context, access);
}

void initialisers_watch(InitialiserWatch *watch, Simulation *simulation) {
  Machine *machine = &simulation->machine;
  *watch = (InitialiserWatch){.simulation = simulation,
                              .observer = machine->observer,
                              .observer_context = machine->observer_context};
  machine->observer = observe;
  machine->observer_context = watch;
}
