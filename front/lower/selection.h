/* selection.h: takes the given sources into the program.
 *
 * Every class and lambda of theirs goes in, since any may hold an override. Of
 * their methods, only the selected ones do; the rest follow when they are called. */
#pragma once

#include "front/lower/lower.h"
#include "front/lower/lowering.h"

/* A selected method that is written with a body. */
typedef struct SelectedBody {
  Span span;
  MethodList methods; /* itself, then its lambdas; empty if its class could not be attributed */
} SelectedBody;

typedef struct Selection {
  const LowerRequest *request;
  Lowering *lowering;
  MethodList methods;
  LIST(Class *) classes;
  LIST(SelectedBody) bodies;
} Selection;

void selection_add_unit(Selection *selection, AstUnit *unit);

/* Fills in the selected members and the counts of bodies, once the program is closed. */
void selection_finish(const Selection *selection, Translation *translation);
