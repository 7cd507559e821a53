#include "prover/engine/state/store.h"

enum { BRANCH_BITS = 3, BRANCH_COUNT = 1 << BRANCH_BITS };

/* A node of height 0 holds terms; any other holds nodes. A missing node is all empty. */
struct Store {
  uint32_t height;
  const void *branches[BRANCH_COUNT];
};

static uint32_t branch_of(uint32_t slot, uint32_t height) {
  return (slot >> (height * BRANCH_BITS)) % BRANCH_COUNT;
}

static uint64_t capacity(uint32_t height) {
  return UINT64_C(1) << ((height + 1) * BRANCH_BITS);
}

const Store *store_new(Arena *arena, uint32_t slot_count) {
  Store *store = ARENA_NEW(arena, Store);
  while (capacity(store->height) < slot_count)
    store->height++;
  return store;
}

const Store *store_of(Arena *arena, uint32_t slot_count, TermList values) {
  const Store *store = store_new(arena, slot_count > values.count ? slot_count : values.count);
  LIST_EACH (value, values)
    store = store_set(arena, store, value_index, value);
  return store;
}

const Term *store_get(const Store *store, uint32_t slot) {
  if (!store || slot >= capacity(store->height))
    return NULL;
  while (store && store->height > 0)
    store = store->branches[branch_of(slot, store->height)];
  return store ? store->branches[branch_of(slot, 0)] : NULL;
}

static const Store *set_below(Arena *arena, const Store *node, uint32_t height, uint32_t slot,
                              const Term *value) {
  Store *copy = ARENA_NEW(arena, Store);
  *copy = node ? *node : (Store){.height = height};
  const void **branch = &copy->branches[branch_of(slot, height)];
  *branch = height == 0 ? (const void *)value : set_below(arena, *branch, height - 1, slot, value);
  return copy;
}

const Store *store_set(Arena *arena, const Store *store, uint32_t slot, const Term *value) {
  if (store_get(store, slot) == value)
    return store;
  return set_below(arena, store, store->height, slot, value);
}

/* How many of `slots`, which all lie below one node of this height, lie in its branches up to
 * `last`. */
static uint32_t count_up_to(SlotList slots, uint32_t height, uint32_t last) {
  uint32_t low = 0;
  uint32_t high = slots.count;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (branch_of(slots.items[middle], height) <= last)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static const Store *clear_below(Arena *arena, const Store *node, SlotList slots, Clearing earlier) {
  if (!node || slots.count == 0)
    return node;
  if (node == earlier.before)
    return earlier.after;
  Store cleared = *node;
  bool has_changed = false;
  while (slots.count > 0) {
    uint32_t branch = branch_of(slots.items[0], node->height);
    uint32_t count = count_up_to(slots, node->height, branch);
    Clearing below = {0};
    if (earlier.before)
      below = (Clearing){.before = earlier.before->branches[branch],
                         .after = earlier.after->branches[branch]};
    cleared.branches[branch] =
        node->height == 0
            ? NULL
            : clear_below(arena, node->branches[branch], (SlotList){slots.items, count, 0}, below);
    has_changed |= cleared.branches[branch] != node->branches[branch];
    slots = (SlotList){slots.items + count, slots.count - count, 0};
  }
  return has_changed ? arena_copy(arena, &cleared, sizeof cleared) : node;
}

Clearing store_clear(Arena *arena, const Store *store, SlotList slots, Clearing earlier) {
  while (store && slots.count > 0 && LIST_LAST(slots) >= capacity(store->height))
    slots.count--;
  if (store && earlier.before && earlier.before->height != store->height)
    earlier = (Clearing){0};
  return (Clearing){.before = store, .after = clear_below(arena, store, slots, earlier)};
}

TermList store_values(Arena *arena, const Store *store) {
  TermList values = {0};
  for (uint32_t branch = 0; store && branch < BRANCH_COUNT; branch++) {
    const void *below = store->branches[branch];
    if (store->height > 0)
      LIST_APPEND(arena, &values, store_values(arena, below));
    else if (below)
      LIST_PUSH(arena, &values, below);
  }
  return values;
}

static const Term *merge_values(TermTable *terms, const Term *condition, const Term *then,
                                const Term *otherwise) {
  if (!then || !otherwise)
    return then ? then : otherwise;
  return term_if(terms, condition, then, otherwise);
}

const Store *store_merge(TermTable *terms, const Term *condition, const Store *then,
                         const Store *otherwise) {
  if (!then || !otherwise || then == otherwise)
    return then ? then : otherwise;
  Store *merged = ARENA_NEW(term_table_arena(terms), Store);
  merged->height = then->height;
  for (uint32_t branch = 0; branch < BRANCH_COUNT; branch++) {
    const void *left = then->branches[branch];
    const void *right = otherwise->branches[branch];
    if (then->height == 0)
      merged->branches[branch] = merge_values(terms, condition, left, right);
    else
      merged->branches[branch] = store_merge(terms, condition, left, right);
  }
  return merged;
}

bool store_references_differ(const Store *left, const Store *right) {
  if (!left || !right || left == right)
    return false;
  for (uint32_t branch = 0; branch < BRANCH_COUNT; branch++) {
    const void *one = left->branches[branch];
    const void *other = right->branches[branch];
    if (!one || !other || one == other)
      continue;
    if (left->height > 0 ? store_references_differ(one, other)
                         : ((const Term *)one)->sort == SORT_REFERENCE)
      return true;
  }
  return false;
}
