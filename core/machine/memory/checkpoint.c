#include "core/machine/memory/checkpoint.h"

#include <string.h>

typedef struct SavedType {
  bool is_ready;
  Object *mirror;
} SavedType;

struct Checkpoint {
  Object *newest;
  LIST(const Object *) copies; /* of the objects from `newest` on */
  const Value *statics;
  LIST(SavedType) types;
  LIST(Object *) interned;
};

static size_t statics_size(const World *world) {
  return world->program->field_count * sizeof(Value);
}

const Checkpoint *checkpoint_take(World *world) {
  Arena *arena = world->arena;
  Checkpoint *checkpoint = ARENA_NEW(arena, Checkpoint);
  checkpoint->newest = world->heap.newest;
  for (const Object *object = world->heap.newest; object; object = object->older)
    LIST_PUSH(arena, &checkpoint->copies, arena_copy(arena, object, heap_object_size(object)));
  checkpoint->statics = arena_copy(arena, world->statics, statics_size(world));
  LIST_EACH (type, world->types)
    LIST_PUSH(arena, &checkpoint->types, (SavedType){type->is_ready, type->mirror});
  GHashTableIter strings;
  g_hash_table_iter_init(&strings, world->interned);
  for (gpointer string = NULL; g_hash_table_iter_next(&strings, NULL, &string);)
    LIST_PUSH(arena, &checkpoint->interned, string);
  return checkpoint;
}

void checkpoint_restore(World *world, const Checkpoint *checkpoint) {
  g_hash_table_remove_all(world->literals);
  g_hash_table_remove_all(world->interned);
  heap_free_newer(&world->heap, checkpoint->newest);
  Object *object = checkpoint->newest;
  LIST_EACH (copy, checkpoint->copies) {
    memcpy(object, copy, heap_object_size(copy));
    object = copy->older;
  }
  memcpy(world->statics, checkpoint->statics, statics_size(world));
  LIST_EACH (type, world->types) {
    SavedType saved = type_index < checkpoint->types.count ? checkpoint->types.items[type_index]
                                                           : (SavedType){type->is_born_ready};
    type->is_ready = saved.is_ready;
    type->mirror = saved.mirror;
  }
  LIST_EACH (string, checkpoint->interned)
    world_intern(world, string);
}
