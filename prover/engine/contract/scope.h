/* scope.h: what the names in a contract stand for. */
#pragma once

#include "prover/engine/state/state.h"

/* The value of a logical variable, and those of all that were bound before it. */
typedef struct Binding {
  const Variable *variable;
  const Term *value;
  const struct Binding *next;
} Binding;

/* The variables and the heap at one time. */
typedef struct Moment {
  const Store *store;
  const Memory *memory;
  Integer clock;
} Moment;

typedef struct Scope {
  Moment now;
  Moment old;
  /* Each is NULL where it has no meaning. */
  const Term *self;
  const Term *result;
  const Term *exception;
  const Term *flow;
  const Term *constructed; /* a constructor's `this`, which is fresh to its contract */
  const Binding *bindings;
} Scope;

/* The scope at the start of a call of `method`. */
Scope scope_of_call(Proof *proof, const Method *method, TermList arguments, const Memory *memory);

/* `scope`, with the variables and heap of `state`. */
Scope scope_moved(const Proof *proof, Scope scope, State state);

/* The scope of the clauses about the way that `exit` leaves a method or statement that
 * began in `entry`. A method's parameters keep their values from the entry. */
Scope scope_at_exit(Proof *proof, Scope entry, State exit, bool is_method);

/* NULL if `variable` is not bound. */
const Term *scope_lookup(const Binding *bindings, const Variable *variable);

const Binding *scope_bind(Proof *proof, const Binding *bindings, const Variable *variable,
                          const Term *value);
