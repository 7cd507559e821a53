#include "core/machine/memory/world.h"

#include <string.h>

static const char *const BOX_NAMES[TYPE_REFERENCE] = {
    [TYPE_BOOLEAN] = "java.lang.Boolean", [TYPE_BYTE] = "java.lang.Byte",
    [TYPE_CHAR] = "java.lang.Character",  [TYPE_SHORT] = "java.lang.Short",
    [TYPE_INT] = "java.lang.Integer",     [TYPE_LONG] = "java.lang.Long",
    [TYPE_FLOAT] = "java.lang.Float",     [TYPE_DOUBLE] = "java.lang.Double",
};

static RuntimeType *add_type(World *world, Type type) {
  RuntimeType *added = ARENA_NEW(world->arena, RuntimeType);
  added->type = type;
  added->number = world->types.count;
  LIST_PUSH(world->arena, &world->types, added);
  return added;
}

RuntimeType *world_class(const World *world, const Class *class) {
  return world->types.items[class->number];
}

RuntimeType *world_type(World *world, Type type) {
  if (type.dimensions == 0)
    return type.class ? world_class(world, type.class) : world->primitives[type.kind];
  RuntimeType *element = world_type(world, type_element(type));
  if (!element->array) {
    element->array = add_type(world, type);
    element->array->element = element;
  }
  return element->array;
}

/* Is there no code to run, in the class or in any that it waits for? */
static bool is_born_ready(const World *world, const Class *class) {
  ClassList prerequisites = class_prerequisites(world->arena, class);
  LIST_EACH (earlier, prerequisites) {
    if (!is_born_ready(world, earlier))
      return false;
  }
  return !class->initializer;
}

/* Gives `type` the fields that `class` declares or inherits, a superclass's first. */
static void lay_out(World *world, RuntimeType *type, const Class *class) {
  if (class->superclass)
    lay_out(world, type, class->superclass);
  LIST_EACH (field, class->fields) {
    if (field->is_static)
      continue;
    if (field->type.kind == TYPE_REFERENCE)
      LIST_PUSH(world->arena, &type->reference_places, type->field_count);
    world->places[field->number] = type->field_count++;
  }
}

static void load_types(World *world) {
  LIST_EACH (class, world->program->classes) {
    RuntimeType *type = add_type(world, type_of_class(class));
    type->is_ready = type->is_born_ready = is_born_ready(world, class);
    lay_out(world, type, class);
    LIST_EACH (field, class->fields)
      world->fields[field->number] = field;
  }
  for (int kind = TYPE_VOID; kind < TYPE_REFERENCE; kind++) {
    world->primitives[kind] = add_type(world, type_plain(kind));
    const Class *box = BOX_NAMES[kind] ? program_find_class(world->program, BOX_NAMES[kind]) : NULL;
    world->box_types[kind] = box ? world_class(world, box) : NULL;
  }
}

static bool find_place(const World *world, const Class *class, const char *name, uint32_t *place) {
  const Field *field = class->origin == ORIGIN_LIBRARY ? class_find_field(class, name) : NULL;
  if (field)
    *place = world->places[field->number];
  return field != NULL;
}

World *world_new(const Program *program, size_t heap_limit) {
  Arena *arena = arena_new();
  World *world = ARENA_NEW(arena, World);
  world->program = program;
  world->arena = arena;
  world->heap = heap_open(heap_limit);
  world->places = ARENA_ARRAY(arena, uint32_t, program->field_count);
  world->statics = ARENA_ARRAY(arena, Value, program->field_count);
  world->fields = ARENA_ARRAY(arena, const Field *, program->field_count);
  world->interned =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  world->literals = g_hash_table_new(NULL, NULL);
  load_types(world);
  if (!find_place(world, program->string, "value", &world->string_value) ||
      !find_place(world, program->string, "length", &world->string_length) ||
      !find_place(world, program->class_class, "number", &world->class_number)) {
    world_free(world);
    return NULL;
  }
  return world;
}

void world_free(World *world) {
  g_hash_table_unref(world->literals);
  g_hash_table_unref(world->interned);
  heap_close(&world->heap);
  heap_close(&world->lasting);
  arena_free(world->arena);
}

void world_reset(World *world) {
  g_hash_table_remove_all(world->literals);
  g_hash_table_remove_all(world->interned);
  heap_close(&world->heap);
  world->heap = heap_open(world->heap.limit);
  memset(world->statics, 0, world->program->field_count * sizeof(Value));
  LIST_EACH (type, world->types) {
    type->is_ready = type->is_born_ready;
    type->mirror = NULL;
  }
}

Value *world_static(World *world, const Field *field) {
  Value *place = &world->statics[field->number];
  if (field->constant)
    *place = world_constant(world, *field->constant);
  return place;
}

void world_make_lasting(World *world, Object *object) {
  object->number = ++world->lasting_count;
  object->is_lasting = true;
  object->is_shared = true;
}

static Object *lasting_copy(World *world, const Object *original) {
  Object *copy = heap_copy(&world->lasting, original);
  world_make_lasting(world, copy);
  return copy;
}

Object *world_box(World *world, TypeKind kind, Value value) {
  bool is_small = !type_kind_is_float(kind) && value.integer == (int8_t)value.integer;
  if (is_small && !world->small_boxes[kind])
    world->small_boxes[kind] = ARENA_ARRAY(world->arena, Object *, UINT8_MAX + 1);
  Object **kept = is_small ? &world->small_boxes[kind][(uint8_t)value.integer] : NULL;
  if (kept && *kept)
    return *kept;
  Object *box = heap_new_object(&world->heap, world->box_types[kind]);
  box->fields[0] = value;
  if (kept)
    box = *kept = lasting_copy(world, box);
  return box;
}

TypeKind world_boxed_kind(const World *world, const Object *object) {
  for (int kind = TYPE_BOOLEAN; object && kind < TYPE_REFERENCE; kind++) {
    if (object->type == world->box_types[kind])
      return kind;
  }
  return TYPE_VOID;
}

Object *world_mirror(World *world, RuntimeType *type) {
  if (!type->mirror) {
    type->mirror = heap_new_object(&world->heap, world_class(world, world->program->class_class));
    type->mirror->fields[world->class_number].integer = type->number;
    if (world->journal)
      type->mirror = lasting_copy(world, type->mirror);
  }
  return type->mirror;
}

RuntimeType *world_reflected(const World *world, const Object *mirror) {
  return world->types.items[mirror->fields[world->class_number].integer];
}

Object *world_new_array(World *world, Type element, uint32_t length) {
  return heap_new_array(&world->heap, world_type(world, type_array_of(element)), length);
}

Object *world_join(World *world, const Text *parts, uint32_t count) {
  uint32_t length = 0;
  for (uint32_t index = 0; index < count; index++)
    length += parts[index].length;
  Object *units = world_new_array(world, type_plain(TYPE_CHAR), length);
  uint16_t *next = (uint16_t *)units->fields;
  for (const Text *part = parts; part < parts + count; next += part++->length) {
    if (part->length > 0)
      memcpy(next, part->units, part->length * sizeof *next);
  }
  Object *string = heap_new_object(&world->heap, world_class(world, world->program->string));
  string->fields[world->string_value].object = units;
  string->fields[world->string_length].integer = length;
  return string;
}

Object *world_string(World *world, const char *utf8) {
  g_autofree char *valid = g_utf8_make_valid(utf8, -1);
  glong length = 0;
  g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, &length, NULL);
  return world_join(world, &(Text){units, (uint32_t)length}, 1);
}

Text world_text(const World *world, const Object *string) {
  const Object *units = string->fields[world->string_value].object;
  return (Text){(const uint16_t *)units->fields, units->length};
}

Object *world_intern(World *world, Object *string) {
  Text text = world_text(world, string);
  g_autoptr(GBytes) contents = g_bytes_new_static(text.units, text.length * sizeof *text.units);
  Object *earlier = g_hash_table_lookup(world->interned, contents);
  if (!earlier && world->journal && !string->is_lasting) {
    Object *copy = lasting_copy(world, string);
    Value *units = &copy->fields[world->string_value];
    units->object = lasting_copy(world, units->object);
    return world_intern(world, copy);
  }
  if (!earlier)
    g_hash_table_insert(world->interned, g_steal_pointer(&contents), string);
  return earlier ? earlier : string;
}

Value world_constant(World *world, Constant constant) {
  if (constant.kind != TYPE_REFERENCE || !constant.string)
    return (Value){.integer = constant.integer};
  Object *string = g_hash_table_lookup(world->literals, constant.string);
  if (!string) {
    string = world_intern(world, world_join(world, constant.string, 1));
    g_hash_table_insert(world->literals, (gpointer)constant.string, string);
  }
  return (Value){.object = string};
}

static void add_roots(GHashTable *roots, const Value *values, size_t count) {
  for (size_t index = 0; index < count; index++)
    g_hash_table_add(roots, values[index].object);
}

static void add_interned([[maybe_unused]] gpointer contents, gpointer string, gpointer roots) {
  g_hash_table_add(roots, string);
}

void world_collect(World *world, const Value *stack, size_t count) {
  g_autoptr(GHashTable) roots = g_hash_table_new(NULL, NULL);
  add_roots(roots, stack, count);
  add_roots(roots, world->statics, world->program->field_count);
  g_hash_table_foreach(world->interned, add_interned, roots);
  LIST_EACH (type, world->types)
    g_hash_table_add(roots, type->mirror);
  heap_collect(&world->heap, roots);
}
