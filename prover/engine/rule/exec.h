/* exec.h: strongest postconditions.
 *
 * Each rule takes a state whose flow is `norm` and an expression, and adds to `out` states
 * that together cover all its outcomes. The rules for one family of constructs share a file. */
#pragma once

#include "core/calculus/expr.h"
#include "prover/engine/guarantee/checked_case.h"

/* The outcome that a handler has taken, for `fv#v` to raise again. */
typedef struct Caught {
  const Variable *flow;
  State outcome;
  const struct Caught *outer;
} Caught;

/* One activation of a method: the one under proof, or a callee whose body is followed. */
typedef struct Frame {
  const Method *method;
  const struct Frame *caller;
  Span call; /* in the method under proof, if this is a callee */
  uint32_t depth;
  Scope scope;                /* on entry */
  const State *entry;         /* for the permissions of `\old` */
  const CheckedCase *checked; /* of the method under proof; NULL within a contract */
  const Caught *caught;
  const Evaluator *evaluator; /* set within a contract */
} Frame;

void exec(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);

/* A client of the engine that has rules of its own for some constructs. */
typedef struct Supervisor {
  /* Takes the place of `exec`, and calls `exec_rule` for what it leaves to the engine. */
  void (*exec)(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);
  const Term *(*test_memory)(Evaluator *evaluator, const Formula *test);
} Supervisor;

/* The rule for the construct alone, with no class initialised and no invariant watched. */
void exec_rule(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);

/* What the body of the pure `method` returns, where it only reads and branches; elsewhere,
 * `otherwise`. */
const Term *exec_value_of(const Evaluator *evaluator, const Method *method, TermList arguments,
                          const Term *otherwise);

const Site *frame_site(Proof *proof, const Frame *frame, Span span);

/* The scope of an annotation at the point of `state`. */
Scope frame_scope(const Proof *proof, const Frame *frame, State state);

/* NULL for the unit value. */
const Term *operand_value(Proof *proof, State state, Operand operand);

/* The variables that `expr` assigns and that have a value in `state`. */
VariableList exec_assigned(Proof *proof, State state, const Expr *expr);

/* Gives each of `variables` an unknown value. */
State exec_forget(Proof *proof, State state, VariableList variables);

/* Throws an unknown exception of a class in `thrown`. */
State exec_throw_unknown(Proof *proof, State state, FlowSet thrown, ValueSource source,
                         const Site *site);

/* control.c */
void exec_block(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);
void exec_if(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);
void exec_try(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);
void exec_resume(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);

/* access.c: reads and writes of fields and elements */
void exec_access(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);

/* class_use.c: each adds to `out` the failure of an initialiser. */

/* The state in which `expr` goes on, once the class that it uses is initialised. */
State exec_class_use(Proof *proof, const Frame *frame, State state, const Expr *expr,
                     StateList *out);
void exec_class_entry(Proof *proof, const Frame *frame, State state, StateList *out);

/* outside_write.c: written invariants that are not those of `this` */

/* After `expr` has led from `before`, when the clock showed `clock`, to the states `afterwards`. */
void exec_check_outside_write(Proof *proof, const Frame *frame, State before, Integer clock,
                              const Expr *expr, StateList afterwards);
/* At an exit of the method under proof. */
void exec_check_pending_invariants(Proof *proof, State exit);
/* Before `expr`. */
void exec_check_static_invariant(Proof *proof, const Frame *frame, State state, const Expr *expr);

/* allocate.c */
void exec_new(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);
State exec_fault(Proof *proof, State state, Fault fault, const Site *site);

/* call.c, loop.c, block_contract.c */
void exec_call(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);
void exec_loop(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);
void exec_contract(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out);
