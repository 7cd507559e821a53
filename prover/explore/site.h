/* site.h: where each thread of a run is halted, in terms that a debugger can find on a JVM. */
#pragma once

#include "prover/explore/state/hasher.h"

typedef enum {
  HALT_BETWEEN_CALLS,
  HALT_BEFORE_SITE,
  HALT_WHEN_BLOCKED,
  HALT_AT_ONCE, /* the turn lies within a call of the library, and is made with the next */
} HaltKind;

/* The instructions of one method that do the same thing. */
typedef struct Site {
  const Method *method;
  const char *action; /* `get`, `put`, `load`, `store`, `invoke`, `enter` or `exit` */
  const char *member; /* the field or the callee; else empty */
} Site;

/* A thread runs alone, until it halts. */
typedef struct Turn {
  uint32_t thread;
  HaltKind halt;
  Site site;
  /* It halts before this one of its visits to the site, counted from 1; or after so many calls. */
  uint32_t visit;
} Turn;

/* Counts the visits of each thread. It starts zeroed, but for the arena. */
typedef struct SiteCounter {
  Arena *arena;
  LIST(Site) visits[STATE_MOST_THREADS];
  bool is_within_library[STATE_MOST_THREADS]; /* its call there has made a step that counts */
  uint32_t finished_calls[STATE_MOST_THREADS];
  bool has_counted;      /* the latest instruction */
  bool has_left_library; /* in this turn */
} SiteCounter;

void site_counter_start_turn(SiteCounter *counter);

/* These are told what a monitor is. */
void site_counter_note_instruction(SiteCounter *counter, const Thread *thread);
void site_counter_note_access(SiteCounter *counter, const Thread *thread,
                              const SharedAccess *access);

/* The turn that ends where the move that was just made does. */
Turn site_counter_end_move(SiteCounter *counter, const Machine *machine);
