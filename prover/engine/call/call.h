/* call.h: the three ways to get past a call: by contract, through the body, or by assuming
 * the worst. `call.c` chooses among them. */
#pragma once

#include "prover/engine/rule/exec.h"

typedef struct Call {
  const Frame *frame;
  const Method *method;
  CallBinding binding;
  TermList arguments;
  const Site *site;
  const Expr *expr; /* NULL for a call that a contract makes */
} Call;

/* A virtual call on a `receiver`: invokes each target that it may run. */
void call_dispatch(Proof *proof, const Call *call, const Class *receiver, State state,
                   StateList *out);

/* Gets past `call->method` in one of the ways below. */
void call_invoke(Proof *proof, const Call *call, State state, StateList *out);

/* A contract does not say which resources a callee hands on, or where to. */
bool call_must_look_inside(Proof *proof, const Method *method);

void call_by_contract(Proof *proof, const Call *call, State state, StateList *out);

/* The method has a body. */
void call_inline(Proof *proof, const Call *call, State state, StateList *out);

/* Code with neither a contract nor a body. */
void call_unknown(Proof *proof, const Call *call, State state, StateList *out);

/* Code that we could read, but that is recursive or too large to follow. */
void call_roughly(Proof *proof, const Call *call, State state, StateList *out);

/* A virtual call with too many targets to follow. */
void call_widely(Proof *proof, const Call *call, State state, StateList *out);

/* A virtual call, by one summary of all that it may run. False if one of them has none. */
bool call_jointly(Proof *proof, const Call *call, MethodList methods, State state, StateList *out);

/* Notes that the callee gets its arguments. False, with a report, if that lets out an
 * object that other proofs would take for finished. */
bool call_lets_out(Proof *proof, const Call *call, State state);

/* A callee's static invariants are taken to hold when a method of another class is entered. */
State call_assume_static_invariants(Proof *proof, const Call *call, State state);

/* May the call lead back to the method under proof? */
bool call_is_recursive(Proof *proof, const Call *call);

/* The final fields that predicates read are set once a constructor of `class` returns. */
State call_link_finals(Proof *proof, State state, const Term *object, const Class *class);
