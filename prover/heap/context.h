/* context.h: the inside of a HeapProver, and the services that all its parts share.
 *
 * A variable is *open* if a search may still choose its value. All other variables
 * are rigid: they stand for any value that the path allows. */
#pragma once

#include "prover/heap/heap_prover.h"

#include <glib.h>

typedef struct Rule Rule;
typedef LIST(const Rule *) RuleList;
typedef LIST(uint32_t) IndexList;

/* One bit for each layout. Layouts past the last bit have none, which loses facts only. */
typedef uint64_t LayoutSet;

struct HeapProver {
  TermTable *terms;
  Solver *solver;
  Arena *arena;   /* for what lasts as long as the prover */
  Arena *scratch; /* for sequents; `arena`, unless a search has put in its own */
  LIST(const Layout *) layouts;
  GByteArray *openness;            /* by term id: does the term mention an open variable? */
  GHashTable *answers;             /* of the solver, by path and goal */
  GHashTable *profiles;            /* by definition */
  LIST(struct Profile *) outlined; /* all of them, the used first */
  GHashTable *quotients;           /* the rules found for each pair of definitions */
  GHashTable *conjectures;         /* whether each generalised sequent was proved */
  RuleList lemmas;                 /* those given, and those proved from stuck searches */
  TermList numbered[SORT_SEQUENCE + 1];
  uint64_t steps;
  uint64_t step_limit;
  uint32_t nesting; /* of proofs of conjectures within one another */
};

/* Counts work. Returns false once the limit is passed. */
bool context_spend(HeapProver *prover, uint64_t steps);
bool context_is_spent(const HeapProver *prover);

/* Lets at most `steps` more be taken. Returns the old limit, for the caller to restore. */
uint64_t context_limit(HeapProver *prover, uint64_t steps);

/* As `solver_knows`, but counts its work. */
bool context_knows(HeapProver *prover, const Path *path, const Term *goal);

/* Does the solver find a model of `path`, for `solver_model_value`? */
bool context_find_model(HeapProver *prover, const Path *path);

/* Asks with EFFORT_FULL, or recalls the answer. */
Answer context_insist(HeapProver *prover, const Path *path, const Term *goal);

LayoutSet context_layout_bit(HeapProver *prover, const Layout *layout);

/* New variables with the names and sorts of `models`. */
TermList context_rigid_copies(HeapProver *prover, TermList models);
TermList context_open_copies(HeapProver *prover, TermList models);

/* Always the same variable for one sort and number, so that equal conjectures look equal. */
const Term *context_numbered(HeapProver *prover, Sort sort, uint32_t number);

bool context_is_ground(HeapProver *prover, const Term *term);

/* Adds the open variables of `term` that `*found` lacks. */
void context_collect_open(HeapProver *prover, Arena *arena, const Term *term, TermList *found);
