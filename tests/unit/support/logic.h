/* logic.h: what the tests of terms and of the solver share. */
#pragma once

#include "prover/solver/solver.h"
#include "prover/term/term_operator.h"

#include <glib.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

typedef struct Logic {
  Arena *arena;
  TermTable *table;
  SolverContext *context;
  Solver *solver;
  GRand *random;       /* always from the same seed */
  GHashTable *symbols; /* by name */
} Logic;

int logic_set_up(void **state);
int logic_tear_down(void **state);

#define LOGIC_TEST(function)                                                                       \
  cmocka_unit_test_setup_teardown(function, logic_set_up, logic_tear_down)

const Term *logic_variable(Logic *logic, const char *name, TypeKind kind);

/* Half of the time a value at which operators are apt to go wrong. */
Constant logic_random_constant(Logic *logic, TypeKind kind);

/* Reads a term in prefix notation, such as `(<= (+ x 1) (a k))`.
 *
 * A name's first letter gives its type: `b` boolean, `d` double, `f` float, `l` long, `p`
 * and `q` reference, `s` sequence, `u` unbounded, and any other int. A name that is applied
 * is a function. Integer `+ - * / %` are exact, and wrap with a dot, as in `+.`. */
const Term *logic_read(Logic *logic, const char *text);

/* The path of the terms in `text`. */
const Path *logic_read_path(Logic *logic, const char *text);
