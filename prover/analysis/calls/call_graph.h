/* call_graph.h: what may call what, in the whole program.
 *
 * It is built on first need, in the order of the program's methods, so it does not depend on which
 * question comes first. */
#pragma once

#include "prover/analysis/calls/callbacks.h"

typedef struct CallNode CallNode;
typedef LIST(CallNode *) CallNodeList;

/* A strongly connected component. */
typedef struct Component {
  CallNodeList nodes;
  uint32_t
      height; /* more than that of any other component that it calls, unless it has no method */
  uint32_t methods;
} Component;

/* Exactly one of the first three members is set. */
struct CallNode {
  const Method *method;         /* a direct call of it */
  const Targets *targets;       /* a choice among them, with the arguments of the call */
  const CallbackSet *callbacks; /* any number of calls of them, with any arguments */
  CallNodeList callees;
  CallNodeList callers; /* those that the program's code makes */
  const Component *component;
  struct NodeEffects *effects; /* for effects.c */
  uint32_t order;              /* for Tarjan's algorithm; 0 until it is visited */
  uint32_t lowest;
};

CallNode *call_graph_method(Analysis *analysis, const Method *method);
CallNode *call_graph_targets(Analysis *analysis, const Targets *targets);
CallNode *call_graph_callbacks(Analysis *analysis, const CallbackSet *callbacks);

/* All so far, each after those that it calls. Asking for a node may add more. */
typedef LIST(const Component *) ComponentList;
ComponentList call_graph_components(Analysis *analysis);

/* Given that `caller` calls `callee`, may that lead back to `caller`? */
bool call_graph_leads_back(Analysis *analysis, const Method *caller, const Method *callee);

/* By number, the methods that answer for a leak in `method`: those during whose calls it may run.
 * The JDK's own code is trusted with what it calls by name. It notes no dependency. */
NumberSet call_graph_answering_for(Analysis *analysis, const Method *method);

/* Is one of `methods` among those? */
bool call_graph_any_answers_for(Analysis *analysis, MethodList methods, const Method *method);

/* The bodies that call `method`, or call code that may call it back. In the program's order. That
 * it has escaped counts only with `counts_escape`, or for a call whose contract says `calls
 * \escaped`. */
MethodList call_graph_callers(Analysis *analysis, const Method *method, bool counts_escape);

/* Where a callee stands to a method. Going from each method to one below it comes to an end within
 * ORDER_MAX_HEIGHT steps. */
typedef enum {
  ORDER_NONE,
  ORDER_BELOW,
  ORDER_PEER, /* they may call each other, in a group of at most ORDER_MAX_PEERS */
} CallOrder;

enum { ORDER_MAX_HEIGHT = 64, ORDER_MAX_PEERS = 8 };

CallOrder call_graph_order(Analysis *analysis, const Method *caller, const Method *callee);
