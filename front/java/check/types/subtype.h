/* subtype.h: subtyping (JLS 4.10) and capture conversion (JLS 5.1.10).
 *
 * A comparison that meets an inference variable gives it the bound that makes
 * the answer yes. After a no, some such bounds may remain: see `inference_undo`. */
#pragma once

#include "front/java/check/checker.h"

typedef enum {
  SUBTYPING_NONE,
  SUBTYPING_UNCHECKED, /* only by taking a raw type for a parameterised one (JLS 5.1.9) */
  SUBTYPING_PLAIN,
} Subtyping;

bool type_is_same(Checker *checker, JavaType *left, JavaType *right);

/* Among primitive types this is widening. */
bool type_is_subtype_of(Checker *checker, JavaType *sub, JavaType *super);

Subtyping type_subtyping(Checker *checker, JavaType *sub, JavaType *super);

/* Is `type` the class `which` or a subtype of it? */
bool type_extends(Checker *checker, JavaType *type, KnownClass which);

/* Is `type` exactly the class `which`? */
bool type_is_known(const Checker *checker, const JavaType *type, KnownClass which);
bool type_is_object(const Checker *checker, const JavaType *type);

bool type_is_interface(const Checker *checker, const JavaType *type);

/* Is `type` a generic class without its arguments? */
bool type_is_raw(Checker *checker, const JavaType *type);

/* The bound of a type variable or wildcard, and so on until it is neither; else `type` itself. */
JavaType *type_upper_bound(Checker *checker, JavaType *type);

/* `type` with a new type variable for each wildcard among its arguments. A wildcard whose bound
 * mentions an inference variable stays. */
JavaType *type_capture(Checker *checker, JavaType *type);
