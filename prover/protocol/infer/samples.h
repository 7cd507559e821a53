/* samples.h: states that an invariant must admit, and the search for a cube in them.
 *
 * A batch has up to 64 states of one instance, one in each bit of a word, so that a formula is
 * evaluated in all of them at once. A cube has variables in place of elements, and so stands for
 * all its images under the symmetries of any instance. */
#pragma once

#include "prover/protocol/finite/instance.h"
#include "prover/protocol/infer/features.h"

enum { BATCH_STATES = 64, CUBE_MOST_LITERALS = 8, CUBE_MOST_VARIABLES = 64 };

typedef uint64_t StateSet;

/* A feature on variables, which are known by number, and the value that it is to have. */
typedef struct Literal {
  const Feature *feature;
  uint8_t variables[FEATURE_MOST_PARAMETERS];
  bool holds;
} Literal;

/* Says that some elements satisfy all its literals. Its negation is a clause. */
typedef struct Cube {
  Literal literals[CUBE_MOST_LITERALS];
  uint32_t count;
} Cube;

typedef struct Batch {
  const Instance *instance;
  Arena *arena;
  bool is_presumed; /* its states are not known to be reachable */
  StateSet all;
  StateSet *cells;   /* at `cell * instance->largest + value` */
  StateSet **tables; /* by feature, then by tuple; each is filled on demand */
} Batch;

/* Of `count` states, each a GBytes. */
Batch *batch_new(const Instance *instance, FeatureList features, GBytes *const *states,
                 uint32_t count);
void batch_free(Batch *batch);

/* The states in which `literal` is right, with variable `v` standing for `elements[v]`. */
StateSet batch_satisfying(Attempt *attempt, Batch *batch, const Literal *literal,
                          const Element *elements);

typedef struct Match {
  uint32_t batch; /* its position */
  StateSet states;
  Element elements[CUBE_MOST_VARIABLES]; /* ELEMENT_UNKNOWN for variables not in the cube */
} Match;

/* Does the cube hold in a state of one of the `count` batches? If so, fills `match`. */
bool samples_match(Attempt *attempt, Batch *const *batches, uint32_t count, const Cube *cube,
                   Match *match);
