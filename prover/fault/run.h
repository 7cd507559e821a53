/* run.h: the rules that extend a path. Each adds to `out` some of the ways in which its construct
 * can end. */
#pragma once

#include "prover/fault/custody.h"

/* The method under search, or a callee whose body is followed. */
typedef struct Activation {
  const Method *method;
  const struct Activation *caller;
  Span call; /* in the method under search, if this is a callee */
  uint32_t depth;
  uint64_t context; /* tells one chain of calls from another */
  const struct Pending *pending;
  bool is_in_handler; /* an exception led here */
} Activation;

typedef struct PathCall {
  const Activation *caller;
  const Expr *expr;
  const Method *method; /* the target */
  TermList arguments;
  const Object *receiver; /* NULL for a static method */
  Span site;              /* in the method under search */
} PathCall;

/* run.c */

/* The feasible ways out of the method under search, as far as they are found. */
PathStateList run_method(Search *search);

void run_expr(Search *search, const Activation *activation, PathState state, const Expr *expr,
              PathStateList *out);

const Term *run_operand(Search *search, PathState state, Operand operand);

/* `norm#value` */
void run_give(Search *search, PathState state, const Term *value, PathStateList *out);

/* Throws a new exception of exactly `class`. */
void run_raise(Search *search, PathState state, const Class *class, Throw origin,
               PathStateList *out);

/* call.c */
void run_call(Search *search, const Activation *activation, PathState state, const Expr *expr,
              PathStateList *out);

/* unread_call.c: a call whose code is not followed. */
void run_unread_call(Search *search, const PathCall *call, PathState state, PathStateList *out);
