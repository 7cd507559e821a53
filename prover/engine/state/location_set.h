/* location_set.h: sets of locations, the values of `\locset`.
 *
 * A location is an object and a *slot*: an index, or a negative number for a field. A set is an
 * integer term that only names it. Membership in a set that an operator has built is worked out
 * here, so the solver meets one uninterpreted relation, on the sets that it knows nothing about.
 * Two terms may name the same set, so compare them with `set_equal`. */
#pragma once

#include "prover/engine/state/footprint.h"

/* The slot of `place`, which has a field or an index. */
const Term *set_slot_of(Proof *proof, Place place);
/* A place whose object and slot are new variables. Its field is the unnamed one. */
Place set_any_place(Proof *proof);

const Term *set_empty(Proof *proof);
const Term *set_of_field(Proof *proof, Place place);
/* `elements` is the stand-in field if `object` is an array, and otherwise NULL. */
const Term *set_of_object(Proof *proof, const Term *object, const Field *elements);
/* `range` has an object, the stand-in field and both indices. */
const Term *set_of_elements(Proof *proof, Region range);
const Term *set_union(Proof *proof, const Term *left, const Term *right);
const Term *set_intersection(Proof *proof, const Term *left, const Term *right);
const Term *set_difference(Proof *proof, const Term *left, const Term *right);
/* The union of `each` over the values of `variables` that meet `range`. */
const Term *set_union_over(Proof *proof, TermList variables, const Term *range, const Term *each);
/* The part of `set` in objects that exist at `clock`. */
const Term *set_existing(Proof *proof, const Term *set, Integer clock);

const Term *set_contains(Proof *proof, const Term *set, Place place);
/* Does `claim`, a term over the variables of `any` (from `set_any_place`), hold of each member? */
const Term *set_all(Proof *proof, const Term *set, Place any, const Term *claim);
const Term *set_is_subset(Proof *proof, const Term *left, const Term *right);
const Term *set_equal(Proof *proof, const Term *left, const Term *right);

/* Adds regions that hold exactly the members of `set`. They are plain where its parts are. */
void set_add_regions(Proof *proof, const Term *set, RegionList *regions);
