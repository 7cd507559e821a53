#include "prover/infer/invariant/equation.h"

#include "prover/infer/invariant/candidate.h"
#include "prover/infer/invariant/relation.h"

#include <stdlib.h>

enum { MOST_COLUMNS = 16, MOST_TERMS = 5, LARGEST_COEFFICIENT = 64, MOST_CANDIDATES = 12 };

typedef struct Writer {
  Arena *arena;
  FieldList columns; /* each stands for its value, or for its length if it is an array */
  FormulaList candidates;
} Writer;

static bool is_array(const Field *field) {
  return field->type.dimensions > 0;
}

static const Formula *term_of(const Writer *writer, const Field *field, int64_t factor) {
  Arena *arena = writer->arena;
  const Formula *value =
      is_array(field) ? candidate_length(arena, field) : candidate_field(arena, field);
  return factor == 1
             ? value
             : candidate_arithmetic(arena, OP_MULTIPLY, candidate_integer(arena, factor), value);
}

static const Formula *added(const Writer *writer, const Formula *sum, Operator op,
                            const Formula *term) {
  return sum ? candidate_arithmetic(writer->arena, op, sum, term) : term;
}

/* The terms whose coefficient has this `sign`, without it. NULL if there are none. */
static const Formula *side_of(const Writer *writer, Relation relation, int64_t sign) {
  const Formula *sum = NULL;
  LIST_EACH (field, writer->columns) {
    int64_t factor = sign * relation.coefficients[field_index];
    if (factor > 0)
      sum = added(writer, sum, OP_ADD, term_of(writer, field, factor));
  }
  return sum;
}

static const Formula *plus_constant(const Writer *writer, const Formula *sum, int64_t constant) {
  if (!sum)
    return candidate_integer(writer->arena, constant);
  if (constant == 0)
    return sum;
  return added(writer, sum, constant > 0 ? OP_ADD : OP_SUBTRACT,
               candidate_integer(writer->arena, llabs(constant)));
}

static const Formula *wrapped(const Writer *writer, TypeKind kind, const Formula *side) {
  return side->type.kind == TYPE_INTEGER ? candidate_wrapped(writer->arena, kind, side) : side;
}

static void propose(Writer *writer, Relation relation, const Formula *left, const Formula *right) {
  const Formula *candidate = candidate_test(writer->arena, OP_EQUAL, left, right);
  LIST_EACH (field, writer->columns) {
    if (is_array(field) && relation.coefficients[field_index] != 0)
      candidate = candidate_unless_null(writer->arena, field, candidate);
  }
  if (writer->candidates.count < MOST_CANDIDATES)
    LIST_PUSH(writer->arena, &writer->candidates, candidate);
}

/* How many terms have a coefficient of this `sign`. */
static uint32_t count_terms(const Writer *writer, Relation relation, int64_t sign) {
  uint32_t count = 0;
  for (uint32_t index = 0; index < writer->columns.count; index++)
    count += sign * relation.coefficients[index] > 0;
  return count;
}

/* The shorter side goes left. A counter that nothing bounds keeps an equation only up to overflow.
 */
static void propose_relation(Writer *writer, Relation relation) {
  uint32_t positive = count_terms(writer, relation, 1);
  uint32_t negative = count_terms(writer, relation, -1);
  TypeKind kind = TYPE_INT;
  bool is_simple = positive + negative <= MOST_TERMS;
  bool has_length = false;
  LIST_EACH (field, writer->columns) {
    int64_t coefficient = relation.coefficients[field_index];
    is_simple &= llabs(coefficient) <= LARGEST_COEFFICIENT;
    has_length |= coefficient != 0 && is_array(field);
    if (coefficient != 0 && field->type.kind == TYPE_LONG)
      kind = TYPE_LONG;
  }
  if (!is_simple)
    return;
  int64_t sign = negative > 0 && negative < positive ? -1 : 1;
  const Formula *left = side_of(writer, relation, sign);
  const Formula *right =
      plus_constant(writer, side_of(writer, relation, -sign), -sign * relation.constant);
  bool is_reversed = left->type.kind == TYPE_INTEGER && right->kind == FORMULA_FIELD;
  const Formula *first = is_reversed ? right : left;
  const Formula *second = is_reversed ? left : right;
  propose(writer, relation, first, second);
  if (!has_length && (left->type.kind == TYPE_INTEGER || right->type.kind == TYPE_INTEGER))
    propose(writer, relation, wrapped(writer, kind, first), wrapped(writer, kind, second));
}

/* A column must be defined in each state, and must vary. */
static bool is_column(const Observation *observation, const Field *field) {
  if (!is_array(field) && !type_kind_is_integer(field->type.kind))
    return false;
  int64_t first = observation_read(observation, observation->states.items[0], field).integer;
  bool varies = false;
  LIST_EACH (state, observation->states) {
    Reading reading = observation_read(observation, state, field);
    if (is_array(field) && !reading.type)
      return false;
    varies |= reading.integer != first;
  }
  return varies;
}

FormulaList equation_candidates(Arena *arena, Arena *scratch, const Observation *observation) {
  Writer writer = {arena};
  LIST_EACH (field, observation->fields) {
    if (writer.columns.count < MOST_COLUMNS && is_column(observation, field))
      LIST_PUSH(scratch, &writer.columns, field);
  }
  RowList rows = {0};
  LIST_EACH (state, observation->states) {
    int64_t *row = ARENA_ARRAY(scratch, int64_t, writer.columns.count + 1);
    LIST_EACH (field, writer.columns)
      row[field_index] = observation_read(observation, state, field).integer;
    LIST_PUSH(scratch, &rows, row);
  }
  RelationList relations = relations_find(scratch, rows, writer.columns.count);
  LIST_EACH (relation, relations)
    propose_relation(&writer, relation);
  return writer.candidates;
}
