/* targets.h: the code that a call may run.
 *
 * The class hierarchy gives the overrides, type flow narrows them to the classes that can reach the
 * call, and where the world is open there is an unseen implementation too. */
#pragma once

#include "prover/analysis/dispatch.h"
#include "prover/analysis/flow/type_flow.h"

/* Calls of one method on the same set of receivers share one value. */
typedef struct Targets {
  const Method *called;
  TargetList overrides; /* none of them abstract */
  /* What the other receivers do. If neither holds, there are none. */
  bool runs_called;       /* its body, its contract, or unknown code if it has neither */
  bool runs_unseen;       /* an unseen implementation of a given method that has no contract */
  bool may_be_overridden; /* by an unseen class, which the world is taken not to have */
  MethodList opaque;      /* those of all these whose code is not read */
} Targets;

/* `call` stands in the body of `caller`. */
const Targets *targets_of(Analysis *analysis, const Method *caller, const Expr *call);

/* Of a virtual call on any receiver at all. */
const Targets *targets_of_any(Analysis *analysis, const Method *method);

/* The classes with code that have objects in `set`, in the order of their numbers. */
ClassList targets_classes_in(Analysis *analysis, const TypeSet *set);

/* Is `method` known only by a contract, or not at all? */
bool method_is_opaque(Analysis *analysis, const Method *method);

/* Has it neither code nor a contract that can be used? */
bool method_is_unknown(Analysis *analysis, const Method *method);

/* May unknown code that `caller` runs as `method` assign even the private fields of objects that it
 * does not re-enter? Reflection can. So can a client that is handed an object of a given class. */
bool unknown_code_reaches_all(const Method *caller, const Method *method);
