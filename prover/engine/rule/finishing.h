/* finishing.h: the proof that an initialiser finishes, where a run has not shown it.
 *
 * The statements that the dry run has settled throw nothing. The others are proved not to, from any
 * state of the other classes and whatever the surroundings answer. Code that is not seen and is not
 * the JDK's is taken to return, and to give an object where the initialiser needs one. */
#pragma once

#include "prover/engine/call/call.h"

/* A statement that is not shown to finish. */
typedef struct Doubt {
  const Method *initializer; /* NULL if there is none */
  Span statement;
} Doubt;

/* Among the initialisers that a use of `class` may set off. The caller notes
 * DEPENDS_ON_INITIALISER. */
Doubt finishing_doubt(Verifier *verifier, const Class *class);

/* Within such a proof, is the unknown code `method` taken to return? */
bool finishing_trusts(const Proof *proof, const Method *method);

/* Notes the results of a call of that code: the states of `out` from `first` on. */
void finishing_note_results(Proof *proof, const StateList *out, uint32_t first);
