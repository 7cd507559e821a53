/* counterexample.h: the solver's current model, for people. */
#pragma once

#include "core/calculus/flow.h"
#include "prover/engine/state/proof.h"

/* The values on entry that `path` or `goal` depends on. They live in the result's arena. */
NamedValueList counterexample_inputs(Proof *proof, const Path *path, const Term *goal);

/* As a Java literal; objects are numbered, so that aliases show. NULL if it has no value. */
const char *counterexample_value(Proof *proof, const Term *term, Type type);

/* A phrase for an exception whose class is `class` and in `possible`: "`IOException`". The
 * model is used unless `answer` came with none. */
const char *counterexample_exception(Proof *proof, const Term *class, FlowSet possible,
                                     Answer answer);
