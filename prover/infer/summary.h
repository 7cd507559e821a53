/* summary.h: what a method does, in a form that stands in for its body at a call.
 *
 * A summary comes from a run of the body that uses no other summary and no inferred invariant,
 * so it does not depend on the order in which methods are asked about. */
#pragma once

#include "core/calculus/flow.h"
#include "prover/engine/verifier.h"

/* A field that may differ, of the object that a parameter names or else of any. */
typedef struct Touch {
  const Field *field; /* NULL for every field */
  int parameter;      /* -1 for any object */
} Touch;

typedef LIST(Touch) TouchList;

typedef struct Summary {
  FlowSet thrown;
  TouchList on_return;
  TouchList on_throw;
  bool never_returns;
  bool returns_non_null;
  bool returns_fresh; /* or null */
  /* It leaks nothing, leaves each lock as it was, and hands a resource on only as its result. */
  bool keeps_resources_plain;
  bool is_seen_to_leak; /* and not just too large to tell */
  TextList assumes;
} Summary;

/* NULL if the body cannot be summarised, or has a precondition. */
const Summary *summary_of(Verifier *verifier, const Method *method);
