/* old_exception.h: code that may throw an exception which existed before it was called. */
#pragma once

#include "prover/analysis/analysis.h"

/* Does `expr`, in the body of `method`, fetch an exception from a field or an array, or throw one
 * that it has neither made nor caught? */
bool old_exception_is_used(Analysis *analysis, const Method *method, const Expr *expr);
