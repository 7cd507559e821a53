/* conversion.h: which type may become which, in each context of JLS 5. */
#pragma once

#include "front/java/check/types/subtype.h"

/* Each allows more than the one before. */
typedef enum {
  CONTEXT_STRICT,     /* widening */
  CONTEXT_LOOSE,      /* boxing and unboxing too */
  CONTEXT_ASSIGNMENT, /* and the narrowing of a constant that fits */
} ConversionContext;

/* May a value of type `from` be converted to `to`? `constant` is that value, or NULL. */
Subtyping conversion_between(Checker *checker, JavaType *from, const struct Constant *constant,
                             JavaType *to, ConversionContext context);

/* False only if no cast is legal. Type arguments are not compared. */
bool conversion_can_cast(Checker *checker, JavaType *from, JavaType *to);

/* The primitive type that `type` or its bound unboxes to; else `type`. */
JavaType *conversion_unboxed(Checker *checker, JavaType *type);

/* Numeric promotion (JLS 5.6) of two primitive types; the same type twice for a unary one. */
JavaType *conversion_promoted(Checker *checker, const JavaType *left, const JavaType *right);

/* The type of a conditional or switch with these typed results and no target (JLS 15.25). */
JavaType *conversion_common_type(Checker *checker, AstExprList results);

/* Reports that the expression at `span` has type `from` where `to` is needed. */
JavaType *conversion_refuse(Checker *checker, Span span, JavaType *from, JavaType *to);
