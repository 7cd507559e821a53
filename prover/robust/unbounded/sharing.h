/* sharing.h: the rules that each access of a path must obey, and why they give robustness.
 *
 * Memory is *changing* if some path may write it while it is not private. No access to it may be
 * plain.
 *
 * Publication. Only an acquired object may have a field used that is not final, and a private
 * object is published only once it is released. A reference that is stored is either acquired and
 * released again, or else all shared writes are updates of one location: each acquiring read there
 * then follows all earlier releases. By induction over a run, what was done to an object while it
 * was private happens before every other thread's use of it. So there is no race, and each edge of
 * the sequential order that leaves a private access lies along program order and reads-from.
 *
 * Order. A cycle in the sequential order therefore gives one among the accesses to changing memory.
 * If those are all on one location, coherence forbids it. If each has a full fence since its
 * thread's previous one, the cycle is one among full fences, which are totally ordered. */
#pragma once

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
  Span span;
} AbstractAccess;

/* The first access of some kind. */
typedef struct Instance {
  bool is_met;
  Span span;
} Instance;

/* What may change. It grows from one walk to the next, up to a fixed point.
 *
 * An object is *exposed* if a symbol or a result may stand for it. The locations of the others are
 * told apart. Those of exposed objects go by their field, and all elements count as one field. */
typedef struct Footprint {
  GHashTable *exposed;  /* the known objects, and the RuntimeTypes of all */
  GHashTable *changing; /* cells and Fields, and NULL for elements */
} Footprint;

/* What all paths have done so far. */
typedef struct Sharing {
  Arena *arena;
  const Machine *machine; /* in the state before any call */
  Footprint footprint;
  bool has_grown; /* the footprint has, so earlier paths are void */

  const void *first_cell; /* of changing memory */
  Instance second_location;
  Instance unfenced;
  Instance store;      /* a shared write that is no update */
  Instance forwarding; /* a reference is stored that was not acquired and released */
  Unsupported doubt;   /* the first broken rule; no reason if there is none */
} Sharing;

void sharing_doubt(Sharing *sharing, Span span, const char *reason);

void sharing_fence(Path *path, AccessMode mode);

/* Returns what it reads, unless it is a write. */
Abstract sharing_access(Sharing *sharing, Path *path, const AbstractAccess *access);

/* Notes that a caller or another thread may get hold of `value`. */
void sharing_expose(Sharing *sharing, const Path *path, Abstract value);

/* Once all paths are walked, applies the rules that span them. */
void sharing_conclude(Sharing *sharing);
