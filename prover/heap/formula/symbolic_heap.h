/* symbolic_heap.h: separation logic formulas and inductive definitions.
 *
 * Nothing here knows Java or SMT-LIB. All lists are immutable values: a function
 * that changes one returns a copy. */
#pragma once

#include "prover/term/term.h"

typedef struct Definition Definition;

/* The shape of a cell: one Java field, the elements of an array (no values), or an
 * SL-COMP record. Two cells of one layout lie at different addresses, never null. */
typedef struct Layout {
  const char *name;
  uint32_t number;     /* unique among layouts, in creation order */
  const void *meaning; /* for whoever made it */
} Layout;

/* A cell `address |-> values`, or an instance of a predicate. */
typedef struct Chunk {
  const Layout *layout;         /* set for a cell */
  const Definition *definition; /* set for an instance */
  TermList arguments;           /* of a cell: its address, then its values */
  /* All its locations were allocated by the method under proof. Unfolding passes
   * this to the parts; a chunk made from several has it if they all do. */
  bool is_new;
  const void *origin; /* for whoever made it, to explain a failure */
} Chunk;

typedef LIST(Chunk) ChunkList;

typedef struct Conjunct {
  const Term *fact;
  const void *origin;
} Conjunct;

typedef LIST(Conjunct) ConjunctList;

/* `exists existentials . chunks && pure`. An existential is a variable with no range. */
typedef struct SymbolicHeap {
  TermList existentials;
  ChunkList chunks;
  ConjunctList pure;
} SymbolicHeap;

typedef LIST(SymbolicHeap) Disjunction;

/* The least predicate with `name(parameters) = cases`. */
struct Definition {
  const char *name;
  uint32_t number;
  TermList parameters; /* variables with no range */
  Disjunction cases;
  const Term *invariant; /* a proved fact about the parameters, or NULL */
  const void *meaning;
};

typedef LIST(Definition *) DefinitionList;

/* `premise |- conclusion` for all `parameters`, with no heap left over. */
typedef struct HeapLemma {
  const char *name;
  TermList parameters;
  Disjunction premise;
  Disjunction conclusion;
} HeapLemma;
