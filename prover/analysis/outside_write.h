/* outside_write.h: code that may break a written invariant other than that of its own `this`.
 *
 * A method answers for the invariants of its `this` and its class. An inner class, a lambda, a
 * neighbour in the package, or a method that is given a second object of its class can assign the
 * same fields. Invariants that own heap need none of this, since they protect what they own. */
#pragma once

#include "prover/analysis/analysis.h"

/* The classes whose written invariant reads one field, of `this` or static. */
typedef struct Dependents {
  ClassList on_value;
  ClassList on_contents; /* those of them that also look into the object that it holds */
} Dependents;

const Dependents *outside_write_dependents(Analysis *analysis, const Field *field);

/* The clauses of `class` itself that are meant: its static ones, or the others. */
FormulaList outside_write_clauses(Analysis *analysis, Arena *arena, const Class *class,
                                  bool is_static);

/* May `callee` be the library's, and return a view or an iterator that can change an argument? */
bool outside_write_may_give_view(const Method *callee);

/* The classes whose written invariant `call` may break, of its argument at `index`: the callee is
 * the library's, and the invariant reads state that the class inherits from there. */
ClassList outside_write_by_library(Analysis *analysis, Arena *arena, const Expr *call,
                                   uint32_t index);

/* Is it source code that neither needs nor restores invariants, so that its callers answer for it?
 */
bool outside_write_is_exempt(Analysis *analysis, const Method *method);

/* Does `method`, or exempt code that it calls, make such a write? */
bool outside_write_exists(Analysis *analysis, const Method *method);
