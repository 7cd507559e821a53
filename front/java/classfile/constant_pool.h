/* constant_pool.h: reads the numbers of a class file and the entries of its constant pool
 * (JVMS 4.4).
 *
 * A reader never runs past its bytes. After the first fault, every read gives zero or "". */
#pragma once

#include "core/calculus/constant.h"
#include "front/java/symbols/class_file.h"

typedef enum {
  POOL_NONE = 0,
  POOL_UTF8 = 1,
  POOL_INTEGER = 3,
  POOL_FLOAT = 4,
  POOL_LONG = 5,
  POOL_DOUBLE = 6,
  POOL_CLASS = 7,
  POOL_STRING = 8,
  POOL_FIELD = 9,
  POOL_METHOD = 10,
  POOL_INTERFACE_METHOD = 11,
  POOL_NAME_AND_TYPE = 12,
  POOL_METHOD_HANDLE = 15,
  POOL_METHOD_TYPE = 16,
  POOL_DYNAMIC = 17,
  POOL_INVOKE_DYNAMIC = 18,
} PoolTag;

typedef struct ClassReader {
  Arena *arena; /* holds the constants that are read; names live as long as the pool */
  ConstantPool *pool;
  const char *fault;
} ClassReader;

void class_reader_fail(ClassReader *reader, const char *fault);

/* Each takes from the start of `from`. Numbers are unsigned, with the high byte first. */
ClassFileBytes class_reader_take(ClassReader *reader, ClassFileBytes *from, size_t size);
uint64_t class_reader_number(ClassReader *reader, ClassFileBytes *from, size_t size);
uint16_t class_reader_u2(ClassReader *reader, ClassFileBytes *from);

/* Sets the reader's pool, which points into `from`. */
void pool_read(ClassReader *reader, ClassFileBytes *from);

PoolTag pool_tag(const ClassReader *reader, uint16_t index);

/* For these, an entry of another kind is a fault. */
ClassFileBytes pool_contents(ClassReader *reader, uint16_t index, PoolTag tag);
const char *pool_text(ClassReader *reader, uint16_t index);
const char *pool_class(ClassReader *reader, uint16_t index);

/* A number or a string, in the type that `descriptor` names. */
Constant pool_constant(ClassReader *reader, uint16_t index, const char *descriptor);
