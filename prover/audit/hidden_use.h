/* hidden_use.h: the calls behind which `Unsafe` may be used where no run can follow.
 *
 * They lead into reflection, compiled code or native code. Such a call counts as an operation with
 * no contract, which may also free any block and assign any field. */
#pragma once

#include "prover/analysis/analysis.h"
#include "prover/audit/surface.h"

typedef struct HiddenUse {
  const Method *caller;
  const Expr *call;
  MethodList members; /* those that it may run by reflection, and that no client could */
  const char *reason; /* a whole message */
} HiddenUse;

typedef LIST(HiddenUse) HiddenUseList;

typedef struct HiddenUseSearch {
  Analysis *analysis;
  const Surface *surface;
  MethodList methods;        /* those with a source, whose calls are judged */
  MethodList compiled_users; /* the methods of the class path whose code may lead to `Unsafe` */
  ExprList given_addresses;  /* the calls that pass the address of a block */
  bool names_unsafe;         /* the program has the class, or a string with its name */
} HiddenUseSearch;

HiddenUseList hidden_uses_find(Arena *arena, const HiddenUseSearch *search);
