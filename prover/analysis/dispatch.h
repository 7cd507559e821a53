/* dispatch.h: the methods that a virtual call may run. */
#pragma once

#include "core/calculus/expr.h"
#include "prover/analysis/analysis.h"

/* Objects whose class is in `classes` run `method`, unless an unseen class overrides it. */
typedef struct Target {
  const Method *method;
  FlowSet classes;
} Target;

typedef LIST(Target) TargetList;

/* What `method` selects in the classes of the program at or below `receiver`, less
 * `method` itself and whatever is abstract. */
TargetList dispatch_overrides(Analysis *analysis, const Method *method, const Class *receiver);

/* The overrides that a call must follow one by one. The library's own are covered by its
 * contract for `method`, or by assuming the worst. */
TargetList dispatch_targets(Analysis *analysis, const Method *method, const Class *receiver);

/* With more targets than this, a call is *wide*: it is taken to do anything, but to leak
 * nothing. A wide callback is taken to meet its contract. */
enum { DISPATCH_MAX_TARGETS = 12 };

/* A frugal proof follows no more targets than this. */
enum { DISPATCH_FEW_TARGETS = 3 };

/* The numbers of `class` and of the unseen classes that extend it directly. */
FlowSet dispatch_own_numbers(Arena *arena, const Class *class);

/* Adds `added`, to the target with its method if there is one. */
void dispatch_add_target(Arena *arena, TargetList *targets, Target added);

/* The class that the receiver of a virtual call is declared with. */
const Class *dispatch_receiver(const Expr *call);

/* Could a class that we have not seen override `method`? */
bool dispatch_is_open(const Method *method);

/* Is the body of `method` bytecode, which a class below `receiver` may override unseen? The program
 * has only some of the compiled classes, so not even a closed world rules that out. */
bool dispatch_may_miss_overrides(const Method *method, const Class *receiver);
