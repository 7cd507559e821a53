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

/* A zeroed set is empty. */
typedef struct StateSet {
  StateKey *slots;
  size_t capacity; /* a power of two */
  size_t count;
} StateSet;

/* Returns whether `key` is new. */
bool state_set_add(StateSet *set, StateKey key);

/* Empties the set, and frees its memory. */
void state_set_clear(StateSet *set);
