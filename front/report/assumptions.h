/* assumptions.h: the sentences for what a verdict rests on. */
#pragma once

#include "prover/engine/result.h"

/* Sorted, and each once. */
TextList assumptions_in_words(Arena *arena, AssumptionList assumptions);
