/* result.h: what a proof attempt found, as data for `front/report`. */
#pragma once

#include "core/base/diagnostic.h"
#include "core/calculus/program.h"
#include "core/machine/violation.h"
#include "prover/analysis/assumption.h"

/* From best to worst. */
typedef enum { VERDICT_PROVED, VERDICT_BOUNDED, VERDICT_UNKNOWN, VERDICT_FAILED } Verdict;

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
  FINDING_LOST_EXCEPTION,
  FINDING_REGRESSION,
  FINDING_LINEARIZABILITY,
  FINDING_DEADLOCK,
  FINDING_ROBUSTNESS,
  FINDING_RACE,
  FINDING_SAFETY,
  FINDING_IN_BOUNDS, /* these six are in the order of the interpreter's `Violation`s */
  FINDING_ALLOCATED,
  FINDING_INITIALISED,
  FINDING_ALIGNED,
  FINDING_NON_NULL,
  FINDING_TYPED,
  FINDING_INDUCTION, /* these three mean `unknown` */
  FINDING_UNSUPPORTED,
  FINDING_LIMIT,
} FindingKind;

/* One value of a counterexample: `x` is `2147483647`. */
typedef struct NamedValue {
  const char *name;
  const char *value;
} NamedValue;

typedef LIST(NamedValue) NamedValueList;

/* What a replay needs to know of a failure. Each member is zero where it does not apply. */
typedef struct Clue {
  const Field *field;     /* that changes, holds the lock, or holds what `close()` leaves open */
  const Formula *formula; /* the invariant that is left broken, with FORMULA_THIS */
  const Class *exception; /* that escapes, or is lost */
  const Class *resource;  /* that is lost */
  bool is_hold;           /* what is lost is a permit or a stamp */
  Span thrown;            /* where the exception is thrown */
} Clue;

/* A run that shows a failure. */
typedef struct Witness Witness;

/* A run of several threads. See prover/explore/trace.h. */
typedef struct Trace Trace;

typedef struct Finding {
  FindingKind kind;
  Span span;             /* the code at fault */
  const char *message;   /* the headline */
  const char *label;     /* a few words to stand under the span, or NULL */
  NoteList notes;        /* the clause that does not follow, the write, the throw */
  NamedValueList values; /* values on entry that break the obligation */
  const char *hint;      /* or NULL */
  Clue clue;
  NoteList path;            /* the places by which the fault surely can come about, or none */
  const char *cause;        /* of a fault with a path and no witness: see `Witness.cause` */
  const char *doubt;        /* of a suspect: why it may be no fault, if that is known */
  bool is_guess;            /* nothing speaks for it unless a witness does */
  bool is_beyond_witnesses; /* the search for a witness has no way to see it */
  const Witness *witness;   /* set only once the interpreter has replayed the failure */
  const Trace *trace;       /* of a finding that exploration made */
} Finding;

typedef LIST(Finding) FindingList;
typedef LIST(const char *) TextList;

/* Exceptions of one class and its subclasses that may escape. */
typedef struct Escape {
  const Class *class;
  const char *when; /* holds on entry if one does, in the contract language; or NULL */
} Escape;

/* What a method was found to do, with no contract to go by. */
typedef struct Inference {
  bool is_known;       /* else nothing below is, and a finding of the result says why */
  Guarantee guarantee; /* the strongest that is proved */
  LIST(Escape) throws;
  /* What may differ after an exception: fields by name, `x.*` for a library object, `[*]` for array
   * elements, and
   * `\everything` if unknown code has run. */
  TextList changes;
  const Finding *obstacle; /* why the next level is not proved; NULL for `nothrow` */
} Inference;

/* The state at one point of a method, for `explain`. */
typedef struct Annotation {
  Span statement;               /* the state is that after it; for the entry, the method's name */
  LIST(const char *) disjuncts; /* in the contract language; none if the point is never reached */
} Annotation;

typedef struct Result {
  Verdict verdict;
  FindingList findings;
  AssumptionList assumes;
  LIST(Annotation) annotations; /* only on request; in source order */
  const Inference *inference;   /* from `infer` and `check` */
  FindingList suspects; /* from `check`: faults that count once they have a path or a witness */
  uint64_t work;        /* of the solver, in its own units, which repeat */
} Result;

const char *verdict_name(Verdict verdict);
const char *finding_kind_name(FindingKind kind);

/* The verdict that a finding of this kind brings. */
Verdict finding_kind_verdict(FindingKind kind);

FindingKind finding_kind_of_violation(Violation violation);

/* The worst verdict that they bring. */
Verdict findings_verdict(FindingList findings);
