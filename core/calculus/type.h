/* type.h: the erased types of the core calculus. A Type is a small value. */
#pragma once

#include "core/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Class Class;

typedef enum __attribute__((packed)) {
  TYPE_VOID,
  TYPE_BOOLEAN,
  TYPE_BYTE,
  TYPE_CHAR,
  TYPE_SHORT,
  TYPE_INT,
  TYPE_LONG,
  TYPE_FLOAT,
  TYPE_DOUBLE,
  TYPE_REFERENCE, /* an object, an array or null */
  TYPE_FLOW,      /* a flow variable; in contracts also a class, as `\typeof` gives it */
  TYPE_ANY,       /* the value of a caught outcome, which is only ever raised again */
  TYPE_INTEGER,   /* contracts and ghost code only: unbounded */
  TYPE_LOCATIONS, /* contracts and ghost code only: a set of locations */
  TYPE_SEQUENCE,  /* contracts and ghost code only */
} TypeKind;

/* An array has kind TYPE_REFERENCE. `leaf` and `class` describe what is left
 * once all `dimensions` are taken away. The type of null is Object. */
typedef struct Type {
  TypeKind kind;
  TypeKind leaf;
  uint8_t dimensions;
  const Class *class; /* set exactly when `leaf` is TYPE_REFERENCE */
} Type;

/* The type of any kind but TYPE_REFERENCE. */
Type type_plain(TypeKind kind);
Type type_of_class(const Class *class);
Type type_array_of(Type element);
Type type_element(Type array);

bool type_equal(Type left, Type right);

/* Java's subtyping on reference types; equality on the others. */
bool type_is_subtype(Type sub, Type super);

/* Is `type` its own only subtype? */
bool type_is_final(Type type);

/* From byte to long, or unbounded. */
bool type_kind_is_integer(TypeKind kind);
bool type_kind_is_float(TypeKind kind);

/* Int for a byte, a short or a char; any other kind is its own. */
TypeKind type_kind_promoted(TypeKind kind);

/* The least and greatest value of a kind from byte to long, and its size in bits. */
int64_t type_kind_minimum(TypeKind kind);
int64_t type_kind_maximum(TypeKind kind);
unsigned type_kind_width(TypeKind kind);

const char *type_kind_name(TypeKind kind);

/* As in source, with simple class names: `int`, `String[]`. */
const char *type_name(Arena *arena, Type type);
