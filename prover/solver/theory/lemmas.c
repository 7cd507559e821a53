#include "prover/solver/theory/lemmas.h"

#include "prover/term/term_arithmetic.h"
#include "prover/term/term_bits.h"
#include "prover/term/term_sequence.h"
#include "prover/term/term_table.h"

/* The conjuncts of a lemma about `result`, an operator on `left` and `right`. */
typedef struct Lemma {
  TermTable *table;
  const Term *result;
  const Term *left;
  const Term *right;
  TermList conjuncts;
} Lemma;

static void state(Lemma *lemma, TermList premises, const Term *conclusion) {
  TermTable *table = lemma->table;
  LIST_PUSH(table->arena, &lemma->conjuncts,
            term_implies(table, term_all(table, premises), conclusion));
}

static const Term *is(Lemma *lemma, const Term *term, Integer value) {
  return term_equal(lemma->table, term, term_integer(lemma->table, value));
}

/* `term` times `sign`, which is 1 or -1. */
static const Term *signed_as(Lemma *lemma, const Term *term, Integer sign) {
  return term_multiply(lemma->table, term_integer(lemma->table, sign), term);
}

static const Term *at_least(Lemma *lemma, const Term *term, Integer value) {
  return term_less_equal(lemma->table, term_integer(lemma->table, value), term);
}

static const Term *is_negative(Lemma *lemma, const Term *term) {
  return term_not(lemma->table, at_least(lemma, term, 0));
}

/* Calls `rule` for each sign of each operand, with the signs taken off. */
static void in_each_quadrant(Lemma *lemma, bool has_sign_of_both,
                             void (*rule)(Lemma *lemma, const Term *result, const Term *left,
                                          const Term *right)) {
  for (Integer left_sign = -1; left_sign <= 1; left_sign += 2) {
    for (Integer right_sign = -1; right_sign <= 1; right_sign += 2) {
      Integer sign = has_sign_of_both ? left_sign * right_sign : left_sign;
      const Term *result = signed_as(lemma, lemma->result, sign);
      const Term *left = signed_as(lemma, lemma->left, left_sign);
      rule(lemma, result, left, signed_as(lemma, lemma->right, right_sign));
    }
  }
}

/* `(a - 1) * (b - 1) >= 0` */
static void positive_product(Lemma *lemma, const Term *product, const Term *left,
                             const Term *right) {
  TermTable *table = lemma->table;
  const Term *left_is_positive = at_least(lemma, left, 1);
  state(lemma, TERMS(left_is_positive, at_least(lemma, right, 1)),
        at_least(lemma, term_subtract(table, product, term_add(table, left, right)), -1));
}

static void about_product(Lemma *lemma) {
  TermTable *table = lemma->table;
  state(lemma, TERMS(is(lemma, lemma->left, 0)), is(lemma, lemma->result, 0));
  state(lemma, TERMS(is(lemma, lemma->right, 0)), is(lemma, lemma->result, 0));
  state(lemma, TERMS(is(lemma, lemma->left, 1)), term_equal(table, lemma->result, lemma->right));
  state(lemma, TERMS(is(lemma, lemma->right, 1)), term_equal(table, lemma->result, lemma->left));
  in_each_quadrant(lemma, true, positive_product);
}

static void positive_quotient(Lemma *lemma, const Term *quotient, const Term *left,
                              const Term *right) {
  TermTable *table = lemma->table;
  const Term *is_natural = at_least(lemma, left, 0);
  const Term *twice = term_add(table, quotient, quotient);
  const Term *fits = term_less_equal(table, right, left);
  const Term *is_positive = at_least(lemma, right, 1);
  state(lemma, TERMS(is(lemma, right, 1)), term_equal(table, quotient, left));
  state(lemma, TERMS(is_natural, at_least(lemma, right, 2)), term_less_equal(table, twice, left));
  state(lemma, TERMS(is_natural, term_not(table, fits)), is(lemma, quotient, 0));
  state(lemma, TERMS(is_positive, fits), at_least(lemma, quotient, 1));
}

static void positive_remainder(Lemma *lemma, const Term *remainder, const Term *left,
                               const Term *right) {
  TermTable *table = lemma->table;
  const Term *zero = term_integer(table, 0);
  const Term *is_natural = at_least(lemma, left, 0);
  const Term *is_positive = at_least(lemma, right, 1);
  const Term *reduced = term_subtract(table, left, right);
  const Term *fits = at_least(lemma, reduced, 0);
  const Term *fits_once = term_less(table, reduced, right);
  state(lemma, TERMS(is_natural, is_positive), term_is_between(table, zero, remainder, right));
  state(lemma, TERMS(is_natural, term_not(table, fits)), term_equal(table, remainder, left));
  state(lemma, TERMS(fits, fits_once), term_equal(table, remainder, reduced));
}

/* The bits of `value` that `mask` has, if they form only a few runs; else NULL. */
static const Term *masked(TermTable *table, const Term *value, Integer mask) {
  enum { MAX_EDGES = 4 };
  const Term *sum = mask < 0 ? value : term_integer(table, 0);
  unsigned edges = 0;
  for (unsigned width = 1; mask != 0 && mask != -1; width++, mask >>= 1) {
    Integer step = (mask & 1) - ((mask >> 1) & 1);
    if (step == 0)
      continue;
    if (++edges > MAX_EDGES)
      return NULL;
    const Term *low_bits = term_wrap(table, value, width, false);
    sum = step > 0 ? term_add(table, sum, low_bits) : term_subtract(table, sum, low_bits);
  }
  return sum;
}

static void about_and(Lemma *lemma) {
  TermTable *table = lemma->table;
  const Term *result = lemma->result;
  const Term *exact =
      term_is_constant(lemma->right) ? masked(table, lemma->left, lemma->right->integer) : NULL;
  if (exact) {
    state(lemma, (TermList){0}, term_equal(table, result, exact));
    return;
  }
  const Term *either = term_subtract(table, term_add(table, lemma->left, lemma->right), result);
  for (uint32_t side = 0; side < 2; side++) {
    const Term *own = term_operand(result, side);
    const Term *other = term_operand(result, 1 - side);
    const Term *is_natural = at_least(lemma, own, 0);
    const Term *is_below = term_less_equal(table, result, own);
    state(lemma, TERMS(is_natural), term_and(table, at_least(lemma, result, 0), is_below));
    state(lemma, TERMS(is_negative(lemma, other)), is_below);
    state(lemma, TERMS(term_not(table, is_natural)), is_negative(lemma, either));
  }
  const Term *are_equal = term_equal(table, lemma->left, lemma->right);
  state(lemma, TERMS(are_equal), term_equal(table, result, lemma->left));
}

/* `a | b` and `a ^ b` are `a + b`, less `a & b` once or twice. */
static void about_or(Lemma *lemma, Integer overlaps) {
  TermTable *table = lemma->table;
  const Term *both = term_bits(table, BITS_AND, lemma->left, lemma->right);
  const Term *overlap = term_multiply(table, term_integer(table, overlaps), both);
  const Term *sum = term_subtract(table, term_add(table, lemma->left, lemma->right), overlap);
  state(lemma, (TermList){0}, term_equal(table, lemma->result, sum));
}

/* One case for each distance. */
static void about_shift(Lemma *lemma) {
  TermTable *table = lemma->table;
  Range distances = range_intersect(lemma->right->range, range_of_width(6, false));
  for (Integer distance = distances.low; distance <= distances.high; distance++) {
    const Term *factor = term_integer(table, integer_power_of_two((unsigned)distance));
    const Term *is_chosen = is(lemma, lemma->right, distance);
    if (lemma->result->operation == BITS_SHIFT_LEFT) {
      state(lemma, TERMS(is_chosen),
            term_equal(table, lemma->result, term_multiply(table, lemma->left, factor)));
    } else {
      const Term *floor = term_multiply(table, lemma->result, factor);
      state(lemma, TERMS(is_chosen),
            term_is_between(table, floor, lemma->left, term_add(table, floor, factor)));
    }
  }
}

static void about_bits(Lemma *lemma) {
  switch ((BitOperation)lemma->result->operation) {
  case BITS_AND:
    about_and(lemma);
    break;
  case BITS_OR:
    about_or(lemma, 1);
    break;
  case BITS_XOR:
    about_or(lemma, 2);
    break;
  case BITS_SHIFT_LEFT:
  case BITS_SHIFT_RIGHT:
    about_shift(lemma);
    break;
  }
}

const Term *lemma_about(TermTable *table, const Term *term) {
  if (term->operands.count < 2)
    return term_boolean(table, true);
  Lemma lemma = {table, term, term_operand(term, 0), term_operand(term, 1)};
  if (term->kind == TERM_MULTIPLY && !term_is_constant(lemma.left))
    about_product(&lemma);
  else if (term->kind == TERM_DIVIDE && !term_is_constant(lemma.right))
    in_each_quadrant(&lemma, true, positive_quotient);
  else if (term->kind == TERM_REMAINDER && !term_is_constant(lemma.right))
    in_each_quadrant(&lemma, false, positive_remainder);
  else if (term->kind == TERM_BITS && !term_bits_is_linear(term))
    about_bits(&lemma);
  return term_all(table, lemma.conjuncts);
}

/* The item as Z3 is to see it, not yet chosen from the pieces. */
static const Term *raw_item(TermTable *table, const Term *sequence, const Term *index, Sort sort) {
  return term_make(table, TERM_SEQUENCE, sort, SEQUENCE_ITEM, TERMS(sequence, index));
}

/* `piece` has the items of `whole` from `start` on. Stated by the index of each, so that
 * an item of either leads to its partner. */
static const Term *lies_at(TermTable *table, const Term *piece, const Term *whole,
                           const Term *start, Sort sort) {
  const Term *length = term_sequence_length(table, piece);
  const Term *both_ways = term_boolean(table, true);
  for (int is_by_whole = 0; is_by_whole < 2; is_by_whole++) {
    const Term *variable = term_variable(table, "k", SORT_INTEGER, RANGE_ALL);
    const Term *inner = is_by_whole ? term_subtract(table, variable, start) : variable;
    const Term *outer = raw_item(table, whole, term_add(table, start, inner), sort);
    const Term *agree = term_equal(table, outer, raw_item(table, piece, inner, sort));
    const Term *inside = term_is_between(table, term_integer(table, 0), inner, length);
    both_ways = term_and(table, both_ways,
                         term_forall(table, TERMS(variable), term_implies(table, inside, agree)));
  }
  return both_ways;
}

static void about_pieces(Lemma *lemma, const Term *whole, Sort sort) {
  TermTable *table = lemma->table;
  const Term *start = term_integer(table, 0);
  LIST_EACH (piece, whole->operands) {
    const Term *length = term_sequence_length(table, piece);
    if (term_is_constant(length)) {
      const Term *only = term_sequence_item(table, piece, term_integer(table, 0), sort);
      state(lemma, (TermList){0}, term_equal(table, raw_item(table, whole, start, sort), only));
    } else {
      state(lemma, (TermList){0}, lies_at(table, piece, whole, start, sort));
    }
    start = term_add(table, start, length);
  }
}

/* Sequences of one length are equal, unless they differ at a new variable. */
static void about_equation(Lemma *lemma, const Term *equation, Sort sort) {
  TermTable *table = lemma->table;
  const Term *left = term_operand(equation, 0);
  const Term *right = term_operand(equation, 1);
  const Term *index = term_variable(table, "k", SORT_INTEGER, RANGE_ALL);
  const Term *length = term_sequence_length(table, left);
  const Term *item = term_sequence_item(table, left, index, sort);
  const Term *differ = term_distinct(table, item, term_sequence_item(table, right, index, sort));
  const Term *is_witness =
      term_and(table, differ, term_is_between(table, term_integer(table, 0), index, length));
  state(lemma, TERMS(term_equal(table, length, term_sequence_length(table, right))),
        term_or(table, equation, is_witness));
}

/* Booleans are left out, since two items that differ may be the same boolean. */
const Term *lemma_sequence_items(TermTable *table, TermList facts) {
  Lemma lemma = {.table = table};
  TermList parts = term_ground_parts(table, facts);
  for (Sort sort = SORT_INTEGER; sort <= SORT_REFERENCE; sort++) {
    LIST_EACH (part, parts) {
      if (part->kind == TERM_SEQUENCE && part->operation == SEQUENCE_CONCAT)
        about_pieces(&lemma, part, sort);
      else if (part->kind == TERM_EQUAL && term_operand(part, 0)->sort == SORT_SEQUENCE)
        about_equation(&lemma, part, sort);
    }
  }
  return term_all(table, lemma.conjuncts);
}
