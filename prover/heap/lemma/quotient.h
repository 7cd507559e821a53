/* quotient.h: the lemmas that join segments, found unaided.
 *
 * If an instance of P is a part of some instance of Q, what is missing is often one
 * more instance: `P(a) * R(c) |- Q(b)`, or just `P(a) |- Q(b)`. Folding Q over a sample
 * of P suggests R and the arguments. The guess is then proved by induction on P. */
#pragma once

#include "prover/heap/lemma/rule.h"

/* The proved rules that conclude one instance of `whole`, anchored at one of `part`. */
RuleList quotient_rules(HeapProver *prover, const Definition *part, const Definition *whole);

/* Have those been looked for, or is that under way? Then they cost nothing to ask for. */
bool quotient_is_explored(HeapProver *prover, const Definition *part, const Definition *whole);

/* Rules, anchored at a cell, that add it to `whole` at the end from which it does not fold. */
RuleList quotient_cell_rules(HeapProver *prover, const Definition *whole);

/* The proved rules that unfold an instance of `whole` at that other end. */
RuleList quotient_far_unfoldings(HeapProver *prover, const Definition *whole);
