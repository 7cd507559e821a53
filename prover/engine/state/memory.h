/* memory.h: the contents of the whole heap, as the history that made them.
 *
 * A Memory is an immutable graph of writes, allocations, havocs and merges that ends
 * in the memory on entry. A read follows it back and gives a conditional over
 * uninterpreted functions, so frames need no quantifier, a merge costs nothing, and
 * `strong` can compare any location with its entry value.
 *
 * Memory holds the values under open and closed contracts alike. Chunks (state.h) add
 * what is owned. */
#pragma once

#include "prover/engine/state/footprint.h"
#include "prover/engine/state/object.h"
#include "prover/engine/state/value.h"

typedef struct Memory Memory;

/* A write or a havoc, and the code that made it. */
typedef struct Change {
  Place place;                /* of a write */
  const Footprint *footprint; /* of a havoc; NULL for a write */
  const Site *site;
} Change;

typedef LIST(Change) ChangeList;

/* A memory about which nothing is known. */
const Memory *memory_unknown(Proof *proof, ValueSource source);

const Memory *memory_write(Proof *proof, const Memory *memory, Place place, const Term *value,
                           const Site *site);

/* A run knows nothing of a `wrapped` field until it is written, or a contract speaks of it. */
void memory_note_wrapper(Proof *proof, const Field *field);
bool memory_knows_wrapper(Proof *proof, const Field *field);

/* The fields or elements of the new object are zero. */
const Memory *memory_allocate(Proof *proof, const Memory *memory, const Allocation *allocation);

/* Forgets `footprint`, and all fields of the `born` objects. A callee leaves hidden
 * objects alone. Reserve `born` just before. */
const Memory *memory_havoc(Proof *proof, const Memory *memory, Footprint footprint, Range born,
                           ValueSource source, const Site *site);

const Memory *memory_merge(Proof *proof, const Term *condition, const Memory *then,
                           const Memory *otherwise);

const Term *memory_read(Proof *proof, const Memory *memory, Place place);

/* The changes on any path from `base` to `memory`, oldest first. */
ChangeList memory_changes(Proof *proof, const Memory *memory, const Memory *base);

/* Those that `change` names: its place, or the bounds of its footprint. */
RegionList memory_change_regions(Proof *proof, Change change);

/* The newest change since `base` that may have touched `place`, in the solver's
 * current model. */
const Change *memory_last_change(Proof *proof, const Memory *memory, const Memory *base,
                                 Place place);

/* An earlier memory, which is on the path to a later one if `guard` holds. */
typedef struct Ancestor {
  const Memory *memory;
  const Term *guard;
  ChangeList changes; /* from there to the later one */
} Ancestor;

typedef LIST(Ancestor) AncestorList;

/* Those in which a contract may have spoken: on entry, and before and after the newest havocs. One
 * from which `memory` differs only by new objects is left out, unless `counts_allocations`. */
AncestorList memory_ancestors(Proof *proof, const Memory *memory, bool counts_allocations);
/* No object of `memory` is newer than this. */
Integer memory_clock(const Memory *memory);
/* A number that two memories share only if they agree in all things, allocations too. */
const Term *memory_identity(Proof *proof, const Memory *memory);

/* When may an object have been allocated between `base` and `memory`? */
const Term *memory_has_allocated(Proof *proof, const Memory *memory, const Memory *base);

/* A number that two memories share only if they agree on `fields` (NULL for all), in
 * every object that both have; with `is_old_only`, in every object of the entry. */
const Term *memory_version(Proof *proof, const Memory *memory, const FieldList *fields,
                           bool is_old_only);
