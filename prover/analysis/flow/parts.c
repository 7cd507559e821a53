#include "prover/analysis/flow/parts.h"

/* Keys
 *
 * `ArrayList<E>` passes its parameter on to `List<E>`, so the two are one place in an object. The
 * key of a type parameter is its representative in a union-find of all such pairs. */

static uint32_t key_of(TypeFlow *flow, const Class *class, uint32_t index) {
  uint32_t key = flow->classes[class->number].first_key + index;
  while (flow->keys[key] != key) {
    flow->keys[key] = flow->keys[flow->keys[key]];
    key = flow->keys[key];
  }
  return key;
}

static void unite_with_supertype(TypeFlow *flow, const Class *class, const Shape *supertype) {
  const Class *above = supertype->erasure.class;
  LIST_EACH (argument, supertype->parts) {
    if (argument->kind != SHAPE_CLASS_VARIABLE || argument_index >= above->type_parameter_count)
      continue;
    uint32_t own = key_of(flow, class, argument->index);
    flow->keys[own] = key_of(flow, above, argument_index);
  }
}

static void prepare_keys(TypeFlow *flow) {
  uint32_t count = 0;
  LIST_EACH (class, flow->program->classes) {
    flow->classes[class->number].first_key = count;
    count += class->type_parameter_count;
  }
  flow->keys = ARENA_ARRAY(flow->arena, uint32_t, count + 1);
  for (uint32_t key = 0; key < count; key++)
    flow->keys[key] = key;
  LIST_EACH (class, flow->program->classes) {
    LIST_EACH (supertype, class->generic_supertypes)
      unite_with_supertype(flow, class, supertype);
  }
}

/* Parts */

bool parts_has_code(const Object *object) {
  const Class *class = object->type.class;
  return object->kind == OBJECT_MADE && object->type.dimensions == 0 &&
         (origin_is_source(class->origin) || class->is_lambda || !class->simple_name[0]);
}

const Class *parts_library_base(const Class *class) {
  while (class->superclass && origin_is_source(class->origin))
    class = class->superclass;
  return class;
}

static Type any_type(const TypeFlow *flow) {
  return type_of_class(flow->program->object);
}

Port parts_of_outside(TypeFlow *flow) {
  return (Port){.in = flow->escaped, .out = graph_outside(flow, any_type(flow))};
}

static void share_part(TypeFlow *flow, const Object *object, const Part *part) {
  if (object->is_called_back && part->kind != PART_CAPTURED)
    graph_connect(flow, part->port.out, flow->called_back);
  if (!object->is_exposed || part->kind == PART_VIEWED || part->kind == PART_CAPTURED)
    return;
  graph_add_outside(flow, part->port.in, any_type(flow));
  graph_connect(flow, part->port.out, object->is_escaped ? flow->escaped : flow->exposed);
  if (object->is_obscure) {
    graph_add_outside(flow, part->port.out, any_type(flow));
    graph_connect(flow, part->port.in, flow->escaped);
  }
}

void parts_share(TypeFlow *flow, Object *object) {
  LIST_EACH (part, object->parts)
    share_part(flow, object, part);
}

void parts_obscure(TypeFlow *flow, Object *object) {
  object->is_obscure = true;
  graph_add(flow, flow->exposed, object);
  parts_share(flow, object);
}

static const Part *find_part(const Object *object, PartKind kind, uint32_t key) {
  LIST_EACH (part, object->parts) {
    if (part->kind == kind && part->key == key)
      return part;
  }
  return NULL;
}

static Port add_part(TypeFlow *flow, Object *object, Part part) {
  LIST_PUSH(flow->arena, &object->parts, arena_copy(flow->arena, &part, sizeof part));
  share_part(flow, object, &part);
  return part.port;
}

/* A part that gives back what it is given. */
static Port storage(TypeFlow *flow, Object *object, PartKind kind, uint32_t key, Type type) {
  const Part *known = find_part(object, kind, key);
  if (known)
    return known->port;
  Node *node = graph_node(flow, type);
  return add_part(flow, object,
                  (Part){.kind = kind, .key = key, .port = {.in = node, .out = node}});
}

void parts_prepare(TypeFlow *flow) {
  prepare_keys(flow);
  flow->any_container = graph_object(flow, OBJECT_RETURNED, any_type(flow));
  add_part(flow, flow->any_container,
           (Part){.kind = PART_HELD, .port = {.in = flow->escaped, .out = flow->peers}});
  graph_add(flow, flow->peers, flow->any_container);
}

static void add_own_arguments(TypeFlow *flow, Object *object) {
  const Class *base = parts_library_base(object->type.class);
  for (uint32_t index = 0; index < base->type_parameter_count; index++)
    storage(flow, object, PART_ARGUMENT, key_of(flow, base, index), any_type(flow));
}

Object *parts_new_object(TypeFlow *flow, ObjectKind kind, Type type) {
  if (graph_is_plain(flow, type))
    return graph_outside(flow, type)->members.items[0];
  if (type.dimensions > 0)
    return graph_object(flow, kind, type);
  bool is_exception = kind == OBJECT_MADE && class_is_subtype(type.class, flow->program->throwable);
  Object *object = origin_is_source(type.class->origin) || is_exception
                       ? graph_instance(flow, type.class)
                       : graph_object(flow, kind, type);
  add_own_arguments(flow, object);
  return object;
}

bool parts_is_argument(TypeFlow *flow, const Part *part, const Class *class, uint32_t index) {
  return part->kind == PART_ARGUMENT && index < class->type_parameter_count &&
         part->key == key_of(flow, class, index);
}

/* An object stores the values of its own class's type parameters. It answers for those of a
 * further interface with its code. Where it has no code, the library has fixed the type argument,
 * as in `Path extends Iterable<Path>`, and its values may be anything. */
Port parts_argument(TypeFlow *flow, Object *object, const Class *class, uint32_t index) {
  if (object == flow->any_container)
    return parts_held(flow, object);
  if (object->kind == OBJECT_OUTSIDE || object->type.dimensions > 0 ||
      index >= class->type_parameter_count) {
    Port port = parts_of_outside(flow);
    port.in = graph_is_plain(flow, object->type) ? NULL : port.in;
    return port;
  }
  add_own_arguments(flow, object);
  uint32_t key = key_of(flow, class, index);
  const Part *known = find_part(object, PART_ARGUMENT, key);
  if (known)
    return known->port;
  const Class *base = parts_library_base(object->type.class);
  if (parts_has_code(object) && (base->is_hidden || !class_is_subtype(base, class))) {
    Port port = {.in = graph_unbounded_node(flow), .out = graph_any_node(flow)};
    return add_part(flow, object, (Part){.kind = PART_ARGUMENT, .key = key, .port = port});
  }
  graph_add(flow, flow->exposed, object);
  return storage(flow, object, PART_ARGUMENT, key, any_type(flow));
}

Port parts_held(TypeFlow *flow, Object *object) {
  Type type = object->type.dimensions > 0 ? type_element(object->type) : any_type(flow);
  if (type.kind != TYPE_REFERENCE || graph_is_plain(flow, object->type))
    return (Port){0};
  if (object->kind == OBJECT_OUTSIDE)
    return (Port){.in = flow->escaped, .out = graph_outside(flow, type)};
  return storage(flow, object, PART_HELD, 0, type);
}

Node *parts_viewed(TypeFlow *flow, Object *object) {
  if (object->kind == OBJECT_OUTSIDE)
    return NULL;
  return storage(flow, object, PART_VIEWED, 0, any_type(flow)).in;
}

/* Fields */

Node *parts_field(TypeFlow *flow, const Field *field) {
  if (!flow->fields[field->number])
    flow->fields[field->number] = graph_node(flow, field->type);
  return flow->fields[field->number];
}

typedef struct FieldAccess {
  const Field *field;
  Node *value;
} FieldAccess;

/* Code behind a contract may use a field of the library's too. So only a captured variable and a
 * field of a type variable are exact, and the others share what the object holds. */
static bool is_exact(const Object *object, const Field *field) {
  if (field->is_synthetic)
    return object->kind == OBJECT_MADE;
  return field->variable && field->variable->kind == SHAPE_CLASS_VARIABLE;
}

static Port library_field(TypeFlow *flow, Object *object, const Field *field) {
  if (!is_exact(object, field))
    return parts_held(flow, object);
  if (field->is_synthetic)
    return storage(flow, object, PART_CAPTURED, field->number, field->type);
  return parts_argument(flow, object, field->owner, field->variable->index);
}

/* The values of a type parameter may lie in such a field, out of our sight. */
static void expose_if_generic(TypeFlow *flow, Object *object, const Field *field) {
  if (!is_exact(object, field) && field->owner->type_parameter_count > 0)
    graph_add(flow, flow->exposed, object);
}

static void read_from(TypeFlow *flow, void *context, Object *object) {
  const FieldAccess *access = context;
  graph_connect(flow, library_field(flow, object, access->field).out, access->value);
  expose_if_generic(flow, object, access->field);
  if (!is_exact(object, access->field))
    graph_add_outside(flow, access->value, access->field->type);
}

static void write_to(TypeFlow *flow, void *context, Object *object) {
  const FieldAccess *access = context;
  graph_connect(flow, access->value, library_field(flow, object, access->field).in);
  expose_if_generic(flow, object, access->field);
  if (!access->field->is_synthetic)
    graph_connect(flow, access->value, flow->stored);
}

static void watch_access(TypeFlow *flow, Node *objects, Reaction *react, FieldAccess access) {
  graph_watch(flow, objects, react, arena_copy(flow->arena, &access, sizeof access));
}

/* Compiled methods that have no body in the program may use it too. */
static bool is_shared_with_unknown_code(const Field *field) {
  return field->owner->origin == ORIGIN_CLASS_FILE && !field->is_synthetic;
}

void parts_read(TypeFlow *flow, Node *objects, const Field *field, Node *target) {
  if (!target || field->type.kind != TYPE_REFERENCE)
    return;
  if (is_shared_with_unknown_code(field))
    graph_add_outside(flow, target, field->type);
  if (origin_is_source(field->owner->origin))
    graph_connect(flow, parts_field(flow, field), target);
  else if (field->is_static || graph_is_plain(flow, field->type))
    graph_add_outside(flow, target, field->type);
  else
    watch_access(flow, objects, read_from, (FieldAccess){.field = field, .value = target});
}

void parts_write(TypeFlow *flow, Node *objects, const Field *field, Node *value) {
  if (!value || field->type.kind != TYPE_REFERENCE || graph_is_plain(flow, field->type))
    return;
  if (origin_is_source(field->owner->origin)) {
    graph_connect(flow, value, parts_field(flow, field));
    return;
  }
  if (field->is_static || is_shared_with_unknown_code(field))
    graph_connect(flow, value, flow->escaped);
  if (!field->is_static)
    watch_access(flow, objects, write_to, (FieldAccess){.field = field, .value = value});
}

/* Arrays. The operand of `System.arraycopy` is declared as Object, so an object from outside or
 * from the library may be an array though its type does not say so. */

static bool may_be_array(const Object *object) {
  return object->type.dimensions > 0 ||
         (object->kind != OBJECT_MADE &&
          (!object->type.class->superclass || object->type.class->is_interface));
}

static void load_from(TypeFlow *flow, void *target, Object *array) {
  if (!may_be_array(array))
    return;
  if (array->type.dimensions == 0 && array != flow->any_container)
    graph_add(flow, flow->exposed, array);
  graph_connect(flow, parts_held(flow, array).out, target);
}

static void store_to(TypeFlow *flow, void *value, Object *array) {
  if (may_be_array(array))
    graph_connect(flow, value, parts_held(flow, array).in);
}

void parts_load(TypeFlow *flow, Node *arrays, Node *target) {
  if (target && !target->is_constant)
    graph_watch(flow, arrays, load_from, target);
}

void parts_store(TypeFlow *flow, Node *arrays, Node *value) {
  if (value)
    graph_watch(flow, arrays, store_to, value);
}
