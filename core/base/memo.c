#include "core/base/memo.h"

#include <stdint.h>
#include <string.h>

typedef struct MemoEntry {
  MemoKey key;
  const void *value;
} MemoEntry;

static guint hash_key(const void *pointer) {
  const MemoKey *key = pointer;
  uint64_t hash = key->kind;
  for (size_t part = 0; part < G_N_ELEMENTS(key->parts); part++)
    hash = (hash ^ (uintptr_t)key->parts[part]) * UINT64_C(0x9E3779B97F4A7C15);
  return (guint)(hash >> 32);
}

static gboolean keys_equal(const void *left_pointer, const void *right_pointer) {
  const MemoKey *left = left_pointer;
  const MemoKey *right = right_pointer;
  return left->kind == right->kind && memcmp(left->parts, right->parts, sizeof left->parts) == 0;
}

GHashTable *memo_new(void) {
  return g_hash_table_new(hash_key, keys_equal);
}

const void **memo_slot(GHashTable *memo, Arena *arena, MemoKey key) {
  MemoEntry *entry = g_hash_table_lookup(memo, &key);
  if (!entry) {
    entry = ARENA_NEW(arena, MemoEntry);
    entry->key = key;
    g_hash_table_add(memo, entry);
  }
  return &entry->value;
}
