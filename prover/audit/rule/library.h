/* library.h: calls of code that has no source. */
#pragma once

#include "prover/audit/run.h"

/* `call->method` is what runs. */
void library_call(Run *run, const ClientCall *call, State state, StateList *out);

/* The client takes control, and gives it back. */
State library_yield(Run *run, State state);

/* The client takes control, with the arguments in its hands, and gives any answer. */
void library_hand_over(Run *run, const ClientCall *call, State state, StateList *out);

/* Any answer, with nothing changed. In a search it is a normal one, and rough. */
void library_give_anything(Run *run, const ClientCall *call, State state, StateList *out);
