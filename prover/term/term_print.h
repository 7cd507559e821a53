/* term_print.h: terms in the syntax of the contract language. */
#pragma once

#include "prover/term/term.h"

/* Lets the caller spell a subterm its own way, as an operand that needs no
 * parentheses. Returns NULL for the usual spelling. */
typedef struct TermNamer {
  const char *(*name)(const Term *term, void *context);
  void *context;
  /* The operands to print for a conjunction or a disjunction, some of them joined so that they can
   * be named. May be NULL. */
  TermList (*group)(const Term *junction, void *context);
} TermNamer;

/* `namer` may be NULL. A term too large to read is cut short with `…`. */
const char *term_print(TermTable *table, const Term *term, const TermNamer *namer);
