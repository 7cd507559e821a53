/* assumption.h: what a verdict rests on without proof.
 *
 * An assumption speaks only of code that is not seen, or of the machine. Only a report makes a
 * sentence of it. */
#pragma once

#include "core/calculus/program.h"

/* Each comment names the subject. */
typedef enum {
  ASSUMES_CONTRACT,           /* `method`, whose contract is not proved in this run */
  ASSUMES_QUERY,              /* `method`, whose unseen implementations change and leak nothing */
  ASSUMES_UNKNOWN_CODE,       /* `method`, which does not re-enter `this` and leaks nothing */
  ASSUMES_NO_LEAK,            /* `method`, which has a contract and no body */
  ASSUMES_NO_OVERRIDE,        /* `method`, which no unseen class overrides */
  ASSUMES_UNSEEN_WITHIN,      /* `method`: the four above, of all the unseen code that it reaches */
  ASSUMES_NEW_EXCEPTION,      /* none */
  ASSUMES_STATIC_INVARIANT,   /* `class` */
  ASSUMES_INFERRED_INVARIANT, /* `class` */
  ASSUMES_STATED,             /* the formula of an `assume`, at `place` */
  ASSUMES_FREE_CLAUSE,        /* the content of a `_free` clause, at `place` */
  ASSUMES_READ_FRAME,         /* `class`, whose `accessible` clauses its unseen subtypes meet */
  ASSUMES_NO_OVERFLOW,        /* none */
} AssumptionKind;

typedef struct Assumption {
  AssumptionKind kind;
  const Method *method;
  const Class *class;
  Span place; /* where the proof first needed it; zeroed if that is nowhere in particular */
} Assumption;

typedef LIST(Assumption) AssumptionList;

/* Adds `assumption`, unless one of its kind and subject is there. */
void assumptions_add(Arena *arena, AssumptionList *assumptions, Assumption assumption);
void assumptions_add_all(Arena *arena, AssumptionList *assumptions, AssumptionList more);
