/* reach.h: the code that one initialiser runs, and what that writes of other classes' state.
 *
 * The initialiser's expressions are numbered in order, from 1. No loop assigns a final field, so
 * whatever has a greater *step* than the last assignment of one finds it set. Other initialisers
 * are not entered: the uses of their classes are listed. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct ClassUse {
  const Class *class;
  uint32_t step;
} ClassUse;

typedef struct Reach {
  Analysis *analysis;
  const Class *class;
  LIST(ClassUse) uses; /* the first of each other class that has source */
  FieldList writes;    /* static fields of other classes, and fields of what those lead to */
  /* With an enum, the step that assigns its last constant. Otherwise 0. */
  uint32_t last_constant;
  bool may_fail; /* it may read its enum's constants before they are made */
  bool acquires; /* it may acquire a resource */
  /* In a large program many initialisers reach most of the code. Each such walk is cut short, and
   * one more covers them all: from `joint_step` on, its uses and writes count too. */
  const struct Reach *joint; /* or NULL */
  uint32_t joint_step;
} Reach;

/* Once for each class. */
Reach reach_of(Analysis *analysis, const Class *class);

/* For an Expr of the initialiser, its step. For a Method, no more than that of its first call. For
 * a static Field of the class, that of its last assignment. 0 if there is none. */
uint32_t reach_step(const Reach *reach, const void *subject);

/* May the library's `method` list the constants of an enum that it is told of? */
bool reach_asks_for_constants(const Method *method);
