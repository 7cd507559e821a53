/* call_site.h: the constraints of a call. Its targets are found as its receivers become known. */
#pragma once

#include "prover/analysis/flow/graph.h"

typedef struct View View;

struct CallSite {
  const Method *method;
  uint32_t number;
  uint32_t depth;   /* that of the caller's activation */
  Node **arguments; /* one for each parameter */
  Node *result;
  LIST(View *) views; /* the objects that the library makes for it: see crossing.h */
};

/* The caller fills in the arguments, and then links it. */
CallSite *call_site_new(TypeFlow *flow, const Method *method, uint32_t depth);
void call_site_link(TypeFlow *flow, CallSite *site, bool is_virtual);

/* Makes `object`, which has code and is exposed, a target of the calls on objects from outside. */
void call_site_add_exposed(TypeFlow *flow, Object *object);
