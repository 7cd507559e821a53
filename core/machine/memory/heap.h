/* heap.h: the interpreter's values and objects, and the collector that frees them.
 *
 * A value carries no tag: its variable, field or array gives its kind. Objects
 * never move, and are freed only by `heap_collect`, which runs between steps. */
#pragma once

#include "core/calculus/flow.h"
#include "core/calculus/program.h"
#include "core/machine/memory/journal.h"

enum { MEBIBYTE = 1024 * 1024 };

typedef struct Object Object;

/* All bits zero is the default value of every kind. */
typedef union Value {
  int64_t integer; /* as in a Constant */
  double real;
  Object *object;
  const Flow *flow; /* in a flow variable; NULL for an exception */
} Value;

/* A class, an array type or a primitive type. There is one for each Type in use. */
typedef struct RuntimeType {
  Type type;
  uint32_t number;
  uint32_t field_count; /* of an instance, inherited ones included */
  LIST(uint32_t) reference_places;
  bool is_ready;      /* its static initialiser has run, or is running */
  bool is_born_ready; /* there is nothing to run */
  struct RuntimeType *element;
  struct RuntimeType *array; /* NULL until needed */
  Object *mirror;            /* its Class object; NULL until needed */
} RuntimeType;

struct Object {
  Object *older;
  RuntimeType *type;
  uint32_t length; /* of an array */
  uint32_t hash;   /* 0 until asked for */
  /* These three serve exploration. A lasting object is there in every state, under one number.
   * Any other has a number only while a state is hashed. */
  uint32_t number;
  bool is_lasting;
  bool is_shared; /* a second thread may be able to reach it */
  bool is_marked;
  Value fields[]; /* or the elements, each as wide as its kind */
};

typedef struct Heap {
  Object *newest;
  size_t size; /* in bytes, garbage included */
  size_t next_collection;
  size_t limit;
} Heap;

Heap heap_open(size_t limit);
void heap_close(Heap *heap);

Object *heap_new_object(Heap *heap, RuntimeType *type);
Object *heap_new_array(Heap *heap, RuntimeType *type, uint32_t length);
Object *heap_copy(Heap *heap, const Object *original);

/* The bytes that such an array takes. */
size_t heap_array_size(const RuntimeType *type, uint32_t length);

size_t heap_object_size(const Object *object);

/* Frees the objects that were made after `kept`; all of them if that is NULL. */
void heap_free_newer(Heap *heap, const Object *kept);

/* Frees what no word of `roots` leads to. A word that is no object's address is passed over. */
void heap_collect(Heap *heap, GHashTable *roots);

/* Does one of `roots`, which may be null, lead to `wanted`? */
bool heap_reaches(Heap *heap, GPtrArray *roots, const Object *wanted);

/* Marks as shared all that `object`, which may be null, leads to. */
void heap_share(Object *object, Journal *journal);

size_t array_element_size(const RuntimeType *array);
void *array_element(Object *array, uint32_t index);

Value array_load(const Object *array, uint32_t index);
void array_store(Object *array, uint32_t index, Value value);

/* The ranges may overlap. */
void array_move(const Object *source, uint32_t from, Object *target, uint32_t to, uint32_t count);
