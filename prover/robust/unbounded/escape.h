/* escape.h: the classes of the shared objects that each field may hold.
 *
 * It is a graph. A node is a type, a field, or the elements of all arrays. An edge says that an
 * object of the type, or from the field, may be put in another field. */
#pragma once

#include "core/machine/memory/world.h"

/* The node of null, and of what the client has passed in. */
enum { ESCAPE_NOWHERE = 0 };

/* A set of edges, for `g_hash_table_unref`. */
typedef GHashTable EscapeGraph;

/* What a client gets: one known object, or any that reaches a node. */
typedef struct Handout {
  Object *object;
  uint32_t node;
  Type type; /* as it is declared */
  bool is_unacquired;
  Span span;
} Handout;

typedef LIST(Handout) HandoutList;
typedef LIST(const RuntimeType *) RuntimeTypeList;

EscapeGraph *escape_new(void);

uint32_t escape_node_of_type(const RuntimeType *type);
/* NULL stands for elements. */
uint32_t escape_node_of_field(const Field *field);
/* That of the field or element at `place` in an object. */
uint32_t escape_node_of_place(const World *world, const RuntimeType *type, uint32_t place);

void escape_flow(EscapeGraph *escape, uint32_t from, uint32_t to);

/* The types that reach `node`, by number. */
RuntimeTypeList escape_types(Arena *arena, EscapeGraph *escape, const World *world, uint32_t node);

/* Unless it is there already, or is of nothing. */
void handouts_add(Arena *arena, HandoutList *handouts, Handout handout);
