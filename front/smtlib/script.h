/* script.h: an SL-COMP file, read into questions about symbolic heaps. */
#pragma once

#include "core/base/diagnostic.h"
#include "prover/heap/formula/symbolic_heap.h"

/* A disjunct of a formula. A pure formula holds of every heap, so it is loose, and so
 * is whatever `sep` joins to it. */
typedef struct SmtClause {
  SymbolicHeap heap;
  bool is_loose; /* the heap may have more cells than it describes */
} SmtClause;

typedef LIST(SmtClause) SmtFormula;

/* One `check-sat`: is there a model of `asserted` that is none of `denied`? */
typedef struct SmtQuery {
  SmtFormula asserted;
  SmtFormula denied;
  bool is_supported; /* if not, a warning has said why, and the formulas mean nothing */
} SmtQuery;

typedef struct SmtPredicate {
  const Definition *definition;
  Span name;
} SmtPredicate;

typedef struct SmtScript {
  LIST(SmtQuery) queries;
  LIST(SmtPredicate) predicates; /* those whose definitions are supported */
} SmtScript;

/* Reads `source`, allocating in the arena of `terms`. Stops at the first error, which it
 * reports, and then returns false. */
bool smt_read_script(TermTable *terms, const Source *source, Diagnostics *diagnostics,
                     SmtScript *script);
