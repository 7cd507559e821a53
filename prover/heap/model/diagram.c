#include "prover/heap/model/diagram.h"

#include "core/base/arena.h"
#include "core/base/list.h"

#include <glib.h>

/* A node, as its level and its two branches; or the operands of `diagram_if`. */
typedef struct Triple {
  uint32_t first;
  Diagram then;
  Diagram otherwise;
} Triple;

struct DiagramTable {
  Arena *arena;
  LIST(Triple) nodes;
  GHashTable *numbers; /* of the nodes */
  GHashTable *results; /* of `diagram_if` */
  uint32_t steps_left;
};

static guint hash_triple(const void *key) {
  const Triple *triple = key;
  return (triple->first * 0x9E3779B1U + triple->then) * 0x85EBCA6BU + triple->otherwise;
}

static gboolean same_triple(const void *left_key, const void *right_key) {
  const Triple *left = left_key;
  const Triple *right = right_key;
  return left->first == right->first && left->then == right->then &&
         left->otherwise == right->otherwise;
}

DiagramTable *diagram_table_new(uint32_t most_steps) {
  Arena *arena = arena_new();
  DiagramTable *table = ARENA_NEW(arena, DiagramTable);
  *table = (DiagramTable){.arena = arena,
                          .numbers = g_hash_table_new(hash_triple, same_triple),
                          .results = g_hash_table_new(hash_triple, same_triple),
                          .steps_left = most_steps};
  for (Diagram constant = DIAGRAM_FALSE; constant <= DIAGRAM_TRUE; constant++)
    LIST_PUSH(arena, &table->nodes, (Triple){.first = UINT32_MAX});
  return table;
}

void diagram_table_free(DiagramTable *table) {
  g_hash_table_unref(table->numbers);
  g_hash_table_unref(table->results);
  arena_free(table->arena);
}

bool diagram_table_is_full(const DiagramTable *table) {
  return table->steps_left == 0;
}

static bool recall(GHashTable *known, const void *key, Diagram *found) {
  void *value = NULL;
  bool is_known = g_hash_table_lookup_extended(known, key, NULL, &value);
  *found = GPOINTER_TO_UINT(value);
  return is_known;
}

static void remember(DiagramTable *table, GHashTable *known, Triple key, Diagram value) {
  g_hash_table_insert(known, arena_copy(table->arena, &key, sizeof key), GUINT_TO_POINTER(value));
}

static Diagram node_of(DiagramTable *table, Triple node) {
  Diagram number = node.then;
  if (node.then == node.otherwise || recall(table->numbers, &node, &number))
    return number;
  number = table->nodes.count;
  LIST_PUSH(table->arena, &table->nodes, node);
  remember(table, table->numbers, node, number);
  return number;
}

Diagram diagram_variable(DiagramTable *table, uint32_t level) {
  return node_of(table, (Triple){.first = level, .then = DIAGRAM_TRUE, .otherwise = DIAGRAM_FALSE});
}

/* `diagram`, which tests nothing before `level`, given that variable's value. */
static Diagram branch(const DiagramTable *table, Diagram diagram, uint32_t level, bool value) {
  Triple node = table->nodes.items[diagram];
  if (node.first != level)
    return diagram;
  return value ? node.then : node.otherwise;
}

Diagram diagram_if(DiagramTable *table, Diagram condition, Diagram then, Diagram otherwise) {
  if (condition == DIAGRAM_TRUE || then == otherwise)
    return then;
  if (condition == DIAGRAM_FALSE || diagram_table_is_full(table))
    return otherwise;
  Triple question = {.first = condition, .then = then, .otherwise = otherwise};
  Diagram result = DIAGRAM_FALSE;
  if (recall(table->results, &question, &result))
    return result;
  table->steps_left--;
  const Triple *nodes = table->nodes.items;
  uint32_t level = MIN(nodes[condition].first, MIN(nodes[then].first, nodes[otherwise].first));
  Diagram sides[2];
  for (int value = 0; value < 2; value++)
    sides[value] =
        diagram_if(table, branch(table, condition, level, value), branch(table, then, level, value),
                   branch(table, otherwise, level, value));
  result = node_of(table, (Triple){.first = level, .then = sides[1], .otherwise = sides[0]});
  remember(table, table->results, question, result);
  return result;
}

Diagram diagram_not(DiagramTable *table, Diagram operand) {
  return diagram_if(table, operand, DIAGRAM_FALSE, DIAGRAM_TRUE);
}

Diagram diagram_and(DiagramTable *table, Diagram left, Diagram right) {
  return diagram_if(table, left, right, DIAGRAM_FALSE);
}

Diagram diagram_or(DiagramTable *table, Diagram left, Diagram right) {
  return diagram_if(table, left, DIAGRAM_TRUE, right);
}

Diagram diagram_equal(DiagramTable *table, Diagram left, Diagram right) {
  return diagram_if(table, left, right, diagram_not(table, right));
}

typedef struct Replacement {
  DiagramTable *table;
  const Diagram *by_level;
  uint32_t count;
  GHashTable *done;
} Replacement;

static Diagram replace(const Replacement *replacement, Diagram diagram) {
  DiagramTable *table = replacement->table;
  Triple node = table->nodes.items[diagram];
  if (node.first >= replacement->count || diagram_table_is_full(table))
    return diagram == DIAGRAM_FALSE ? DIAGRAM_FALSE : DIAGRAM_TRUE;
  Diagram result = DIAGRAM_FALSE;
  if (recall(replacement->done, GUINT_TO_POINTER(diagram), &result))
    return result;
  table->steps_left--;
  Diagram then = replace(replacement, node.then);
  Diagram otherwise = replace(replacement, node.otherwise);
  Diagram condition = replacement->by_level[node.first];
  result = condition == DIAGRAM_EITHER ? diagram_or(table, then, otherwise)
                                       : diagram_if(table, condition, then, otherwise);
  g_hash_table_insert(replacement->done, GUINT_TO_POINTER(diagram), GUINT_TO_POINTER(result));
  return result;
}

Diagram diagram_replace(DiagramTable *table, Diagram diagram, const Diagram *replacements,
                        uint32_t count) {
  g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
  return replace(
      &(Replacement){.table = table, .by_level = replacements, .count = count, .done = done},
      diagram);
}
