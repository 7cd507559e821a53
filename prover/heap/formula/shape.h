/* shape.h: the finitely many ways in which a predicate can constrain its references.
 *
 * A shape says which parameters are equal, which differ and which hold cells, in some
 * derivation; it is the base pair of Brotherston, Fuhs, Gorogiannis and Navarro Pérez.
 * Every model of an instance fits one of its definition's shapes. If the shapes are
 * exact, each of them also has a model, so they decide satisfiability. */
#pragma once

#include "prover/heap/formula/aliases.h"

/* Position 0 is null, and position i + 1 is parameter i. */
enum { SHAPE_POSITIONS = 64 };

typedef struct ShapePosition {
  uint64_t leader; /* the first position that is equal to this one */
  uint64_t apart;  /* a bit for each position that differs from this one */
  LayoutSet held;
} ShapePosition;

typedef struct Shape {
  bool is_empty; /* the derivation has no cell */
  LIST(ShapePosition) positions;
} Shape;

typedef LIST(Shape) ShapeList;

/* The entries of null and of the arguments of an instance, by position. */
typedef struct Placement {
  int entries[SHAPE_POSITIONS];
} Placement;

typedef struct Profile Profile;
typedef LIST(Profile *) ProfileList;

/* Finds the shapes of `group`. Any other definition that it uses has them already. */
void shapes_compute(HeapProver *prover, ProfileList group);

Placement shape_place(Aliases *aliases, Chunk instance);

/* Assumes the equalities and differences of `shape`. */
void shape_assume_pure(Aliases *aliases, Shape shape, const Placement *placement);

/* Assumes all of `shape`. */
void shape_assume(Aliases *aliases, Shape shape, const Placement *placement);

/* Have these two derivations of `definition`, which are on its own parameters, exactly one shape?
 * False if either has an instance or a fact other than a literal, or has no model. */
bool shapes_are_alike(HeapProver *prover, const Definition *definition, SymbolicHeap left,
                      SymbolicHeap right);

typedef enum { AGREEMENT_NONE, AGREEMENT_FOUND, AGREEMENT_UNKNOWN } Agreement;

/* Can the instances among `chunks` take shapes that agree with one another and with `aliases`? */
Agreement shapes_agreement(HeapProver *prover, const Aliases *aliases, ChunkList chunks);
