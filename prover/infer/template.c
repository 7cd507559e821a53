#include "prover/infer/template.h"

#include "prover/engine/contract/invariant.h"

/* Pairs of fields are tried only in a class that has few of the kind. */
enum { MAX_PAIRED_INTEGERS = 5, MAX_PAIRED_ARRAYS = 4, MAX_CANDIDATES = 96 };

typedef struct Builder {
  Arena *arena;
  FormulaList candidates;
} Builder;

static Formula *node(Builder *builder, FormulaKind kind, Type type, const Formula *left,
                     const Formula *right) {
  const Formula *operands[] = {left, right};
  uint32_t count = (left ? 1 : 0) + (right ? 1 : 0);
  return formula_new(builder->arena, kind, type, left ? left->span : (Span){0},
                     (FormulaList){operands, count, 0});
}

static const Formula *read_of(Builder *builder, const Field *field) {
  Formula *self = node(builder, FORMULA_THIS, type_of_class(field->owner), NULL, NULL);
  self->span = field->span;
  Formula *read = node(builder, FORMULA_FIELD, field->type, self, NULL);
  read->field = field;
  return read;
}

static const Formula *length_of(Builder *builder, const Field *array) {
  return node(builder, FORMULA_LENGTH, type_plain(TYPE_INT), read_of(builder, array), NULL);
}

static const Formula *zero(Builder *builder) {
  Formula *constant = node(builder, FORMULA_CONSTANT, type_plain(TYPE_INT), NULL, NULL);
  constant->constant = (Constant){.kind = TYPE_INT};
  return constant;
}

static const Formula *operation(Builder *builder, Operator op, const Formula *left,
                                const Formula *right) {
  Formula *formula = node(builder, FORMULA_OPERATION, type_plain(TYPE_BOOLEAN), left, right);
  formula->op = op;
  return formula;
}

static void propose(Builder *builder, const Formula *candidate) {
  if (builder->candidates.count < MAX_CANDIDATES)
    LIST_PUSH(builder->arena, &builder->candidates, candidate);
}

/* `candidate`, or else one of the arrays that it speaks of is null. */
static void propose_of_array(Builder *builder, const Field *array, const Formula *candidate) {
  if (!array->initial_type)
    candidate = node(builder, FORMULA_IMPLIES, candidate->type,
                     formula_non_null(builder->arena, read_of(builder, array)), candidate);
  propose(builder, candidate);
}

static void propose_for_array(Builder *builder, const Field *field) {
  propose_of_array(builder, field,
                   operation(builder, OP_GREATER, length_of(builder, field), zero(builder)));
  if (field->initial_type || type_is_final(field->type))
    return;
  Formula *declared = node(builder, FORMULA_TYPE, type_plain(TYPE_FLOW), NULL, NULL);
  declared->tested = field->type;
  const Formula *actual =
      node(builder, FORMULA_TYPE_OF, type_plain(TYPE_FLOW), read_of(builder, field), NULL);
  propose_of_array(builder, field, operation(builder, OP_EQUAL, actual, declared));
}

static void propose_for_field(Builder *builder, const Field *field) {
  const Formula *read = read_of(builder, field);
  if (field->type.kind == TYPE_REFERENCE && !field->initial_type)
    propose(builder, formula_non_null(builder->arena, read));
  if (field->type.dimensions > 0)
    propose_for_array(builder, field);
  if (field->type.kind == TYPE_INT || field->type.kind == TYPE_LONG)
    propose(builder, operation(builder, OP_GREATER_EQUAL, read, zero(builder)));
  if (field->is_final)
    return;
  if (field->type.kind == TYPE_INT)
    propose(builder, operation(builder, OP_EQUAL, read, zero(builder)));
  if (field->type.kind == TYPE_BOOLEAN) {
    propose(builder, operation(builder, OP_NOT, read, NULL));
    propose(builder, read);
  }
}

static void propose_for_pairs(Builder *builder, FieldList integers, FieldList arrays) {
  LIST_EACH (array, arrays) {
    LIST_EACH (integer, integers) {
      const Formula *read = read_of(builder, integer);
      propose_of_array(builder, array,
                       operation(builder, OP_LESS_EQUAL, read, length_of(builder, array)));
      propose_of_array(builder, array,
                       operation(builder, OP_LESS, read, length_of(builder, array)));
    }
    for (uint32_t other = 0; other < array_index && arrays.count <= MAX_PAIRED_ARRAYS; other++)
      propose_of_array(builder, array,
                       operation(builder, OP_EQUAL, length_of(builder, arrays.items[other]),
                                 length_of(builder, array)));
  }
  LIST_EACH (first, integers) {
    LIST_EACH (second, integers) {
      if (first != second && integers.count <= MAX_PAIRED_INTEGERS)
        propose(builder, operation(builder, OP_LESS_EQUAL, read_of(builder, first),
                                   read_of(builder, second)));
    }
  }
}

FormulaList template_candidates(Arena *arena, const Class *class) {
  Builder builder = {arena};
  FieldList integers = {0};
  FieldList arrays = {0};
  LIST_EACH (field, class->fields) {
    bool is_exposed = field->is_volatile || (!field->is_final && field->access >= ACCESS_PROTECTED);
    if (field->is_static || field->is_synthetic || field->is_ghost || field->is_model ||
        field->constant || is_exposed)
      continue;
    propose_for_field(&builder, field);
    if (field->type.kind == TYPE_INT)
      LIST_PUSH(arena, &integers, field);
    else if (field->type.dimensions > 0)
      LIST_PUSH(arena, &arrays, field);
  }
  propose_for_pairs(&builder, integers, arrays);
  return builder.candidates;
}

bool template_reads(const Formula *formula, const Field *field) {
  if (formula->kind == FORMULA_FIELD && formula->field == field)
    return true;
  LIST_EACH (operand, formula->operands) {
    if (template_reads(operand, field))
      return true;
  }
  return false;
}
