/* causes.h: gives one finding for each cause within a method.
 *
 * The prover checks each exit by itself, so one write can fail `strong` at every throw after it.
 * repeats.h does the same for a fault that several methods share. */
#pragma once

#include "prover/engine/result.h"

/* The failures first, and otherwise in the same order. Of those with one cause, the one with the
 * best evidence stays, and gains notes on the others. Each kind that `findings` has is among the
 * result's. */
FindingList causes_merge(Arena *arena, FindingList findings);
