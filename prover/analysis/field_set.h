/* field_set.h: sets of fields, and the stand-ins by which proofs speak of many fields at once.
 *
 * A stand-in has no owner. There is one for the elements of each kind of array, one for any field
 * that a proof never names, and one for each large group of fields that some code may write. */
#pragma once

#include "prover/analysis/analysis.h"

/* `field` is the program's, or stands for elements. */
NumberSet field_set_with(Analysis *analysis, NumberSet set, const Field *field);
bool field_set_has(NumberSet set, const Field *field);

/* Has it the elements of the arrays of this kind? */
bool field_set_has_elements(NumberSet set, TypeKind kind);

/* The fields that `set` lists, and then the stand-in for its group if it has one. */
FieldList field_set_listed(Analysis *analysis, Arena *arena, NumberSet set);

/* The group that `field` stands for, or NULL. */
const NumberGroup *field_group_of(const Field *field);

/* Is `field` the same as `wider`, or in the group that `wider` stands for? */
bool field_is_among(const Field *field, const Field *wider);

/* The fields that a stand-in for a group stands for. */
FieldList field_group_members(Analysis *analysis, Arena *arena, const Field *stand_in);

/* Does it stand for fields without saying which one? */
bool field_is_unnamed(const Field *field);

/* The numbers in sets of the fields of `program` are below this. */
uint32_t field_set_limit(const Program *program);

/* The version field that a `keyed` field is part of, and so is among. */
const Field *field_version_of(const Field *keyed);
