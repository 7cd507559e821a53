#include "core/machine/unsafe/operation.h"

bool class_is_unsafe(const Class *class) {
  return g_str_equal(class->name, "sun.misc.Unsafe") ||
         g_str_equal(class->name, "jdk.internal.misc.Unsafe");
}

/* A get has no operand, and all others end with a value of the kind that they access. */
static bool describe_access(const Method *method, UnsafeOperation *operation) {
  if (!atomic_describe(method, &operation->atomic) || operation->atomic.operation == ATOMIC_FENCE)
    return false;
  bool is_get = operation->atomic.operation == ATOMIC_GET;
  operation->action = UNSAFE_ACCESS;
  operation->kind = is_get ? method->result.kind : LIST_LAST(method->parameters)->type.kind;
  return true;
}

bool unsafe_describe(const Method *method, UnsafeOperation *operation) {
  static const char *const NAMES[] = {
      [UNSAFE_COPY] = "copyMemory",         [UNSAFE_FILL] = "setMemory",
      [UNSAFE_ALLOCATE] = "allocateMemory", [UNSAFE_REALLOCATE] = "reallocateMemory",
      [UNSAFE_FREE] = "freeMemory",
  };
  if (method->is_static || method->parameters.count < 2 || !class_is_unsafe(method->owner))
    return false;
  *operation =
      (UnsafeOperation){.has_base = method->parameters.items[1]->type.kind == TYPE_REFERENCE};
  for (UnsafeAction action = UNSAFE_COPY; action <= UNSAFE_FREE; action++) {
    operation->action = action;
    if (g_str_equal(method->name, NAMES[action]))
      return true;
  }
  return describe_access(method, operation);
}

unsigned unsafe_width(TypeKind kind) {
  static const uint8_t WIDTHS[] = {
      [TYPE_BOOLEAN] = 1, [TYPE_BYTE] = 1, [TYPE_CHAR] = 2,  [TYPE_SHORT] = 2,
      [TYPE_INT] = 4,     [TYPE_LONG] = 8, [TYPE_FLOAT] = 4, [TYPE_DOUBLE] = 8,
  };
  g_assert(kind >= TYPE_BOOLEAN && kind <= TYPE_DOUBLE);
  return WIDTHS[kind];
}

const char *unsafe_kind_word(TypeKind kind) {
  static const char *const WORDS[] = {
      [TYPE_BOOLEAN] = "BOOLEAN", [TYPE_BYTE] = "BYTE",     [TYPE_CHAR] = "CHAR",
      [TYPE_SHORT] = "SHORT",     [TYPE_INT] = "INT",       [TYPE_LONG] = "LONG",
      [TYPE_FLOAT] = "FLOAT",     [TYPE_DOUBLE] = "DOUBLE", [TYPE_REFERENCE] = "OBJECT",
  };
  return WORDS[kind];
}

unsigned unsafe_array_base(const UnsafeLayout *layout, TypeKind element) {
  return layout->array_bases[element] ? layout->array_bases[element] : UNSAFE_USUAL_BASE;
}

unsigned unsafe_array_scale(const UnsafeLayout *layout, TypeKind element) {
  if (element != TYPE_REFERENCE)
    return unsafe_width(element);
  return layout->reference_width ? layout->reference_width : UNSAFE_USUAL_REFERENCE;
}
