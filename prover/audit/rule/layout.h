/* layout.h: offsets and scales, and the `static final` fields that hold them.
 *
 * The base offset of each kind of array, and the offset of each field, is a number about which
 * little is known, so a proof holds for every JVM. */
#pragma once

#include "prover/audit/run.h"

JvmLayout *layout_new(Run *run);

const Term *layout_array_base(Run *run, TypeKind element);
Integer layout_array_scale(Run *run, TypeKind element);

/* The base offset, or NULL if the run has not used it. */
const Term *layout_used_base(const Run *run, TypeKind element);

typedef struct FieldOffset {
  const Field *field;
  const Term *offset;
} FieldOffset;

typedef LIST(FieldOffset) FieldOffsetList;

/* Those that the code has asked for. */
FieldOffsetList layout_field_offsets(const Run *run);

/* Do `base` and `offset` name that field? */
const Term *layout_is_field(Run *run, FieldOffset known, const Term *base, const Term *offset);

const Term *layout_class_literal(Run *run, Type type);

/* What `field` holds, if it is static and final and the layout alone decides that; otherwise NULL.
 * `state` learns what the initialiser has checked of the layout. */
const Term *layout_static_value(Run *run, State *state, const Field *field);

/* The result of a call that looks up a field, an offset or a scale. NULL for any other call, and if
 * the arguments do not tell. */
const Term *layout_call(Run *run, const Method *method, TermList arguments);
