/* reach_walk.h: the state of the walk behind reach.h, for the files that implement it. */
#pragma once

#include "prover/analysis/initialiser/reach.h"
#include "prover/analysis/initialiser/referents.h"

/* What a variable, a field or a result may refer to, as a set. */
typedef enum {
  REFERS_TO_FOREIGN = 1,  /* an object that a static field of another class leads to */
  REFERS_TO_HOLDER = 2,   /* a new array or collection of such objects */
  REFERS_TO_STANDARD = 4, /* a standard stream or the system's properties, or a wrapper of one */
} Referents;

typedef struct Walk {
  Analysis *analysis;
  Arena *scratch;
  const Class *class; /* NULL for the joint walk */
  Reach reach;
  ReferentTable *referents;
  GHashTable *noted_callbacks[2]; /* by whether they are given a foreign object */
  MethodList reached;
  GHashTable *made;     /* the classes that have been instantiated, and their supertypes */
  const Method *method; /* whose body is being visited */
  GHashTable *calls;    /* for `call_once` */
  uint32_t visited;     /* how many of `reached` have been visited once */
  uint32_t made_known;  /* how many classes were made when the last round began */
  uint32_t step;
  bool has_learned; /* something that may bear on code that has been visited */
} Walk;

/* Gives `subject` the present step. */
void walk_set_step(Walk *walk, const void *subject);

unsigned walk_referents(const Walk *walk, const void *holder);
bool walk_is_foreign(const Walk *walk, Operand operand);

/* Can an object of this type be changed? */
bool walk_has_state(const Walk *walk, Type type);

/* To a field or a result, and to a variable of `owner`. */
void walk_add_referents(Walk *walk, const void *holder, Type type, unsigned referents);
void walk_add_to_variable(Walk *walk, const Method *owner, const Variable *variable,
                          unsigned referents);

void walk_note_write(Walk *walk, const Field *field);

/* Has an object of the method's class been made? */
bool walk_is_at_hand(const Walk *walk, const Method *method);

/* Is the body of `method` visited, once it is reached? */
bool walk_enters(const Walk *walk, const Method *method);
void walk_reach(Walk *walk, const Method *method);

/* In reach_opaque.c. Notes what a target that is not entered does, and gives its result. */
unsigned walk_call_opaque(Walk *walk, const Expr *call, const Method *method);

/* In reach_enum.c. Both speak of the constants of the enum that is being initialised. */
bool walk_is_own_constant(const Walk *walk, const Field *field);
bool walk_needs_constants_early(const Walk *walk, const Expr *expr);
