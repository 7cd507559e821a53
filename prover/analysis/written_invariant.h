/* written_invariant.h: the class invariants that bear on a static type.
 *
 * The invariant of an object is that of its dynamic class. So it is the conjunction of
 * those of the static type and above, and of each subclass's on condition that the object
 * belongs to it. A field that must not be null adds a conjunct. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct InvariantPart {
  const Formula *formula;
  const Class *class;
  bool is_inherited; /* `class` is the static type or above it */
} InvariantPart;

typedef struct Invariants {
  LIST(InvariantPart) parts;
  FormulaList statics; /* the static invariants of the class and its superclasses */
  bool is_written;     /* some part is there without `--non-null` */
  bool is_spatial;     /* some inherited part is */
  const Unsupported *unsupported;
} Invariants;

const Invariants *invariants_of(Analysis *analysis, const Class *class);

/* Those of `class` alone. */
FormulaList static_invariants_of(Analysis *analysis, const Class *class);

/* Has `formula` a part that owns heap, counting what `\invariant_for` stands for? */
bool formula_owns_heap(Analysis *analysis, const Formula *formula);

/* What it means that `operand` is declared not to be null. Under `--non-null`, as in JML, the
 * elements of an array are not either. */
const Formula *formula_declared_non_null(const Analysis *analysis, const Formula *operand);

/* `operand != null` */
const Formula *formula_non_null(Arena *arena, const Formula *operand);
