/* discipline.h: which steps commute with those of other threads, after Lipton.
 *
 * A run of right movers, one other step and left movers can be taken as one move. Taking a lock
 * moves right, and giving it up moves left. An access moves both ways if its object is private,
 * if its field is never written while shared, or if one lock guards all shared uses of the field.
 *
 * Those last two are guesses, as in Stoller and Cohen's optimistic reduction: each holds until an
 * explored step refutes it, and then the search must start again. That is sound, since the first
 * step of any run that refutes a guess is also reached by a reduced run. */
#pragma once

#include "core/machine/machine.h"

typedef enum { MOVES_BOTH_WAYS, MOVES_RIGHT, MOVES_LEFT, MOVES_NEITHER_WAY, REFUTES_GUESS } Mover;

/* Of a field, or of the elements of all arrays of one type. */
typedef struct Usage {
  bool is_racy;
  bool is_written;
  uint64_t missed_locks; /* by bit: the locks that some shared access did not hold */
} Usage;

typedef struct Discipline {
  Usage *fields;  /* by field number */
  GArray *arrays; /* of Usage, by type number */
  uint32_t field_count;
  GHashTable *locks; /* each object that was there at the start, to its bit, or 0 for none yet */
  uint32_t lock_count;
  bool probes_locks; /* some code can tell that a lock is held without waiting for it */
  bool is_frozen;    /* it learns nothing, and nothing refutes it */
} Discipline;

void discipline_open(Discipline *discipline, const Program *program);
void discipline_close(Discipline *discipline);

/* For a new search, whose initial state is that of `world`. Refuted guesses stay refuted. */
void discipline_restart(Discipline *discipline, const World *world);

/* Is the access on an object that no other thread can reach, or on a lock that stays held? */
bool discipline_is_private(const Thread *thread, const SharedAccess *access);

/* For an access that is not private. */
Mover discipline_classify(Discipline *discipline, const Thread *thread, const SharedAccess *access);

Usage *discipline_usage(Discipline *discipline, Address address);
