/* crossing.h: values that pass between seen code and the library, by their generic shapes.
 *
 * By parametricity, the library can give out as a `T` only what it was given as a `T`. An object
 * that it makes is a *view*, whose type arguments are tied to the type variables of the call. */
#pragma once

#include "prover/analysis/flow/call_site.h"
#include "prover/analysis/flow/parts.h"

/* One crossing of the border: a call of the library's `method` on `receiver`, or the library's call
 * of an override of `method`. Ports are named from the library's side: it puts a value of a type
 * variable `in`, and takes one `out`. */
typedef struct Crossing {
  CallSite *site;
  const Method *method;
  Object *receiver; /* or NULL */
  bool is_callback;
  Port *method_variables;
  Node *kept;    /* what the views hold */
  Node *viewed;  /* what they only read */
  Node *at_hand; /* the objects that it may give out under another type than a variable */
} Crossing;

/* A value that crosses with this shape. */
typedef struct Passage {
  Crossing *crossing;
  const Shape *shape;
  Node *node;
} Passage;

/* Where an object keeps what it is given. */
typedef struct Holder {
  Node *held;
  Node *viewed;
  Node *read; /* all that is behind what it reads */
} Holder;

/* The caller binds the method's type variables. */
Crossing *crossing_new(TypeFlow *flow, CallSite *site, const Method *method, Object *receiver);

Port crossing_class_variable(TypeFlow *flow, const Crossing *crossing, uint32_t index);

/* The library takes `values`, or gives values to `target`. */
void crossing_take(TypeFlow *flow, Crossing *crossing, const Shape *shape, Node *values);
void crossing_give(TypeFlow *flow, Crossing *crossing, const Shape *shape, Node *target);

/* It gives any of the objects that it has at hand, which are exposed for that. */
void crossing_give_untyped(TypeFlow *flow, Crossing *crossing, Node *target);

Holder crossing_holder_of(TypeFlow *flow, Object *object);
void crossing_hold(TypeFlow *flow, const Shape *shape, Node *values, Holder holder);

/* Calls `react` with a copy of `passage`, for each member of `node`. */
void crossing_watch(TypeFlow *flow, Node *node, Reaction *react, Passage passage);
