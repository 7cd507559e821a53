#include "prover/solver/theory/float_lemmas.h"

#include "prover/term/term_float.h"
#include "prover/term/term_table.h"

enum { MAX_PAIRS = 64 };

typedef struct Lemmas {
  TermTable *table;
  const Term *has_results; /* none of the results in question is NaN */
  TermList all;
} Lemmas;

static const Term *is_number(TermTable *table, const Term *term) {
  if (term->sort == SORT_INTEGER)
    return term_boolean(table, true);
  return term_not(table, term_is_nan(table, term));
}

/* Java's `<=`. */
static const Term *at_most(Lemmas *lemmas, const Term *left, const Term *right) {
  if (left->sort == SORT_INTEGER)
    return term_less_equal(lemmas->table, left, right);
  return term_float(lemmas->table, FLOAT_LESS_EQUAL, TERMS(left, right));
}

/* A premise: each of `chain` is at most the next, with -0.0 below 0.0 and NaN nowhere. */
static const Term *rises(Lemmas *lemmas, TermList chain) {
  TermTable *table = lemmas->table;
  const Term *all = is_number(table, LIST_LAST(chain));
  for (uint32_t index = 1; index < chain.count; index++)
    all = term_and(table, all, term_less_equal(table, chain.items[index - 1], chain.items[index]));
  return all;
}

static void conclude(Lemmas *lemmas, TermList premises, const Term *lesser, const Term *greater) {
  TermTable *table = lemmas->table;
  const Term *premise = term_and(table, lemmas->has_results, term_all(table, premises));
  LIST_PUSH(table->arena, &lemmas->all,
            term_implies(table, premise, at_most(lemmas, lesser, greater)));
}

/* `result` is `own` joined with `other`. It moves away from `own` as `other` does from the
 * operator's `neutral` value, or the other way if `is_reversed`. */
static void against_operand(Lemmas *lemmas, const Term *result, uint32_t side, double neutral,
                            bool is_reversed) {
  TermTable *table = lemmas->table;
  const Term *own = term_operand(result, side);
  const Term *other = term_operand(result, 1 - side);
  const Term *zero = term_real(table, result->sort, 0.0);
  const Term *unit = term_real(table, result->sort, neutral);
  const Term *signs = term_boolean(table, true);
  if (neutral != 0)
    signs = term_and(table, at_most(lemmas, zero, own), rises(lemmas, TERMS(zero, other)));
  const Term *is_above = at_most(lemmas, unit, other);
  const Term *is_below = at_most(lemmas, other, unit);
  conclude(lemmas, TERMS(signs, is_reversed ? is_below : is_above), own, result);
  conclude(lemmas, TERMS(signs, is_reversed ? is_above : is_below), result, own);
}

/* A difference compares with 0, and a quotient with 1, as its operands do with each other. */
static void against_neutral(Lemmas *lemmas, const Term *result, double neutral) {
  TermTable *table = lemmas->table;
  const Term *left = term_operand(result, 0);
  const Term *right = term_operand(result, 1);
  const Term *unit = term_real(table, result->sort, neutral);
  const Term *signs = neutral == 0
                          ? term_boolean(table, true)
                          : rises(lemmas, TERMS(term_real(table, result->sort, 0.0), right));
  conclude(lemmas, TERMS(signs, at_most(lemmas, left, right)), result, unit);
  conclude(lemmas, TERMS(signs, at_most(lemmas, right, left)), unit, result);
}

static void about_one(Lemmas *lemmas, const Term *result) {
  FloatOperation operation = result->operation;
  lemmas->has_results = is_number(lemmas->table, result);
  double neutral = operation == FLOAT_MULTIPLY || operation == FLOAT_DIVIDE;
  if (operation == FLOAT_ADD || operation == FLOAT_MULTIPLY) {
    against_operand(lemmas, result, 0, neutral, false);
    against_operand(lemmas, result, 1, neutral, false);
  } else if (operation == FLOAT_SUBTRACT || operation == FLOAT_DIVIDE) {
    against_operand(lemmas, result, 0, neutral, true);
    against_neutral(lemmas, result, neutral);
  } else if (operation == FLOAT_FLOOR) {
    conclude(lemmas, (TermList){0}, result, term_operand(result, 0));
  } else if (operation == FLOAT_CEIL) {
    conclude(lemmas, (TermList){0}, term_operand(result, 0), result);
  }
}

static bool is_monotone(FloatOperation operation) {
  return operation != FLOAT_REMAINDER && operation != FLOAT_SIN && operation != FLOAT_COS &&
         operation != FLOAT_POW;
}

/* When two applications of one operation have `low <= high`. */
static void about_pair(Lemmas *lemmas, const Term *low, const Term *high) {
  TermTable *table = lemmas->table;
  FloatOperation operation = low->operation;
  bool needs_signs = operation == FLOAT_MULTIPLY || operation == FLOAT_DIVIDE;
  TermList premises = {0};
  LIST_EACH (operand, low->operands) {
    bool falls = operand_index == 1 && (operation == FLOAT_SUBTRACT || operation == FLOAT_DIVIDE);
    const Term *lesser = term_operand(falls ? high : low, operand_index);
    const Term *greater = term_operand(falls ? low : high, operand_index);
    LIST_PUSH(table->arena, &premises, rises(lemmas, TERMS(lesser, greater)));
    if (needs_signs)
      LIST_PUSH(table->arena, &premises,
                rises(lemmas, TERMS(term_real(table, operand->sort, 0.0), lesser)));
  }
  lemmas->has_results = term_and(table, is_number(table, low), is_number(table, high));
  conclude(lemmas, premises, low, high);
}

const Term *float_order_lemmas(TermTable *table, TermList operations) {
  Lemmas lemmas = {.table = table};
  unsigned pairs = 0;
  LIST_EACH (first, operations) {
    about_one(&lemmas, first);
    LIST_EACH (second, operations) {
      if (pairs < MAX_PAIRS && first != second && first->operation == second->operation &&
          is_monotone(first->operation) && first->sort == second->sort &&
          term_operand(first, 0)->sort == term_operand(second, 0)->sort) {
        about_pair(&lemmas, first, second);
        pairs++;
      }
    }
  }
  return term_all(table, lemmas.all);
}
