/* callbacks.h: the given methods that code which is not read may run.
 *
 * A contract names them in its `calls` clause. One with no such clause may run the overrides of
 * the library's methods on its receiver, on the arguments that it takes by a class or an interface,
 * and on what a wrapper or view holds. If it is marked `callback` it may also query those objects
 * and all that they hold: by `equals`, `hashCode`, `toString`, `compareTo` and `compare`. Unknown
 * code may do all that, and run the callbacks that have escaped. Type flow says which objects those
 * are. Whatever the contract says, a wrapper that unknown code has made runs what is behind it. */
#pragma once

#include "prover/analysis/calls/targets.h"

/* The methods that one kind of use may run on one set of objects. Equal uses share one value. */
typedef struct CallbackSet {
  MethodList methods;
  bool have_escaped;  /* they are all those that unknown code may hold */
  bool are_wrapped;   /* they are behind a wrapper that unknown code has made */
  bool are_reflected; /* the call runs one of them by reflection, and gives back its result */
  /* The classes among those objects with a *hook*: an override that the library's code relies on to
   * do its own work, so that its contract no longer holds. Queries and functions are no hooks. */
  FlowSet hooked;
  const struct CallbackSet *unhooked; /* the same use of the other objects */
  /* The same use, less the hooked objects to which a wrapper or a view may pass a call on. */
  const struct CallbackSet *undelegated;
} CallbackSet;

typedef struct CallbackUse {
  const CallbackSet *set; /* never empty */
  int parameter;          /* that is one of the objects; -1 if they are held, or have escaped */
  bool is_from_outside;   /* they are held by an object from outside, if at all */
} CallbackUse;

typedef LIST(CallbackUse) CallbackUseList;

/* One call of code that is not read. */
typedef struct OpaqueCall {
  const Method *caller;
  const Expr *call;
  const Method *target;
  bool is_unknown; /* else the target's contract is used */
  /* NULL, or by parameter the exact class of the argument where a proof knows it. */
  const Class *const *exact;
} OpaqueCall;

CallbackUseList callbacks_of(Analysis *analysis, Arena *arena, OpaqueCall call);

/* A hash table sorts a crowded bucket when a key is added, and so compares the other keys with each
 * other. These are the comparisons that `call` may run in that way, whichever code adds the key. */
CallbackUseList callbacks_of_sorting(Analysis *analysis, Arena *arena, const Method *caller,
                                     const Expr *call);

/* Those of every target of `call` that is not read, and those of sorting. */
CallbackUseList callbacks_of_all(Analysis *analysis, Arena *arena, const Method *caller,
                                 const Expr *call);
