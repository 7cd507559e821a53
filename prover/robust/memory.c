#include "prover/robust/memory.h"

#include <string.h>

static Location *location_new(WeakMemory *memory, Value first) {
  Location *location = undoable_allocate(memory->undoable, sizeof(Location));
  location->latest = undoable_allocate(memory->undoable, sizeof(Write));
  location->latest->value = first;
  return location;
}

void weak_memory_open(WeakMemory *memory, Arena *arena, Undoable *undoable) {
  *memory =
      (WeakMemory){.arena = arena, .undoable = undoable, .places = g_hash_table_new(NULL, NULL)};
  memory->fences = location_new(memory, (Value){0});
}

void weak_memory_close(WeakMemory *memory) {
  g_hash_table_unref(memory->places);
}

bool weak_memory_covers(Address address) {
  const Field *field = address.field;
  if (!field)
    return true;
  const Class *owner = field->owner;
  bool is_bookkeeping = owner->origin == ORIGIN_LIBRARY && !field->is_volatile &&
                        (strcmp(owner->name, "java.lang.Thread") == 0 ||
                         strcmp(owner->name, "java.lang.String") == 0);
  return !field->is_final && !is_bookkeeping;
}

/* NULL if this run has not used the cell. */
static Location *find(const WeakMemory *memory, const void *cell) {
  uint32_t place = GPOINTER_TO_UINT(g_hash_table_lookup(memory->places, cell));
  return place < memory->location_count && memory->locations.items[place]->cell == cell
             ? memory->locations.items[place]
             : NULL;
}

static Location *location_of(WeakMemory *memory, const Machine *machine,
                             const SharedAccess *access) {
  bool is_lock = !step_touches_memory(access->kind);
  void *cell = is_lock ? access->location.object : machine_cell(machine, access->location);
  Location *location = find(memory, cell);
  if (location)
    return location;
  location = location_new(memory, access->before);
  location->cell = cell;
  location->address = access->location;
  location->is_lock = is_lock;
  memory->locations.count = memory->location_count;
  g_hash_table_insert(memory->places, cell, GUINT_TO_POINTER(memory->location_count));
  LIST_PUSH(memory->arena, &memory->locations, location);
  CHANGING(memory->undoable, &memory->location_count) = memory->locations.count;
  return location;
}

bool write_is_seen(const Write *write, const Clock *clock, uint32_t thread_count) {
  for (uint32_t thread = 1; thread < thread_count; thread++) {
    if (write->seen.of[thread] != 0 && write->seen.of[thread] <= clock->of[thread])
      return true;
  }
  return !write->older;
}

/* Choosing a place in modification order */

/* Would the access be a write, if it came right after `write`? */
static bool writes_after(const SharedAccess *access, const Write *write) {
  return access->is_conditional ? write->value.integer == access->expected.integer
                                : access->kind != STEP_READ;
}

void weak_memory_resolve(const WeakMemory *memory, const Machine *machine, SharedAccess *access,
                         bool allows_all) {
  const Location *location = find(memory, machine_cell(machine, access->location));
  if (!location || (access->mode == MODE_PLAIN && !allows_all))
    return;
  const ThreadViews *views = &memory->threads[machine->thread->number];
  Clock current = views->current;
  Clock sequential = views->sequential;
  if (access->mode == MODE_VOLATILE) {
    clock_join(&current, &views->acquirable);
    clock_join(&current, &memory->fences->latest->released);
    clock_join(&sequential, &memory->fences->up_to_write);
  }
  const Write *newer = location->latest;
  if (!allows_all && sequential.of[newer->writer] < newer->seen.of[newer->writer])
    return;
  for (uint32_t lag = 1;
       !write_is_seen(newer, &current, machine->thread_count) && access->stale_ways < UINT8_MAX - 1;
       lag++, newer = newer->older) {
    if (newer->is_update && writes_after(access, newer->older))
      continue;
    if (++access->stale_ways == machine->choice) {
      access->lag = lag;
      access->before = newer->older->value;
    }
  }
}

/* Steps */

static void start_event(WeakMemory *memory, uint32_t thread) {
  ThreadViews *views = &memory->threads[thread];
  views->sequential.of[thread] = ++views->current.of[thread];
}

/* A read comes after the latest write, and a write after every access. */
static void order_sequentially(WeakMemory *memory, ThreadViews *views, Location *location,
                               bool is_write) {
  clock_join(&views->sequential, is_write ? &location->up_to_accesses : &location->up_to_write);
  clock_join(&CHANGING(memory->undoable, &location->up_to_accesses), &views->sequential);
  if (is_write)
    CHANGING(memory->undoable, &location->up_to_write) = views->sequential;
}

/* An acquiring and releasing update of a lock, or of the location of the full fences. */
static void synchronize(WeakMemory *memory, ThreadViews *views, Location *location) {
  clock_join(&views->current, &location->latest->released);
  CHANGING(memory->undoable, &location->latest->released) = views->current;
  order_sequentially(memory, views, location, true);
}

static void fence(WeakMemory *memory, ThreadViews *views, AccessMode mode) {
  if (mode_acquires(mode))
    clock_join(&views->current, &views->acquirable);
  if (mode == MODE_VOLATILE)
    synchronize(memory, views, memory->fences);
  if (mode_releases(mode))
    views->released = views->current;
}

static void read_from(WeakMemory *memory, const Machine *machine, Write *source, AccessMode mode) {
  uint32_t thread = machine->thread->number;
  ThreadViews *views = &memory->threads[thread];
  if (mode != MODE_PLAIN)
    clock_join(mode_acquires(mode) ? &views->current : &views->acquirable, &source->released);
  if (!write_is_seen(source, &views->current, machine->thread_count))
    CHANGING(memory->undoable, &source->seen.of[thread]) = views->current.of[thread];
}

/* Puts a write right after `*link`. An update carries on the release sequences of that. */
static void write_after(WeakMemory *memory, uint32_t thread, Write **link,
                        const SharedAccess *access) {
  const ThreadViews *views = &memory->threads[thread];
  Write *write = undoable_allocate(memory->undoable, sizeof(Write));
  write->older = *link;
  write->value = access->after;
  write->is_update = access->kind == STEP_UPDATE;
  write->writer = thread;
  write->seen.of[thread] = views->current.of[thread];
  if (access->mode != MODE_PLAIN)
    write->released = mode_releases(access->mode) ? views->current : views->released;
  if (write->is_update)
    clock_join(&write->released, &write->older->released);
  CHANGING(memory->undoable, link) = write;
}

/* Two accesses race if one writes, one is plain, and neither happens before the other. */
static void find_races(WeakMemory *memory, const Machine *machine, Location *location,
                       const SharedAccess *access, Clock *racing) {
  uint32_t thread = machine->thread->number;
  const Clock *current = &memory->threads[thread].current;
  bool is_write = access->kind != STEP_READ;
  bool is_plain = access->mode == MODE_PLAIN;
  for (Use use = 0; use < USE_COUNT; use++) {
    if (!(is_write || use == USE_WRITE || use == USE_PLAIN_WRITE) ||
        !(is_plain || use == USE_PLAIN_READ || use == USE_PLAIN_WRITE))
      continue;
    for (uint32_t other = 1; other < machine->thread_count; other++) {
      if (location->used[use].of[other] > current->of[other])
        racing->of[other] = MAX(racing->of[other], location->used[use].of[other]);
    }
  }
  Use own = (is_plain ? USE_PLAIN_READ : USE_READ) + is_write;
  CHANGING(memory->undoable, &location->used[own].of[thread]) = current->of[thread];
}

static bool access_memory(WeakMemory *memory, const Machine *machine, const SharedAccess *access,
                          Clock *racing) {
  uint32_t thread = machine->thread->number;
  Location *location = location_of(memory, machine, access);
  Write **link = &location->latest;
  for (uint32_t lag = 0; lag < access->lag; lag++)
    link = &(*link)->older;
  if (access->mode == MODE_VOLATILE) {
    fence(memory, &memory->threads[thread], MODE_VOLATILE);
    start_event(memory, thread);
  }
  if (access->kind != STEP_WRITE)
    read_from(memory, machine, *link, access->mode);
  find_races(memory, machine, location, access, racing);
  if (access->lag == 0)
    order_sequentially(memory, &memory->threads[thread], location, access->kind != STEP_READ);
  if (access->kind == STEP_READ)
    return true;
  write_after(memory, thread, link, access);
  const Object *object = access->location.object;
  if (!object || object->is_shared)
    CHANGING(memory->undoable, &location->shared_writes)++;
  return location->shared_writes <= MEMORY_MOST_WRITES;
}

bool weak_memory_step(WeakMemory *memory, const Machine *machine, const SharedAccess *access,
                      Clock *racing) {
  if (step_touches_memory(access->kind) && !weak_memory_covers(access->location))
    return true;
  uint32_t thread = machine->thread->number;
  ThreadViews *views = &memory->threads[thread];
  JOURNAL_SAVE(&memory->undoable->journal, views);
  start_event(memory, thread);
  switch (access->kind) {
  case STEP_READ:
  case STEP_WRITE:
  case STEP_UPDATE:
    return access_memory(memory, machine, access, racing);
  case STEP_FENCE:
    fence(memory, views, access->mode);
    break;
  case STEP_LOCK:
  case STEP_UNLOCK:
  case STEP_WAIT:
    synchronize(memory, views, location_of(memory, machine, access));
    break;
  case STEP_PROBE: {
    Location *lock = location_of(memory, machine, access);
    clock_join(&views->current, &lock->latest->released);
    order_sequentially(memory, views, lock, false);
    break;
  }
  case STEP_START:
    CHANGING(memory->undoable, &memory->threads[access->other->number]) =
        (ThreadViews){.current = views->current, .sequential = views->sequential};
    break;
  case STEP_JOIN:
    clock_join(&views->current, &memory->threads[access->other->number].current);
    clock_join(&views->sequential, &memory->threads[access->other->number].sequential);
    break;
  case STEP_NOTIFY: /* a thread may wake for no reason, so these order nothing */
  case STEP_WAKE:
  case STEP_UNPARK:
  case STEP_POLL:
  case STEP_END:
  case STEP_CLOCK:
    break;
  }
  return true;
}
