#include "front/java/classfile/class_reader.h"

#include "core/calculus/constant.h"

#include <glib.h>
#include <string.h>

typedef enum {
  POOL_UTF8 = 1,
  POOL_INTEGER = 3,
  POOL_FLOAT = 4,
  POOL_LONG = 5,
  POOL_DOUBLE = 6,
  POOL_CLASS = 7,
  POOL_STRING = 8,
} PoolTag;

/* The bytes of an entry after its tag; 0 where there is no such tag or the size varies. */
static const uint8_t POOL_ENTRY_SIZES[] = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                           4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

typedef struct Bytes {
  const uint8_t *at;
  size_t size;
} Bytes;

typedef struct PoolEntry {
  uint8_t tag;
  Bytes contents;
  const char *text; /* of a POOL_UTF8, once it has been needed */
} PoolEntry;

/* After the first fault, every read gives zero or "". */
typedef struct Reader {
  Arena *arena;
  PoolEntry *pool;
  uint32_t pool_count;
  const char *fault;
} Reader;

static void fail(Reader *reader, const char *fault) {
  reader->fault = reader->fault ? reader->fault : fault;
}

static Bytes take(Reader *reader, Bytes *from, size_t size) {
  if (size > from->size)
    fail(reader, "it ends too early");
  if (reader->fault)
    return (Bytes){0};
  Bytes taken = {from->at, size};
  *from = (Bytes){from->at + size, from->size - size};
  return taken;
}

static uint64_t take_number(Reader *reader, Bytes *from, size_t size) {
  Bytes digits = take(reader, from, size);
  uint64_t number = 0;
  for (size_t at = 0; at < digits.size; at++)
    number = number << 8 | digits.at[at];
  return number;
}

static uint16_t take_u2(Reader *reader, Bytes *from) {
  return (uint16_t)take_number(reader, from, 2);
}

/* The constant pool */

static void read_pool(Reader *reader, Bytes *from) {
  reader->pool_count = take_u2(reader, from);
  reader->pool = g_new0(PoolEntry, reader->pool_count + 1);
  for (uint32_t index = 1; index < reader->pool_count && !reader->fault; index++) {
    uint8_t tag = (uint8_t)take_number(reader, from, 1);
    size_t size = tag < sizeof POOL_ENTRY_SIZES ? POOL_ENTRY_SIZES[tag] : 0;
    if (tag == POOL_UTF8)
      size = take_u2(reader, from);
    else if (size == 0)
      fail(reader, "its constant pool has an entry of no known kind");
    reader->pool[index] = (PoolEntry){tag, take(reader, from, size)};
    index += tag == POOL_LONG || tag == POOL_DOUBLE;
  }
}

/* After a fault it is the empty entry 0. */
static PoolEntry *pool_entry(Reader *reader, uint16_t index, PoolTag tag) {
  if (index >= reader->pool_count || reader->pool[index].tag != tag)
    fail(reader, "it refers to a constant that it does not have");
  return &reader->pool[reader->fault ? 0 : index];
}

/* Modified UTF-8 writes each UTF-16 unit in one to three bytes. */
static Text decode_text(Reader *reader, Bytes bytes) {
  uint16_t *units = ARENA_ARRAY(reader->arena, uint16_t, bytes.size);
  uint32_t length = 0;
  while (bytes.size > 0 && !reader->fault) {
    unsigned unit = (unsigned)take_number(reader, &bytes, 1);
    unsigned continuations = (unit >= 0xC0) + (unit >= 0xE0);
    if (continuations > 0)
      unit &= 0x3FU >> continuations;
    for (; continuations > 0; continuations--)
      unit = unit << 6 | (take_number(reader, &bytes, 1) & 0x3F);
    units[length++] = (uint16_t)unit;
  }
  return (Text){units, length};
}

static const char *pool_text(Reader *reader, uint16_t index) {
  PoolEntry *entry = pool_entry(reader, index, POOL_UTF8);
  if (entry->text)
    return entry->text;
  Bytes bytes = entry->contents;
  if (bytes.size == 0 || g_utf8_validate_len((const char *)bytes.at, bytes.size, NULL))
    entry->text = arena_text(reader->arena, (const char *)bytes.at, bytes.size);
  else
    entry->text = text_to_utf8(reader->arena, decode_text(reader, bytes));
  return entry->text;
}

/* The POOL_UTF8 that a class or string stands for. */
static uint16_t pool_link(Reader *reader, uint16_t index, PoolTag tag) {
  Bytes contents = pool_entry(reader, index, tag)->contents;
  return take_u2(reader, &contents);
}

static const char *pool_class(Reader *reader, uint16_t index) {
  return pool_text(reader, pool_link(reader, index, POOL_CLASS));
}

static uint64_t pool_bits(Reader *reader, uint16_t index, PoolTag tag) {
  Bytes contents = pool_entry(reader, index, tag)->contents;
  return take_number(reader, &contents, contents.size);
}

static Constant pool_integer(Reader *reader, uint16_t index, char descriptor) {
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
    fail(reader, "a field has a constant of another type");
    return (Constant){0};
  }
}

static Constant pool_constant(Reader *reader, uint16_t index, const char *descriptor) {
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

/* Members and attributes */

typedef struct Attribute {
  const char *name;
  Bytes contents;
} Attribute;

static Attribute take_attribute(Reader *reader, Bytes *from) {
  const char *name = pool_text(reader, take_u2(reader, from));
  return (Attribute){name, take(reader, from, take_number(reader, from, 4))};
}

static ClassFileNames take_class_names(Reader *reader, Bytes *from) {
  ClassFileNames names = {0};
  for (uint16_t left = take_u2(reader, from); left > 0 && !reader->fault; left--)
    LIST_PUSH(reader->arena, &names, pool_class(reader, take_u2(reader, from)));
  return names;
}

static ClassFileMember take_member(Reader *reader, Bytes *from) {
  ClassFileMember member = {.access_flags = take_u2(reader, from)};
  member.name = pool_text(reader, take_u2(reader, from));
  member.descriptor = pool_text(reader, take_u2(reader, from));
  for (uint16_t left = take_u2(reader, from); left > 0 && !reader->fault; left--) {
    Attribute attribute = take_attribute(reader, from);
    if (strcmp(attribute.name, "Signature") == 0) {
      member.signature = pool_text(reader, take_u2(reader, &attribute.contents));
    } else if (strcmp(attribute.name, "Exceptions") == 0) {
      member.exceptions = take_class_names(reader, &attribute.contents);
    } else if (strcmp(attribute.name, "ConstantValue") == 0) {
      uint16_t index = take_u2(reader, &attribute.contents);
      Constant constant = pool_constant(reader, index, member.descriptor);
      member.constant = arena_copy(reader->arena, &constant, sizeof constant);
    }
  }
  return member;
}

static ClassFileInner take_inner_class(Reader *reader, Bytes *from) {
  ClassFileInner row = {.name = pool_class(reader, take_u2(reader, from))};
  uint16_t outer = take_u2(reader, from);
  uint16_t simple_name = take_u2(reader, from);
  row.outer_name = outer ? pool_class(reader, outer) : NULL;
  row.simple_name = simple_name ? pool_text(reader, simple_name) : NULL;
  row.access_flags = take_u2(reader, from);
  return row;
}

static void read_class_attribute(Reader *reader, Attribute attribute, ClassFile *file) {
  Bytes *from = &attribute.contents;
  if (strcmp(attribute.name, "Signature") == 0)
    file->signature = pool_text(reader, take_u2(reader, from));
  else if (strcmp(attribute.name, "PermittedSubclasses") == 0)
    file->permitted = take_class_names(reader, from);
  else if (strcmp(attribute.name, "InnerClasses") == 0)
    for (uint16_t left = take_u2(reader, from); left > 0 && !reader->fault; left--)
      LIST_PUSH(reader->arena, &file->inner_classes, take_inner_class(reader, from));
}

static void read_class(Reader *reader, Bytes *from, ClassFile *file) {
  file->access_flags = take_u2(reader, from);
  file->name = pool_class(reader, take_u2(reader, from));
  uint16_t superclass = take_u2(reader, from);
  file->superclass = superclass ? pool_class(reader, superclass) : NULL;
  file->interfaces = take_class_names(reader, from);
  for (uint16_t left = take_u2(reader, from); left > 0 && !reader->fault; left--)
    LIST_PUSH(reader->arena, &file->fields, take_member(reader, from));
  for (uint16_t left = take_u2(reader, from); left > 0 && !reader->fault; left--)
    LIST_PUSH(reader->arena, &file->methods, take_member(reader, from));
  for (uint16_t left = take_u2(reader, from); left > 0 && !reader->fault; left--)
    read_class_attribute(reader, take_attribute(reader, from), file);
}

ClassFile *class_file_read(Arena *arena, const char *path, const uint8_t *bytes, size_t size,
                           const char **fault) {
  static const uint32_t MAGIC = 0xCAFEBABE;
  Reader reader = {arena};
  Bytes rest = {bytes, size};
  ClassFile *file = ARENA_NEW(arena, ClassFile);
  file->path = arena_text(arena, path, strlen(path));
  if (take_number(&reader, &rest, 4) != MAGIC)
    fail(&reader, "it does not start like a class file");
  take(&reader, &rest, 4); /* the version: what we read has kept its form */
  read_pool(&reader, &rest);
  read_class(&reader, &rest, file);
  g_free(reader.pool);
  *fault = reader.fault;
  return reader.fault ? NULL : file;
}
