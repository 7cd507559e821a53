/* jdk_calls.h: how much of the JDK that some code calls is unknown code. It needs no proof. */
#pragma once

#include "core/calculus/program.h"

typedef struct UnknownCallee {
  const Method *method;
  uint32_t sites;
} UnknownCallee;

typedef struct JdkCalls {
  uint32_t sites;   /* the calls of a JDK method or constructor that the source spells out */
  uint32_t unknown; /* those whose callee is unknown code, or has a body that leads to some */
  LIST(UnknownCallee) unknown_callees; /* the most called first */
} JdkCalls;

/* Counts the calls in the bodies of `methods`. The list lives in `arena`. */
JdkCalls jdk_calls_count(Arena *arena, const Program *program, MethodList methods);
