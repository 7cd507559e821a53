/* sharing.h: turns the accesses of a path into events, and leaves out those that need none.
 *
 * Memory is *changing* if some path may write it while it is not private. Only an access to that is
 * an event. The others are private, or read what was written while it was.
 *
 * That is sound if all that is done to an object while it is private happens before each use by
 * another thread. There is then no race on it, and each edge of the sequential order that leaves a
 * private access lies along program order and reads-from. Two conditions give it. Only an acquired
 * object may have its monitor used, or a field that is not final: that is checked here. And each
 * write of a reference must carry the private accesses to all that it leads to. Where no release
 * fence of the path sees to that, it is a Publication, which the induction must prove. */
#pragma once

#include "prover/robust/unbounded/escape.h"
#include "prover/robust/unbounded/path.h"

/* A field of `holder`, a static field, or with no field the element `index`. */
typedef struct AbstractAccess {
  StepKind kind; /* a read, a write or an update */
  AccessMode mode;
  Abstract holder;
  const Field *field;
  Abstract index;
  Type type; /* of what it holds */
  Abstract stored;
  const Abstract *found; /* by an update, or NULL if that is not known */
  Place place;
} AbstractAccess;

/* What the walks have found. It grows from one to the next, up to a fixed point.
 *
 * An object is *exposed* if a symbol may stand for it. The locations of the others are told apart.
 * Those of exposed objects go by their field, and all elements count as one field. */
typedef struct Footprint {
  GHashTable *exposed;  /* of known objects */
  GHashTable *held;     /* the known objects that a client may hold */
  GHashTable *changing; /* cells and Fields, and NULL for elements */
  GHashTable *no_locks; /* the cells that break a rule of locks.h */
  EscapeGraph *escape;
  bool hands_out_fields; /* a client may hold a new object that has some */
} Footprint;

/* What all paths have done so far. */
typedef struct Sharing {
  Arena *arena;
  const Machine *machine; /* in the state before any call */
  Footprint *footprint;
  bool has_grown; /* the footprint has, so earlier paths are void */
  Automaton automaton;
  HandoutList handouts;
  bool is_beyond_bounds; /* the bounded client does not make the call that is being walked */
  Span unchecked_write;  /* to changing memory, by such a call; or nowhere */
  Unsupported doubt;     /* the first obstacle; no reason if there is none */
} Sharing;

void sharing_doubt(Sharing *sharing, Span span, const char *reason);

void sharing_emit(Sharing *sharing, Path *path, Action action, Place place);

void sharing_fence(Sharing *sharing, Path *path, AccessMode mode, Place place);

/* Returns what it reads, unless it is a write. */
Abstract sharing_access(Sharing *sharing, Path *path, const AbstractAccess *access);

/* Sets `address` if the access is on one location that is there before any call. */
bool sharing_is_exact(const AbstractAccess *access, Address *address);

/* The location class of the object's monitor; FENCES if it is private. */
uint32_t sharing_classify_monitor(Sharing *sharing, Path *path, Abstract monitor, Span span);

/* Notes that a symbol may stand for `value`. */
void sharing_expose(Sharing *sharing, Abstract value);

/* Notes that the client gets `value`, which is declared as a `type`. */
void sharing_hand_out(Sharing *sharing, Path *path, Abstract value, Type type, Span span);
