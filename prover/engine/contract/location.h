/* location.h: `assignable` and `accessible` clauses as regions of memory. */
#pragma once

#include "prover/analysis/specification.h"
#include "prover/engine/contract/scope.h"

/* The regions that a given set names in `scope`. */
RegionList location_regions(Proof *proof, State *state, Scope scope, const LocationSet *set);

/* What a case may assign; false if that is everything. */
bool location_assignable(Proof *proof, State *state, Scope scope,
                         const Specification *specification, const Promise *promise,
                         RegionList *regions);

/* These fields of every object. */
RegionList location_of_fields(Proof *proof, FieldList fields);

/* Each field of `object` that its `type` declares or inherits, or its elements. */
RegionList location_of_object(Proof *proof, const Term *object, Type type);
