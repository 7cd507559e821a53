/* assumed_invariant.h: inferred class invariants within a proof.
 *
 * They are taken to hold of every object whenever a method that is not private is entered.
 * The solver learns that of an object once the code touches one of its fields. Unlike written
 * invariants, they are no obligation of callers: prover/infer has checked all code that could break
 * them. */
#pragma once

#include "prover/analysis/effects.h"
#include "prover/engine/guarantee/checked_case.h"

/* Invariants over the fields that `class` itself declares, with FORMULA_THIS. */
typedef struct ClassInvariants {
  const Class *class;
  FormulaList formulas;
  FormulaList breakable; /* those of them that read a field which is assigned after construction */
  MethodList helpers; /* the methods that may break them, and that only their callers answer for */
} ClassInvariants;

/* Assumes what has been inferred, if the options and the method under proof allow. */
void assumed_invariant_use_inferred(Proof *proof);

/* Assumes only these, while they are being inferred. */
void assumed_invariant_use_candidates(Proof *proof, const ClassInvariants *candidates);

/* What is assumed of objects of `class`, its superclasses' invariants included. */
FormulaList assumed_invariant_formulas(Proof *proof, const Class *class);

/* The code is about to use `place`. */
void assumed_invariant_touch(Proof *proof, Place place);

/* Code with these `effects` is about to run without being followed: a callee, or the callbacks
 * that the library or unknown code may run. */
void assumed_invariant_before_call(Proof *proof, State state, const Effects *effects);

/* `callee`, which was not followed, has returned: what held `before` it holds again, unless it is
 * seen to swallow exceptions. */
State assumed_invariant_restore(Proof *proof, State state, const Memory *before,
                                const Method *callee, const Effects *effects);

/* Does what was assumed on entry still hold in `state`, of each object that has changed? */
bool assumed_invariant_is_intact(Proof *proof, State state);

/* While invariants are inferred, unknown code is taken not to re-enter the objects that they are
 * about, unless it is given them. */
RegionList assumed_invariant_spared(Proof *proof, TermList arguments);

bool assumed_invariant_must_follow(const Proof *proof, const Method *callee);

/* Has a call of a helper been passed over, so that nothing can be said of the candidates? */
bool assumed_invariant_has_missed_helper(const Proof *proof);

/* The writes since `start` are about to be forgotten, at the end of a loop's round or of a
 * statement with a contract. Notes the candidates that they may break in an object that the
 * method has made. With `forgets_all`, they will not even be told from the work of unknown code, so
 * those to old objects are checked here too. */
void assumed_invariant_check_forgotten(Proof *proof, State end, Baseline start, bool forgets_all);

/* `object` is about to be copied by the `clone()` of `class`. Notes the candidates that the copy
 * may be born without. */
void assumed_invariant_check_cloned(Proof *proof, State state, const Term *object,
                                    const Class *class);

/* The candidates that those two have noted. */
FormulaList assumed_invariant_lost(const Proof *proof);

const Term *assumed_invariant_holds(Proof *proof, const Formula *formula, const Term *object,
                                    const Memory *memory);

/* For `basic`: checks that the invariants hold of `this` on the exceptional `exit`. */
void assumed_invariant_check(Proof *proof, const CheckedCase *checked, State exit);

/* For `surety check`: the same of every old object that the method itself or a helper writes. */
void assumed_invariant_check_written(Proof *proof, const CheckedCase *checked, State exit);
