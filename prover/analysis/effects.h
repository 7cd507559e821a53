/* effects.h: what a call may do, read off the call graph with no regard to paths.
 *
 * All targets count, and all the callbacks that they may run. Of a library method with a contract,
 * and of any method with no body, only the contract does. */
#pragma once

#include "prover/analysis/calls/call_graph.h"

/* A field that may be written, of the object that a parameter names or else of any. */
typedef struct Touch {
  const Field *field; /* may be a stand-in (field_set.h) */
  int parameter;      /* -1 for any object */
} Touch;

typedef LIST(Touch) TouchList;

/* Writes to objects that the call itself makes are left out where that is plain. */
typedef struct Effects {
  NumberSet reads;            /* the fields that seen code names */
  NumberSet writes;           /* likewise, of any object */
  TouchList parameter_writes; /* and of the arguments themselves */
  NumberSet acquirers;        /* by number, the bodies that may themselves acquire a resource */
  NumberSet initialisers;     /* likewise, the class initialisers that may, and that it sets off */
  FieldList listed_reads;     /* `reads`, unless `reads_anything` */
  bool reads_anything;
  bool writes_anything;
  bool runs_unknown;     /* code that may write whatever it can reach */
  bool has_untranslated; /* a body that is given and has no translation */
  bool allocates;        /* anything but an exception */
  bool makes_exceptions;
  bool has_obligations;      /* it reaches a user's contract, or a body with no translation */
  bool has_unchecked_calls;  /* a body with no proof of its own calls one with a precondition */
  bool has_precondition;     /* a method that the call runs itself has one; not added up */
  bool relies_on_invariants; /* it reaches a method that starts from a written invariant */
  bool touches_resources;    /* it may acquire or release one */
  bool may_diverge;          /* by a loop or a recursion with no `decreases`, or in unknown code */
  bool throws_undeclared;    /* generics may hide a checked exception from the compiler */
  bool is_nondeterministic;  /* two calls in one state may give different results */
  bool makes_identities;     /* it makes an object whose hash code is its identity's */
  bool hashes_identities;    /* it may ask for such a hash code */
  bool uses_old_exceptions;  /* given code may throw an exception that existed before the call */
} Effects;

/* Works out those of all the given code now, and not on first need. */
void effects_settle(Analysis *analysis);

/* Of a virtual call of `method` on any receiver, and so of a direct one too. The callbacks that the
 * call itself runs depend on its place, and are left out. */
const Effects *effects_of(Analysis *analysis, const Method *method);

/* Of a direct call. */
const Effects *effects_of_body(Analysis *analysis, const Method *method);

/* These two note no dependency: DEPENDS_ON_CALLS of the caller covers them. */
const Effects *effects_of_targets(Analysis *analysis, const Targets *targets);
const Effects *effects_of_callbacks(Analysis *analysis, const CallbackSet *callbacks);

/* Makes `total` allow what a call with the effects `part` does, whatever its arguments. */
void effects_add(Analysis *analysis, Effects *total, const Effects *part);

/* May a call of `method` return an object that it has allocated? */
bool effects_may_return_fresh(Analysis *analysis, const Method *method);

/* May code that is seen, and that runs during the call, read `field`? */
bool effects_may_read(const Effects *effects, const Field *field);

/* Likewise, may it assign `field` in an object that existed before the call? */
bool effects_may_write(const Effects *effects, const Field *field);

/* May any location that existed before the call change? */
bool effects_may_change(const Effects *effects);

/* The parameter that the contract of `method` says it returns; negative if there is none. */
int effects_returned_parameter(Analysis *analysis, const Method *method);
