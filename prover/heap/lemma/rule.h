/* rule.h: lemmas in the form in which searches apply them. */
#pragma once

#include "prover/heap/formula/sequent.h"

enum { NO_ANCHOR = -1 };

/* `premise |- conclusion` for all `parameters`, provided that `outside` lies outside the
 * anchor. The premise has no existentials. */
struct Rule {
  TermList parameters;
  SymbolicHeap premise;
  Disjunction conclusion;
  /* A chunk of the premise that must be owned just as it stands, so that applying the
   * rule uses something up; or NO_ANCHOR. A proof by induction is on this chunk. */
  int anchor;
  LocationList outside;
  bool is_hypothesis; /* it is being proved, and holds only if the anchor is smaller */
};

/* One rule for each disjunct of the lemma's premise. */
RuleList rule_list_of_lemma(HeapProver *prover, const HeapLemma *lemma);

/* A rule with no anchor and one disjunct in its conclusion. */
Rule *rule_new(HeapProver *prover, TermList parameters, SymbolicHeap premise,
               SymbolicHeap conclusion);

/* Does the conclusion tell something of values, by facts, existentials or cases? */
bool rule_is_informative(const Rule *rule);

/* The number of chunks on both sides. */
uint32_t rule_weight(const Rule *rule);

/* A text that two rules share only if they say the same. */
char *rule_key(Arena *arena, const Rule *rule);
