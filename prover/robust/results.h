/* results.h: the calls of one run with their outcomes, and whether an interleaving gives the same.
 *
 * If one does, no stale access of the run has reached a result in a way that a caller could tell.
 */
#pragma once

#include "prover/explore/monitor.h"
#include "prover/explore/search.h"
#include "prover/robust/undoable.h"

typedef struct Results Results;

Results *results_new(const Client *client, uint32_t maker, Undoable *undoable);
void results_free(Results *results);

void results_note_call(Results *results, uint32_t thread, uint32_t operation);
void results_note_return(Results *results, uint32_t thread, Name outcome);
void results_hash(const Results *results, StateHasher *hasher);

/* Does a sequentially consistent run of the same calls give each finished one the same outcome?
 * If that cannot be told, returns false and sets `obstacle`. */
bool results_are_sequential(Results *results, const Unsupported **obstacle);
