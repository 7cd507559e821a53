/* Estimating terms under the facts of a path. */
#include "prover/solver/intervals/facts_store.h"
#include "prover/term/term_float.h"
#include "prover/term/term_table.h"

static Estimate estimate(Facts *facts, const Term *term);

static Estimate unrelated(const Term *term, Range range) {
  return (Estimate){range, range_point(0), term};
}

/* Both ranges hold the same value, so if they are apart the facts are contradictory. */
static Range meet(Facts *facts, Range left, Range right) {
  Range both = range_intersect(left, right);
  if (!range_is_empty(both))
    return both;
  facts_contradict(facts);
  return left;
}

static Range scaled(Integer factor, Range range) {
  return range_multiply(range_point(factor), range);
}

/* By its atoms, and by what has been assumed of its linear form as a whole. */
static Range linear_range(Facts *facts, const Linear *linear) {
  Range range = range_point(0);
  LIST_EACH (monomial, *linear)
    range = range_add(range, scaled(monomial.coefficient, estimate(facts, monomial.atom).range));
  if (linear->count > 1) {
    Linear form = *linear;
    Integer factor = linear_extract_factor(&form);
    Range known = facts_knowledge(facts, linear_term(facts->table, &form)).range;
    range = meet(facts, range, scaled(factor, known));
  }
  return range_add(range, range_point(linear->constant));
}

/* Puts the base of each atom in its place. False if a number overflows. */
static bool estimate_linear(Facts *facts, const Linear *linear, Estimate *result) {
  Linear bases;
  linear_clear(&bases);
  Range offset = range_point(linear->constant);
  LIST_EACH (monomial, *linear) {
    Estimate atom = estimate(facts, monomial.atom);
    offset = range_add(offset, scaled(monomial.coefficient, atom.offset));
    if (!linear_add(&bases, monomial.coefficient, atom.base))
      return false;
  }
  offset = range_add(offset, range_point(bases.constant));
  bases.constant = 0;
  Range range =
      meet(facts, linear_range(facts, linear), range_add(linear_range(facts, &bases), offset));
  *result = (Estimate){range, offset, linear_term(facts->table, &bases)};
  return true;
}

/* The first summand plus `sign` times the others. Kept out of line, so that its large frame is
 * not part of each level of the recursion. */
__attribute__((noinline)) static bool estimate_sum(Facts *facts, TermList summands, Integer sign,
                                                   Estimate *result) {
  Linear linear;
  linear_clear(&linear);
  LIST_EACH (summand, summands) {
    if (!linear_add(&linear, summand_index == 0 ? 1 : sign, summand))
      return false;
  }
  return estimate_linear(facts, &linear, result);
}

static Range range_by_operands(Facts *facts, const Term *term) {
  enum { FEW = 4 };
  Range few[FEW];
  g_autofree Range *many = term->operands.count > FEW ? g_new(Range, term->operands.count) : NULL;
  Range *ranges = many ? many : few;
  LIST_EACH (operand, term->operands)
    ranges[operand_index] = estimate(facts, operand).range;
  return term_range_given(term, ranges);
}

static Range comparison_range(Facts *facts, const Term *comparison) {
  Range truth = range_by_operands(facts, comparison);
  const Term *left = term_operand(comparison, 0);
  const Term *right = term_operand(comparison, 1);
  if (range_is_point(truth))
    return truth;
  if (left->sort == SORT_INTEGER) {
    Estimate difference;
    if (!estimate_sum(facts, comparison->operands, -1, &difference))
      return truth;
    return term_range_given(comparison, (Range[]){difference.range, range_point(0)});
  }
  TermList bases = TERMS(estimate(facts, left).base, estimate(facts, right).base);
  if (bases.items[0] == left && bases.items[1] == right)
    return truth;
  return facts_knowledge(facts, term_rebuild(facts->table, comparison, bases)).range;
}

static Estimate estimate_choice(Facts *facts, const Term *choice) {
  Range condition = estimate(facts, term_operand(choice, 0)).range;
  if (range_is_point(condition))
    return estimate(facts, term_operand(choice, condition.low ? 1 : 2));
  Estimate then = estimate(facts, term_operand(choice, 1));
  Estimate otherwise = estimate(facts, term_operand(choice, 2));
  Range range = range_hull(then.range, otherwise.range);
  if (then.base != otherwise.base || term_is_constant(then.base))
    return unrelated(choice, range);
  return (Estimate){range, range_hull(then.offset, otherwise.offset), then.base};
}

static Estimate estimate_wrap(Facts *facts, const Term *wrap) {
  Estimate operand = estimate(facts, term_operand(wrap, 0));
  if (range_within(operand.range, term_wrap_target(wrap)))
    return operand;
  return unrelated(wrap, term_range_given(wrap, &operand.range));
}

static Estimate estimate_by_structure(Facts *facts, const Term *term) {
  if (term->kind == TERM_APPLY || term->kind == TERM_FORALL || term->kind == TERM_SEQUENCE)
    return unrelated(term, term->range);
  if (term->kind == TERM_IF)
    return estimate_choice(facts, term);
  if (term->kind == TERM_WRAP)
    return estimate_wrap(facts, term);
  if (term->kind == TERM_EQUAL || term->kind == TERM_LESS_EQUAL)
    return unrelated(term, comparison_range(facts, term));
  if (term->kind == TERM_FLOAT && term->sort == SORT_BOOLEAN)
    return unrelated(term, estimate(facts, term_float_ordering(facts->table, term)).range);
  Estimate result = unrelated(term, range_by_operands(facts, term));
  if (term->kind == TERM_ADD)
    estimate_sum(facts, term->operands, 1, &result);
  return result;
}

static Recollection *recollection_of(Facts *facts, const Term *term) {
  if (term->id >= facts->recollections->len)
    g_array_set_size(facts->recollections, term_table_count(facts->table));
  return &g_array_index(facts->recollections, Recollection, term->id);
}

/* While a term is being estimated it stands for itself, which ends any circle. */
static Estimate estimate(Facts *facts, const Term *term) {
  if (term_is_constant(term))
    return unrelated(term, term->range);
  if (recollection_of(facts, term)->epoch == facts->epoch)
    return recollection_of(facts, term)->estimate;
  facts->steps++;
  Knowledge knowledge = facts_knowledge(facts, term);
  *recollection_of(facts, term) = (Recollection){unrelated(term, knowledge.range), facts->epoch};
  Estimate result = estimate_by_structure(facts, term);
  result.range = meet(facts, knowledge.range, result.range);
  if (knowledge.alias) {
    Estimate alias = estimate(facts, knowledge.alias);
    result = (Estimate){meet(facts, result.range, alias.range), alias.offset, alias.base};
  }
  recollection_of(facts, term)->estimate = result;
  return result;
}

Range facts_range(Facts *facts, const Term *term) {
  return estimate(facts, term).range;
}

static const Term *simplify(Facts *facts, const Term *term, GHashTable *results);

static const Term *simplify_operands(Facts *facts, const Term *term, GHashTable *results) {
  if (term->kind == TERM_WRAP &&
      range_within(facts_range(facts, term_operand(term, 0)), term_wrap_target(term)))
    return simplify(facts, term_operand(term, 0), results);
  if (term->kind == TERM_IF) {
    Range condition = facts_range(facts, term_operand(term, 0));
    if (range_is_point(condition))
      return simplify(facts, term_operand(term, condition.low ? 1 : 2), results);
  }
  g_autofree const Term **operands = g_new(const Term *, term->operands.count);
  LIST_EACH (operand, term->operands)
    operands[operand_index] = simplify(facts, operand, results);
  return term_rebuild(facts->table, term, (TermList){operands, term->operands.count, 0});
}

/* A quantifier is left alone, since the facts may speak of its variables as free ones. */
static const Term *simplify(Facts *facts, const Term *term, GHashTable *results) {
  if (term->operands.count == 0 || term->kind == TERM_FORALL)
    return term;
  const Term *result = g_hash_table_lookup(results, term);
  if (!result) {
    result = simplify_operands(facts, term, results);
    g_hash_table_insert(results, (void *)term, (void *)result);
  }
  return result;
}

const Term *facts_simplify(Facts *facts, const Term *term) {
  g_autoptr(GHashTable) results = g_hash_table_new(NULL, NULL);
  return simplify(facts, term, results);
}
