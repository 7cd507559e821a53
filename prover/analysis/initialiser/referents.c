#include "prover/analysis/initialiser/referents.h"

#include <glib.h>

typedef struct Holder {
  unsigned referents;
  MethodList readers;
  LIST(struct Holder *) followers;
} Holder;

struct ReferentTable {
  Arena *arena;
  GHashTable *holders;
  GHashTable *stale;
};

ReferentTable *referents_new(void) {
  Arena *arena = arena_new();
  ReferentTable *table = ARENA_NEW(arena, ReferentTable);
  *table = (ReferentTable){.arena = arena,
                           .holders = g_hash_table_new(NULL, NULL),
                           .stale = g_hash_table_new(NULL, NULL)};
  return table;
}

void referents_free(ReferentTable *table) {
  g_hash_table_destroy(table->holders);
  g_hash_table_destroy(table->stale);
  arena_free(table->arena);
}

static Holder *holder_at(ReferentTable *table, const void *address) {
  Holder *holder = g_hash_table_lookup(table->holders, address);
  if (!holder) {
    holder = ARENA_NEW(table->arena, Holder);
    g_hash_table_insert(table->holders, (void *)address, holder);
  }
  return holder;
}

unsigned referents_get(const ReferentTable *table, const void *holder) {
  const Holder *known = holder ? g_hash_table_lookup(table->holders, holder) : NULL;
  return known ? known->referents : 0;
}

unsigned referents_read(ReferentTable *table, const void *holder, const Method *reader) {
  Holder *read = holder_at(table, holder);
  if (read->readers.count == 0 || LIST_LAST(read->readers) != reader)
    LIST_PUSH(table->arena, &read->readers, reader);
  return read->referents;
}

static bool grow(ReferentTable *table, Holder *holder, unsigned referents) {
  if ((holder->referents | referents) == holder->referents)
    return false;
  holder->referents |= referents;
  LIST_EACH (reader, holder->readers)
    referents_make_stale(table, reader);
  LIST_EACH (follower, holder->followers)
    grow(table, follower, referents);
  return true;
}

bool referents_add(ReferentTable *table, const void *holder, unsigned referents) {
  return referents && grow(table, holder_at(table, holder), referents);
}

void referents_link(ReferentTable *table, const void *from, const void *to) {
  Holder *leader = holder_at(table, from);
  Holder *follower = holder_at(table, to);
  LIST_PUSH(table->arena, &leader->followers, follower);
  grow(table, follower, leader->referents);
}

void referents_make_stale(ReferentTable *table, const Method *method) {
  g_hash_table_add(table->stale, (void *)method);
}

bool referents_take_stale(ReferentTable *table, const Method *method) {
  return g_hash_table_remove(table->stale, method);
}
