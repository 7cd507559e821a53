/* assumed_invariant.h: inferred class invariants within a proof.
 *
 * The *resting* clauses hold of an object as long as its methods return. `basic` demands that an
 * exception keeps them too. Some of them are also *assumed*: no seen code leaves one broken, or
 * enters a method that could tell while it is. Only those are taken to hold when a method that is
 * not private is entered. The solver learns that of an object once the code touches one of its
 * fields. Unlike written invariants, they are no obligation of callers: prover/infer has checked
 * all code that could break them. */
#pragma once

#include "prover/analysis/effects.h"
#include "prover/engine/guarantee/checked_case.h"

/* `method` may be entered while the clauses over `fields` are broken, and so does not assume them.
 */
typedef struct Exemption {
  const Method *method;
  FieldList fields;
} Exemption;

typedef LIST(Exemption) ExemptionList;

/* Clauses over the fields that `class` itself declares, with FORMULA_THIS. */
typedef struct ClassInvariants {
  const Class *class;
  FormulaList resting;
  FormulaList assumed;
  FormulaList breakable; /* resting, not assumed, and over a field assigned after construction */
  FormulaList undecided; /* not resting only for want of budget, and over such a field */
  ExemptionList exemptions;
  MethodList helpers; /* the methods that may break them, and that only their callers answer for */
} ClassInvariants;

bool clause_reads(const Formula *clause, const Field *field);
bool clause_reads_any(const Formula *clause, FieldList fields);

/* May the verdict of `method` rest on inferred invariants? */
bool assumed_invariant_applies_to(Analysis *analysis, const Method *method);

/* Assumes what has been inferred, if the options and the method under proof allow. */
void assumed_invariant_use_inferred(Proof *proof);

/* Assumes only `candidates->assumed`, while they are being inferred. */
void assumed_invariant_use_candidates(Proof *proof, const ClassInvariants *candidates);

/* What a loop may keep of an object of `class`, its superclasses' invariants included. */
FormulaList assumed_invariant_formulas(Proof *proof, const Class *class);

/* The code is about to use `place`. */
void assumed_invariant_touch(Proof *proof, Place place);

/* Code with these `effects` is about to run without being followed: a callee, or the callbacks
 * that the library or unknown code may run. Its arguments have escaped by now. */
void assumed_invariant_before_call(Proof *proof, State state, const Effects *effects);

/* `callee`, which was not followed, has returned or thrown: each assumed clause that held `before`
 * it holds again. */
State assumed_invariant_restore(Proof *proof, State state, const Memory *before,
                                const Method *callee, const Effects *effects);

/* Does what was assumed on entry still hold in `state`, of each object that has changed? */
bool assumed_invariant_is_intact(Proof *proof, State state);

/* While invariants are inferred, unknown code is taken not to re-enter the objects that they are
 * about, unless it is given them. */
RegionList assumed_invariant_spared(Proof *proof, TermList arguments);

bool assumed_invariant_must_follow(const Proof *proof, const Method *callee);

/* The writes since `start` are about to be forgotten, at the end of a loop's round or of a
 * statement with a contract. */
void assumed_invariant_check_forgotten(Proof *proof, State end, Baseline start);

/* `object` is about to be copied by the `clone()` of `class`. */
void assumed_invariant_check_cloned(Proof *proof, State state, const Term *object,
                                    const Class *class);

const Term *assumed_invariant_holds(Proof *proof, const Formula *formula, const Term *object,
                                    const Memory *memory);

/* For `basic`: checks that the resting clauses hold of `this` on the exceptional `exit`, if they
 * did on entry. */
void assumed_invariant_check(Proof *proof, const CheckedCase *checked, State exit);

/* For `surety check`: the same of every old object that the method itself or a helper writes, up to
 * the first finding. */
void assumed_invariant_check_written(Proof *proof, const CheckedCase *checked, State exit);
