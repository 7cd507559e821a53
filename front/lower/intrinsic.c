#include "front/lower/intrinsic.h"

#include "core/machine/interpreter.h"
#include "core/machine/unsafe/operation.h"

#include <glib.h>

bool intrinsic_is_reflective(Name package, Name class) {
  static const char *const PACKAGES[] = {"java.lang.invoke", "java.lang.reflect", NULL};
  static const char *const CLASSES[] = {
      "sun.misc.Unsafe",
      "jdk.internal.misc.Unsafe",
      "java.util.concurrent.atomic.AtomicIntegerFieldUpdater",
      "java.util.concurrent.atomic.AtomicLongFieldUpdater",
      "java.util.concurrent.atomic.AtomicReferenceFieldUpdater",
      NULL,
  };
  if (g_str_equal(class, "java.lang.reflect.Array"))
    return false;
  return g_strv_contains(PACKAGES, package) || g_strv_contains(CLASSES, class);
}

static bool is_method(const Method *method, const char *class, const char *name) {
  return g_str_equal(method->name, name) && g_str_equal(method->owner->name, class);
}

static Intrinsic intrinsic_of_lock(const Method *method) {
  static const char *const TAKERS[] = {"lock", "lockInterruptibly", "tryLock", NULL};
  if (g_strv_contains(TAKERS, method->name))
    return INTRINSIC_LOCK;
  return g_str_equal(method->name, "unlock") ? INTRINSIC_UNLOCK : INTRINSIC_NONE;
}

Intrinsic intrinsic_of(const Method *method) {
  if (g_str_equal(method->owner->name, "java.util.concurrent.locks.Lock"))
    return intrinsic_of_lock(method);
  UnsafeOperation operation;
  if (unsafe_describe(method, &operation) && !operation.has_base)
    return INTRINSIC_NATIVE_MEMORY;
  if (intrinsic_is_reflective(method->owner->package, method->owner->name))
    return INTRINSIC_REFLECTION;
  if (is_method(method, "java.lang.System", "identityHashCode") ||
      is_method(method, "java.lang.Object", "hashCode"))
    return INTRINSIC_IDENTITY_HASH;
  if (is_method(method, "java.lang.System", "arraycopy"))
    return INTRINSIC_ARRAY_COPY;
  if (is_method(method, INTERPRETER_SUPPORT_CLASS, "cloneArray"))
    return INTRINSIC_ARRAY_CLONE;
  if (is_method(method, "java.util.Collection", "isPlain") ||
      is_method(method, "java.util.Collection", "isTracked"))
    return INTRINSIC_PLAIN_KEY;
  if (is_method(method, "java.lang.String", "theKeyOf"))
    return INTRINSIC_KEY;
  if (method->is_static || method->kind != METHOD_ORDINARY || method->parameters.count != 1)
    return INTRINSIC_NONE;
  if (g_str_equal(method->name, "close"))
    return INTRINSIC_CLOSE;
  if (method->origin == ORIGIN_GIVEN || method->origin == ORIGIN_SOURCEPATH)
    return INTRINSIC_NONE;
  if (g_str_equal(method->name, "clone"))
    return INTRINSIC_CLONE;
  return g_str_equal(method->name, "fillInStackTrace") ? INTRINSIC_STACK_TRACE : INTRINSIC_NONE;
}

bool intrinsic_is_write_protected(const Field *field) {
  static const char *const STREAMS[] = {"in", "out", "err", NULL};
  return g_str_equal(field->owner->name, "java.lang.System") &&
         !origin_is_source(field->owner->origin) && g_strv_contains(STREAMS, field->name);
}

const char *intrinsic_shared_part(const Method *method) {
  bool gives_buffer = g_str_equal(method->owner->name, "java.io.StringWriter") &&
                      g_str_equal(method->name, "getBuffer");
  return gives_buffer ? "theBuffer" : NULL;
}
