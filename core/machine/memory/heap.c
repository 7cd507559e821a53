#include "core/machine/memory/heap.h"

#include <string.h>

/* The heap may grow by this much, or by what is live, before it is collected again. */
enum { LEAST_GROWTH = 8 * MEBIBYTE };

static void plan_collection(Heap *heap) {
  heap->next_collection = heap->size + MAX(heap->size, LEAST_GROWTH);
  size_t slack = heap->limit / 8;
  heap->next_collection = MIN(heap->next_collection, heap->limit + slack);
}

Heap heap_open(size_t limit) {
  Heap heap = {.limit = limit};
  plan_collection(&heap);
  return heap;
}

void heap_close(Heap *heap) {
  heap_free_newer(heap, NULL);
}

size_t array_element_size(const RuntimeType *array) {
  switch (array->element->type.kind) {
  case TYPE_BOOLEAN:
  case TYPE_BYTE:
    return sizeof(int8_t);
  case TYPE_CHAR:
  case TYPE_SHORT:
    return sizeof(int16_t);
  case TYPE_INT:
    return sizeof(int32_t);
  default: /* a whole value, which is how a float is held too */
    return sizeof(Value);
  }
}

size_t heap_array_size(const RuntimeType *type, uint32_t length) {
  return sizeof(Object) + length * array_element_size(type);
}

static size_t object_size(const RuntimeType *type, uint32_t length) {
  return type->element ? heap_array_size(type, length)
                       : sizeof(Object) + type->field_count * sizeof(Value);
}

size_t heap_object_size(const Object *object) {
  return object_size(object->type, object->length);
}

void heap_free_newer(Heap *heap, const Object *kept) {
  while (heap->newest != kept) {
    Object *object = heap->newest;
    heap->newest = object->older;
    heap->size -= heap_object_size(object);
    g_free(object);
  }
}

Object *heap_new_array(Heap *heap, RuntimeType *type, uint32_t length) {
  size_t size = object_size(type, length);
  Object *object = g_malloc0(size);
  object->older = heap->newest;
  object->type = type;
  object->length = length;
  heap->newest = object;
  heap->size += size;
  return object;
}

Object *heap_new_object(Heap *heap, RuntimeType *type) {
  return heap_new_array(heap, type, 0);
}

Object *heap_copy(Heap *heap, const Object *original) {
  Object *copy = heap_new_array(heap, original->type, original->length);
  memcpy(copy->fields, original->fields, object_size(copy->type, copy->length) - sizeof(Object));
  return copy;
}

static void mark(GPtrArray *pending, Object *object) {
  if (!object || object->is_marked)
    return;
  object->is_marked = true;
  g_ptr_array_add(pending, object);
}

static void mark_contents(GPtrArray *pending, const Object *object) {
  const RuntimeType *type = object->type;
  LIST_EACH (place, type->reference_places)
    mark(pending, object->fields[place].object);
  if (!type->element || type->element->type.kind != TYPE_REFERENCE)
    return;
  for (uint32_t index = 0; index < object->length; index++)
    mark(pending, object->fields[index].object);
}

static void mark_all(GPtrArray *pending) {
  while (pending->len > 0)
    mark_contents(pending, g_ptr_array_steal_index_fast(pending, pending->len - 1));
}

static void sweep(Heap *heap) {
  for (Object **link = &heap->newest; *link;) {
    Object *object = *link;
    if (object->is_marked) {
      object->is_marked = false;
      link = &object->older;
    } else {
      *link = object->older;
      heap->size -= object_size(object->type, object->length);
      g_free(object);
    }
  }
}

void heap_collect(Heap *heap, GHashTable *roots) {
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  for (Object *object = heap->newest; object; object = object->older) {
    if (g_hash_table_contains(roots, object))
      mark(pending, object);
  }
  mark_all(pending);
  sweep(heap);
  plan_collection(heap);
}

bool heap_reaches(Heap *heap, GPtrArray *roots, const Object *wanted) {
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  for (guint index = 0; index < roots->len; index++)
    mark(pending, roots->pdata[index]);
  mark_all(pending);
  bool is_reached = wanted->is_marked;
  for (Object *object = heap->newest; object; object = object->older)
    object->is_marked = false;
  return is_reached;
}

static void share(GPtrArray *pending, Object *object, Journal *journal) {
  if (!object || object->is_shared)
    return;
  JOURNAL_SAVE(journal, &object->is_shared);
  object->is_shared = true;
  g_ptr_array_add(pending, object);
}

void heap_share(Object *object, Journal *journal) {
  if (!object || object->is_shared)
    return;
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  share(pending, object, journal);
  while (pending->len > 0) {
    const Object *next = g_ptr_array_steal_index_fast(pending, pending->len - 1);
    LIST_EACH (place, next->type->reference_places)
      share(pending, next->fields[place].object, journal);
    bool holds_references = next->type->element && next->type->element->type.kind == TYPE_REFERENCE;
    for (uint32_t index = 0; holds_references && index < next->length; index++)
      share(pending, next->fields[index].object, journal);
  }
}

void *array_element(Object *array, uint32_t index) {
  return (char *)array->fields + index * array_element_size(array->type);
}

Value array_load(const Object *array, uint32_t index) {
  const void *elements = array->fields;
  switch (array->type->element->type.kind) {
  case TYPE_BOOLEAN:
  case TYPE_BYTE:
    return (Value){.integer = ((const int8_t *)elements)[index]};
  case TYPE_CHAR:
    return (Value){.integer = ((const uint16_t *)elements)[index]};
  case TYPE_SHORT:
    return (Value){.integer = ((const int16_t *)elements)[index]};
  case TYPE_INT:
    return (Value){.integer = ((const int32_t *)elements)[index]};
  default:
    return array->fields[index];
  }
}

void array_store(Object *array, uint32_t index, Value value) {
  void *elements = array->fields;
  size_t size = array_element_size(array->type);
  if (size == sizeof(uint8_t))
    ((uint8_t *)elements)[index] = (uint8_t)value.integer;
  else if (size == sizeof(uint16_t))
    ((uint16_t *)elements)[index] = (uint16_t)value.integer;
  else if (size == sizeof(uint32_t))
    ((uint32_t *)elements)[index] = (uint32_t)value.integer;
  else
    array->fields[index] = value;
}

void array_move(const Object *source, uint32_t from, Object *target, uint32_t to, uint32_t count) {
  size_t size = array_element_size(source->type);
  memmove((char *)target->fields + to * size, (const char *)source->fields + from * size,
          count * size);
}
