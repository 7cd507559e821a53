/* application.h: using a contract in place of code, for a call or a statement.
 *
 *    H && P  |-  Pre * F
 *   ------------------------------------------------------------------- APPLY
 *    { H && P }  code  { F * Post(flow) && P,  with the footprint forgotten }
 *
 * A closed contract takes what its precondition owns, and one case applies. An open one takes
 * nothing, and every case applies whose precondition holds. */
#pragma once

#include "prover/engine/contract/consume.h"

typedef struct AppliedCase {
  const Promise *promise;
  const Term *guard;
  const Binding *bindings;
  Level level;
} AppliedCase;

typedef struct Application {
  /* Given by the caller. */
  const Specification *specification;
  Scope scope;
  CallBinding binding;
  const Site *site;
  const char *title; /* "`Stack.pop()`" or "the statement" */

  /* Worked out on entry. */
  State state;     /* with the chunks that are not handed over */
  ChunkList taken; /* those that are */
  LIST(AppliedCase) cases;
  Footprint footprint;

  VariableList assigned; /* the variables that a statement may assign */
} Application;

typedef LIST(Application) ApplicationList;

/* Checks the precondition. `entry` is set if the contract is the proof's own. */
ApplicationList application_enter(Proof *proof, State state, Application application,
                                  const State *entry);

/* Checks that a closed caller owns all that an open callee may assign. */
ApplicationList application_claim(Proof *proof, Application application);

/* Adds the states in which the code has ended by the static `flow`, with a value of `type`. */
void application_leave(Proof *proof, const Application *application, Flow flow, Type type,
                       StateList *out);

/* Adds the states in which it has thrown. */
void application_throw(Proof *proof, const Application *application, StateList *out);
