/* annotation.h: the states between the statements of a method, for `explain`. */
#pragma once

#include "prover/engine/state/state.h"

/* Remembers that `states` are all the outcomes of one run of the statement at `span`. */
void annotation_record(Proof *proof, Span span, StateList states);

/* Adds what has been remembered to the result. */
void annotation_finish(Proof *proof);
