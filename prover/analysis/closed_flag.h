/* closed_flag.h: the field by which a `close()` does its work only once. */
#pragma once

#include "prover/analysis/analysis.h"

/* A boolean field that nothing sets to true but `close` itself, in its own object. So wherever it
 * is true, `close` has run while it was false. NULL if there is none. */
const Field *closed_flag_of(Analysis *analysis, const Method *close);

/* The fields of `class` that keep the value which a constructor gave them, final or not. */
FieldList closed_flag_settled_fields(Analysis *analysis, const Class *class);
