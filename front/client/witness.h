/* witness.h: a Java program that forces the schedule of a trace on a JVM, through its debugger.
 *
 * The program judges the history itself, by trying the orders of its calls. So it throws
 * AssertionError while the fault is there, and ends normally once that is mended. */
#pragma once

#include "front/witness/witness.h"
#include "prover/explore/trace.h"

/* NULL if no other file can name the class. */
const Witness *client_witness(Arena *arena, const Trace *trace, FindingKind kind);
