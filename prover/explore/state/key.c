/* Open addressing with linear probing. The lowest bit of `high` marks a slot that is in use. */
#include "prover/explore/state/key.h"

#include <glib.h>

enum { FIRST_CAPACITY = 64 };

static StateKey *slot_for(const StateSet *set, StateKey key) {
  size_t mask = set->capacity - 1;
  size_t index = key.low & mask;
  while (set->slots[index].high && !state_key_equal(set->slots[index], key))
    index = (index + 1) & mask;
  return &set->slots[index];
}

static void grow(StateSet *set) {
  StateSet larger = {.capacity = MAX(2 * set->capacity, FIRST_CAPACITY), .count = set->count};
  larger.slots = g_new0(StateKey, larger.capacity);
  for (size_t index = 0; index < set->capacity; index++) {
    if (set->slots[index].high)
      *slot_for(&larger, set->slots[index]) = set->slots[index];
  }
  g_free(set->slots);
  *set = larger;
}

bool state_set_add(StateSet *set, StateKey key) {
  if (4 * set->count >= 3 * set->capacity)
    grow(set);
  key.high |= 1;
  StateKey *slot = slot_for(set, key);
  if (slot->high)
    return false;
  *slot = key;
  set->count++;
  return true;
}

void state_set_clear(StateSet *set) {
  g_free(set->slots);
  *set = (StateSet){0};
}
