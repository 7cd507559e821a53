#include "front/java/classfile/class_reader.h"

#include "front/java/classfile/constant_pool.h"

#include <string.h>

/* Members and attributes */

typedef struct Attribute {
  const char *name;
  ClassFileBytes contents;
} Attribute;

static Attribute take_attribute(ClassReader *reader, ClassFileBytes *from) {
  const char *name = pool_text(reader, class_reader_u2(reader, from));
  return (Attribute){name, class_reader_take(reader, from, class_reader_number(reader, from, 4))};
}

static ClassFileNames take_class_names(ClassReader *reader, ClassFileBytes *from) {
  ClassFileNames names = {0};
  for (uint16_t left = class_reader_u2(reader, from); left > 0 && !reader->fault; left--)
    LIST_PUSH(reader->arena, &names, pool_class(reader, class_reader_u2(reader, from)));
  return names;
}

static ClassFileMember take_member(ClassReader *reader, ClassFileBytes *from) {
  ClassFileMember member = {.access_flags = class_reader_u2(reader, from)};
  member.name = pool_text(reader, class_reader_u2(reader, from));
  member.descriptor = pool_text(reader, class_reader_u2(reader, from));
  for (uint16_t left = class_reader_u2(reader, from); left > 0 && !reader->fault; left--) {
    Attribute attribute = take_attribute(reader, from);
    if (strcmp(attribute.name, "Signature") == 0) {
      member.signature = pool_text(reader, class_reader_u2(reader, &attribute.contents));
    } else if (strcmp(attribute.name, "Exceptions") == 0) {
      member.exceptions = take_class_names(reader, &attribute.contents);
    } else if (strcmp(attribute.name, "Code") == 0) {
      member.code = attribute.contents;
    } else if (strcmp(attribute.name, "ConstantValue") == 0) {
      uint16_t index = class_reader_u2(reader, &attribute.contents);
      Constant constant = pool_constant(reader, index, member.descriptor);
      member.constant = arena_copy(reader->arena, &constant, sizeof constant);
    }
  }
  return member;
}

static ClassFileInner take_inner_class(ClassReader *reader, ClassFileBytes *from) {
  ClassFileInner row = {.name = pool_class(reader, class_reader_u2(reader, from))};
  uint16_t outer = class_reader_u2(reader, from);
  uint16_t simple_name = class_reader_u2(reader, from);
  row.outer_name = outer ? pool_class(reader, outer) : NULL;
  row.simple_name = simple_name ? pool_text(reader, simple_name) : NULL;
  row.access_flags = class_reader_u2(reader, from);
  return row;
}

static void read_class_attribute(ClassReader *reader, Attribute attribute, ClassFile *file) {
  ClassFileBytes *from = &attribute.contents;
  if (strcmp(attribute.name, "Signature") == 0)
    file->signature = pool_text(reader, class_reader_u2(reader, from));
  else if (strcmp(attribute.name, "PermittedSubclasses") == 0)
    file->permitted = take_class_names(reader, from);
  else if (strcmp(attribute.name, "BootstrapMethods") == 0)
    file->bootstrap_methods = attribute.contents;
  else if (strcmp(attribute.name, "InnerClasses") == 0)
    for (uint16_t left = class_reader_u2(reader, from); left > 0 && !reader->fault; left--)
      LIST_PUSH(reader->arena, &file->inner_classes, take_inner_class(reader, from));
}

static void read_class(ClassReader *reader, ClassFileBytes *from, ClassFile *file) {
  file->access_flags = class_reader_u2(reader, from);
  file->name = pool_class(reader, class_reader_u2(reader, from));
  uint16_t superclass = class_reader_u2(reader, from);
  file->superclass = superclass ? pool_class(reader, superclass) : NULL;
  file->interfaces = take_class_names(reader, from);
  for (uint16_t left = class_reader_u2(reader, from); left > 0 && !reader->fault; left--)
    LIST_PUSH(reader->arena, &file->fields, take_member(reader, from));
  for (uint16_t left = class_reader_u2(reader, from); left > 0 && !reader->fault; left--)
    LIST_PUSH(reader->arena, &file->methods, take_member(reader, from));
  for (uint16_t left = class_reader_u2(reader, from); left > 0 && !reader->fault; left--)
    read_class_attribute(reader, take_attribute(reader, from), file);
}

ClassFile *class_file_read(Arena *arena, const char *path, const uint8_t *bytes, size_t size,
                           const char **fault) {
  static const uint32_t MAGIC = 0xCAFEBABE;
  ClassReader reader = {arena};
  ClassFileBytes rest = {arena_copy(arena, bytes, size), size};
  ClassFile *file = ARENA_NEW(arena, ClassFile);
  file->path = arena_text(arena, path, strlen(path));
  if (class_reader_number(&reader, &rest, 4) != MAGIC)
    class_reader_fail(&reader, "it does not start like a class file");
  class_reader_take(&reader, &rest, 4); /* the version: what we read has kept its form */
  pool_read(&reader, &rest);
  read_class(&reader, &rest, file);
  file->pool = reader.pool;
  *fault = reader.fault;
  return reader.fault ? NULL : file;
}
