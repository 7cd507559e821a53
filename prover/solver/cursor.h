/* cursor.h: keeps a stack of assumptions in step with the path being asked about.
 *
 * Moving to another path pops to the prefix that the two share and pushes the rest, a
 * scope for each fact. Axioms go into whichever scope is open, and again once it is gone. */
#pragma once

#include "prover/term/path.h"

typedef struct AssumptionStack {
  void *self;
  void (*push)(void *self);
  void (*pop)(void *self, uint32_t count);
  void (*assume)(void *self, const Term *fact);
} AssumptionStack;

typedef struct CursorScope {
  const Path *path;
  uint32_t axioms_below; /* how many were assumed when the scope was opened */
} CursorScope;

typedef struct Cursor {
  AssumptionStack stack;
  LIST(CursorScope) scopes;
  uint32_t axioms_assumed;
} Cursor;

/* `axioms` may only have grown since the last move. */
void cursor_move(Arena *arena, Cursor *cursor, const Path *path, TermList axioms);
