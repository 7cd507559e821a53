#include "prover/infer/invariant/template.h"

#include "prover/analysis/early_read.h"
#include "prover/analysis/written_invariant.h"
#include "prover/infer/invariant/candidate.h"

/* Pairs of fields are tried only in a class that has few of the kind. */
enum { MAX_PAIRED_INTEGERS = 5, MAX_PAIRED_ARRAYS = 4, MAX_CANDIDATES = 96 };

typedef struct Builder {
  Analysis *analysis;
  Arena *arena;
  FormulaList candidates;
} Builder;

static void propose(Builder *builder, const Formula *candidate) {
  if (builder->candidates.count < MAX_CANDIDATES)
    LIST_PUSH(builder->arena, &builder->candidates, candidate);
}

/* `candidate`, or else one of the arrays that it speaks of is null. */
static void propose_of_array(Builder *builder, const Field *array, const Formula *candidate) {
  propose(builder, candidate_unless_null(builder->arena, array, candidate));
}

static void propose_for_array(Builder *builder, const Field *field) {
  propose_of_array(builder, field,
                   candidate_test(builder->arena, OP_GREATER,
                                  candidate_length(builder->arena, field),
                                  candidate_integer(builder->arena, 0)));
  if (field->initial_type || type_is_final(field->type))
    return;
  propose_of_array(builder, field, candidate_exact_type(builder->arena, field, field->type));
}

static void propose_for_field(Builder *builder, const Field *field) {
  const Formula *read = candidate_field(builder->arena, field);
  if (field->type.kind == TYPE_REFERENCE && !early_read_is_excluded(builder->analysis, field))
    propose(builder, formula_non_null(builder->arena, read));
  if (field->type.dimensions > 0)
    propose_for_array(builder, field);
  if (field->type.kind == TYPE_INT || field->type.kind == TYPE_LONG)
    propose(builder, candidate_test(builder->arena, OP_GREATER_EQUAL, read,
                                    candidate_integer(builder->arena, 0)));
  if (field->is_final)
    return;
  if (field->type.kind == TYPE_INT)
    propose(builder,
            candidate_test(builder->arena, OP_EQUAL, read, candidate_integer(builder->arena, 0)));
  if (field->type.kind == TYPE_BOOLEAN) {
    propose(builder, candidate_test(builder->arena, OP_NOT, read, NULL));
    propose(builder, read);
  }
}

static void propose_for_pairs(Builder *builder, FieldList integers, FieldList arrays) {
  LIST_EACH (array, arrays) {
    LIST_EACH (integer, integers) {
      const Formula *read = candidate_field(builder->arena, integer);
      propose_of_array(builder, array,
                       candidate_test(builder->arena, OP_LESS_EQUAL, read,
                                      candidate_length(builder->arena, array)));
      propose_of_array(
          builder, array,
          candidate_test(builder->arena, OP_LESS, read, candidate_length(builder->arena, array)));
    }
    for (uint32_t other = 0; other < array_index && arrays.count <= MAX_PAIRED_ARRAYS; other++)
      propose_of_array(builder, array,
                       candidate_test(builder->arena, OP_EQUAL,
                                      candidate_length(builder->arena, arrays.items[other]),
                                      candidate_length(builder->arena, array)));
  }
  LIST_EACH (first, integers) {
    LIST_EACH (second, integers) {
      if (first != second && integers.count <= MAX_PAIRED_INTEGERS)
        propose(builder, candidate_test(builder->arena, OP_LESS_EQUAL,
                                        candidate_field(builder->arena, first),
                                        candidate_field(builder->arena, second)));
    }
  }
}

FormulaList template_candidates(Analysis *analysis, Arena *arena, const Class *class) {
  Builder builder = {.analysis = analysis, .arena = arena};
  FieldList integers = {0};
  FieldList arrays = {0};
  LIST_EACH (field, class->fields) {
    if (!candidate_may_read(field))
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
