/* atomic_names.h: from the name of a method of the JDK to the one access that it makes.
 *
 * The atomics, field updaters, VarHandle and Unsafe name their operations alike: a verb, for
 * Unsafe a type, and a mode. */
#pragma once

#include "core/calculus/program.h"

/* Those of VarHandle. The other half of an acquiring or releasing update is opaque. */
typedef enum { MODE_PLAIN, MODE_OPAQUE, MODE_ACQUIRE, MODE_RELEASE, MODE_VOLATILE } AccessMode;

/* How the arguments name the location. */
typedef enum {
  HOLDER_CELL,    /* the receiver's `value` */
  HOLDER_ARRAY,   /* an element of the receiver's `array` */
  HOLDER_UPDATER, /* the receiver's field of the first argument */
  HOLDER_HANDLE,  /* as the VarHandle says. The arguments are boxed, in one array */
  HOLDER_UNSAFE,  /* a base and an offset */
} AtomicHolder;

typedef enum {
  ATOMIC_GET,
  ATOMIC_SET,
  ATOMIC_COMPARE_AND_SET, /* a weak one too: it never fails spuriously */
  ATOMIC_COMPARE_AND_EXCHANGE,
  ATOMIC_SWAP,
  ATOMIC_ADD,
  ATOMIC_OR,
  ATOMIC_AND,
  ATOMIC_XOR,
  ATOMIC_FENCE,
} AtomicOperation;

typedef struct AtomicMethod {
  AtomicHolder holder;
  AtomicOperation operation;
  AccessMode mode;
  int step;       /* what ATOMIC_ADD adds, if no argument says so */
  bool gives_new; /* its result is the value that it leaves, and not the one that it finds */
} AtomicMethod;

/* Is `method` one of these? If so, sets `atomic`. */
bool atomic_describe(const Method *method, AtomicMethod *atomic);
