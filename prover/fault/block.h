/* block.h: native blocks on a path. Each is an object whose term is its address, a constant. */
#pragma once

#include "prover/fault/run.h"

/* Runs a call of `Unsafe` on native memory. False if it is no such call. */
bool block_run_call(Search *search, const PathCall *call, PathState state, PathStateList *out);
