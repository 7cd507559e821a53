/* The range of each operator, which serves both to build terms and to follow a path. */
#include "prover/term/float_range.h"
#include "prover/term/term_bits.h"
#include "prover/term/term_sequence.h"
#include "prover/term/term_table.h"

static Range truth(bool is_certain, bool is_possible) {
  return (Range){is_certain, is_possible};
}

static Range junction_range(const Term *term, const Range *operands) {
  Range result = operands[0];
  for (uint32_t index = 1; index < term->operands.count; index++) {
    Range next = operands[index];
    result = term->kind == TERM_AND ? truth(result.low && next.low, result.high && next.high)
                                    : truth(result.low || next.low, result.high || next.high);
  }
  return result;
}

static Range choice_range(const Range *operands) {
  if (range_is_point(operands[0]))
    return operands[operands[0].low ? 1 : 2];
  return range_hull(operands[1], operands[2]);
}

static Range equality_range(Range left, Range right) {
  bool may_meet = !range_is_empty(range_intersect(left, right));
  return truth(may_meet && range_is_point(left) && range_is_point(right), may_meet);
}

static Range sum_range(const Term *term, const Range *operands) {
  Range sum = operands[0];
  for (uint32_t index = 1; index < term->operands.count; index++)
    sum = range_add(sum, operands[index]);
  return sum;
}

static Range product_range(const Term *term, const Range *operands) {
  Range product = range_multiply(operands[0], operands[1]);
  bool is_square = term_operand(term, 0) == term_operand(term, 1);
  return is_square ? range_intersect(product, range_at_least(0)) : product;
}

static Range sequence_range(const Term *term) {
  if (term->operation == SEQUENCE_LENGTH)
    return range_at_least(0);
  return term->sort == SORT_BOOLEAN ? RANGE_BOOLEAN : RANGE_ALL;
}

Range term_range_given(const Term *term, const Range *operands) {
  switch (term->kind) {
  case TERM_CONSTANT:
  case TERM_APPLY:
    return term->range;
  case TERM_NOT:
    return truth(!operands[0].high, !operands[0].low);
  case TERM_AND:
  case TERM_OR:
    return junction_range(term, operands);
  case TERM_IF:
    return choice_range(operands);
  case TERM_EQUAL:
    return equality_range(operands[0], operands[1]);
  case TERM_FORALL:
    return RANGE_BOOLEAN;
  case TERM_LESS_EQUAL:
    return truth(operands[0].high <= operands[1].low, operands[0].low <= operands[1].high);
  case TERM_ADD:
    return sum_range(term, operands);
  case TERM_MULTIPLY:
    return product_range(term, operands);
  case TERM_DIVIDE:
    return range_divide(operands[0], operands[1]);
  case TERM_REMAINDER:
    return range_remainder(operands[0], operands[1]);
  case TERM_WRAP:
    return range_wrap(operands[0], term_wrap_target(term));
  case TERM_BITS:
    return bits_range(term->operation, operands[0], operands[1]);
  case TERM_FLOAT:
    return float_range(term, operands);
  case TERM_SEQUENCE:
    return sequence_range(term);
  }
  g_assert_not_reached();
}
