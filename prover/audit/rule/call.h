/* call.h: the rule for calls. Given code is followed. Whatever a client can supply, and library
 * code that may call such a thing, hands control to the client. */
#pragma once

#include "prover/audit/run.h"

void audit_call(Run *run, const Frame *frame, State state, const Expr *expr, StateList *out);

/* Runs the body of `method`. `caller` is NULL, and `span` zeroed, if a client makes the call. */
void audit_follow(Run *run, const Frame *caller, Span span, const Method *method,
                  TermList arguments, State state, StateList *out);
