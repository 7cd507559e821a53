/* inference.h: inference variables, their bounds, and their resolution (JLS 18).
 *
 * The variables of nested calls all live in one system. A new bound is checked
 * at once against those that its variable has, and `a = T` simply makes `a`
 * stand for T. Each change is logged, so that an attempt can be taken back. */
#pragma once

#include "front/java/check/checker.h"

typedef struct Unknown {
  JavaType *type;  /* the JAVA_INFERRED that mentions it */
  JavaType *value; /* or NULL; it may mention other unknowns */
  JavaTypeList lower;
  JavaTypeList upper;
  bool is_thrown;
  uint32_t visit;    /* the last search that reached it */
  uint32_t leads_to; /* the last search whose starting point it is known to depend on */
  /* `value` as the last `inference_apply` that reached it made it, and the number of that call. */
  JavaType *applied;
  uint32_t application;
} Unknown;

typedef LIST(Unknown *) UnknownList;

typedef struct BoundChange {
  Unknown *unknown;
  JavaTypeList *grown; /* NULL if the unknown got its value */
} BoundChange;

typedef struct Inference {
  LIST(BoundChange) log;
  uint32_t depth; /* of the comparisons of types under way */
  uint32_t visit;
} Inference;

JavaType *inference_new_unknown(Checker *checker);

/* `inference_undo` takes back all that was learnt since `inference_mark` gave `mark`. */
uint32_t inference_mark(const Checker *checker);
void inference_undo(Checker *checker, uint32_t mark);

/* What `type` stands for. Only its outermost constructor is up to date. */
static inline JavaType *inference_current(JavaType *type) {
  while (type->kind == JAVA_INFERRED && type->unknown->value)
    type = type->unknown->value;
  return type;
}

/* `type` with the value of each unknown that has one put in its place. */
JavaType *inference_apply(Checker *checker, JavaType *type);

/* Each adds a bound, and returns false if that contradicts another. `unknown` has no value. */
bool inference_add_lower(Checker *checker, Unknown *unknown, JavaType *bound);
bool inference_add_upper(Checker *checker, Unknown *unknown, JavaType *bound);
bool inference_add_equal(Checker *checker, Unknown *unknown, JavaType *value);

/* The unknowns without a value that `types` mention. */
UnknownList inference_unknowns_in(Checker *checker, JavaTypeList types);

/* Must one of `others` be resolved before, or together with, one of `unknowns`? */
bool inference_depends_on(Checker *checker, UnknownList unknowns, UnknownList others);

/* Chooses a value for each unknown in `type`, and returns the type without them. */
JavaType *inference_resolve(Checker *checker, JavaType *type);
JavaTypeList inference_resolve_all(Checker *checker, JavaTypeList types);

/* Makes each unknown in `type` JAVA_ERROR, so that an error does not cause others. */
void inference_spoil(Checker *checker, JavaType *type);
