/* summary.h: what a method does, in a form that stands in for its body at a call.
 *
 * Summaries are made bottom-up, and to a fixed point where methods call each other. The call graph
 * alone settles which others a summary rests on, and it uses no inferred invariant, so it does not
 * depend on the order in which methods are asked about. */
#pragma once

#include "core/calculus/flow.h"
#include "prover/engine/state/proof.h"

/* A field that may differ, of the object that a parameter names or else of any. */
typedef struct Touch {
  const Field *field; /* NULL for every field */
  int parameter;      /* -1 for any object */
} Touch;

typedef LIST(Touch) TouchList;

bool touches_cover(TouchList touches, Touch wanted);

typedef struct Summary {
  FlowSet thrown;
  TouchList on_return;
  TouchList on_throw;
  bool never_returns;
  bool returns_non_null;
  bool returns_fresh; /* or null */
  TouchList stores;   /* where it may leave a new resource: fields of parameters, and statics */
  /* It leaks nothing, leaves each lock as it was, and hands a resource on only as its result or in
   * one of `stores`. */
  bool keeps_resources_plain;
  bool is_seen_to_leak; /* and not just too large to tell */
  TextList assumes;
} Summary;

/* A method that is being summarised, with those that it may call and be called by. */
typedef struct SummaryGroup SummaryGroup;

/* What `proof` may take a direct call of `method` to do. NULL if it has no summary to go by. */
const Summary *summary_for(Proof *proof, const Method *method);
