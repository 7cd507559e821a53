/* world.h: all that the threads of a run share: types, statics, strings and the heap. */
#pragma once

#include "core/machine/memory/heap.h"

typedef struct World {
  const Program *program;
  Arena *arena; /* lasts for the run */
  Heap heap;
  LIST(RuntimeType *) types; /* by number: the classes of the program first, in their order */
  RuntimeType *primitives[TYPE_REFERENCE];
  uint32_t *places;     /* by field number: where an instance holds the field */
  Value *statics;       /* by field number */
  GHashTable *interned; /* the contents of a string, as GBytes, to the string */
  GHashTable *literals; /* a constant's Text to its interned string */

  const Field **fields; /* by number */

  /* Set while the world is explored. Each change is saved there, except the making of lasting
   * objects: small boxes, and then also mirrors and interned strings. */
  Journal *journal;
  Heap lasting;
  uint32_t lasting_count;
  RuntimeType *box_types[TYPE_REFERENCE]; /* NULL for a box that the program lacks */
  Object **small_boxes[TYPE_REFERENCE];   /* by their lowest byte; each is made on first need */

  /* The fields of the library that the interpreter itself uses. */
  uint32_t string_value;
  uint32_t string_length;
  uint32_t class_number;
} World;

/* Returns NULL if String or Class is not the one of the built-in library. */
World *world_new(const Program *program, size_t heap_limit);
void world_free(World *world);

/* Makes it as new, for another run. */
void world_reset(World *world);

/* Where the static `field` is held. */
Value *world_static(World *world, const Field *field);

RuntimeType *world_class(const World *world, const Class *class);
RuntimeType *world_type(World *world, Type type);

/* From a type to its Class object, and back. */
Object *world_mirror(World *world, RuntimeType *type);
RuntimeType *world_reflected(const World *world, const Object *mirror);

Object *world_new_array(World *world, Type element, uint32_t length);

/* A new string that holds the parts one after the other. */
Object *world_join(World *world, const Text *parts, uint32_t count);
Object *world_string(World *world, const char *utf8);

/* The contents stay valid as long as the string does. */
Text world_text(const World *world, const Object *string);

Object *world_intern(World *world, Object *string);
Value world_constant(World *world, Constant constant);

/* What `valueOf` gives for a primitive value. The program must have its class. */
Object *world_box(World *world, TypeKind kind, Value value);

/* The kind of the value that is the box's only field; TYPE_VOID if `object` is no box. */
TypeKind world_boxed_kind(const World *world, const Object *object);

/* Numbers `object` as one that is there, and is shared, in every state. */
void world_make_lasting(World *world, Object *object);

/* Frees the objects that neither the world nor the `count` values of `stack` lead to. */
void world_collect(World *world, const Value *stack, size_t count);
