#include "prover/robust/rounds.h"

#include "core/machine/liveness.h"

/* A round that has more of either is taken not to be idle. */
enum { MOST_DIRTY = 6, MOST_LIVE = 1024 };

/* The private locations that a round has changed. */
typedef struct Dirt {
  uint32_t count;
  Address addresses[MOST_DIRTY];
} Dirt;

struct Round {
  Round *earlier;
  uint32_t depth; /* of its frame, from 1 */
  uint32_t head;  /* the first and the last instruction of its loop */
  uint32_t end;
  uint32_t first_stamp;
  const Object *newest; /* at its start */
  uint8_t awaiting;     /* by bit, the suspicions */
  bool has_ended;       /* it is idle if all that is dirty is overwritten unread */
  Dirt dirt;
  LiveSlotList live;
  Value locals[]; /* at its start, one for each of `live` */
};

void rounds_open(Rounds *rounds, Arena *arena, Undoable *undoable, const Program *program) {
  *rounds = (Rounds){.arena = arena,
                     .undoable = undoable,
                     .loop_ends = ARENA_ARRAY(arena, const uint32_t *, program->method_count)};
}

static void close_round(Rounds *rounds, Round **link) {
  Round *earlier = (*link)->earlier;
  CHANGING(rounds->undoable, link) = earlier;
}

/* Accesses */

/* An update that leaves the value as it was changes nothing, as in a test-and-set lock. */
static bool changes_shared_state(const SharedAccess *access) {
  const Object *object = access->location.object;
  switch (access->kind) {
  case STEP_READ:
  case STEP_FENCE:
  case STEP_PROBE:
  case STEP_WAKE:
  case STEP_POLL:
    return false;
  case STEP_UPDATE:
    return (!object || object->is_shared) && access->before.integer != access->after.integer;
  case STEP_WRITE:
    return !object || object->is_shared;
  case STEP_LOCK:
  case STEP_UNLOCK:
  case STEP_WAIT:
  case STEP_NOTIFY:
  case STEP_UNPARK:
  case STEP_START:
  case STEP_JOIN:
  case STEP_END:
  case STEP_CLOCK:
    return true;
  }
  g_assert_not_reached();
}

/* `dirt->count` if it is not there. */
static uint32_t place_in(const Dirt *dirt, Address address) {
  uint32_t place = 0;
  for (; place < dirt->count; place++) {
    Address dirty = dirt->addresses[place];
    if (dirty.object == address.object && dirty.field == address.field &&
        dirty.index == address.index)
      break;
  }
  return place;
}

static bool is_made_in(const Round *round, const Machine *machine, const Object *object) {
  const Object *made = machine->world->heap.newest;
  while (made != round->newest && made != object)
    made = made->older;
  return made != round->newest;
}

/* Returns whether the round stays open. */
static bool note_private_access(Rounds *rounds, Round *round, const Machine *machine,
                                const SharedAccess *access) {
  Dirt *dirt = &round->dirt;
  uint32_t place = place_in(dirt, access->location);
  if (round->has_ended && place < dirt->count) {
    if (access->kind != STEP_WRITE)
      return false;
    JOURNAL_SAVE(&rounds->undoable->journal, dirt);
    dirt->addresses[place] = dirt->addresses[--dirt->count];
  } else if (!round->has_ended && place == dirt->count && access->kind != STEP_READ &&
             access->before.integer != access->after.integer &&
             !is_made_in(round, machine, access->location.object)) {
    if (dirt->count == MOST_DIRTY)
      return false;
    JOURNAL_SAVE(&rounds->undoable->journal, dirt);
    dirt->addresses[dirt->count++] = access->location;
  }
  return true;
}

bool rounds_note_access(Rounds *rounds, const Machine *machine, const SharedAccess *access) {
  Round **link = &rounds->open[machine->thread->number];
  if (*link && changes_shared_state(access))
    CHANGING(rounds->undoable, link) = NULL;
  const Object *object = access->location.object;
  if (!step_touches_memory(access->kind) || !object || object->is_shared)
    return false;
  while (*link) {
    if (!note_private_access(rounds, *link, machine, access))
      close_round(rounds, link);
    else if ((*link)->has_ended && (*link)->dirt.count == 0)
      return true;
    else
      link = &(*link)->earlier;
  }
  return false;
}

/* Positions */

const uint32_t *routine_loop_ends(Arena *arena, const Routine *routine) {
  uint32_t *ends = ARENA_ARRAY(arena, uint32_t, routine->code.count);
  LIST_EACH (instruction, routine->code) {
    if (instruction_ends_round(&instruction))
      ends[instruction.target] = instruction_index;
  }
  return ends;
}

static const uint32_t *loop_ends_of(Rounds *rounds, const Routine *routine) {
  const uint32_t **known = &rounds->loop_ends[routine->method->number];
  if (!*known)
    *known = routine_loop_ends(rounds->arena, routine);
  return *known;
}

static bool is_within(const Round *round, const Thread *thread) {
  if (round->depth != thread->frames.count)
    return round->depth < thread->frames.count;
  uint32_t at = LIST_LAST(thread->frames).at;
  return round->head <= at && at <= round->end;
}

static bool has_same_locals(const Round *round, const Thread *thread) {
  const Value *slots = thread->stack + LIST_LAST(thread->frames).base;
  LIST_EACH (live, round->live) {
    if (slots[live.slot].integer != round->locals[live_index].integer)
      return false;
  }
  return true;
}

static void start_round(Rounds *rounds, const Machine *machine, uint32_t end, uint32_t stamp) {
  const Thread *thread = machine->thread;
  const Frame *frame = &LIST_LAST(thread->frames);
  LiveSlotList slots = liveness_at(machine->arena, frame->routine, frame->at)->before;
  if (slots.count > MOST_LIVE)
    return;
  Round *round = undoable_allocate(rounds->undoable, sizeof(Round) + slots.count * sizeof(Value));
  *round = (Round){.earlier = rounds->open[thread->number],
                   .depth = thread->frames.count,
                   .head = frame->at,
                   .end = end,
                   .first_stamp = stamp,
                   .newest = machine->world->heap.newest,
                   .live = slots};
  LIST_EACH (live, slots)
    round->locals[live_index] = thread->stack[frame->base + live.slot];
  CHANGING(rounds->undoable, &rounds->open[thread->number]) = round;
}

/* A round starts a move, so that dropping it drops no earlier step. */
Advice rounds_note_position(Rounds *rounds, const Machine *machine, uint32_t stamp) {
  const Thread *thread = machine->thread;
  Round **link = &rounds->open[thread->number];
  while (*link && !is_within(*link, thread))
    close_round(rounds, link);
  if (thread->frames.count == 0)
    return ADVICE_NONE;
  const Frame *frame = &LIST_LAST(thread->frames);
  uint32_t end = loop_ends_of(rounds, frame->routine)[frame->at];
  if (end == 0)
    return ADVICE_NONE;
  Round *last = *link;
  if (last && !last->has_ended && last->depth == thread->frames.count && last->head == frame->at) {
    if (!has_same_locals(last, thread))
      close_round(rounds, link);
    else if (last->dirt.count == 0)
      return ADVICE_DISCARD;
    else
      CHANGING(rounds->undoable, &last->has_ended) = true;
  }
  start_round(rounds, machine, end, stamp);
  return ADVICE_END_MOVE;
}

/* Suspicions */

void rounds_await(Rounds *rounds, SuspicionKind suspicion, const Clock *events) {
  for (int thread = 1; thread < STATE_MOST_THREADS; thread++) {
    for (Round *round = rounds->open[thread]; round; round = round->earlier) {
      if (round->first_stamp <= events->of[thread])
        CHANGING(rounds->undoable, &round->awaiting) |= 1U << suspicion;
    }
  }
}

bool rounds_are_awaited(const Rounds *rounds, SuspicionKind suspicion) {
  for (int thread = 1; thread < STATE_MOST_THREADS; thread++) {
    for (const Round *round = rounds->open[thread]; round; round = round->earlier) {
      if (round->awaiting & 1U << suspicion)
        return true;
    }
  }
  return false;
}

/* Hashing */

void rounds_note_stamps(const Rounds *rounds, Ranking *ranking) {
  for (uint32_t thread = 1; thread < ranking->hasher->machine->thread_count; thread++) {
    for (const Round *round = rounds->open[thread]; round; round = round->earlier)
      ranking_note(ranking, thread, round->first_stamp);
  }
}

static void hash_round(const Round *round, StateHasher *hasher) {
  state_hasher_add(hasher, (uint64_t)round->depth << 32 | round->head);
  state_hasher_add(hasher, round->dirt.count << 16 | round->awaiting << 1 | round->has_ended);
  for (uint32_t place = 0; place < round->dirt.count; place++) {
    Address address = round->dirt.addresses[place];
    state_hasher_add(hasher, state_hasher_name(address.object));
    state_hasher_add(hasher, address.field ? address.field->number : address.index);
  }
  LIST_EACH (live, round->live) {
    Value value = round->locals[live_index];
    bool is_object = live.kind == TYPE_REFERENCE && value.object;
    state_hasher_add(hasher,
                     is_object ? state_hasher_name(value.object) + 1 : (uint64_t)value.integer);
  }
}

void rounds_hash(const Rounds *rounds, const Ranking *ranking) {
  StateHasher *hasher = ranking->hasher;
  for (uint32_t place = 1; place < hasher->machine->thread_count; place++) {
    uint32_t thread = hasher->order[place];
    for (const Round *round = rounds->open[thread]; round; round = round->earlier) {
      state_hasher_add(hasher, ranking_rank(ranking, thread, round->first_stamp));
      hash_round(round, hasher);
    }
    state_hasher_add(hasher, 0);
  }
}
