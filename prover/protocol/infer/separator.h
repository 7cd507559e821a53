/* separator.h: a lightest cube that holds in one given state and in no sample.
 *
 * The diagram of the state is the list of all literals that hold in it, with a variable for each
 * element. A sample, under some choice of elements for those variables, differs from the diagram in
 * some literals, and the cube must have one of them. So the cube is a hitting set of differences.
 * They are too many to list, and are collected from the samples that a candidate still matches. */
#pragma once

#include "prover/protocol/infer/samples.h"

/* The cubes that are considered. */
typedef struct Language {
  uint32_t weight;        /* of all literals together */
  uint32_t ignored_sorts; /* as bits; no variable has one of them */
  uint32_t variables;
  uint32_t existentials; /* how many of the literals may be */
  bool is_stratified;    /* only such features are used */
  uint64_t most_work;    /* of one search */
} Language;

/* `state` is a batch of one. `samples` holds batches, and is reordered. False if no cube is found.
 */
bool separator_find(Attempt *attempt, FeatureList features, GPtrArray *samples, Batch *state,
                    Language language, Cube *cube);
