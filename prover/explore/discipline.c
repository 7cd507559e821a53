#include "prover/explore/discipline.h"

/* Bit 0 is the monitor of the object that is accessed. */
enum { LOCK_BITS = 64 };

void discipline_open(Discipline *discipline, const Program *program) {
  *discipline = (Discipline){.fields = g_new0(Usage, program->field_count),
                             .arrays = g_array_new(FALSE, TRUE, sizeof(Usage)),
                             .field_count = program->field_count,
                             .locks = g_hash_table_new(NULL, NULL)};
}

void discipline_close(Discipline *discipline) {
  g_free(discipline->fields);
  g_array_unref(discipline->arrays);
  g_hash_table_unref(discipline->locks);
}

void discipline_restart(Discipline *discipline, const World *world) {
  for (uint32_t number = 0; number < discipline->field_count; number++)
    discipline->fields[number].missed_locks = 0;
  for (guint number = 0; number < discipline->arrays->len; number++)
    g_array_index(discipline->arrays, Usage, number).missed_locks = 0;
  g_hash_table_remove_all(discipline->locks);
  discipline->lock_count = 1;
  for (Object *object = world->heap.newest; object && !object->is_lasting; object = object->older)
    g_hash_table_insert(discipline->locks, object, NULL);
}

Usage *discipline_usage(Discipline *discipline, Address address) {
  if (address.field)
    return &discipline->fields[address.field->number];
  uint32_t number = address.object->type->number;
  if (number >= discipline->arrays->len)
    g_array_set_size(discipline->arrays, number + 1);
  return &g_array_index(discipline->arrays, Usage, number);
}

/* Only an object that is there in every state can guard the fields of others. */
static uint64_t lock_bit(Discipline *discipline, Object *monitor) {
  gpointer bit = NULL;
  if (!g_hash_table_lookup_extended(discipline->locks, monitor, NULL, &bit) && !monitor->is_lasting)
    return 0;
  if (!bit && discipline->lock_count < LOCK_BITS) {
    bit = GUINT_TO_POINTER(discipline->lock_count++);
    g_hash_table_insert(discipline->locks, monitor, bit);
  }
  return bit ? UINT64_C(1) << GPOINTER_TO_UINT(bit) : 0;
}

static Mover refute(const Discipline *discipline, bool *is_refuted) {
  if (discipline->is_frozen)
    return MOVES_BOTH_WAYS;
  *is_refuted = true;
  return REFUTES_GUESS;
}

/* A waiting thread looks at its interrupt flag with no step, so no lock guards a volatile field. */
static Mover classify_memory(Discipline *discipline, const Thread *thread,
                             const SharedAccess *access) {
  Usage *usage = discipline_usage(discipline, access->location);
  if (usage->is_racy)
    return MOVES_NEITHER_WAY;
  uint64_t held = 0;
  LIST_EACH (monitor, thread->monitors)
    held |= lock_bit(discipline, monitor) | (monitor == access->location.object);
  usage->missed_locks |= access->mode == MODE_PLAIN ? ~held : UINT64_MAX;
  usage->is_written |= access->kind != STEP_READ;
  if (usage->is_written && usage->missed_locks == UINT64_MAX)
    return refute(discipline, &usage->is_racy);
  return MOVES_BOTH_WAYS;
}

bool discipline_is_private(const Thread *thread, const SharedAccess *access) {
  const Object *object = access->location.object;
  return (object && !object->is_shared) ||
         (access->kind == STEP_LOCK && thread_holds(thread, object)) ||
         (access->kind == STEP_UNLOCK && thread_entries(thread, object) > 1);
}

Mover discipline_classify(Discipline *discipline, const Thread *thread,
                          const SharedAccess *access) {
  switch (access->kind) {
  case STEP_READ:
  case STEP_WRITE:
  case STEP_UPDATE:
    return classify_memory(discipline, thread, access);
  case STEP_FENCE:
    return MOVES_BOTH_WAYS;
  case STEP_LOCK:
  case STEP_UNLOCK:
  case STEP_PROBE:
    if (discipline->probes_locks)
      return MOVES_NEITHER_WAY;
    if (access->kind == STEP_PROBE || access->is_conditional)
      return refute(discipline, &discipline->probes_locks);
    return access->kind == STEP_LOCK ? MOVES_RIGHT : MOVES_LEFT;
  case STEP_WAIT:
  case STEP_NOTIFY:
  case STEP_WAKE:
  case STEP_UNPARK:
  case STEP_START:
  case STEP_JOIN:
  case STEP_POLL:
  case STEP_END:
  case STEP_CLOCK:
    return MOVES_NEITHER_WAY;
  }
  g_assert_not_reached();
}
