/* counterexample.h: the solver's current model, for people. */
#pragma once

#include "prover/engine/state/state.h"

/* The values on entry that `path` or `goal` depends on. They live in the result's arena. */
NamedValueList counterexample_inputs(Proof *proof, const Path *path, const Term *goal);

/* As a Java literal; objects are numbered, so that aliases show. NULL if it has no value. */
const char *counterexample_value(Proof *proof, const Term *term, Type type);

/* The same location in the model, named by the branches that the model takes. */
Place counterexample_place(Proof *proof, Place place);

/* A phrase for an exception whose class is `class` and in `possible`: "`IOException`". The
 * model is used unless `answer` came with none. */
const char *counterexample_exception(Proof *proof, const Term *class, FlowSet possible,
                                     Answer answer);

/* Adds to `finding`, which may be NULL, where and what `thrown` throws. `lead` begins a
 * note that says so; with NULL there is only the clue. */
void counterexample_note_throw(Proof *proof, Finding *finding, State thrown, const char *lead);
