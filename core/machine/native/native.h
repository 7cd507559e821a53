/* native.h: the native methods of the built-in library.
 *
 * They are only what Java cannot say. Within a class, each has a name of its own. */
#pragma once

#include "core/machine/machine.h"

/* A table of these ends with a zeroed entry. */
typedef struct NativeEntry {
  const char *name; /* qualified by the class, less any `java.lang.` */
  Native *native;
} NativeEntry;

extern const NativeEntry NATIVES_OF_CLASSES[];
extern const NativeEntry NATIVES_OF_FIELDS[];
extern const NativeEntry NATIVES_OF_HANDLES[];
extern const NativeEntry NATIVES_OF_NUMBERS[];
extern const NativeEntry NATIVES_OF_SYSTEM[];
extern const NativeEntry NATIVES_OF_TEXT[];
extern const NativeEntry NATIVES_OF_THREADS[];

/* The field that a java.lang.reflect.Field stands for. */
const Field *native_reflected_field(const Machine *machine, Value handle);

/* The real function of Math with this name, or NULL. */
Native *native_real_function(const char *name);

/* NULL if the method is not one of the library's natives, or has no model. */
Native *native_find(const Method *method);

static inline Value native_integer(int64_t integer) {
  return (Value){.integer = integer};
}

static inline Value native_object(Object *object) {
  return (Value){.object = object};
}
