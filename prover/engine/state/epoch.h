/* epoch.h: telling the terms that mean the same throughout a piece of code from those that
 * its execution has made. */
#pragma once

#include "prover/engine/state/proof.h"

/* How far the proof had got when the code began. */
typedef struct Epoch {
  uint32_t serial;
  uint32_t symbol;
  Integer clock;
} Epoch;

Epoch epoch_now(Proof *proof);

/* Is `term` made only of what came before `epoch`, and of `variables`? */
bool epoch_fixes(Proof *proof, Epoch epoch, const Term *term, TermList variables);
