/* store.h: the values of a method's variables, by slot.
 *
 * A store is an immutable trie, so that a branch shares all that it does not change. */
#pragma once

#include "prover/term/term.h"

typedef struct Store Store;

const Store *store_new(Arena *arena, uint32_t slot_count);

/* A store whose first slots hold `values`. */
const Store *store_of(Arena *arena, uint32_t slot_count, TermList values);

/* NULL if the slot has no value, or lies beyond the store. */
const Term *store_get(const Store *store, uint32_t slot);
const Store *store_set(Arena *arena, const Store *store, uint32_t slot, const Term *value);

typedef LIST(uint32_t) SlotList;

/* A store, and what clearing some slots has made of it. */
typedef struct Clearing {
  const Store *before;
  const Store *after;
} Clearing;

/* `store` with no value in `slots`, which ascend. `earlier` is zeroed, or has cleared the same
 * slots: what `store` shares with that one costs neither time nor memory. */
Clearing store_clear(Arena *arena, const Store *store, SlotList slots, Clearing earlier);

/* The values of all slots that have one. */
TermList store_values(Arena *arena, const Store *store);

/* Each slot holds `condition ? then : otherwise`, or the one value that it has. */
const Store *store_merge(TermTable *terms, const Term *condition, const Store *then,
                         const Store *otherwise);

/* Does some slot hold one reference in `left` and another in `right`? */
bool store_references_differ(const Store *left, const Store *right);
