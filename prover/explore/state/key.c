/* Open addressing with linear probing. The variants of one key lie in one run of slots. */
#include "prover/explore/state/key.h"

#include <glib.h>

enum { FIRST_CAPACITY = 64 };

static StateSlot *first_slot(const StateSet *set, uint64_t low) {
  return &set->slots[low & (set->capacity - 1)];
}

static StateSlot *next_slot(const StateSet *set, StateSlot *slot) {
  return slot + 1 == set->slots + set->capacity ? set->slots : slot + 1;
}

static void grow(StateSet *set) {
  StateSet larger = {.capacity = MAX(2 * set->capacity, FIRST_CAPACITY), .count = set->count};
  larger.slots = g_new0(StateSlot, larger.capacity);
  for (size_t index = 0; index < set->capacity; index++) {
    if (!set->slots[index].high)
      continue;
    StateSlot *slot = first_slot(&larger, set->slots[index].low);
    while (slot->high)
      slot = next_slot(&larger, slot);
    *slot = set->slots[index];
  }
  g_free(set->slots);
  *set = larger;
}

bool state_set_add_variant(StateSet *set, StateKey key, uint32_t variant, VariantCovers *covers,
                           void *context) {
  if (2 * set->count >= set->capacity)
    grow(set);
  StateSlot wanted = {.low = key.low, .high = (uint32_t)key.high | 1, .variant = variant};
  StateSlot *slot = first_slot(set, key.low);
  for (; slot->high; slot = next_slot(set, slot)) {
    if (slot->low == wanted.low && slot->high == wanted.high &&
        (slot->variant == variant || (covers && covers(context, slot->variant, variant))))
      return false;
  }
  *slot = wanted;
  set->count++;
  return true;
}

bool state_set_add(StateSet *set, StateKey key) {
  return state_set_add_variant(set, key, 0, NULL, NULL);
}

void state_set_clear(StateSet *set) {
  g_free(set->slots);
  *set = (StateSet){0};
}
