#include "prover/robust/unbounded/initialisers.h"

/* Is it a read of a static field that never changes, and leads to nothing that does? */
static bool reads_constant(const World *world, const SharedAccess *access) {
  const Field *field = access->location.field;
  if (access->kind != STEP_READ || !field->is_final)
    return false;
  const Object *held = field->type.kind == TYPE_REFERENCE ? access->before.object : NULL;
  return !held || type_is_subtype(held->type->type, type_of_class(world->program->string)) ||
         world_boxed_kind(world, held) != TYPE_VOID;
}

static void note_static_access(InitialiserWatch *watch, const Field *field) {
  const Class *initialised = NULL;
  Span span = {0};
  LIST_EACH (frame, watch->simulation->machine.thread->frames) {
    const Method *method = frame.routine->method;
    const Expr *expr = frame.routine->code.items[frame.at].expr;
    if (method->kind == METHOD_CLASS_INITIALIZER)
      initialised = method->owner;
    if (origin_is_source(method->origin) && expr)
      span = expr->span;
  }
  if (initialised && initialised != field->owner) {
    watch->foreign = field;
    watch->span = span;
  }
}

static bool observe(void *context, const SharedAccess *access) {
  InitialiserWatch *watch = context;
  const Field *field = step_touches_memory(access->kind) ? access->location.field : NULL;
  if (!watch->foreign && field && field->is_static && origin_is_source(field->owner->origin) &&
      !reads_constant(watch->simulation->machine.world, access))
    note_static_access(watch, field);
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
