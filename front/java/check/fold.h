/* fold.h: the values of constant expressions (JLS 15.29).
 *
 * NULL stands for "not a constant", as an operand and as a result. */
#pragma once

#include "core/calculus/constant.h"
#include "front/java/check/checker.h"

/* `literal` is typed, and is not `null`. */
const Constant *fold_literal(Checker *checker, const AstExpr *literal);

/* `constant` after a cast or an assignment to `type`. */
const Constant *fold_conversion(Checker *checker, const Constant *constant, const JavaType *type);

/* The operands are converted to `type` first, except for the distance of a shift. */
const Constant *fold_unary(Checker *checker, AstOperator op, const JavaType *type,
                           const Constant *operand);
const Constant *fold_binary(Checker *checker, AstOperator op, const JavaType *type,
                            const Constant *left, const Constant *right);

/* Is `constant` an `int` or narrower, and `type` a byte, short or char that can hold it? */
bool fold_fits_in(const Constant *constant, const JavaType *type);

/* Is `expr` built only from the forms that a constant expression may have? */
bool fold_may_apply(const AstExpr *expr);
