/* kinship.h: fields that may hold one resource, or a resource and a wrapper around it. */
#pragma once

#include "prover/analysis/analysis.h"

/* Does some method of `class` or of its superclasses make one of them from the other, or both from
 * one stream? */
bool kinship_relates(Analysis *analysis, Arena *arena, const Class *class, const Field *one,
                     const Field *other);

/* Does some method make the value of `field` from `this`? Closing such a view mostly closes only
 * what other fields hold. */
bool kinship_is_view_of_owner(Analysis *analysis, Arena *arena, const Field *field);
