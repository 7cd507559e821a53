/* checked_case.h: one case of a contract, as the code under it must meet it. */
#pragma once

#include "prover/engine/contract/consume.h"
#include "prover/engine/guarantee/difference.h"

typedef struct CheckedCase {
  const Specification *specification;
  const Promise *promise;
  LIST(Level) levels; /* what the case guarantees, and what `--require` adds */
  Guarantee strongest;
  State entry;
  Scope scope;       /* on entry, with what the precondition binds */
  Baseline baseline; /* which locations are old, and what they held */
  bool is_bounded;
  RegionList assignable;
  RegionList accessible; /* if the case gives them */
  TermList measure;
  const Site *end; /* where the code falls off its end */
} CheckedCase;

/* `entry` meets the precondition. The objects up to `clock` are old. */
CheckedCase *checked_case_new(Proof *proof, const Specification *specification,
                              const Promise *promise, Match entry, Scope scope, Integer clock,
                              Span code);

/* Checks all that is demanded of one way out. */
void checked_case_check_exit(Proof *proof, const CheckedCase *checked, State exit);

/* Reports an exception of `exit` that is not `allowed`, if there may be one. */
Finding *checked_case_report_exception(Proof *proof, State exit, FlowSet allowed);

/* The clauses that must hold on `exit`, which learns what is known of their pure calls. */
Assertion checked_case_assertion(Proof *proof, const CheckedCase *checked, State *exit,
                                 bool has_invariants);

/* `next` is below `current` in the lexicographic order on the natural numbers. */
const Term *measure_decreases(Proof *proof, TermList next, TermList current);

TermList measure_evaluate(Proof *proof, State *state, Scope scope, FormulaList formulas);
