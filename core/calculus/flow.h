/* flow.h: the ways to leave an expression, and sets of them.
 *
 * The catchable flows form one tree: `norm`, the static flows and the exception
 * classes. Each has a number. Static flows count down from -1. Classes are
 * numbered in depth-first order when the program is sealed (see program.h), so
 * a subtree is an interval and a set of flows is a short list of intervals:
 * subtype, intersection and difference need no solver. Halting lies outside the
 * tree, so nothing catches it. */
#pragma once

#include "core/base/name.h"
#include "core/calculus/type.h"

typedef enum {
  FLOW_NORMAL,
  FLOW_RETURN,
  FLOW_BREAK,
  FLOW_CONTINUE,
  FLOW_YIELD,
  FLOW_EXCEPTION,
} FlowKind;

typedef struct Flow {
  FlowKind kind;
  /* FLOW_RETURN: the return point of a multi-return method, from 1; else 0.
   * Other jumps: their target statement, unique within the method. All labels
   * of one statement share its number. */
  uint32_t target;
  Name label;         /* how the source names the target, or NULL */
  const Class *class; /* FLOW_EXCEPTION */
} Flow;

typedef LIST(Flow) FlowList;

/* A set of flows as code or a contract writes it: `included` less `excluded`.
 * An exception class stands for its whole subtree, unless `is_exact`. */
typedef struct FlowPattern {
  bool is_any; /* includes every catchable flow */
  bool is_exact;
  FlowList included;
  FlowList excluded;
} FlowPattern;

typedef struct FlowInterval {
  int64_t first;
  int64_t last;
} FlowInterval;

/* Sorted intervals that neither overlap nor touch. Sets are immutable values. */
typedef LIST(FlowInterval) FlowSet;

/* The number of a static flow, or of exactly the class of an exception. */
int64_t flow_number(Flow flow);

/* As a contract spells it: `norm`, `return#2`, `break outer`, `IOException`. */
const char *flow_name(Arena *arena, Flow flow);
const char *flow_pattern_name(Arena *arena, const FlowPattern *pattern);

/* Is the flow that `flow` names exactly in `pattern`? Works before sealing too. */
bool flow_pattern_matches(const FlowPattern *pattern, Flow flow);

/* These need a sealed program. */
FlowSet flow_set_exact(Arena *arena, Flow flow);
FlowSet flow_set_subtree(Arena *arena, const Class *class);
/* The numbers of `class` and of all that is known to extend or implement it. */
FlowSet flow_set_below(Arena *arena, const Class *class);
/* Those below both. */
FlowSet flow_set_common(Arena *arena, const Class *left, const Class *right);
FlowSet flow_set_of_pattern(Arena *arena, const FlowPattern *pattern);

FlowSet flow_set_union(Arena *arena, FlowSet left, FlowSet right);
FlowSet flow_set_intersection(Arena *arena, FlowSet left, FlowSet right);
FlowSet flow_set_difference(Arena *arena, FlowSet left, FlowSet right);
bool flow_set_contains(FlowSet set, int64_t number);
bool flow_set_is_subset(FlowSet part, FlowSet whole);
