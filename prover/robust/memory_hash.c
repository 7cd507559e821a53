/* Hashes what a weak memory can still show: of the locations that can be reached, the writes that
 * some thread can yet read, and the accesses that do not yet happen before every thread. */
#include "prover/robust/memory.h"

static bool is_running(const Machine *machine, uint32_t thread) {
  return !machine->threads.items[thread]->status.has_ended;
}

static bool is_reached(const Location *location) {
  return !location->address.object || location->address.object->number != 0;
}

static bool holds_references(const Location *location) {
  return !location->is_lock && address_type(location->address).kind == TYPE_REFERENCE;
}

static const Write *oldest_readable(const WeakMemory *memory, const Machine *machine,
                                    const Location *location) {
  const Write *oldest = location->latest;
  uint32_t settled = 0; /* by bit, the threads that can read nothing older */
  for (; oldest->older; oldest = oldest->older) {
    for (uint32_t thread = 1; thread < machine->thread_count; thread++) {
      if (!is_running(machine, thread) ||
          write_is_seen(oldest, &memory->threads[thread].current, machine->thread_count))
        settled |= 1U << thread;
    }
    if (settled == (1U << machine->thread_count) - 2)
      break;
  }
  return oldest;
}

/* The events that happen before the next of every thread. */
static Clock common_past(const WeakMemory *memory, const Machine *machine) {
  Clock past = {0};
  for (uint32_t other = 1; other < machine->thread_count; other++) {
    past.of[other] = UINT32_MAX;
    for (uint32_t thread = 1; thread < machine->thread_count; thread++) {
      if (is_running(machine, thread))
        past.of[other] = MIN(past.of[other], memory->threads[thread].current.of[other]);
    }
  }
  return past;
}

static void note_location(const WeakMemory *memory, Ranking *ranking, const Location *location,
                          const Clock *past) {
  const Machine *machine = ranking->hasher->machine;
  const Write *oldest = oldest_readable(memory, machine, location);
  for (const Write *write = location->latest; write != oldest; write = write->older) {
    for (uint32_t thread = 1; thread < machine->thread_count; thread++)
      ranking_note(ranking, thread, write->seen.of[thread]);
    if (holds_references(location))
      state_hasher_reach(ranking->hasher, write->older->value.object);
  }
  for (Use use = 0; use < USE_COUNT; use++) {
    for (uint32_t thread = 1; thread < machine->thread_count; thread++) {
      if (location->used[use].of[thread] > past->of[thread])
        ranking_note(ranking, thread, location->used[use].of[thread]);
    }
  }
}

void weak_memory_note_stamps(const WeakMemory *memory, Ranking *ranking) {
  const StateHasher *hasher = ranking->hasher;
  Clock past = common_past(memory, hasher->machine);
  uint32_t reached_count = 0;
  do {
    reached_count = hasher->reached.count;
    for (uint32_t place = 0; place < memory->location_count; place++) {
      if (is_reached(memory->locations.items[place]))
        note_location(memory, ranking, memory->locations.items[place], &past);
    }
  } while (hasher->reached.count > reached_count);
}

/* Zeroed for a location that is as good as unused. */
static StateKey key_of(const WeakMemory *memory, const Ranking *ranking, const Location *location,
                       const Clock *past, bool with_sequential_order) {
  const Machine *machine = ranking->hasher->machine;
  Address address = location->address;
  StateKey key = {0};
  state_key_add(&key, state_hasher_name(address.object) << 1 | location->is_lock);
  state_key_add(&key, address.field ? address.field->number + UINT64_C(1) : 0);
  state_key_add(&key, address.index);
  const Write *oldest = oldest_readable(memory, machine, location);
  bool is_used = oldest != location->latest;
  for (const Write *write = location->latest; write != oldest; write = write->older) {
    Value older = write->older->value;
    state_key_add(&key, holds_references(location) ? state_hasher_name(older.object)
                                                   : (uint64_t)older.integer);
    state_key_add(&key, ranking_rank(ranking, write->writer, write->seen.of[write->writer]) << 1 |
                            write->is_update);
    for (uint32_t place = 1; place < machine->thread_count; place++)
      state_key_add(&key, ranking->hasher->order[place] == write->writer);
    ranking_add_clock(ranking, &key, &write->seen);
    ranking_add_clock(ranking, &key, &write->released);
  }
  is_used |= ranking_add_clock(ranking, &key, &oldest->released);
  for (Use use = 0; use < USE_COUNT; use++) {
    Clock used = location->used[use];
    for (uint32_t thread = 1; thread < machine->thread_count; thread++)
      used.of[thread] = used.of[thread] > past->of[thread] ? used.of[thread] : 0;
    is_used |= ranking_add_clock(ranking, &key, &used);
  }
  if (with_sequential_order) {
    is_used |= ranking_add_clock(ranking, &key, &location->up_to_write);
    is_used |= ranking_add_clock(ranking, &key, &location->up_to_accesses);
  }
  return is_used ? key : (StateKey){0};
}

void weak_memory_hash(const WeakMemory *memory, const Ranking *ranking,
                      bool with_sequential_order) {
  StateHasher *hasher = ranking->hasher;
  Clock past = common_past(memory, hasher->machine);
  StateKey sum = key_of(memory, ranking, memory->fences, &past, with_sequential_order);
  for (uint32_t place = 0; place < memory->location_count; place++) {
    const Location *location = memory->locations.items[place];
    if (!is_reached(location))
      continue;
    StateKey key = key_of(memory, ranking, location, &past, with_sequential_order);
    sum.high += key.high;
    sum.low += key.low;
  }
  state_hasher_add(hasher, sum.high);
  state_hasher_add(hasher, sum.low);
  for (uint32_t place = 1; place < hasher->machine->thread_count; place++) {
    const ThreadViews *views = &memory->threads[hasher->order[place]];
    ranking_add_clock(ranking, &hasher->key, &views->current);
    if (with_sequential_order)
      ranking_add_clock(ranking, &hasher->key, &views->sequential);
    if (!is_running(hasher->machine, hasher->order[place]))
      continue;
    Clock acquirable = views->acquirable;
    clock_join(&acquirable, &views->current);
    ranking_add_clock(ranking, &hasher->key, &acquirable);
    ranking_add_clock(ranking, &hasher->key, &views->released);
  }
}
