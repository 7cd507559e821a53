/* program_text.h: the two Java programs of a search.
 *
 * The harness can play every scenario of a catalogue: its `trial(int[])` takes the
 * numbers of one. A witness plays a single scenario in its `fault()`. Both make
 * the last call and judge it with the same text, and return what is wrong, or null. */
#pragma once

#include "front/witness/oracle/oracle.h"
#include "front/witness/scenario/scenario.h"

const char *harness_text(Arena *arena, const Catalogue *catalogue, const Oracle *oracle);

/* Fills in the steps, the script and the source of `witness`, which has its names. The source
 * reports the fault as one of `headline`. */
void witness_write(Arena *arena, Witness *witness, const Catalogue *catalogue, const Oracle *oracle,
                   const Scenario *scenario, const char *headline);
