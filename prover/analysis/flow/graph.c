#include "prover/analysis/flow/graph.h"

/* A set takes this many members. Further ones are spilled. */
enum { MAX_MEMBERS = 32 };

static guint hash_key(const void *key) {
  return (guint)((GPOINTER_TO_SIZE(key) * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

GHashTable *graph_table_new(void) {
  return g_hash_table_new(hash_key, NULL);
}

void *graph_key(uint32_t first, uint32_t second) {
  return GSIZE_TO_POINTER((size_t)first << 32 | second);
}

uint32_t graph_type_number(Type type) {
  uint32_t leaf = type.class ? TYPE_REFERENCE + type.class->number : type.leaf;
  return leaf << 8 | type.dimensions;
}

/* Objects */

Object *graph_object(TypeFlow *flow, ObjectKind kind, Type type) {
  Object *object = ARENA_NEW(flow->arena, Object);
  *object = (Object){.kind = kind, .type = type, .number = ++flow->last_number, .root = object};
  return object;
}

Object *graph_instance(TypeFlow *flow, const Class *class) {
  ClassFacts *facts = &flow->classes[class->number];
  if (!facts->instance)
    facts->instance = graph_object(flow, OBJECT_MADE, type_of_class(class));
  return facts->instance;
}

static Node *new_node(TypeFlow *flow, Type type) {
  Node *node = ARENA_NEW(flow->arena, Node);
  *node = (Node){.type = type, .number = ++flow->last_number};
  return node;
}

Node *graph_outside(TypeFlow *flow, Type type) {
  void *key = graph_key(0, graph_type_number(type));
  Node *node = g_hash_table_lookup(flow->outside, key);
  if (!node) {
    node = new_node(flow, type);
    LIST_PUSH(flow->arena, &node->members, graph_object(flow, OBJECT_OUTSIDE, type));
    node->propagated = 1;
    node->is_constant = true;
    g_hash_table_insert(flow->outside, key, node);
  }
  return node;
}

static Object *outsider(TypeFlow *flow, Type type) {
  return graph_outside(flow, type)->members.items[0];
}

/* Nodes */

bool graph_is_plain(const TypeFlow *flow, Type type) {
  const Class *class = type.class;
  if (type.dimensions > 0)
    return type.dimensions == 1 && !class;
  return class == flow->program->string || class == flow->program->class_class ||
         (class->is_final && class->is_immutable && class->origin == ORIGIN_LIBRARY &&
          class->type_parameter_count == 0);
}

Node *graph_node(TypeFlow *flow, Type type) {
  if (type.kind != TYPE_REFERENCE)
    return NULL;
  return graph_is_plain(flow, type) ? graph_outside(flow, type) : new_node(flow, type);
}

Node *graph_any_node(TypeFlow *flow) {
  return new_node(flow, type_of_class(flow->program->object));
}

Node *graph_unbounded_node(TypeFlow *flow) {
  Node *node = graph_any_node(flow);
  node->is_unbounded = true;
  return node;
}

/* May some class be below both, though neither is below the other? */
static bool may_overlap(Type left, Type right) {
  if (left.dimensions != right.dimensions || type_is_final(left) || type_is_final(right))
    return false;
  return left.class->is_interface || right.class->is_interface;
}

/* What is left of `object` among the values of `type`, or NULL. */
static Object *narrowed(TypeFlow *flow, Object *object, Type type) {
  if (type_is_subtype(object->type, type))
    return object;
  if (object->kind == OBJECT_MADE ||
      !(type_is_subtype(type, object->type) || may_overlap(object->type, type)))
    return NULL;
  if (object->kind == OBJECT_OUTSIDE)
    return outsider(flow, type);
  bool is_users = type.dimensions == 0 && type.class->origin == ORIGIN_GIVEN;
  return is_users ? NULL : object;
}

static bool is_member(const TypeFlow *flow, const Node *node, const Object *object) {
  for (uint32_t index = 0; index < MIN(node->members.count, MAX_MEMBERS); index++) {
    if (node->members.items[index] == object)
      return true;
  }
  return node->members.count > MAX_MEMBERS &&
         g_hash_table_contains(flow->pairs, graph_key(node->number, object->number));
}

static void insert(TypeFlow *flow, Node *node, Object *object) {
  if (node->members.count >= MAX_MEMBERS)
    g_hash_table_add(flow->pairs, graph_key(node->number, object->number));
  LIST_PUSH(flow->arena, &node->members, object);
  if (!node->is_queued)
    LIST_PUSH(flow->arena, &flow->queue, node);
  node->is_queued = true;
}

void graph_add(TypeFlow *flow, Node *node, Object *object) {
  if (!node || node->is_constant)
    return;
  object = narrowed(flow, object, node->type);
  if (!object || is_member(flow, node, object))
    return;
  if (node->is_unbounded || node->members.count < MAX_MEMBERS) {
    insert(flow, node, object);
    return;
  }
  graph_add(flow, flow->spilled, object);
  if (node->members.count == MAX_MEMBERS && !is_member(flow, node, outsider(flow, node->type)))
    insert(flow, node, outsider(flow, node->type));
}

void graph_add_outside(TypeFlow *flow, Node *node, Type type) {
  if (type.kind == TYPE_REFERENCE)
    graph_add(flow, node, outsider(flow, type));
}

void graph_connect(TypeFlow *flow, Node *from, Node *to) {
  if (!from || !to || from == to || to->is_constant)
    return;
  if (!from->is_constant) {
    if (!g_hash_table_add(flow->pairs, graph_key(from->number, to->number)))
      return;
    LIST_PUSH(flow->arena, &from->successors, to);
  }
  for (uint32_t index = 0; index < from->propagated; index++)
    graph_add(flow, to, from->members.items[index]);
}

void graph_watch(TypeFlow *flow, Node *node, Reaction *react, void *context) {
  if (!node)
    return;
  if (!node->is_constant)
    LIST_PUSH(flow->arena, &node->watchers, (Watcher){.react = react, .context = context});
  for (uint32_t index = 0; index < node->propagated; index++)
    react(flow, context, node->members.items[index]);
}

/* An edge or watcher that is added meanwhile catches up by itself. */
static void pass_on_next(TypeFlow *flow, Node *node) {
  Object *member = node->members.items[node->propagated++];
  LIST_EACH (successor, node->successors)
    graph_add(flow, successor, member);
  uint32_t count = node->watchers.count;
  for (uint32_t index = 0; index < count; index++) {
    Watcher watcher = node->watchers.items[index];
    watcher.react(flow, watcher.context, member);
  }
}

void graph_propagate(TypeFlow *flow) {
  LIST_EACH (node, flow->queue) {
    while (node->propagated < node->members.count)
      pass_on_next(flow, node);
    node->is_queued = false;
  }
  flow->queue.count = 0;
}

static void add_ancestor(Arena *arena, ClassList *ancestors, const Class *class) {
  LIST_EACH (known, *ancestors) {
    if (known == class)
      return;
  }
  LIST_PUSH(arena, ancestors, class);
}

ClassList graph_ancestors(Arena *arena, const Class *class) {
  ClassList ancestors = {0};
  LIST_PUSH(arena, &ancestors, class);
  LIST_EACH (ancestor, ancestors) {
    if (ancestor->superclass)
      add_ancestor(arena, &ancestors, ancestor->superclass);
    LIST_EACH (interface, ancestor->interfaces)
      add_ancestor(arena, &ancestors, interface);
  }
  return ancestors;
}
