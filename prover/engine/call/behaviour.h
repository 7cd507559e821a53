/* behaviour.h: what a call does, in a form that stands in for its code. */
#pragma once

#include "core/calculus/flow.h"
#include "prover/engine/result.h"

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
  AssumptionList assumes;
} Summary;
