/* class_tests.h: tests of a run-time class, read back from arithmetic.
 *
 * The prover knows a class as a number, and a subtype test as bounds on it (state/classes.h). The
 * numbers mean nothing to a reader, so these functions find the test that the bounds stand for.
 * All results live in the proof's arena. */
#pragma once

#include "prover/engine/state/proof.h"
#include "prover/term/term_print.h"

/* The operands of a conjunction or a disjunction, with those that make up one test joined. */
TermList class_tests_gather(Proof *proof, const Term *junction);

/* As a contract writes it, such as `(\typeof(x) <: Reader)`; or NULL if `term` is no such test.
 * `namer` spells the objects. */
const char *class_tests_name(Proof *proof, const Term *term, const TermNamer *namer);
