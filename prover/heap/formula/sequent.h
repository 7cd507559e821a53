/* sequent.h: the left side of an entailment, and the rules that take it apart.
 *
 * A Sequent is an immutable value in the prover's scratch arena. */
#pragma once

#include "prover/heap/formula/profile.h"

/* Where a cell may be. */
typedef struct Location {
  const Layout *layout;
  const Term *address;
} Location;

typedef LIST(Location) LocationList;

typedef struct Owned {
  Chunk chunk;
  /* It came from unfolding the instance that the induction is on, so its derivation is
   * lower. The induction hypothesis applies to such chunks and to no others. */
  bool is_smaller;
  uint32_t depth;         /* how many unfoldings brought it up */
  const LayoutSet *holds; /* by argument of an instance: where it surely has cells; or NULL */
} Owned;

typedef LIST(Owned) OwnedList;

/* How far the aliases fall short of the path, and so when the solver is worth asking. */
typedef enum {
  FRAGMENT_ALIASES,    /* not at all */
  FRAGMENT_ARITHMETIC, /* on values, but not on which references are equal */
  FRAGMENT_ANY,
} Fragment;

typedef struct Sequent {
  const Path *path;
  const Aliases *aliases;
  OwnedList owned;
  LocationList outside; /* no chunk that is smaller has a cell at these */
  Fragment fragment;
} Sequent;

typedef LIST(Sequent) SequentList;

/* For a state that `heap_add` has built. */
Sequent sequent_of_state(HeapProver *prover, HeapCase state);

/* The existentials of `heap` stand for any values. */
Sequent sequent_of_heap(HeapProver *prover, SymbolicHeap heap);

ChunkList sequent_chunks(Arena *arena, const Sequent *sequent);

Sequent sequent_assume(HeapProver *prover, Sequent sequent, const Term *fact);

/* Adds `heap`, whose chunks take after `parent` in all but their own syntax. */
Sequent sequent_add(HeapProver *prover, Sequent sequent, SymbolicHeap heap, Owned parent);

/* Forgets all chunks but `kept`. */
Sequent sequent_keep_only(HeapProver *prover, Sequent sequent, OwnedList kept);

/* Infers invariants for the instances, and assumes them. */
Sequent sequent_add_numbers(HeapProver *prover, Sequent sequent);

/* Replaces the instance at `position` by its case `number`. */
Sequent sequent_unfold_case(HeapProver *prover, Sequent sequent, uint32_t position,
                            uint32_t number);

/* All the cases of the instance at `position` that may arise, settled. */
SequentList sequent_unfold(HeapProver *prover, Sequent sequent, uint32_t position);

bool sequent_is_false(HeapProver *prover, const Sequent *sequent);

typedef enum { TRUTH_TRUE, TRUTH_FALSE, TRUTH_OPEN } Truth;

/* What the aliases make of `fact`. */
Truth sequent_glance(const Sequent *sequent, const Term *fact);

bool sequent_knows(HeapProver *prover, const Sequent *sequent, const Term *fact);

/* Are two references known to be equal? Asks the solver only under FRAGMENT_ANY. */
bool sequent_equates(HeapProver *prover, const Sequent *sequent, const Term *left,
                     const Term *right);

/* The position of the cell of `layout` at `address`, or -1. */
int sequent_find_cell(HeapProver *prover, const Sequent *sequent, const Layout *layout,
                      const Term *address);

/* Might unfolding `chunk` give a cell of `layout` at `address`, which is an argument? */
bool sequent_may_expose(HeapProver *prover, const Sequent *sequent, Chunk chunk,
                        const Layout *layout, const Term *address);

/* Is it known that the chunk at `position` has no cell at `exclusion`? */
bool sequent_excludes(HeapProver *prover, const Sequent *sequent, uint32_t position,
                      Location exclusion);
