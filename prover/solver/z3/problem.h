/* problem.h: an incremental Z3 solver over the integer encoding.
 *
 * With each fact it states what the encoding leaves out about the fact's subterms:
 * their ranges and their lemmas, once in each scope that needs them. */
#pragma once

#include "prover/solver/cursor.h"
#include "prover/solver/z3/encoding.h"

typedef struct Problem Problem;

typedef enum {
  INSTANCES_BY_TRIGGERS, /* ends soon, with a candidate model if there is no proof */
  INSTANCES_BY_MODELS,   /* also guesses instances from candidates, and may not end */
} Instances;

Problem *problem_new(Session *session, Encoding *encoding, Instances instances);
void problem_free(Problem *problem);

AssumptionStack problem_stack(Problem *problem);
void problem_push(Problem *problem);
void problem_pop(Problem *problem, uint32_t count);
void problem_assume(Problem *problem, const Term *fact);
void problem_assume_range(Problem *problem, const Term *term, Range range);

Check problem_check(Problem *problem, unsigned limit, bool wants_model);
