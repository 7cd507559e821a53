/* graph.h: the inclusion constraints of type flow, and their least solution.
 *
 * A node is a growing set of abstract objects. An edge makes one set include another, and a watcher
 * adds further constraints for each member of a set. All work is done in the order in which it
 * arose, so the solution depends on the program alone. Only this folder includes this file. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct TypeFlow TypeFlow;
typedef struct Node Node;
typedef struct Object Object;
typedef struct Part Part;
typedef struct Activation Activation;
typedef struct CallSite CallSite;
typedef LIST(Node *) NodeList;
typedef LIST(Object *) ObjectList;
typedef LIST(Activation *) ActivationList;

typedef enum {
  OBJECT_MADE,     /* by a `new`, of exactly `type`. A class with a source has just one */
  OBJECT_RETURNED, /* made by the library, of one of its own classes at or below `type` */
  OBJECT_OUTSIDE,  /* any from outside, of a subtype of `type` */
} ObjectKind;

struct Object {
  ObjectKind kind;
  Type type;
  uint32_t number;
  uint32_t depth; /* that of the activation that made it */
  Object *root;   /* the object that it is a view of, however indirectly; or itself */
  LIST(Part *) parts;
  bool is_exposed;
  bool is_escaped;
  bool is_called_back;
  bool is_obscure; /* the library may call methods of it that the program lacks */
};

typedef void Reaction(TypeFlow *flow, void *context, Object *member);

typedef struct Watcher {
  Reaction *react;
  void *context;
} Watcher;

struct Node {
  Type type; /* it admits only what may be of this type */
  uint32_t number;
  uint32_t propagated; /* how many of the members the edges and watchers have seen */
  bool is_unbounded;   /* it never spills */
  bool is_constant;    /* it has all its members from the start */
  bool is_queued;
  ObjectList members;
  NodeList successors;
  LIST(Watcher) watchers;
};

/* What is kept for each class. */
typedef struct ClassFacts {
  Object *instance;
  ObjectList exposed;             /* the exposed objects with code, at or below the class */
  LIST(CallSite *) outside_calls; /* the calls on an object of this class from outside */
  uint32_t first_key;             /* of its type parameters, in `TypeFlow.keys` */
  bool is_exposed;
  bool is_escaped;
  bool is_published; /* outside can use its members that are not private */
  bool is_opened;    /* and the private ones too */
  bool is_proxied;
} ClassFacts;

struct TypeFlow {
  Analysis *analysis;
  const Program *program;
  Arena *arena;
  uint32_t last_number; /* of a node, an object or a call site */

  ClassFacts *classes; /* each of these by number */
  Node **fields;
  ActivationList *activations;
  uint32_t *keys; /* see parts.c */

  NodeList queue;
  ActivationList untranslated;
  uint32_t copy_count; /* of activations that serve one call */

  /* What is added to one of these is thereby... */
  Node *exposed;         /* within the reach of outside */
  Node *escaped;         /* held by unknown code */
  Node *called_back;     /* liable to be called by unknown code, which does not pass it on */
  Node *spilled;         /* left out of a full set, where an object from outside stands for it */
  Node *reflected;       /* open to reflection */
  Node *lent;            /* given to the library, which may call its overrides */
  Node *stored;          /* lent, and liable to be an argument of other objects' overrides */
  Node *peers;           /* the stored objects of hidden classes */
  Object *any_container; /* a peer that stands for the library's containers, and holds all peers */
  ObjectList escaped_outsiders;

  /* By `graph_key`. */
  GHashTable *pairs;   /* the edges, and the members of large sets */
  GHashTable *outside; /* a constant node for each type */
  GHashTable *copies;  /* the activation of a method for a context */
  GHashTable *outside_calls;
  GHashTable *answers;

  GHashTable *sets; /* each TypeSet that was given out */
  ClassList escaped_classes;
};

GHashTable *graph_table_new(void);
void *graph_key(uint32_t first, uint32_t second);

/* A number for each reference type, in an order that depends on the program alone. */
uint32_t graph_type_number(Type type);

Object *graph_object(TypeFlow *flow, ObjectKind kind, Type type);

/* The one object of a class that has a source, or of an exception. */
Object *graph_instance(TypeFlow *flow, const Class *class);

/* The constant set of the one object from outside that is a `type`. */
Node *graph_outside(TypeFlow *flow, Type type);

/* Is there nothing to learn about objects of this type, as of strings and arrays of numbers? */
bool graph_is_plain(const TypeFlow *flow, Type type);

/* A new set for values of `type`. It is NULL unless they are references, and constant if they are
 * plain. The functions below do nothing with NULL. */
Node *graph_node(TypeFlow *flow, Type type);

/* The same for any reference. */
Node *graph_any_node(TypeFlow *flow);
Node *graph_unbounded_node(TypeFlow *flow);

void graph_add(TypeFlow *flow, Node *node, Object *object);
void graph_add_outside(TypeFlow *flow, Node *node, Type type);
void graph_connect(TypeFlow *flow, Node *from, Node *to);

/* Calls `react` once for each member, now or later. */
void graph_watch(TypeFlow *flow, Node *node, Reaction *react, void *context);

/* Passes on all new members. */
void graph_propagate(TypeFlow *flow);

/* `class` and all its supertypes, each once. */
ClassList graph_ancestors(Arena *arena, const Class *class);
