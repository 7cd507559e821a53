/* small_heaps.h: random entailments, and their truth over all heaps with a few locations.
 *
 * This shares nothing with the prover. Predicates have two reference parameters, and
 * perhaps a third that counts their cells. Their meaning is computed bottom-up, as the
 * set of footprints on which each instance holds. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { SMALL_PREDICATES = 3, SMALL_CASES = 3, SMALL_ITEMS = 4, SMALL_CELL = -1 };

/* Variable 0 is null. Then come the parameters or free variables, then the existentials. */
typedef struct SmallAtom {
  int predicate; /* or SMALL_CELL */
  int arguments[3];
  enum { COUNT_ANY, COUNT_CONSTANT, COUNT_RELATIVE } count_kind; /* the last: to the free `n` */
  int count;
} SmallAtom;

typedef struct SmallLiteral {
  int left;
  int right;
  bool is_equal;
} SmallLiteral;

typedef struct SmallHeap {
  int free_count;
  int existential_count;
  int atom_count;
  int literal_count;
  SmallAtom atoms[SMALL_ITEMS];
  SmallLiteral literals[SMALL_ITEMS];
} SmallHeap;

typedef struct SmallTheory {
  int fields; /* of a cell: 1 or 2 */
  bool is_counted;
  int case_counts[SMALL_PREDICATES];
  SmallHeap cases[SMALL_PREDICATES][SMALL_CASES];
} SmallTheory;

typedef struct SmallProblem {
  SmallHeap premise;
  SmallHeap goal;
  bool is_refuted;            /* some heap satisfies the premise and not the goal */
  bool is_refuted_with_frame; /* nor does any part of that heap */
} SmallProblem;

SmallTheory small_theory(GRand *random, int fields, bool is_counted);
SmallProblem small_problem(GRand *random, const SmallTheory *theory);

/* The problem in SMT-LIB. The caller frees it. */
char *small_problem_text(const SmallTheory *theory, const SmallProblem *problem);

/* Tries every heap on at most 5 `locations`, and marks the problems that one refutes. */
void small_refute(const SmallTheory *theory, SmallProblem *problems, int count, int locations);
