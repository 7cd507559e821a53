/* What each operator means, as clauses over its operands. Only the outermost operator of a term is
 * translated at a time. */
#include "prover/solver/ground/ground_state.h"
#include "prover/solver/theory/lemmas.h"
#include "prover/term/float_range.h"
#include "prover/term/term_arithmetic.h"
#include "prover/term/term_bits.h"
#include "prover/term/term_float.h"
#include "prover/term/term_table.h"

/* Formulas */

static Literal comparison(Ground *ground, const Term *term) {
  Sum difference;
  sum_clear(&difference);
  sum_add_term(ground, &difference, 1, term_operand(term, 0));
  sum_add_term(ground, &difference, -1, term_operand(term, 1));
  return atom_of_sum(ground, &difference, term->kind == TERM_EQUAL, 0);
}

/* A boolean that is an application, or the argument of one, is a leaf of value 0 or 1. */
static Literal is_set(Ground *ground, Quantity *leaf) {
  return literal_not(atom_of(ground, leaf, false, 0));
}

static Literal translate(Ground *ground, const Term *term) {
  if (term_is_constant(term))
    return term->integer ? LITERAL_TRUE : LITERAL_FALSE;
  if (term_is_application(term))
    return is_set(ground, leaf_of(ground, term));
  if (term->kind == TERM_NOT)
    return literal_not(literal_for(ground, term_operand(term, 0)));
  if (term->kind == TERM_FLOAT)
    return literal_for(ground, term_float_ordering(ground->table, term));
  if (term->kind == TERM_LESS_EQUAL ||
      (term->kind == TERM_EQUAL && term_operand(term, 0)->sort != SORT_BOOLEAN))
    return comparison(ground, term);
  Literal literal = literal_new(ground);
  if (term->kind != TERM_FORALL)
    proposition_of(ground, literal)->connective = term;
  return literal;
}

Literal literal_for(Ground *ground, const Term *term) {
  if (term->id >= ground->literals->len)
    g_array_set_size(ground->literals, term_table_count(ground->table));
  if (g_array_index(ground->literals, Literal, term->id) == 0) {
    Literal literal = translate(ground, term);
    g_array_index(ground->literals, Literal, term->id) = literal + 1;
  }
  return g_array_index(ground->literals, Literal, term->id) - 1;
}

/* Adds that `premise` implies `condition ? then : otherwise`. */
static void add_cases(Ground *ground, DisjunctsList *clauses, Literal premise, Literal condition,
                      Literal then, Literal otherwise) {
  LIST_PUSH(ground->arena, clauses,
            DISJUNCTS(ground, CHOOSE_CASE, literal_not(condition), then, literal_not(premise)));
  LIST_PUSH(ground->arena, clauses,
            DISJUNCTS(ground, CHOOSE_CASE, condition, otherwise, literal_not(premise)));
}

/* `a && b` gives each operand, and its negation gives `!a || !b`. `||` is the mirror image. */
static void spell_junction(Ground *ground, DisjunctsList *clauses, Literal literal,
                           const Term *term) {
  Literal sign = literal & 1;
  LiteralList parts = {0};
  LIST_EACH (operand, term->operands)
    LIST_PUSH(ground->arena, &parts, literal_for(ground, operand) ^ sign);
  if ((term->kind == TERM_AND) != sign) {
    LIST_EACH (part, parts)
      LIST_PUSH(ground->arena, clauses,
                DISJUNCTS(ground, CHOOSE_FIRST, part, literal_not(literal)));
    return;
  }
  LIST_PUSH(ground->arena, &parts, literal_not(literal));
  LIST_PUSH(ground->arena, clauses, disjuncts_new(ground, CHOOSE_EASIEST, parts));
}

DisjunctsList consequences_of_literal(Ground *ground, Literal literal) {
  Proposition *proposition = proposition_of(ground, literal);
  const Term *term = proposition->connective;
  Literal sign = literal & 1;
  DisjunctsList *clauses = &proposition->consequences[sign];
  if (!term || clauses->count > 0)
    return *clauses;
  if (term->kind == TERM_AND || term->kind == TERM_OR) {
    spell_junction(ground, clauses, literal, term);
    return *clauses;
  }
  /* `a == b` is `a ? b : !b`. */
  g_assert(term->kind == TERM_IF || term->kind == TERM_EQUAL);
  Literal condition = literal_for(ground, term_operand(term, 0));
  Literal then = literal_for(ground, term_operand(term, 1));
  Literal otherwise =
      term->kind == TERM_IF ? literal_for(ground, term_operand(term, 2)) : literal_not(then);
  add_cases(ground, clauses, literal, condition, then ^ sign, otherwise ^ sign);
  return *clauses;
}

/* Leaves */

static void state(Ground *ground, Quantity *leaf, Literal fact) {
  if (fact != LITERAL_TRUE)
    LIST_PUSH(ground->arena, &leaf->consequences, DISJUNCTS(ground, CHOOSE_FIRST, fact));
}

static void state_either(Ground *ground, Quantity *leaf, Literal condition, Literal fact) {
  LIST_PUSH(ground->arena, &leaf->consequences, DISJUNCTS(ground, CHOOSE_CASE, condition, fact));
}

/* `term - factor * leaf` */
static Sum excess(Ground *ground, const Term *term, Integer factor, Quantity *leaf) {
  Sum sum;
  sum_clear(&sum);
  sum_add_term(ground, &sum, 1, term);
  if (leaf)
    sum_add_leaf(&sum, -factor, leaf);
  return sum;
}

/* `leaf + offset == term` */
static Literal equals(Ground *ground, Quantity *leaf, Integer offset, const Term *term) {
  Sum difference = excess(ground, term, 1, leaf);
  return atom_of_sum(ground, &difference, true, offset);
}

static Literal at_most(Ground *ground, Sum sum, Integer bound) {
  return atom_of_sum(ground, &sum, false, bound);
}

static Literal at_least(Ground *ground, Sum sum, Integer bound) {
  return literal_not(at_most(ground, sum, bound - 1));
}

static Sum alone(Ground *ground, const Term *term) {
  return excess(ground, term, 0, NULL);
}

uint64_t function_of(const Term *term) {
  if (term->kind == TERM_APPLY)
    return 2 * (uint64_t)term->symbol->id + 2;
  uint64_t sorts = (term->operands.count > 0 ? term_operand(term, 0)->sort : 0) << 4 | term->sort;
  return (uint64_t)(uint32_t)term->operation << 32 | sorts << 16 | term->kind << 1 | 1;
}

static void define_application(Ground *ground, Quantity *leaf) {
  leaf->function = function_of(leaf->term);
  LIST_EACH (operand, leaf->term->operands)
    LIST_PUSH(ground->arena, &leaf->arguments, leaf_of(ground, operand));
}

static void define_by_lemma(Ground *ground, Quantity *leaf) {
  define_application(ground, leaf);
  state(ground, leaf, literal_for(ground, lemma_about(ground->table, leaf->term)));
}

/* The rest `x - d * q` has the sign of `x`, and is smaller than `d`. */
static void define_quotient(Ground *ground, Quantity *leaf, const Term *dividend, Integer divisor) {
  Sum rest = excess(ground, dividend, divisor, leaf);
  Literal is_natural = at_least(ground, alone(ground, dividend), 0);
  state(ground, leaf, at_most(ground, rest, integer_magnitude(divisor) - 1));
  state(ground, leaf, at_least(ground, rest, 1 - integer_magnitude(divisor)));
  add_cases(ground, &leaf->consequences, LITERAL_TRUE, is_natural, at_least(ground, rest, 0),
            at_most(ground, rest, 0));
}

static void define_division(Ground *ground, Quantity *leaf) {
  const Term *dividend = term_operand(leaf->term, 0);
  const Term *divisor = term_operand(leaf->term, 1);
  if (!term_is_constant(divisor) || divisor->integer == 0) {
    define_by_lemma(ground, leaf);
  } else if (leaf->term->kind == TERM_DIVIDE) {
    define_quotient(ground, leaf, dividend, divisor->integer);
  } else {
    Sum multiple = excess(ground, dividend, 1, leaf);
    const Term *quotient = term_total_divide(ground->table, dividend, divisor);
    sum_add_term(ground, &multiple, -divisor->integer, quotient);
    state(ground, leaf, atom_of_sum(ground, &multiple, true, 0));
  }
}

/* `x >> n` rounds down. */
static void define_shift(Ground *ground, Quantity *leaf) {
  Integer divisor = integer_power_of_two((unsigned)term_operand(leaf->term, 1)->integer);
  Sum rest = excess(ground, term_operand(leaf->term, 0), divisor, leaf);
  state(ground, leaf, at_least(ground, rest, 0));
  state(ground, leaf, at_most(ground, rest, divisor - 1));
}

/* The result differs from the operand by a whole number of periods. */
static void define_modulus(Ground *ground, Quantity *leaf, Integer period) {
  const Term *periods = term_variable(ground->table, "periods", SORT_INTEGER, RANGE_ALL);
  Sum difference = excess(ground, term_operand(leaf->term, 0), 1, leaf);
  sum_add_term(ground, &difference, -period, periods);
  state(ground, leaf, atom_of_sum(ground, &difference, true, 0));
}

/* A value that fits is left as it is. One that does not is moved by a period. */
static void define_wrap(Ground *ground, Quantity *leaf) {
  const Term *operand = term_operand(leaf->term, 0);
  Range target = term_wrap_target(leaf->term);
  Integer period = integer_power_of_two(term_wrap_width(leaf->term));
  Sum value = alone(ground, operand);
  Literal is_below =
      operand->range.low < target.low ? at_most(ground, value, target.low - 1) : LITERAL_FALSE;
  Literal is_above =
      operand->range.high > target.high ? at_least(ground, value, target.high + 1) : LITERAL_FALSE;
  LIST_PUSH(ground->arena, &leaf->consequences,
            DISJUNCTS(ground, CHOOSE_CASE, is_above, is_below, equals(ground, leaf, 0, operand)));
  if (range_wraps_at_most_once(operand->range, target)) {
    if (is_below != LITERAL_FALSE)
      state_either(ground, leaf, literal_not(is_below), equals(ground, leaf, -period, operand));
    if (is_above != LITERAL_FALSE)
      state_either(ground, leaf, literal_not(is_above), equals(ground, leaf, period, operand));
  } else if (term_own_theories(leaf->term)) {
    define_application(ground, leaf);
  } else {
    define_modulus(ground, leaf, period);
  }
}

/* The rank of `-x` is `-1 - rank`, and NaN stays NaN. */
static void define_sign(Ground *ground, Quantity *leaf) {
  const Term *operand = term_operand(leaf->term, 0);
  Sum rank = alone(ground, operand);
  Literal is_unchanged =
      leaf->term->operation == FLOAT_ABS
          ? at_least(ground, rank, 0)
          : atom_of_sum(ground, &rank, true, float_range_all(operand->sort).high);
  Sum both = excess(ground, operand, -1, leaf);
  add_cases(ground, &leaf->consequences, LITERAL_TRUE, is_unchanged,
            equals(ground, leaf, 0, operand), atom_of_sum(ground, &both, true, -1));
}

static void define_choice(Ground *ground, Quantity *leaf) {
  const Term *term = leaf->term;
  Literal condition = literal_for(ground, term_operand(term, 0));
  Literal then = equals(ground, leaf, 0, term_operand(term, 1));
  Literal otherwise = equals(ground, leaf, 0, term_operand(term, 2));
  add_cases(ground, &leaf->consequences, LITERAL_TRUE, condition, then, otherwise);
}

static void define(Ground *ground, Quantity *leaf) {
  const Term *term = leaf->term;
  if (term_is_constant(term))
    return;
  if (term_is_application(term) || term->kind == TERM_SEQUENCE) {
    define_application(ground, leaf);
  } else if (term->sort == SORT_BOOLEAN) {
    Literal set = is_set(ground, leaf);
    add_cases(ground, &leaf->consequences, LITERAL_TRUE, literal_for(ground, term), set,
              literal_not(set));
  } else if (term->kind == TERM_IF) {
    define_choice(ground, leaf);
  } else if (term->kind == TERM_ADD ||
             (term->kind == TERM_MULTIPLY && term_is_constant(term_operand(term, 0)))) {
    state(ground, leaf, equals(ground, leaf, 0, term));
  } else if (term->kind == TERM_DIVIDE || term->kind == TERM_REMAINDER) {
    define_division(ground, leaf);
  } else if (term->kind == TERM_WRAP) {
    define_wrap(ground, leaf);
  } else if (term->kind == TERM_BITS && term_bits_is_linear(term)) {
    define_shift(ground, leaf);
  } else if (term->kind == TERM_FLOAT && !float_operation_rounds(term->operation)) {
    define_sign(ground, leaf);
  } else {
    define_by_lemma(ground, leaf);
  }
}

DisjunctsList consequences_of_leaf(Ground *ground, Quantity *leaf) {
  if (!leaf->is_defined)
    define(ground, leaf);
  leaf->is_defined = true;
  LIST_EACH (axiom, leaf->axioms)
    state(ground, leaf, literal_for(ground, axiom));
  leaf->axioms.count = 0;
  return leaf->consequences;
}
