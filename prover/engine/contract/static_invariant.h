/* static_invariant.h: which static invariants a proof may take to hold.
 *
 * A clause holds between calls only if the class's initialiser establishes it. That is proved once
 * for each class that has source. A clause that is not established is never assumed; a method must
 * only keep it if it happened to hold. */
#pragma once

#include "prover/engine/contract/clauses.h"

/* The clauses that a method of `class` starts from, or with `is_entry` false, ends with. They
 * include those of its superclasses. */
FormulaList static_invariant_clauses(Proof *proof, const Class *class, bool is_entry);

/* Those that hold when the method under proof starts, although `class` is not its own. */
FormulaList static_invariant_on_entry(Proof *proof, const Class *class);

/* Lists as assumptions those of `class` whose initialiser is not seen. */
void static_invariant_note_assumed(Proof *proof, const Class *class);
