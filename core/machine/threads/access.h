/* access.h: what a step does that another thread could notice.
 *
 * The machine describes each such step in full before it makes it, and an observer may put the
 * step off. The machine itself is sequentially consistent: it only reports the modes. */
#pragma once

#include "core/machine/threads/atomic_names.h"
#include "core/machine/threads/thread.h"

typedef enum {
  STEP_READ, /* also an update that fails */
  STEP_WRITE,
  STEP_UPDATE,
  STEP_FENCE, /* acquire, release, or volatile for a full one */

  /* On the monitor of `location.object`. Each lock has one. */
  STEP_LOCK,
  STEP_UNLOCK,
  STEP_PROBE, /* finds out whether another thread holds it, and does not take it */
  STEP_WAIT,  /* gives up all its entries, and joins a wait set */

  STEP_NOTIFY, /* on the wait set of `location.object` */
  STEP_WAKE,   /* ends a wait, a park or a sleep */

  /* On the thread `other`, which is NULL if it has not started. */
  STEP_UNPARK,
  STEP_START,
  STEP_JOIN, /* finds that it has ended */
  STEP_POLL, /* finds that it has not */

  STEP_END, /* of a thread that was started */
  STEP_CLOCK,
} StepKind;

/* A field of `object`; a static field, with no object; or, with no field, an element. */
typedef struct Address {
  Object *object;
  const Field *field;
  uint32_t index;
} Address;

typedef struct SharedAccess {
  StepKind kind;
  AccessMode mode;
  Address location;
  Value before; /* what the location holds */
  Value after;  /* what a write or an update leaves there */

  bool is_conditional; /* a compare-and-set, or a lock that would not have waited for ever */
  Value expected;      /* by a compare-and-set */
  const Thread *other;

  /* Both are 0 unless a resolver says otherwise. */
  uint32_t stale_ways; /* how many places before the latest write it could take */
  uint32_t lag;        /* how many writes come after the place that it takes */
} SharedAccess;

/* Of what it holds. */
Type address_type(Address location);

static inline bool step_touches_memory(StepKind kind) {
  return kind == STEP_READ || kind == STEP_WRITE || kind == STEP_UPDATE;
}

static inline bool mode_acquires(AccessMode mode) {
  return mode == MODE_ACQUIRE || mode == MODE_VOLATILE;
}

static inline bool mode_releases(AccessMode mode) {
  return mode == MODE_RELEASE || mode == MODE_VOLATILE;
}

typedef struct Machine Machine;

/* Is told of each access of the running thread, also to objects that it has to itself. Returns
 * whether that may be made now. If not, the thread pauses, and asks again when it next runs. */
typedef bool AccessObserver(void *context, const SharedAccess *access);

/* For a weaker memory. May make a read, a write or an update stale, and then sets `before`. It
 * comes before the observer, and changes nothing but the access. */
typedef void AccessResolver(void *context, SharedAccess *access);

/* If this gives false, the instruction in progress must end at once, and change nothing. */
[[nodiscard]] bool machine_admits(Machine *machine, const SharedAccess *access);

/* Likewise ends the instruction, because `access` cannot be made until another thread moves. */
void machine_block(Machine *machine, const SharedAccess *access);

/* Where the location is held, and what it holds. Neither is an access. */
void *machine_cell(const Machine *machine, Address location);
Value machine_peek(const Machine *machine, Address location);

/* Makes a read, a write or an update, and sets `before`. Returns as `machine_admits` does. */
[[nodiscard]] bool machine_access(Machine *machine, SharedAccess *access);

/* The two halves of that, for an access whose kind depends on what it reads. */
void machine_resolve(Machine *machine, SharedAccess *access);
[[nodiscard]] bool machine_perform(Machine *machine, const SharedAccess *access);

/* Does a thread other than the running one hold `monitor`? */
bool machine_is_held_elsewhere(const Machine *machine, const Object *monitor);

/* Each returns as `machine_admits` does. */
[[nodiscard]] bool machine_lock(Machine *machine, Object *monitor, bool is_conditional);
[[nodiscard]] bool machine_unlock(Machine *machine, Object *monitor);
