/* model.h: concrete heaps, and whether they satisfy a formula.
 *
 * The evaluator follows the definitions and nothing else. It shares no rule, lemma or
 * summary with the searches, so a countermodel that it accepts does not rest on them. */
#pragma once

#include "prover/heap/formula/symbolic_heap.h"
#include "prover/solver/solver.h"

typedef LIST(Integer) IntegerList;

typedef struct ModelCell {
  const Layout *layout;
  IntegerList contents; /* its address, then its values */
} ModelCell;

typedef struct Model {
  TermList variables;
  IntegerList values; /* of the variables; null and false are 0 */
  LIST(ModelCell) cells;
} Model;

typedef enum { EVALUATION_TRUE, EVALUATION_FALSE, EVALUATION_UNDECIDED } Evaluation;

typedef struct Evaluator {
  TermTable *terms;
  Solver *solver; /* for values of existentials that nothing in the heap fixes */
  uint64_t steps; /* counts the work done */
} Evaluator;

const Term *model_constant(TermTable *terms, Sort sort, Integer value);

/* Is no cell at null, and none where another of its layout is? */
bool model_is_well_formed(const Model *model);

/* Does `formula` hold of all the cells; or, unless `is_exact`, of some of them? */
Evaluation model_evaluate(Evaluator *evaluator, const Model *model, Disjunction formula,
                          bool is_exact);
