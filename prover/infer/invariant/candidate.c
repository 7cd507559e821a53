#include "prover/infer/invariant/candidate.h"

#include "prover/analysis/written_invariant.h"

bool candidate_may_read(const Field *field) {
  bool is_exposed = field->is_volatile || (!field->is_final && field->access >= ACCESS_PROTECTED);
  return !field->is_static && !field->is_synthetic && !field->is_ghost && !field->is_model &&
         !field->constant && !is_exposed;
}

static Formula *node(Arena *arena, FormulaKind kind, Type type, const Formula *left,
                     const Formula *right) {
  const Formula *operands[] = {left, right};
  uint32_t count = (left ? 1 : 0) + (right ? 1 : 0);
  Span span = left ? left->span : (Span){0};
  if (!span.source && right)
    span = right->span;
  return formula_new(arena, kind, type, span, (FormulaList){operands, count, 0});
}

static const Formula *operation(Arena *arena, Operator op, TypeKind result, const Formula *left,
                                const Formula *right) {
  Formula *formula = node(arena, FORMULA_OPERATION, type_plain(result), left, right);
  formula->op = op;
  return formula;
}

const Formula *candidate_field(Arena *arena, const Field *field) {
  Formula *self = node(arena, FORMULA_THIS, type_of_class(field->owner), NULL, NULL);
  self->span = field->span;
  Formula *read = node(arena, FORMULA_FIELD, field->type, self, NULL);
  read->field = field;
  return read;
}

const Formula *candidate_length(Arena *arena, const Field *array) {
  return node(arena, FORMULA_LENGTH, type_plain(TYPE_INT), candidate_field(arena, array), NULL);
}

const Formula *candidate_integer(Arena *arena, int64_t integer) {
  TypeKind kind = integer == (int32_t)integer ? TYPE_INT : TYPE_LONG;
  Formula *constant = node(arena, FORMULA_CONSTANT, type_plain(kind), NULL, NULL);
  constant->constant = (Constant){.kind = kind, .integer = integer};
  return constant;
}

const Formula *candidate_is_null(Arena *arena, const Field *field) {
  Formula *null = node(arena, FORMULA_CONSTANT, field->type, NULL, NULL);
  null->constant = (Constant){.kind = TYPE_REFERENCE};
  return candidate_test(arena, OP_EQUAL, candidate_field(arena, field), null);
}

const Formula *candidate_test(Arena *arena, Operator op, const Formula *left,
                              const Formula *right) {
  return operation(arena, op, TYPE_BOOLEAN, left, right);
}

const Formula *candidate_arithmetic(Arena *arena, Operator op, const Formula *left,
                                    const Formula *right) {
  return operation(arena, op, TYPE_INTEGER, left, right);
}

const Formula *candidate_wrapped(Arena *arena, TypeKind kind, const Formula *value) {
  return operation(arena, OP_CONVERT, kind, value, NULL);
}

const Formula *candidate_exact_type(Arena *arena, const Field *field, Type type) {
  Formula *named = node(arena, FORMULA_TYPE, type_plain(TYPE_FLOW), NULL, NULL);
  named->tested = type;
  const Formula *actual =
      node(arena, FORMULA_TYPE_OF, type_plain(TYPE_FLOW), candidate_field(arena, field), NULL);
  return candidate_test(arena, OP_EQUAL, actual, named);
}

const Formula *candidate_unless_null(Arena *arena, const Field *field, const Formula *candidate) {
  if (field->initial_type)
    return candidate;
  return node(arena, FORMULA_IMPLIES, candidate->type,
              formula_non_null(arena, candidate_field(arena, field)), candidate);
}
