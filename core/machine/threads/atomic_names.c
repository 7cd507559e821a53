#include "core/machine/threads/atomic_names.h"

#include <string.h>

#define ATOMICS "java.util.concurrent.atomic."

static const struct {
  const char *class;
  AtomicHolder holder;
} HOLDERS[] = {
    {ATOMICS "AtomicBoolean", HOLDER_CELL},
    {ATOMICS "AtomicInteger", HOLDER_CELL},
    {ATOMICS "AtomicLong", HOLDER_CELL},
    {ATOMICS "AtomicReference", HOLDER_CELL},
    {ATOMICS "AtomicIntegerArray", HOLDER_ARRAY},
    {ATOMICS "AtomicLongArray", HOLDER_ARRAY},
    {ATOMICS "AtomicReferenceArray", HOLDER_ARRAY},
    {ATOMICS "AtomicIntegerFieldUpdater", HOLDER_UPDATER},
    {ATOMICS "AtomicLongFieldUpdater", HOLDER_UPDATER},
    {ATOMICS "AtomicReferenceFieldUpdater", HOLDER_UPDATER},
    {"java.lang.invoke.VarHandle", HOLDER_HANDLE},
    {"jdk.internal.misc.Unsafe", HOLDER_UNSAFE},
    {"sun.misc.Unsafe", HOLDER_UNSAFE},
};

/* Each has the mode that holds if the name gives none. A verb comes before its own prefixes. */
static const struct {
  const char *verb;
  AtomicMethod meaning;
} VERBS[] = {
    {"compareAndSet", {.operation = ATOMIC_COMPARE_AND_SET, .mode = MODE_VOLATILE}},
    {"compareAndSwap", {.operation = ATOMIC_COMPARE_AND_SET, .mode = MODE_VOLATILE}},
    {"weakCompareAndSet", {.operation = ATOMIC_COMPARE_AND_SET, .mode = MODE_VOLATILE}},
    {"compareAndExchange", {.operation = ATOMIC_COMPARE_AND_EXCHANGE, .mode = MODE_VOLATILE}},
    {"getAndSet", {.operation = ATOMIC_SWAP, .mode = MODE_VOLATILE}},
    {"getAndAdd", {.operation = ATOMIC_ADD, .mode = MODE_VOLATILE}},
    {"getAndIncrement", {.operation = ATOMIC_ADD, .mode = MODE_VOLATILE, .step = 1}},
    {"getAndDecrement", {.operation = ATOMIC_ADD, .mode = MODE_VOLATILE, .step = -1}},
    {"addAndGet", {.operation = ATOMIC_ADD, .mode = MODE_VOLATILE, .gives_new = true}},
    {"incrementAndGet",
     {.operation = ATOMIC_ADD, .mode = MODE_VOLATILE, .step = 1, .gives_new = true}},
    {"decrementAndGet",
     {.operation = ATOMIC_ADD, .mode = MODE_VOLATILE, .step = -1, .gives_new = true}},
    {"getAndBitwiseOr", {.operation = ATOMIC_OR, .mode = MODE_VOLATILE}},
    {"getAndBitwiseAnd", {.operation = ATOMIC_AND, .mode = MODE_VOLATILE}},
    {"getAndBitwiseXor", {.operation = ATOMIC_XOR, .mode = MODE_VOLATILE}},
    {"lazySet", {.operation = ATOMIC_SET, .mode = MODE_RELEASE}},
    {"putOrdered", {.operation = ATOMIC_SET, .mode = MODE_RELEASE}},
    {"get", {.operation = ATOMIC_GET, .mode = MODE_PLAIN}},
    {"set", {.operation = ATOMIC_SET, .mode = MODE_PLAIN}},
    {"put", {.operation = ATOMIC_SET, .mode = MODE_PLAIN}},
    {"fullFence", {.operation = ATOMIC_FENCE, .mode = MODE_VOLATILE}},
    {"acquireFence", {.operation = ATOMIC_FENCE, .mode = MODE_ACQUIRE}},
    {"loadFence", {.operation = ATOMIC_FENCE, .mode = MODE_ACQUIRE}},
    {"loadLoadFence", {.operation = ATOMIC_FENCE, .mode = MODE_ACQUIRE}},
    {"releaseFence", {.operation = ATOMIC_FENCE, .mode = MODE_RELEASE}},
    {"storeFence", {.operation = ATOMIC_FENCE, .mode = MODE_RELEASE}},
    {"storeStoreFence", {.operation = ATOMIC_FENCE, .mode = MODE_RELEASE}},
};

static bool accept(const char **rest, const char *word) {
  bool is_next = g_str_has_prefix(*rest, word);
  if (is_next)
    *rest += strlen(word);
  return is_next;
}

static bool accept_type(const char **rest) {
  static const char *const TYPES[] = {"Boolean", "Byte",   "Char",   "Short",     "Int",    "Long",
                                      "Float",   "Double", "Object", "Reference", "Address"};
  for (size_t index = 0; index < G_N_ELEMENTS(TYPES); index++) {
    if (accept(rest, TYPES[index]))
      return true;
  }
  return false;
}

static bool read_mode(const char *rest, AccessMode *mode) {
  static const char *const MODES[] = {
      [MODE_PLAIN] = "Plain",     [MODE_OPAQUE] = "Opaque",     [MODE_ACQUIRE] = "Acquire",
      [MODE_RELEASE] = "Release", [MODE_VOLATILE] = "Volatile",
  };
  for (AccessMode each = MODE_PLAIN; each <= MODE_VOLATILE; each++) {
    if (strcmp(rest, MODES[each]) == 0) {
      *mode = each;
      return true;
    }
  }
  return *rest == '\0';
}

/* Unsafe's unaligned accesses are plain ones, unless they also take a byte order. */
static bool accept_unaligned(const Method *method, const AtomicMethod *atomic, const char **rest) {
  uint32_t parameters = atomic->operation == ATOMIC_GET ? 3 : 4;
  return method->parameters.count == parameters && accept(rest, "Unaligned");
}

static bool read_name(const Method *method, AtomicHolder holder, AtomicMethod *atomic) {
  const char *rest = method->name;
  size_t verb = 0;
  while (verb < G_N_ELEMENTS(VERBS) && !accept(&rest, VERBS[verb].verb))
    verb++;
  if (verb == G_N_ELEMENTS(VERBS))
    return false;
  *atomic = VERBS[verb].meaning;
  atomic->holder = holder;
  if (atomic->operation == ATOMIC_FENCE)
    return *rest == '\0';
  if (method->is_static || (holder == HOLDER_UNSAFE && !accept_type(&rest)))
    return false;
  if (holder == HOLDER_UNSAFE && accept_unaligned(method, atomic, &rest))
    return *rest == '\0';
  if (holder != HOLDER_HANDLE && holder != HOLDER_UNSAFE) {
    if (atomic->mode == MODE_PLAIN)
      atomic->mode = MODE_VOLATILE;
    if (strcmp(method->name, "weakCompareAndSet") == 0)
      atomic->mode = MODE_PLAIN;
  }
  if (!read_mode(rest, &atomic->mode))
    return false;
  if (atomic->mode == MODE_PLAIN && atomic->operation == ATOMIC_COMPARE_AND_SET)
    atomic->mode = MODE_OPAQUE;
  return true;
}

bool atomic_describe(const Method *method, AtomicMethod *atomic) {
  for (size_t index = 0; index < G_N_ELEMENTS(HOLDERS); index++) {
    if (strcmp(method->owner->name, HOLDERS[index].class) == 0)
      return read_name(method, HOLDERS[index].holder, atomic);
  }
  return false;
}
