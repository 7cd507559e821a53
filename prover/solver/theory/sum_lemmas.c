#include "prover/solver/theory/sum_lemmas.h"

#include "prover/term/term_arithmetic.h"
#include "prover/term/term_sum.h"
#include "prover/term/term_table.h"

enum { MAX_SINGLED_OUT = 4, MAX_WRITTEN_OUT = 32 };

static const Term *new_index(TermTable *table) {
  return term_variable(table, "k", SORT_INTEGER, RANGE_ALL);
}

static const Term *covers(TermTable *table, const Term *sum, const Term *index) {
  return term_is_between(table, term_operand(sum, 0), index, term_operand(sum, 1));
}

static bool is_product(const Term *sum) {
  return sum->symbol->summand->is_product;
}

/* An empty product is 1, and one of positive factors is positive. */
static const Term *product_bounds(TermTable *table, const Term *product) {
  const Term *one = term_integer(table, 1);
  const Term *index = new_index(table);
  const Term *is_witness = term_and(table, covers(table, product, index),
                                    term_less(table, term_summand_at(table, product, index), one));
  const Term *is_empty = term_less_equal(table, term_operand(product, 1), term_operand(product, 0));
  return term_if(table, is_empty, term_equal(table, product, one),
                 term_or(table, is_witness, term_less_equal(table, one, product)));
}

const Term *sum_lemma_bounds(TermTable *table, const Term *sum) {
  if (is_product(sum))
    return product_bounds(table, sum);
  const Term *zero = term_integer(table, 0);
  const Term *count = term_subtract(table, term_operand(sum, 1), term_operand(sum, 0));
  const Term *index = new_index(table);
  const Term *summand = term_summand_at(table, sum, index);
  const Term *is_witness = term_less(table, summand, zero);
  is_witness = term_and(table, is_witness, covers(table, sum, index));
  const Term *facts = term_or(table, is_witness, term_less_equal(table, zero, sum));
  if (range_is_bounded(summand->range)) {
    const Term *least = term_multiply(table, count, term_integer(table, summand->range.low));
    const Term *most = term_multiply(table, count, term_integer(table, summand->range.high));
    facts = term_and(table, facts, term_less_equal(table, least, sum));
    facts = term_and(table, facts, term_less_equal(table, sum, most));
  }
  const Term *is_zero = term_equal(table, sum, zero);
  return term_if(table, term_less_equal(table, count, zero), is_zero, facts);
}

static const Term *splits_into(TermTable *table, const Term *sum, const Term *index,
                               const Term *low, const Term *high) {
  const Term *summand = term_summand_at(table, sum, index);
  return term_equal(table, sum,
                    term_sum_join(table, sum, summand, term_sum_between(table, sum, low, high)));
}

static const Term *written_out(TermTable *table, const Term *sum, Integer count) {
  const Term *total = term_sum_unit(table, sum);
  for (Integer offset = 0; offset < count; offset++) {
    const Term *index = term_add(table, term_operand(sum, 0), term_integer(table, offset));
    total = term_sum_join(table, sum, total, term_summand_at(table, sum, index));
  }
  return total;
}

const Term *sum_lemma_unfolding(TermTable *table, const Term *sum) {

  const Term *low = term_operand(sum, 0);
  const Term *high = term_operand(sum, 1);
  const Term *count = term_subtract(table, high, low);
  if (term_is_constant(count) && count->integer <= MAX_WRITTEN_OUT)
    return term_equal(table, sum, written_out(table, sum, count->integer));
  const Term *second = term_add(table, low, term_integer(table, 1));
  const Term *last = term_subtract(table, high, term_integer(table, 1));
  const Term *from_first = splits_into(table, sum, low, second, high);
  const Term *from_both = term_and(table, from_first, splits_into(table, sum, last, low, last));
  return term_implies(table, term_less(table, low, high), from_both);
}

/* `whole` is `start` and the rest, if it starts alike and is no shorter. */
static const Term *continues(TermTable *table, const Term *whole, const Term *start) {
  const Term *low = term_operand(start, 0);
  const Term *middle = term_operand(start, 1);
  const Term *high = term_operand(whole, 1);
  const Term *premise = term_equal(table, low, term_operand(whole, 0));
  premise = term_and(table, premise, term_less_equal(table, low, middle));
  premise = term_and(table, premise, term_less_equal(table, middle, high));
  const Term *joined =
      term_sum_join(table, whole, start, term_sum_between(table, whole, middle, high));
  return term_implies(table, premise, term_equal(table, whole, joined));
}

/* The values that `term` tests `index` against. */
static TermList singled_out(TermTable *table, const Term *term, const Term *index) {
  TermList points = {0};
  TermList parts = term_ground_parts(table, TERMS(term));
  LIST_EACH (part, parts) {
    const Term *point = part->kind == TERM_EQUAL ? term_solve(table, part, index) : NULL;
    if (point && points.count < MAX_SINGLED_OUT && !term_list_has(points, point))
      LIST_PUSH(table->arena, &points, point);
  }
  return points;
}

/* Is `index` one of the sum's, and none of `points`? */
static const Term *is_another(TermTable *table, const Term *sum, const Term *index,
                              TermList points) {
  const Term *is_other = covers(table, sum, index);
  LIST_EACH (point, points)
    is_other = term_and(table, is_other, term_distinct(table, index, point));
  return is_other;
}

static const Term *differ_at_points(TermTable *table, const Term *left, const Term *right) {
  const Term *zero = term_integer(table, 0);
  const Term *index = new_index(table);
  const Term *summand = term_summand_at(table, left, index);
  const Term *gap = term_subtract(table, summand, term_summand_at(table, right, index));
  TermList points = is_product(left) ? (TermList){0} : singled_out(table, gap, index);
  const Term *total = right;
  LIST_EACH (point, points) {
    const Term *counts = is_another(table, left, point, (TermList){points.items, point_index, 0});
    const Term *gap_there = term_substitute(table, gap, TERMS(index), TERMS(point));
    total = term_add(table, total, term_if(table, counts, gap_there, zero));
  }
  const Term *is_witness = is_another(table, left, index, points);
  is_witness = term_and(table, is_witness, term_distinct(table, gap, zero));
  return term_or(table, is_witness, term_equal(table, left, total));
}

const Term *sum_lemma_difference(TermTable *table, const Term *left, const Term *right) {
  const Term *low = term_operand(left, 0);
  const Term *high = term_operand(left, 1);
  if (term_sum_between(table, right, low, high) == left) {
    const Term *is_longer = continues(table, left, right);
    return term_and(table, is_longer, continues(table, right, left));
  }
  const Term *same_interval = term_equal(table, low, term_operand(right, 0));
  same_interval = term_and(table, same_interval, term_equal(table, high, term_operand(right, 1)));
  if (term_is_false(same_interval) || is_product(left) != is_product(right))
    return term_boolean(table, true);
  return term_implies(table, same_interval, differ_at_points(table, left, right));
}

/* What `sum` is if it has at most `most` summands. */
static const Term *if_short(TermTable *table, const Term *sum, Range count_range, Integer most) {
  const Term *count = term_subtract(table, term_operand(sum, 1), term_operand(sum, 0));
  const Term *cases = term_boolean(table, true);
  for (Integer each = MAX(count_range.low, 1); each <= most; each++)
    cases = term_and(table, cases,
                     term_implies(table, term_equal(table, count, term_integer(table, each)),
                                  term_equal(table, sum, written_out(table, sum, each))));
  return cases;
}

const Term *sum_lemma_short(TermTable *table, Facts *known, TermList facts) {
  enum { MAX_GUESSED = 6, MAX_SUMS = 48 };
  TermList lemmas = {0};
  TermList sums = {0};
  TermList parts = term_ground_parts(table, facts);
  for (uint32_t next = 0; next < parts.count && sums.count < MAX_SUMS; next++) {
    const Term *sum = parts.items[next];
    if (!term_is_sum(sum) || term_list_has(sums, sum))
      continue;
    LIST_PUSH(table->arena, &sums, sum);
    Range count =
        facts_range(known, term_subtract(table, term_operand(sum, 1), term_operand(sum, 0)));
    bool is_short = count.high <= MAX_WRITTEN_OUT;
    const Term *lemma = if_short(table, sum, count, is_short ? count.high : MAX_GUESSED);
    LIST_PUSH(table->arena, &lemmas, lemma);
    /* Its summands may be sums themselves. */
    if (is_short) {
      TermList within = term_ground_parts(table, TERMS(lemma));
      LIST_APPEND(table->arena, &parts, within);
    }
  }
  return term_all(table, lemmas);
}
