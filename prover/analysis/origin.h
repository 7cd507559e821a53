/* origin.h: the expressions that a reference may have been copied from.
 *
 * Copies are followed backwards through variables, fields, arguments and results of the code that
 * has source, with no regard to callers. Type flow says which classes reach a variable; this says
 * which constants and which calls of the library do. */
#pragma once

#include "prover/analysis/analysis.h"

/* An expression that is no copy, and the method whose body holds it. */
typedef struct Producer {
  const Method *method;
  const Expr *expr;
} Producer;

typedef struct Origins {
  LIST(Producer) producers;
  LIST(const Text *) strings;
  bool has_null; /* the constant, or a field that no constructor or initialiser assigns */
  bool is_open;  /* code that is not seen may supply it */
  bool is_cut;   /* the search met its limit, so the lists are partial and both of those are set */
} Origins;

/* Of `operand` as the expression `use` in the body of `method` finds it. The lists are in `arena`.
 */
Origins origins_of(Analysis *analysis, Arena *arena, const Method *method, const Expr *use,
                   Operand operand);

/* Calls `visit` on each expression of each body that has source and is not the JDK's. */
void origins_walk_program(const Analysis *analysis, void (*visit)(Producer step, void *context),
                          void *context);
