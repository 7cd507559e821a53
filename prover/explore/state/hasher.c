#include "prover/explore/state/hasher.h"

#include "core/machine/liveness.h"

/* No object has this name. */
enum { UNNUMBERED = 1 };

void state_hasher_open(StateHasher *hasher, Arena *arena, Machine *machine) {
  *hasher = (StateHasher){
      .arena = arena, .machine = machine, .cell_places = g_hash_table_new(NULL, NULL)};
}

void state_hasher_close(StateHasher *hasher) {
  g_hash_table_unref(hasher->cell_places);
}

void state_hasher_note_write(StateHasher *hasher, const SharedAccess *write) {
  if (g_hash_table_add(hasher->cell_places, machine_cell(hasher->machine, write->location)))
    LIST_PUSH(hasher->arena, &hasher->cells,
              (LastingCell){.address = write->location, .initial = write->before});
}

void state_hasher_forget_writes(StateHasher *hasher) {
  g_hash_table_remove_all(hasher->cell_places);
  hasher->cells.count = 0;
}

/* The heap */

static inline void add_reference(StateHasher *hasher, Object *object) {
  if (object && object->number == 0) {
    if (hasher->postponed) {
      LIST_PUSH(hasher->arena, hasher->postponed, object);
      state_hasher_add(hasher, UNNUMBERED);
      return;
    }
    LIST_PUSH(hasher->arena, &hasher->reached, object);
    object->number = hasher->reached.count;
  }
  state_hasher_add(hasher, state_hasher_name(object));
}

static inline void add_value(StateHasher *hasher, bool is_reference, Value value) {
  if (is_reference)
    add_reference(hasher, value.object);
  else
    state_hasher_add(hasher, (uint64_t)value.integer);
}

static void add_contents(StateHasher *hasher, const Object *object) {
  const RuntimeType *type = object->type;
  state_hasher_add(hasher, (uint64_t)object->hash << 32 | type->number);
  if (type->element) {
    state_hasher_add(hasher, object->length);
    for (uint32_t index = 0; index < object->length; index++)
      add_value(hasher, type->element->type.kind == TYPE_REFERENCE, array_load(object, index));
    return;
  }
  uint32_t next_reference = 0;
  for (uint32_t place = 0; place < type->field_count; place++) {
    bool is_reference = next_reference < type->reference_places.count &&
                        type->reference_places.items[next_reference] == place;
    next_reference += is_reference;
    add_value(hasher, is_reference, object->fields[place]);
  }
}

static void scan(StateHasher *hasher) {
  while (hasher->scanned < hasher->reached.count)
    add_contents(hasher, hasher->reached.items[hasher->scanned++]);
}

static void add_changed_cells(StateHasher *hasher) {
  LIST_EACH (cell, hasher->cells) {
    Address address = cell.address;
    Value value = machine_peek(hasher->machine, address);
    if (value.integer == cell.initial.integer)
      continue;
    state_hasher_add(hasher, state_hasher_name(address.object));
    state_hasher_add(hasher, address.field ? address.field->number : address.index);
    add_value(hasher, address_type(address).kind == TYPE_REFERENCE, value);
  }
}

/* Threads */

/* The value of a caught outcome has no static kind. */
static bool is_young_object(const StateHasher *hasher, Value value) {
  const Object *object = value.object ? hasher->machine->world->heap.newest : NULL;
  while (object && !object->is_lasting && object != value.object)
    object = object->older;
  return object && !object->is_lasting;
}

static void add_slot(StateHasher *hasher, TypeKind kind, Value value) {
  if (kind == TYPE_FLOW && value.flow)
    state_hasher_add(hasher, (uint64_t)value.flow->target << 8 | (value.flow->kind + 1));
  else
    add_value(hasher,
              kind == TYPE_REFERENCE || (kind == TYPE_ANY && is_young_object(hasher, value)),
              value);
}

static void add_thread(StateHasher *hasher, const Thread *thread) {
  const ThreadStatus *status = &thread->status;
  state_hasher_add(hasher, (uint64_t)thread->frames.count << 48 |
                               (uint64_t)status->wait_rank << 40 |
                               (uint64_t)thread->monitors.count << 2 | status->has_permit << 1 |
                               status->has_ended);
  add_reference(hasher, status->object);
  add_reference(hasher, status->wait_set);
  LIST_EACH (monitor, thread->monitors)
    add_reference(hasher, monitor);
  LIST_EACH (frame, thread->frames) {
    state_hasher_add(hasher, (uint64_t)frame.routine->method->number << 32 | frame.at);
    const Liveness *liveness = liveness_at(hasher->machine->arena, frame.routine, frame.at);
    bool is_calling = frame_index + 1 < thread->frames.count &&
                      !thread->frames.items[frame_index + 1].is_preparation;
    LiveSlotList slots = is_calling ? liveness->during : liveness->before;
    LIST_EACH (live, slots)
      add_slot(hasher, live.kind, thread->stack[frame.base + live.slot]);
  }
}

/* A thread's own hash must not depend on its place, so the objects that only threads reach get
 * their numbers once the threads are in order. */
static void add_threads(StateHasher *hasher, const uint64_t *labels, uint32_t symmetric_count) {
  const Machine *machine = hasher->machine;
  StateKey whole = hasher->key;
  StateKey keys[STATE_MOST_THREADS];
  for (uint32_t number = 0; number < machine->thread_count; number++) {
    hasher->key = (StateKey){0};
    state_hasher_add(hasher, labels[number]);
    hasher->postponed = &hasher->private_roots[number];
    hasher->postponed->count = 0;
    add_thread(hasher, machine->threads.items[number]);
    keys[number] = hasher->key;
    uint32_t place = number;
    for (; number <= symmetric_count && place > 1 &&
           keys[hasher->order[place - 1]].low > keys[number].low;
         place--)
      hasher->order[place] = hasher->order[place - 1];
    hasher->order[place] = (uint8_t)number;
  }
  hasher->postponed = NULL;
  hasher->key = whole;
  for (uint32_t place = 0; place < machine->thread_count; place++) {
    uint32_t number = hasher->order[place];
    state_hasher_add(hasher, keys[number].high);
    state_hasher_add(hasher, keys[number].low);
    LIST_EACH (object, hasher->private_roots[number])
      add_reference(hasher, object);
  }
}

void state_hasher_start(StateHasher *hasher, Object *root, const uint64_t *labels,
                        uint32_t symmetric_count) {
  const Machine *machine = hasher->machine;
  hasher->key = (StateKey){0};
  state_hasher_add(hasher, (uint64_t)machine->thread_count << 32 | machine->hashes_given);
  state_hasher_add(hasher, (uint64_t)machine->clock_readings);
  add_reference(hasher, root);
  add_changed_cells(hasher);
  scan(hasher);
  add_threads(hasher, labels, symmetric_count);
  scan(hasher);
}

void state_hasher_reach(StateHasher *hasher, Object *object) {
  if (!object || object->number != 0)
    return;
  add_reference(hasher, object);
  scan(hasher);
}

StateKey state_hasher_finish(StateHasher *hasher) {
  LIST_EACH (object, hasher->reached)
    object->number = 0;
  hasher->reached.count = 0;
  hasher->scanned = 0;
  return hasher->key;
}
