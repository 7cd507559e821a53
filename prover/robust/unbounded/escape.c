#include "prover/robust/unbounded/escape.h"

/* Types have the even numbers after these, and fields the odd ones. */
enum { ELEMENTS = 1, FIRST_TYPE = 2, FIRST_FIELD = 3 };

EscapeGraph *escape_new(void) {
  return g_hash_table_new(NULL, NULL);
}

uint32_t escape_node_of_type(const RuntimeType *type) {
  return FIRST_TYPE + 2 * type->number;
}

uint32_t escape_node_of_field(const Field *field) {
  return field ? FIRST_FIELD + 2 * field->number : ELEMENTS;
}

uint32_t escape_node_of_place(const World *world, const RuntimeType *type, uint32_t place) {
  for (const Class *class = type->element ? NULL : type->type.class; class;
       class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (!field->is_static && !field->is_ghost && !field->is_model &&
          world->places[field->number] == place)
        return escape_node_of_field(field);
    }
  }
  return ELEMENTS;
}

void escape_flow(EscapeGraph *escape, uint32_t from, uint32_t to) {
  if (from != ESCAPE_NOWHERE)
    g_hash_table_add(escape, GSIZE_TO_POINTER((uint64_t)from << 32 | to));
}

RuntimeTypeList escape_types(Arena *arena, EscapeGraph *escape, const World *world, uint32_t node) {
  guint count = 0;
  g_autofree gpointer *edges = g_hash_table_get_keys_as_array(escape, &count);
  g_autoptr(GHashTable) sources = g_hash_table_new(NULL, NULL);
  g_hash_table_add(sources, GUINT_TO_POINTER(node));
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (guint index = 0; index < count; index++) {
      uint64_t edge = GPOINTER_TO_SIZE(edges[index]);
      if (g_hash_table_contains(sources, GUINT_TO_POINTER((uint32_t)edge)))
        has_grown |= g_hash_table_add(sources, GUINT_TO_POINTER(edge >> 32));
    }
  }
  RuntimeTypeList types = {0};
  LIST_EACH (type, world->types) {
    if (g_hash_table_contains(sources, GUINT_TO_POINTER(escape_node_of_type(type))))
      LIST_PUSH(arena, &types, type);
  }
  return types;
}

void handouts_add(Arena *arena, HandoutList *handouts, Handout handout) {
  if (!handout.object && handout.node == ESCAPE_NOWHERE)
    return;
  LIST_EACH (known, *handouts) {
    if (known.object == handout.object && known.node == handout.node &&
        known.is_unacquired == handout.is_unacquired && type_is_subtype(handout.type, known.type))
      return;
  }
  LIST_PUSH(arena, handouts, handout);
}
