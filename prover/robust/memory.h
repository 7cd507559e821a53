/* memory.h: RC20 as a machine, beside the sequential order of the same run.
 *
 * Each location keeps its writes in modification order. An access may take any place in it that is
 * not before a write which has been *seen*, that is made or read, by an event that happens before
 * the access. A full fence is an acquiring and releasing update of one location of its own.
 *
 * The sequential order is the closure of program order, reads-from, modification order and
 * from-reads. After Margalit and Lahav, a program is robust unless some sequentially consistent run
 * comes to an access that can miss the latest write, though that write is before it in this order.
 *
 * What the class initialisers and the maker have written is the first write of a location. */
#pragma once

#include "prover/robust/clock.h"
#include "prover/robust/undoable.h"

/* Of one location in one run, once it is shared. A move has at most 255 choices. */
#define MEMORY_MOST_WRITES 250

typedef struct Write {
  struct Write *older; /* in modification order */
  Value value;
  bool is_update;  /* nothing can come between it and `older` */
  uint32_t writer; /* 0 for the first write */
  Clock released;  /* what an acquiring read of it comes after */
  Clock seen;      /* each thread's first event that has seen it, or 0 */
} Write;

typedef enum { USE_READ, USE_WRITE, USE_PLAIN_READ, USE_PLAIN_WRITE, USE_COUNT } Use;

/* A lock, and the location of the full fences, have one write that stands for all. */
typedef struct Location {
  const void *cell;
  Address address;
  bool is_lock;
  uint32_t shared_writes;
  Write *latest;
  Clock up_to_write;     /* in the sequential order, the latest write and what is before it */
  Clock up_to_accesses;  /* likewise, of all its accesses */
  Clock used[USE_COUNT]; /* each thread's latest use of each kind */
} Location;

typedef struct ThreadViews {
  Clock current;    /* what happens before its next event */
  Clock acquirable; /* what would, after an acquire fence */
  Clock released;   /* `current` at its latest release fence */
  Clock sequential; /* what is before its next event in the sequential order */
} ThreadViews;

typedef struct WeakMemory {
  Arena *arena;
  Undoable *undoable;
  ThreadViews threads[STATE_MOST_THREADS];
  Location *fences;
  LIST(Location *) locations; /* those past `location_count` have been undone */
  uint32_t location_count;
  GHashTable *places; /* a cell to where it was last put in `locations` */
} WeakMemory;

void weak_memory_open(WeakMemory *memory, Arena *arena, Undoable *undoable);
void weak_memory_close(WeakMemory *memory);

/* Final fields, and the bookkeeping of the runtime's own classes, are outside the model. */
bool weak_memory_covers(Address address);

/* Counts the ways in which a read, a write or an update can go, and makes it take the machine's
 * choice of them. Way 0 is the sequential one. Unless `allows_all`, the others are offered only if
 * they close a cycle in the sequential order. */
void weak_memory_resolve(const WeakMemory *memory, const Machine *machine, SharedAccess *access,
                         bool allows_all);

/* Takes in any step of the running thread. For each thread with an earlier access that races with
 * this one, sets that access's stamp in `racing`. Returns false past MEMORY_MOST_WRITES. */
[[nodiscard]] bool weak_memory_step(WeakMemory *memory, const Machine *machine,
                                    const SharedAccess *access, Clock *racing);

/* The two halves of hashing, between which others may note stamps. The first also takes in the
 * objects that only stale values lead to. */
void weak_memory_note_stamps(const WeakMemory *memory, Ranking *ranking);
void weak_memory_hash(const WeakMemory *memory, const Ranking *ranking, bool with_sequential_order);

/* Does `clock` have an event that has seen `write`? */
bool write_is_seen(const Write *write, const Clock *clock, uint32_t thread_count);
