/* key.h: the 128-bit hash by which a state is known, and a set of them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct StateKey {
  uint64_t high;
  uint64_t low;
} StateKey;

static inline uint64_t state_key_mix(uint64_t word, uint64_t factor) {
  __uint128_t product = (__uint128_t)word * factor;
  return (uint64_t)(product >> 64) ^ (uint64_t)product;
}

static inline void state_key_add(StateKey *key, uint64_t word) {
  key->high = state_key_mix(key->high ^ word ^ 0xa0761d6478bd642f, 0xe7037ed1a0b428db);
  key->low = state_key_mix(key->low + word + 0x8ebc6af09c88c6e3, 0x589965cc75374cc3);
}

static inline bool state_key_equal(StateKey left, StateKey right) {
  return left.high == right.high && left.low == right.low;
}

/* Of a key, a set keeps 96 bits. */
typedef struct StateSlot {
  uint64_t low;
  uint32_t high; /* odd in a slot that is in use */
  uint32_t variant;
} StateSlot;

/* A zeroed set is empty. */
typedef struct StateSet {
  StateSlot *slots;
  size_t capacity; /* a power of two */
  size_t count;
} StateSet;

/* Returns whether `key` is new. */
bool state_set_add(StateSet *set, StateKey key);

/* Does the state with the variant `seen` make it needless to visit the one with `other`? */
typedef bool VariantCovers(void *context, uint32_t seen, uint32_t other);

/* For states whose keys leave out a part, the variant. Returns whether none that is in the set
 * covers this one. `covers` may be NULL, for equality. */
bool state_set_add_variant(StateSet *set, StateKey key, uint32_t variant, VariantCovers *covers,
                           void *context);

/* Empties the set, and frees its memory. */
void state_set_clear(StateSet *set);
