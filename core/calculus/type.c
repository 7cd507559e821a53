#include "core/calculus/type.h"

#include "core/calculus/program.h"

#include <string.h>

typedef struct KindInfo {
  const char *name;
  unsigned width;
  int64_t minimum;
  int64_t maximum;
} KindInfo;

static const KindInfo KINDS[] = {
    [TYPE_VOID] = {"void"},
    [TYPE_BOOLEAN] = {"boolean"},
    [TYPE_BYTE] = {"byte", 8, INT8_MIN, INT8_MAX},
    [TYPE_CHAR] = {"char", 16, 0, UINT16_MAX},
    [TYPE_SHORT] = {"short", 16, INT16_MIN, INT16_MAX},
    [TYPE_INT] = {"int", 32, INT32_MIN, INT32_MAX},
    [TYPE_LONG] = {"long", 64, INT64_MIN, INT64_MAX},
    [TYPE_FLOAT] = {"float"},
    [TYPE_DOUBLE] = {"double"},
    [TYPE_REFERENCE] = {"Object"},
    [TYPE_FLOW] = {"flow"},
    [TYPE_ANY] = {"any"},
    [TYPE_INTEGER] = {"\\bigint"},
    [TYPE_LOCATIONS] = {"\\locset"},
    [TYPE_SEQUENCE] = {"\\seq"},
};

Type type_plain(TypeKind kind) {
  return (Type){.kind = kind, .leaf = kind};
}

Type type_of_class(const Class *class) {
  return (Type){.kind = TYPE_REFERENCE, .leaf = TYPE_REFERENCE, .class = class};
}

Type type_array_of(Type element) {
  element.kind = TYPE_REFERENCE;
  element.dimensions++;
  return element;
}

Type type_element(Type array) {
  g_assert(array.dimensions > 0);
  array.dimensions--;
  if (array.dimensions == 0)
    array.kind = array.leaf;
  return array;
}

bool type_equal(Type left, Type right) {
  return left.leaf == right.leaf && left.dimensions == right.dimensions &&
         left.class == right.class;
}

/* Object, Cloneable and Serializable are the supertypes of every array. */
static bool is_above_arrays(const Class *class) {
  return !class->superclass || strcmp(class->name, "java.lang.Cloneable") == 0 ||
         strcmp(class->name, "java.io.Serializable") == 0;
}

bool type_is_subtype(Type sub, Type super) {
  if (super.leaf != TYPE_REFERENCE)
    return type_equal(sub, super);
  if (sub.dimensions > super.dimensions)
    return is_above_arrays(super.class);
  return sub.dimensions == super.dimensions && sub.leaf == TYPE_REFERENCE &&
         class_is_subtype(sub.class, super.class);
}

bool type_is_final(Type type) {
  return type.leaf != TYPE_REFERENCE || type.class->is_final;
}

bool type_kind_is_integer(TypeKind kind) {
  return KINDS[kind].width > 0 || kind == TYPE_INTEGER;
}

bool type_kind_is_float(TypeKind kind) {
  return kind == TYPE_FLOAT || kind == TYPE_DOUBLE;
}

TypeKind type_kind_promoted(TypeKind kind) {
  return kind == TYPE_BYTE || kind == TYPE_SHORT || kind == TYPE_CHAR ? TYPE_INT : kind;
}

int64_t type_kind_minimum(TypeKind kind) {
  return KINDS[kind].minimum;
}

int64_t type_kind_maximum(TypeKind kind) {
  return KINDS[kind].maximum;
}

unsigned type_kind_width(TypeKind kind) {
  return KINDS[kind].width;
}

const char *type_kind_name(TypeKind kind) {
  return KINDS[kind].name;
}

const char *type_name(Arena *arena, Type type) {
  if (type.dimensions > 0)
    return arena_format(arena, "%s[]", type_name(arena, type_element(type)));
  if (!type.class)
    return type_kind_name(type.kind);
  return type.class->simple_name[0] ? type.class->simple_name : type.class->binary_name;
}
