/* facts.h: reads the `exclusive` marks before a class, and finds the statements that they name. */
#pragma once

#include "prover/robust/unbounded/facts.h"

/* They live in `arena`. A label that the class lacks is an error in `diagnostics`. */
Facts facts_read(Arena *arena, NameTable *names, const Class *class, Diagnostics *diagnostics);
