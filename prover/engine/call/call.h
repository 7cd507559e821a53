/* call.h: the ways to get past a call.
 *
 * Each target (prover/analysis/calls) is passed by its contract, through its body, or by a
 * behaviour. Following a body only refines what its behaviour says, so a smaller budget loses
 * precision and never adds an assumption. `call.c` chooses. */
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

/* A virtual call: invokes each target that it may run. */
void call_dispatch(Proof *proof, const Call *call, State state, StateList *out);

/* Gets past `call->method` in one of the ways below. */
void call_invoke(Proof *proof, const Call *call, State state, StateList *out);

/* A contract does not say which resources a callee hands on, or where to. */
bool call_must_look_inside(Proof *proof, const Method *method);

void call_by_contract(Proof *proof, const Call *call, State state, StateList *out);

/* The method has a body. */
void call_inline(Proof *proof, const Call *call, State state, StateList *out);

/* By its contract, with the callbacks that this allows. */
void call_described(Proof *proof, const Call *call, State state, StateList *out);

/* Adds to the outcomes of `call`, those of `out` from `first` on, what a hash table's comparisons
 * of its other keys may do once a new one is in. */
void call_sort_keys(Proof *proof, const Call *call, StateList *out, uint32_t first);

/* Code with neither a contract nor a body. */
void call_unknown(Proof *proof, const Call *call, State state, StateList *out);

/* Is the body of `method` followed whatever the budget? */
bool call_must_follow(Proof *proof, const Method *method);

/* Adds to the states of `out` from `first` on what type flow knows of the result that `assignment`
 * has taken from the library, whose containers give back only what they were given. */
void call_assume_result_flow(Proof *proof, const Frame *frame, const Expr *assignment,
                             StateList *out, uint32_t first);

/* Notes that the callee gets its arguments. False, with a report, if that lets out an
 * object that other proofs would take for finished. */
bool call_lets_out(Proof *proof, const Call *call, State state);

/* A callee's static invariants are taken to hold when a method of another class is entered. */
State call_assume_static_invariants(Proof *proof, const Call *call, State state);

/* May the call lead back to the method under proof? */
bool call_is_recursive(Proof *proof, const Call *call);

/* The final fields that predicates read are set once a constructor of `class` returns. */
State call_link_finals(Proof *proof, State state, const Term *object, const Class *class);
