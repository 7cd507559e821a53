/* separation.h: the pure consequences of owning chunks, as facts for the solver. */
#pragma once

#include "prover/heap/formula/profile.h"

/* What is known of the arguments of `instance` with no look at its cases. */
const Term *separation_invariant(HeapProver *prover, Chunk instance);

/* What `chunk` implies by itself. New variables stand for its existentials. */
const Term *separation_summary(HeapProver *prover, Chunk chunk);

/* A condition under which `chunk` has a cell of `layout` at `address`. */
const Term *separation_holds(HeapProver *prover, Chunk chunk, const Layout *layout,
                             const Term *address);

/* Assumes that two chunks have no cell in common. */
const Path *separation_assume_apart(HeapProver *prover, const Path *path, Chunk left, Chunk right);
