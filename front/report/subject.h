/* subject.h: what an entry of a report is about. */
#pragma once

#include "core/calculus/contract.h"
#include "prover/engine/result.h"

typedef enum {
  SUBJECT_METHOD,
  SUBJECT_LEMMA,
  SUBJECT_PREDICATE,  /* its `inv` */
  SUBJECT_READ_FRAME, /* the `accessible` clause of an invariant or a model field */
  SUBJECT_CLASS,      /* its inferred invariants */
  SUBJECT_PROTOCOL,
} SubjectKind;

typedef struct Subject {
  SubjectKind kind;
  const Class *owner;
  Name name;
  Name signature;
  Span name_span;
  bool promises;      /* is there something to prove of it, beyond what `check` looks for? */
  Guarantee required; /* by `--require` or the project file */
  union {
    const Method *method;
    const Lemma *lemma;
    const Predicate *predicate;
    const ReadFrame *read_frame;
  };
} Subject;

typedef LIST(Subject) SubjectList;
