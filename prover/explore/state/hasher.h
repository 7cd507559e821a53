/* hasher.h: hashes a state of the machine, so that states with the same futures agree.
 *
 * It takes in only the slots that are live and the objects that can be reached, numbered in the
 * order of reaching them. Of lasting objects and statics it takes what differs from how the class
 * initialisers left them. Threads that are interchangeable are sorted by their own hashes. */
#pragma once

#include "core/machine/machine.h"
#include "prover/explore/state/key.h"

enum { STATE_MOST_THREADS = 16 };

typedef struct LastingCell {
  Address address;
  Value initial;
} LastingCell;

typedef LIST(Object *) ObjectList;

typedef struct StateHasher {
  Arena *arena;
  Machine *machine;
  LIST(LastingCell) cells; /* those that some run has written */
  GHashTable *cell_places;

  /* Of the state that is being hashed. */
  StateKey key;
  ObjectList reached; /* each at its number less one */
  uint32_t scanned;
  ObjectList *postponed; /* if set, takes the objects that have no number yet */
  ObjectList private_roots[STATE_MOST_THREADS];
  uint8_t order[STATE_MOST_THREADS]; /* the numbers of the threads, as they were taken in */
} StateHasher;

void state_hasher_open(StateHasher *hasher, Arena *arena, Machine *machine);
void state_hasher_close(StateHasher *hasher);

/* Must be told of each write to a static or a lasting object. */
void state_hasher_note_write(StateHasher *hasher, const SharedAccess *write);
void state_hasher_forget_writes(StateHasher *hasher);

/* Takes in the machine's state. `labels` has a word more for each thread. Threads 1 to
 * `symmetric_count` may trade places. */
void state_hasher_start(StateHasher *hasher, Object *root, const uint64_t *labels,
                        uint32_t symmetric_count);

static inline void state_hasher_add(StateHasher *hasher, uint64_t word) {
  state_key_add(&hasher->key, word);
}

/* What stands for `object` in this state. It is 0 for null, and for one that is out of reach. */
static inline uint64_t state_hasher_name(const Object *object) {
  return object ? 2 * (uint64_t)object->number + object->is_lasting : 0;
}

/* Takes in an object that only the monitor leads to. Does nothing for null, or one with a name. */
void state_hasher_reach(StateHasher *hasher, Object *object);

StateKey state_hasher_finish(StateHasher *hasher);
