/* kinship.h: fields that may hold one resource, or a resource and a wrapper around it. */
#pragma once

#include "prover/analysis/analysis.h"

/* Does some method of `class` or of its superclasses make one of them from the other, or both from
 * one stream? */
bool kinship_relates(Analysis *analysis, Arena *arena, const Class *class, const Field *one,
                     const Field *other);
