/* operation.h: what each memory operation of `Unsafe` does, and how a JVM may lay out arrays.
 *
 * The interpreter and the audit both go by this. The safety constraints of the operations are their
 * contracts in specs/. */
#pragma once

#include "core/machine/threads/atomic_names.h"

typedef enum {
  UNSAFE_ACCESS,     /* place, then the operands of `atomic` */
  UNSAFE_COPY,       /* source place, target place, length */
  UNSAFE_FILL,       /* place, length, byte */
  UNSAFE_ALLOCATE,   /* size */
  UNSAFE_REALLOCATE, /* address, size */
  UNSAFE_FREE,       /* address */
} UnsafeAction;

typedef struct UnsafeOperation {
  UnsafeAction action;
  bool has_base;       /* a place is a base and an offset; otherwise it is an address */
  AtomicMethod atomic; /* these two are of an access */
  TypeKind kind;
} UnsafeOperation;

/* Is it `sun.misc.Unsafe` or `jdk.internal.misc.Unsafe`? */
bool class_is_unsafe(const Class *class);

/* Is `method` a memory operation that is modelled? If so, sets `operation`. */
bool unsafe_describe(const Method *method, UnsafeOperation *operation);

/* The bytes of a primitive value. */
unsigned unsafe_width(TypeKind kind);

/* The word for `kind` in `ARRAY_INT_BASE_OFFSET`. */
const char *unsafe_kind_word(TypeKind kind);

enum { UNSAFE_USUAL_BASE = 16, UNSAFE_USUAL_REFERENCE = 4, UNSAFE_FIELD_SCALE = 8 };

/* Each member is in bytes, and 0 stands for the usual value. */
typedef struct UnsafeLayout {
  uint8_t array_bases[TYPE_REFERENCE + 1]; /* by the kind of the elements */
  uint8_t reference_width;
} UnsafeLayout;

unsigned unsafe_array_base(const UnsafeLayout *layout, TypeKind element);
unsigned unsafe_array_scale(const UnsafeLayout *layout, TypeKind element);
