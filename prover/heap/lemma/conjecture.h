/* conjecture.h: lemmas cut to fit the place where a match got stuck.
 *
 * What remained on both sides becomes a conjecture: its references become parameters,
 * and its lengths are replaced by the one fact that both sides have as many cells. That
 * is how a segment of 1000 cells is split, or gives up its last one. */
#pragma once

#include "prover/heap/match/match.h"

/* Looks among the dead ends of `failed` for a lemma that can be proved and that lets
 * `request` succeed. If there is one, adds it to the prover's and sets `*result`. */
bool conjecture_lemma(HeapProver *prover, MatchRequest request, const MatchResult *failed,
                      MatchResult *result);
