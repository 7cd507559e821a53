/* behaviour.h: what a call does, in a form that stands in for its code.
 *
 * Behaviours form a lattice. A summary, a contract, bare effects and "anything that it can reach"
 * are points in it, and several targets are their join. */
#pragma once

#include "prover/analysis/assumption.h"
#include "prover/analysis/effects.h"

/* A Touch here may also name the unnamed field, for all that unknown code can reach; or no field,
 * for every location. */
typedef struct Behaviour {
  FlowSet thrown;
  TouchList on_return;
  TouchList on_throw;
  bool never_returns;
  bool returns_non_null;
  bool returns_fresh;    /* or null */
  bool has_precondition; /* its own, or one within it that nothing has checked */
  AssumptionList assumes;
} Behaviour;

/* The least of all: a call that never ends. */
#define BEHAVIOUR_LEAST                                                                            \
  ((Behaviour){.never_returns = true, .returns_non_null = true, .returns_fresh = true})

/* Makes `behaviour` allow all that `more` does. Returns whether it had to change for that, its
 * assumptions aside. */
bool behaviour_join(Arena *arena, Behaviour *behaviour, const Behaviour *more);

/* Of a call of `method`, or of its overrides, that has these effects. */
Behaviour behaviour_of_effects(Analysis *analysis, Arena *arena, const Method *method,
                               const Effects *effects);

/* What those effects may write. */
TouchList touches_of_effects(Analysis *analysis, Arena *arena, const Effects *effects);

/* The exceptions that the compiler lets `method` throw. */
FlowSet behaviour_declared_or_unchecked(Arena *arena, const Program *program, const Method *method);

bool touches_cover(TouchList touches, Touch wanted);

/* Adds `touch` unless it is covered, and returns whether it did. */
bool touches_add(Arena *arena, TouchList *touches, Touch touch);

/* A method that leaks nothing, but leaves its callers something to do: a new resource in its result
 * or in the heap, or a lock that is held more or less often. */
typedef struct Keeper {
  const Method *method;
  TouchList stores; /* the fields of parameters, and the statics, where it may leave one */
  bool returns_one; /* which its callers may not know by its type */
  bool does_more;   /* than those two say */
} Keeper;

typedef LIST(Keeper) KeeperList;

/* The seen code that a call may run without being followed. */
typedef struct SkippedCode {
  Effects effects;
  MethodList bodies;    /* that the call runs itself */
  MethodList callbacks; /* that code which is not read runs */
  MethodList served;    /* those of them whose results that code is not known to hand back */
  MethodList reflected; /* those of them that it runs by reflection */
  bool is_unknown;      /* that code has no contract */
} SkippedCode;

/* What such code does with resources. */
typedef struct Handover {
  const Method
      *doubted;     /* code that they may run, and that is not shown to leak nothing; or NULL */
  TouchList stores; /* beside a result whose type shows a resource */
} Handover;
