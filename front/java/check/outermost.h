/* outermost.h: what a body shares with the lambdas and the local classes inside it. */
#pragma once

#include "front/java/check/types/inference.h"

/* A place that creates or extends a local class, and so needs all that the class captures. */
typedef struct LocalClassUse {
  ClassSymbol *symbol;
  const Scope *scope;
} LocalClassUse;

/* A place that reads a local from inside a lambda or a class. */
typedef struct CapturedUse {
  VariableSymbol *variable;
  Span span;
} CapturedUse;

typedef struct Outermost {
  Inference inference;
  LIST(LocalClassUse) local_class_uses;
  LIST(CapturedUse) captured_uses;
  bool has_bindings; /* whether a pattern has declared a variable */
  /* The latest folded string. It grows in place, so that a long chain of `+` stays linear. */
  LIST(uint16_t) concatenation;
} Outermost;
