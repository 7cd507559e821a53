/* subject.h: what a verdict is about: a method, a lemma, or a predicate's `inv`. */
#pragma once

#include "core/calculus/contract.h"
#include "prover/engine/result.h"

typedef enum { SUBJECT_METHOD, SUBJECT_LEMMA, SUBJECT_PREDICATE } SubjectKind;

typedef struct Subject {
  SubjectKind kind;
  const Class *owner;
  Name name;
  Name signature;
  Span name_span;
  union {
    const Method *method;
    const Lemma *lemma;
    const Predicate *predicate;
  };
} Subject;

typedef LIST(Subject) SubjectList;

/* How many subjects have each verdict. */
typedef struct Tally {
  uint32_t of[VERDICT_FAILED + 1];
} Tally;
