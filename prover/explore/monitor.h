/* monitor.h: a property that the explorer checks, as an automaton that watches each run.
 *
 * The explorer knows nothing of the property. It tells the monitor what happens, takes its state
 * back when it backtracks, and merges two runs only if the monitor's states agree too.
 *
 * Threads go by their number in the machine. Thread 0 makes the object, and those of the client
 * follow. A hook that may be NULL says so. One that returns false ends the run in a violation, or,
 * if it has set `obstacle`, in doubt. */
#pragma once

#include "prover/explore/state/hasher.h"

typedef struct Monitor Monitor;

typedef enum {
  ADVICE_NONE,
  ADVICE_END_MOVE, /* if the move has made a step that does not commute */
  ADVICE_YIELD,    /* ends the move in any case */
  ADVICE_DISCARD,  /* the run is of no interest, from the start of this move */
  ADVICE_OBJECT,   /* the run ends in a violation */
} Advice;

struct Monitor {
  /* Starts afresh, before the object is made. Classes are initialised by then, unwatched. */
  void (*reset)(Monitor *monitor);
  /* A mark stays good until an earlier one is restored. */
  uint64_t (*save)(Monitor *monitor);
  void (*restore)(Monitor *monitor, uint64_t mark);
  /* May be NULL. Adds its state. It must name threads and objects as `hasher` does. */
  void (*hash)(Monitor *monitor, StateHasher *hasher);

  /* Both may be NULL. A monitor whose states are ordered gives a number for its state instead, and
   * says when a state that was explored would object to all that another does. */
  uint32_t (*variant)(Monitor *monitor, const StateHasher *hasher);
  VariantCovers *covers; /* its context is the monitor */

  /* Each may be NULL. `outcome` is `3`, `null`, `throws java.lang.Error`, or empty for void. */
  bool (*call)(Monitor *monitor, uint32_t thread, uint32_t operation);
  bool (*finish)(Monitor *monitor, uint32_t thread, Name outcome);

  /* May be NULL. Comes just before each access of `machine->thread`, whatever the reductions. */
  bool (*access)(Monitor *monitor, const Machine *machine, const SharedAccess *access);

  /* May be NULL. Comes before each instruction; again, if that was put off. */
  void (*instruction)(Monitor *monitor, const Machine *machine);

  /* May be NULL. Comes after each instruction of the client that is made. */
  Advice (*advise)(Monitor *monitor, const Machine *machine);

  /* May be NULL. As an AccessResolver, for the client's threads. `machine->choice` picks a way. */
  void (*resolve)(Monitor *monitor, const Machine *machine, SharedAccess *access);

  /* May be NULL, for yes. Would it be right if no pending call ever returned? */
  bool (*may_block)(Monitor *monitor);

  /* The order of full fences matters to it, and each volatile access is one. */
  bool orders_fences;
  const Unsupported *obstacle;
};
