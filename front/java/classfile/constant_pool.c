#include "front/java/classfile/constant_pool.h"

#include <glib.h>
#include <string.h>

/* The bytes of an entry after its tag; 0 where there is no such tag or the size varies. */
static const uint8_t POOL_ENTRY_SIZES[] = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                           4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

typedef struct PoolEntry {
  uint8_t tag;
  ClassFileBytes contents;
  const char *text; /* of a POOL_UTF8, once it has been needed */
} PoolEntry;

struct ConstantPool {
  Arena *arena;
  PoolEntry *entries;
  uint32_t count;
};

void class_reader_fail(ClassReader *reader, const char *fault) {
  reader->fault = reader->fault ? reader->fault : fault;
}

ClassFileBytes class_reader_take(ClassReader *reader, ClassFileBytes *from, size_t size) {
  if (size > from->size)
    class_reader_fail(reader, "it ends too early");
  if (reader->fault)
    return (ClassFileBytes){0};
  ClassFileBytes taken = {from->at, size};
  *from = (ClassFileBytes){from->at + size, from->size - size};
  return taken;
}

uint64_t class_reader_number(ClassReader *reader, ClassFileBytes *from, size_t size) {
  ClassFileBytes digits = class_reader_take(reader, from, size);
  uint64_t number = 0;
  for (size_t at = 0; at < digits.size; at++)
    number = number << 8 | digits.at[at];
  return number;
}

uint16_t class_reader_u2(ClassReader *reader, ClassFileBytes *from) {
  return (uint16_t)class_reader_number(reader, from, 2);
}

/* The constant pool */

void pool_read(ClassReader *reader, ClassFileBytes *from) {
  ConstantPool *pool = ARENA_NEW(reader->arena, ConstantPool);
  reader->pool = pool;
  pool->arena = reader->arena;
  pool->count = class_reader_u2(reader, from);
  pool->entries = ARENA_ARRAY(reader->arena, PoolEntry, pool->count + 1);
  for (uint32_t index = 1; index < pool->count && !reader->fault; index++) {
    uint8_t tag = (uint8_t)class_reader_number(reader, from, 1);
    size_t size = tag < sizeof POOL_ENTRY_SIZES ? POOL_ENTRY_SIZES[tag] : 0;
    if (tag == POOL_UTF8)
      size = class_reader_u2(reader, from);
    else if (size == 0)
      class_reader_fail(reader, "its constant pool has an entry of no known kind");
    pool->entries[index] = (PoolEntry){tag, class_reader_take(reader, from, size)};
    index += tag == POOL_LONG || tag == POOL_DOUBLE;
  }
}

/* After a fault it is the empty entry 0. */
static PoolEntry *pool_entry(ClassReader *reader, uint16_t index, PoolTag tag) {
  if (pool_tag(reader, index) != tag)
    class_reader_fail(reader, "it refers to a constant that it does not have");
  return &reader->pool->entries[reader->fault ? 0 : index];
}

/* Modified UTF-8 writes each UTF-16 unit in one to three bytes. */
static Text decode_text(ClassReader *reader, ClassFileBytes bytes) {
  uint16_t *units = ARENA_ARRAY(reader->arena, uint16_t, bytes.size);
  uint32_t length = 0;
  while (bytes.size > 0 && !reader->fault) {
    unsigned unit = (unsigned)class_reader_number(reader, &bytes, 1);
    unsigned continuations = (unit >= 0xC0) + (unit >= 0xE0);
    if (continuations > 0)
      unit &= 0x3FU >> continuations;
    for (; continuations > 0; continuations--)
      unit = unit << 6 | (class_reader_number(reader, &bytes, 1) & 0x3F);
    units[length++] = (uint16_t)unit;
  }
  return (Text){units, length};
}

const char *pool_text(ClassReader *reader, uint16_t index) {
  PoolEntry *entry = pool_entry(reader, index, POOL_UTF8);
  if (entry->text)
    return entry->text;
  ClassFileBytes bytes = entry->contents;
  if (bytes.size == 0 || g_utf8_validate_len((const char *)bytes.at, bytes.size, NULL))
    entry->text = arena_text(reader->pool->arena, (const char *)bytes.at, bytes.size);
  else
    entry->text = text_to_utf8(reader->pool->arena, decode_text(reader, bytes));
  return entry->text;
}

/* The POOL_UTF8 that a class or string stands for. */
static uint16_t pool_link(ClassReader *reader, uint16_t index, PoolTag tag) {
  ClassFileBytes contents = pool_entry(reader, index, tag)->contents;
  return class_reader_u2(reader, &contents);
}

const char *pool_class(ClassReader *reader, uint16_t index) {
  return pool_text(reader, pool_link(reader, index, POOL_CLASS));
}

static uint64_t pool_bits(ClassReader *reader, uint16_t index, PoolTag tag) {
  ClassFileBytes contents = pool_entry(reader, index, tag)->contents;
  return class_reader_number(reader, &contents, contents.size);
}

static Constant pool_integer(ClassReader *reader, uint16_t index, char descriptor) {
  int32_t value = (int32_t)(uint32_t)pool_bits(reader, index, POOL_INTEGER);
  switch (descriptor) {
  case 'Z':
    return (Constant){TYPE_BOOLEAN, .integer = value & 1};
  case 'B':
    return (Constant){TYPE_BYTE, .integer = (int8_t)value};
  case 'C':
    return (Constant){TYPE_CHAR, .integer = (uint16_t)value};
  case 'S':
    return (Constant){TYPE_SHORT, .integer = (int16_t)value};
  case 'I':
    return (Constant){TYPE_INT, .integer = value};
  default:
    class_reader_fail(reader, "a field has a constant of another type");
    return (Constant){0};
  }
}

Constant pool_constant(ClassReader *reader, uint16_t index, const char *descriptor) {
  if (strcmp(descriptor, "Ljava/lang/String;") == 0) {
    const PoolEntry *entry = pool_entry(reader, pool_link(reader, index, POOL_STRING), POOL_UTF8);
    Text text = decode_text(reader, entry->contents);
    return (Constant){TYPE_REFERENCE, .string = arena_copy(reader->arena, &text, sizeof text)};
  }
  if (descriptor[0] == 'F') {
    union {
      uint32_t bits;
      float real;
    } value = {(uint32_t)pool_bits(reader, index, POOL_FLOAT)};
    return (Constant){TYPE_FLOAT, .real = value.real};
  }
  /* The bits of a double are read back through the union in Constant. */
  if (descriptor[0] == 'D')
    return (Constant){TYPE_DOUBLE, .integer = (int64_t)pool_bits(reader, index, POOL_DOUBLE)};
  if (descriptor[0] == 'J')
    return (Constant){TYPE_LONG, .integer = (int64_t)pool_bits(reader, index, POOL_LONG)};
  return pool_integer(reader, index, descriptor[0]);
}

PoolTag pool_tag(const ClassReader *reader, uint16_t index) {
  return index < reader->pool->count ? reader->pool->entries[index].tag : POOL_NONE;
}

ClassFileBytes pool_contents(ClassReader *reader, uint16_t index, PoolTag tag) {
  return pool_entry(reader, index, tag)->contents;
}
