/* advice.h: what to try when a proof fails.
 *
 * Most failures turn on a value that the proof has had to forget, at a loop or a call. The advice
 * names the newest such place that the countermodel depends on. */
#pragma once

#include "prover/engine/state/state.h"

/* The values that were made since the proof's serial number was `serial` are those that a loop, or
 * a call of `callee`, has left unknown. */
void advice_note_loop(Proof *proof, uint32_t serial, const Site *site);
void advice_note_call(Proof *proof, uint32_t serial, const Site *site, const Method *callee);

/* What is thrown at `site` comes from a cast to `type` that the source does not show. */
void advice_note_erased_cast(Proof *proof, const Site *site, Type type);

/* Gives `finding` a hint, if there is one. The current model is of `state`, and refutes `goal`. */
void advice_add(Proof *proof, Finding *finding, State state, const Term *goal);
