/* result.h: what a proof attempt found, as data for `front/report`. */
#pragma once

#include "core/base/diagnostic.h"

/* From best to worst. */
typedef enum { VERDICT_PROVED, VERDICT_UNKNOWN, VERDICT_FAILED } Verdict;

typedef enum {
  FINDING_PRECONDITION,
  FINDING_POSTCONDITION,
  FINDING_ASSERTION,
  FINDING_EXCEPTION,
  FINDING_INVARIANT,
  FINDING_LOOP_INVARIANT,
  FINDING_TERMINATION,
  FINDING_PERMISSION,
  FINDING_FRAME,
  FINDING_LEAK,
  FINDING_RELAXED,
  FINDING_STRONG,
  FINDING_LEMMA,
  FINDING_VACUOUS,
  FINDING_UNSUPPORTED, /* these two mean `unknown` */
  FINDING_LIMIT,
} FindingKind;

/* One value of a counterexample: `x` is `2147483647`. */
typedef struct NamedValue {
  const char *name;
  const char *value;
} NamedValue;

typedef LIST(NamedValue) NamedValueList;

typedef struct Finding {
  FindingKind kind;
  Span span;             /* the code at fault */
  const char *message;   /* the headline */
  const char *label;     /* a few words to stand under the span, or NULL */
  NoteList notes;        /* the clause that does not follow, the write, the throw */
  NamedValueList values; /* values on entry that break the obligation */
  const char *hint;      /* or NULL */
} Finding;

/* The state at one point of a method, for `explain`. */
typedef struct Annotation {
  Span statement;               /* the state is that after it; for the entry, the method's name */
  LIST(const char *) disjuncts; /* in the contract language; none if the point is never reached */
} Annotation;

typedef struct Result {
  Verdict verdict;
  LIST(Finding) findings;
  LIST(const char *) assumes;   /* sorted, each once */
  LIST(Annotation) annotations; /* only on request; in source order */
} Result;

const char *verdict_name(Verdict verdict);
const char *finding_kind_name(FindingKind kind);

/* The verdict that a finding of this kind brings. */
Verdict finding_kind_verdict(FindingKind kind);

/* The worst verdict that its findings bring. */
Verdict result_verdict(const Result *result);
