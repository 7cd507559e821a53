#include "core/machine/threads/access.h"

#include "core/machine/machine.h"

Type address_type(Address location) {
  return location.field ? location.field->type : location.object->type->element->type;
}

bool machine_admits(Machine *machine, const SharedAccess *access) {
  if (!machine->observer || machine->observer(machine->observer_context, access))
    return true;
  if (machine->state != MACHINE_HALTED)
    machine->state = MACHINE_PAUSED;
  return false;
}

void machine_block(Machine *machine, const SharedAccess *access) {
  machine->state = MACHINE_BLOCKED;
  machine->awaited = *access;
}

static Value *field_cell(World *world, Address location) {
  return location.object ? &location.object->fields[world->places[location.field->number]]
                         : world_static(world, location.field);
}

void *machine_cell(const Machine *machine, Address location) {
  return location.field ? field_cell(machine->world, location)
                        : array_element(location.object, location.index);
}

Value machine_peek(const Machine *machine, Address location) {
  return location.field ? *field_cell(machine->world, location)
                        : array_load(location.object, location.index);
}

static void store(World *world, Address location, Value value) {
  if (location.field) {
    Value *cell = field_cell(world, location);
    JOURNAL_SAVE(world->journal, cell);
    *cell = value;
  } else {
    journal_save(world->journal, array_element(location.object, location.index),
                 array_element_size(location.object->type));
    array_store(location.object, location.index, value);
  }
  if (world->journal && (!location.object || location.object->is_shared) &&
      address_type(location).kind == TYPE_REFERENCE)
    heap_share(value.object, world->journal);
}

void machine_resolve(Machine *machine, SharedAccess *access) {
  access->before = machine_peek(machine, access->location);
  if (machine->resolver)
    machine->resolver(machine->observer_context, access);
}

bool machine_access(Machine *machine, SharedAccess *access) {
  machine_resolve(machine, access);
  return machine_perform(machine, access);
}

/* Memory holds the latest write. Another thread can still read a stale one. */
bool machine_perform(Machine *machine, const SharedAccess *access) {
  if (!machine_admits(machine, access))
    return false;
  if (access->kind != STEP_READ && access->lag == 0)
    store(machine->world, access->location, access->after);
  else if (access->kind != STEP_READ && address_type(access->location).kind == TYPE_REFERENCE)
    heap_share(access->after.object, machine->world->journal);
  return true;
}

bool machine_is_held_elsewhere(const Machine *machine, const Object *monitor) {
  for (uint32_t number = 0; number < machine->thread_count; number++) {
    const Thread *thread = machine->threads.items[number];
    if (thread != machine->thread && thread_holds(thread, monitor))
      return true;
  }
  return false;
}

bool machine_lock(Machine *machine, Object *monitor, bool is_conditional) {
  SharedAccess access = {
      .kind = STEP_LOCK, .location.object = monitor, .is_conditional = is_conditional};
  if (machine_is_held_elsewhere(machine, monitor)) {
    machine_block(machine, &access);
    return false;
  }
  if (!machine_admits(machine, &access))
    return false;
  LIST_PUSH(machine->arena, &machine->thread->monitors, monitor);
  return true;
}

bool machine_unlock(Machine *machine, Object *monitor) {
  if (!machine_admits(machine, &(SharedAccess){.kind = STEP_UNLOCK, .location.object = monitor}))
    return false;
  thread_leave(machine->thread, monitor);
  return true;
}
