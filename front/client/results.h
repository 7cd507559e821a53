/* results.h: how much of a method's result surety.Results can compare, judged by its type. */
#pragma once

#include "front/java/symbols/members.h"
#include "prover/explore/client.h"

typedef struct ResultComparison {
  /* The subject has no field that could keep the result, so no other call can change it. */
  bool is_fresh;
  /* Results that are compared equal may still differ in identity, or in some field. */
  bool is_partial;
} ResultComparison;

/* `method` is a member of the class `subject`. */
ResultComparison result_comparison(ClassTable *table, ClassSymbol *subject,
                                   const MethodSymbol *method);

/* The method of surety.Results that takes the operation's result. */
static inline const char *result_reader(const Operation *operation) {
  return operation->has_fresh_result ? "ofFresh" : "of";
}
