/* candidate.h: builds the formulas that are proposed as a class's invariants. Each is about
 * FORMULA_THIS, and has the span of the first field that it reads. */
#pragma once

#include "core/calculus/formula.h"

/* Is it an instance field of the source that other packages and threads cannot assign? */
bool candidate_may_read(const Field *field);

const Formula *candidate_field(Arena *arena, const Field *field);
const Formula *candidate_length(Arena *arena, const Field *array);
const Formula *candidate_integer(Arena *arena, int64_t integer);
const Formula *candidate_is_null(Arena *arena, const Field *field);

/* A comparison, or OP_NOT with no `right`. */
const Formula *candidate_test(Arena *arena, Operator op, const Formula *left, const Formula *right);

/* An exact sum, difference or product. */
const Formula *candidate_arithmetic(Arena *arena, Operator op, const Formula *left,
                                    const Formula *right);

/* `(int) value` or `(long) value`, which wraps as Java's arithmetic does. */
const Formula *candidate_wrapped(Arena *arena, TypeKind kind, const Formula *value);

/* `\typeof(field) == \type(type)`. */
const Formula *candidate_exact_type(Arena *arena, const Field *field, Type type);

/* `field != null ==> candidate`, or just `candidate` if the field's initialiser rules out null. */
const Formula *candidate_unless_null(Arena *arena, const Field *field, const Formula *candidate);
