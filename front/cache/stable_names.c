#include "front/cache/stable_names.h"

/* The names of one kind of declaration. */
typedef struct Directory {
  uint64_t *by_number;
  GHashTable *by_name;
} Directory;

struct StableNames {
  Directory classes;
  Directory fields;
  Directory methods;
};

static Directory directory_new(Arena *arena, uint32_t count) {
  return (Directory){.by_number = ARENA_ARRAY(arena, uint64_t, count + 1),
                     .by_name = g_hash_table_new(NULL, NULL)};
}

static const void *directory_find(const Directory *directory, uint64_t name) {
  return g_hash_table_lookup(directory->by_name, GSIZE_TO_POINTER(name));
}

/* Two modules may each have a class of one name. The later one takes the next that is free. */
static void directory_add(Directory *directory, Hasher *hasher, uint32_t number,
                          const void *declaration) {
  uint64_t name = (hasher_finish(hasher).words[0] >> (64 - STABLE_NAME_BITS + 1)) + 1;
  while (directory_find(directory, name))
    name++;
  directory->by_number[number] = name;
  g_hash_table_insert(directory->by_name, GSIZE_TO_POINTER(name), (void *)declaration);
}

static void name_class(StableNames *names, const Class *class) {
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_text(&hasher, class->name);
  hasher_add_text(&hasher, class->binary_name);
  directory_add(&names->classes, &hasher, class->number, class);
}

static void name_field(StableNames *names, const Field *field) {
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_number(&hasher, stable_name_of_class(names, field->owner));
  hasher_add_text(&hasher, field->name);
  directory_add(&names->fields, &hasher, field->number, field);
}

static void name_method(StableNames *names, const Method *method) {
  Type result = method->result;
  Hasher hasher;
  hasher_start(&hasher);
  HASHER_ADD(&hasher, stable_name_of_class(names, method->owner), method->kind, method->is_static,
             method->is_bridge, result.leaf, result.dimensions,
             stable_name_of_class(names, result.class));
  hasher_add_text(&hasher, method->selector);
  directory_add(&names->methods, &hasher, method->number, method);
}

StableNames *stable_names_new(Arena *arena, const Program *program) {
  StableNames *names = ARENA_NEW(arena, StableNames);
  *names = (StableNames){.classes = directory_new(arena, program->classes.count),
                         .fields = directory_new(arena, program->field_count),
                         .methods = directory_new(arena, program->method_count)};
  LIST_EACH (class, program->classes)
    name_class(names, class);
  LIST_EACH (class, program->classes) {
    LIST_EACH (field, class->fields)
      name_field(names, field);
    LIST_EACH (method, class->methods)
      name_method(names, method);
  }
  return names;
}

void stable_names_free(StableNames *names) {
  g_hash_table_destroy(names->classes.by_name);
  g_hash_table_destroy(names->fields.by_name);
  g_hash_table_destroy(names->methods.by_name);
}

uint64_t stable_name_of_class(const StableNames *names, const Class *class) {
  return class ? names->classes.by_number[class->number] : 0;
}

uint64_t stable_name_of_field(const StableNames *names, const Field *field) {
  return field ? names->fields.by_number[field->number] : 0;
}

uint64_t stable_name_of_method(const StableNames *names, const Method *method) {
  return method ? names->methods.by_number[method->number] : 0;
}

const Class *stable_names_class(const StableNames *names, uint64_t name) {
  return directory_find(&names->classes, name);
}

const Field *stable_names_field(const StableNames *names, uint64_t name) {
  return directory_find(&names->fields, name);
}

const Method *stable_names_method(const StableNames *names, uint64_t name) {
  return directory_find(&names->methods, name);
}
