/* automaton.h: the events that one thread of any client can make, and in which orders.
 *
 * An event is a fence, a step on a monitor, or an access to memory that changes while it is shared.
 * Its *action* says all that the proof knows of it. In each execution that has no idle round, the
 * actions of each thread are a path of the automaton that starts at BETWEEN_CALLS. */
#pragma once

#include "core/machine/threads/access.h"

enum {
  MOST_LOCATION_CLASSES = 12, /* the last takes all further locations */
  MOST_ACTIONS = 160,
  FENCES = 0,        /* the class of the one location that each full fence updates */
  BETWEEN_CALLS = 0, /* the number of an action: the pause with no lock held */
};

/* Sections of code, by bit. The first stand for holding the lock in the location class of that
 * number. The others stand for being about to act under a label that a written fact names. */
typedef uint32_t Sections;

static inline Sections section_of_lock(uint32_t location_class) {
  return 1U << location_class;
}

static inline Sections section_of_label(uint32_t label) {
  return 1U << (MOST_LOCATION_CLASSES + label);
}

/* In no sequentially consistent run is one thread in `first` while another is in `second`. */
typedef struct Exclusion {
  Sections first;
  Sections second;
} Exclusion;

/* No location is in two classes. */
typedef struct LocationClass {
  const void *region; /* what stands for it in the footprint */
  const void *cell;   /* its only location, or NULL if it may have several */
  bool is_lock;       /* see locks.h */
  bool is_static;     /* a second object of the library would share it */
} LocationClass;

typedef enum { ACTION_NONE, ACTION_READ, ACTION_STORE, ACTION_UPDATE, ACTION_FENCE } ActionKind;

/* MODE_VOLATILE on an access means that it acquires and releases: its fence is an event of its own.
 * A step on a monitor is such an update. */
typedef struct Action {
  ActionKind kind;
  AccessMode mode;
  uint32_t location_class; /* of an access */
  Sections sections;       /* that the thread is in until its next event */
  bool takes_lock;
  bool follows_full_fence; /* of a lesser fence: there is no access between the two */
} Action;

typedef struct Transition {
  uint32_t from;
  uint32_t to;
  Span span; /* of one access that makes it */
} Transition;

/* What a thread can vouch for, of the private accesses to the objects that a reference leads to. */
typedef enum {
  KNOWLEDGE_NONE,
  KNOWLEDGE_ACQUIRED, /* they happen before its latest event */
} Knowledge;

/* A write of a reference whose objects no release fence of its thread has covered. */
typedef struct Publication {
  Action write;
  Knowledge knowledge;
  uint32_t origin; /* the class that has held the reference before, or FENCES if none is known */
  Span span;
} Publication;

typedef struct Automaton {
  Arena *arena;
  LIST(LocationClass) classes;
  LIST(Action) actions;
  LIST(Transition) transitions;
  LIST(uint32_t) pauses; /* the actions between two calls: they differ in the locks still held */
  LIST(Publication) publications;
  LIST(Exclusion) exclusions;
} Automaton;

/* It has the class FENCES and the action BETWEEN_CALLS. */
Automaton automaton_open(Arena *arena);

/* The number of the class of `region`, which takes in `cell`: NULL for one that is not known. */
uint32_t automaton_classify(Automaton *automaton, const void *region, const void *cell);

/* Lets `action` follow the one numbered `from`, and returns its number. */
uint32_t automaton_connect(Automaton *automaton, uint32_t from, Action action, Span span);

/* The same, for the end of a call. */
void automaton_connect_pause(Automaton *automaton, uint32_t from, Sections held, Span span);

void automaton_add_publication(Automaton *automaton, Publication publication);

/* Equal for equal actions alone. */
uint64_t action_code(Action action);

/* A full fence counts as an update of FENCES. */
bool action_reads(Action action);
bool action_writes(Action action);
bool action_accesses(Action action);
bool action_is_plain(Action action);
