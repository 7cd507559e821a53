/* null_stream.h: the nulls that the JDK takes for a stream, and notices only in a later call.
 *
 * A filter stream can be made around null, and `System.setOut` accepts it. The contracts of the
 * streams take it that nobody has done so. This finds where the given code may have. */
#pragma once

#include "prover/analysis/analysis.h"

/* May `call`, in the body of `caller`, be passed on to a filter stream around null? The caller
 * notes DEPENDS_ON_CALLS. */
bool null_stream_may_be_used(Analysis *analysis, const Method *caller, const Expr *call);

/* Is `field` `System.out` or one of its kin: static, the library's, and yet replaceable? */
bool null_stream_is_standard(const Field *field);

/* May given code put null into such a field? */
bool null_stream_may_be_standard(Analysis *analysis, const Field *field);
