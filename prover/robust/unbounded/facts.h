/* facts.h: what a user states of the sequentially consistent runs, and its check within bounds.
 *
 * `//@ exclusive a, b;` says that no thread is about to act under the label `a` while another is
 * about to act under `b`. To act is to access shared memory that is not final, to make a fence, or
 * to go round a loop. A thread is about to do so from the moment of its previous act. */
#pragma once

#include "prover/explore/exploration.h"
#include "prover/robust/unbounded/automaton.h"

#define MOST_FACT_LABELS 16

typedef struct LabelledCode {
  Span span;
  Sections section;
} LabelledCode;

typedef struct WrittenFact {
  Exclusion exclusion;
  Span span;
  const char *text; /* what it says, in words */
} WrittenFact;

typedef struct Facts {
  LIST(LabelledCode) code;
  LIST(WrittenFact) written;
} Facts;

/* The labels around `span`. */
Sections facts_sections_at(const Facts *facts, Span span);

/* Its violations are the runs that refute one of `facts`, which must outlive it. */
Property facts_property(const Facts *facts);
