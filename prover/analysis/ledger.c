#include "prover/analysis/ledger.h"

#include <assert.h>
#include <glib.h>

typedef struct Record {
  Dependency name;
  DependencyList dependencies;
  GHashTable *noted; /* the same, as a set; only while it is open */
  struct Record *outer;
} Record;

struct Ledger {
  Arena *arena;
  GHashTable *closed; /* by name */
  Record *innermost;
};

static guint hash_dependency(const void *key) {
  const Dependency *dependency = key;
  return (g_direct_hash(dependency->subject) * 31 + g_direct_hash(dependency->other)) * 31 +
         dependency->kind;
}

static gboolean is_same_dependency(const void *left_key, const void *right_key) {
  const Dependency *left = left_key;
  const Dependency *right = right_key;
  return left->kind == right->kind && left->subject == right->subject &&
         left->other == right->other;
}

Ledger *ledger_new(void) {
  Arena *arena = arena_new();
  Ledger *ledger = ARENA_NEW(arena, Ledger);
  *ledger =
      (Ledger){.arena = arena, .closed = g_hash_table_new(hash_dependency, is_same_dependency)};
  return ledger;
}

void ledger_free(Ledger *ledger) {
  assert(!ledger->innermost);
  g_hash_table_destroy(ledger->closed);
  arena_free(ledger->arena);
}

void ledger_note_pair(Ledger *ledger, DependencyKind kind, const void *subject, const void *other) {
  Record *record = ledger->innermost;
  Dependency dependency = {kind, subject, other};
  if (!record || g_hash_table_contains(record->noted, &dependency))
    return;
  g_hash_table_add(record->noted, g_memdup2(&dependency, sizeof dependency));
  LIST_PUSH(ledger->arena, &record->dependencies, dependency);
}

void ledger_note(Ledger *ledger, DependencyKind kind, const void *subject) {
  ledger_note_pair(ledger, kind, subject, NULL);
}

void ledger_open(Ledger *ledger, DependencyKind kind, const void *subject) {
  Record *record = ARENA_NEW(ledger->arena, Record);
  *record = (Record){
      .name = {.kind = kind, .subject = subject},
      .noted = g_hash_table_new_full(hash_dependency, is_same_dependency, g_free, NULL),
      .outer = ledger->innermost,
  };
  ledger->innermost = record;
}

void ledger_close(Ledger *ledger) {
  Record *record = ledger->innermost;
  ledger->innermost = record->outer;
  g_clear_pointer(&record->noted, g_hash_table_destroy);
  g_hash_table_insert(ledger->closed, &record->name, record);
}

bool ledger_has_closed(const Ledger *ledger, Dependency name) {
  return g_hash_table_contains(ledger->closed, &name);
}

static void gather(const Ledger *ledger, Arena *arena, Dependency name, GHashTable *seen,
                   DependencyList *found) {
  const Record *record = g_hash_table_lookup(ledger->closed, &name);
  assert(record);
  LIST_EACH (dependency, record->dependencies) {
    if (!g_hash_table_add(seen, &record->dependencies.items[dependency_index]))
      continue;
    if (dependency.kind == DEPENDS_ON_RECORD)
      gather(ledger, arena, dependency, seen, found);
    else
      LIST_PUSH(arena, found, dependency);
  }
}

DependencyList ledger_contents(const Ledger *ledger, Arena *arena, Dependency name) {
  g_autoptr(GHashTable) seen = g_hash_table_new(hash_dependency, is_same_dependency);
  DependencyList found = {0};
  gather(ledger, arena, name, seen, &found);
  return found;
}
