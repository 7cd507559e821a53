/* Connectives, conditionals, comparisons and quantifiers. */
#include "prover/term/linear.h"
#include "prover/term/term_sequence.h"
#include "prover/term/term_table.h"

/* A longer conjunction is not copied into the one around it, which keeps the cost of
 * a growing chain linear. */
enum { MAX_FLATTENED_OPERANDS = 32 };

const Term *term_not(TermTable *table, const Term *operand) {
  g_assert(operand->sort == SORT_BOOLEAN);
  if (operand->kind == TERM_NOT)
    return term_operand(operand, 0);
  if (term_is_constant(operand))
    return term_boolean(table, !operand->integer);
  return term_make(table, TERM_NOT, SORT_BOOLEAN, 0, TERMS(operand));
}

/* Conjunctions and disjunctions */

static TermList parts_of(TermKind kind, const Term **operand) {
  if ((*operand)->kind == kind && (*operand)->operands.count <= MAX_FLATTENED_OPERANDS)
    return (*operand)->operands;
  return (TermList){operand, 1, 0};
}

static bool sorted_has(TermList sorted, const Term *term) {
  uint32_t low = 0;
  uint32_t high = sorted.count;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (sorted.items[middle]->id < term->id)
      low = middle + 1;
    else
      high = middle;
  }
  return low < sorted.count && sorted.items[low] == term;
}

/* Does one of `parts` deny another, or several together, as in `a && b && !(a && b)`? */
static bool has_complement(TermKind kind, TermList parts) {
  LIST_EACH (part, parts) {
    if (part->kind != TERM_NOT)
      continue;
    TermList denied = parts_of(kind, &part->operands.items[0]);
    bool has_all = true;
    LIST_EACH (member, denied)
      has_all = has_all && sorted_has(parts, member);
    if (has_all)
      return true;
  }
  return false;
}

static TermList sorted_without_repeats(TermList parts) {
  term_list_sort(parts);
  uint32_t kept = 0;
  LIST_EACH (part, parts) {
    if (kept == 0 || parts.items[kept - 1] != part)
      parts.items[kept++] = part;
  }
  return (TermList){parts.items, kept, 0};
}

static const Term *junction(TermTable *table, TermKind kind, TermList operands) {
  const Term *neutral = term_boolean(table, kind == TERM_AND);
  const Term *decisive = term_boolean(table, kind != TERM_AND);
  size_t most = 1;
  LIST_EACH (operand, operands) {
    g_assert(operand->sort == SORT_BOOLEAN);
    if (operand == decisive)
      return decisive;
    most += parts_of(kind, &operand).count;
  }
  const Term *few[TERM_FEW_OPERANDS];
  g_autofree const Term **many = most > TERM_FEW_OPERANDS ? g_new(const Term *, most) : NULL;
  const Term **storage = many ? many : few;
  TermList parts = {storage, 0, 0};
  LIST_EACH (operand, operands) {
    LIST_EACH (part, parts_of(kind, &operand)) {
      if (part != neutral)
        storage[parts.count++] = part;
    }
  }
  parts = sorted_without_repeats(parts);
  if (parts.count < 2)
    return parts.count == 0 ? neutral : parts.items[0];
  return has_complement(kind, parts) ? decisive : term_make(table, kind, SORT_BOOLEAN, 0, parts);
}

const Term *term_all(TermTable *table, TermList operands) {
  return junction(table, TERM_AND, operands);
}

const Term *term_any(TermTable *table, TermList operands) {
  return junction(table, TERM_OR, operands);
}

const Term *term_and(TermTable *table, const Term *left, const Term *right) {
  if (term_is_true(left) || term_is_true(right))
    return term_is_true(left) ? right : left;
  return term_all(table, TERMS(left, right));
}

const Term *term_or(TermTable *table, const Term *left, const Term *right) {
  if (term_is_false(left) || term_is_false(right))
    return term_is_false(left) ? right : left;
  return term_any(table, TERMS(left, right));
}

const Term *term_implies(TermTable *table, const Term *premise, const Term *conclusion) {
  return term_or(table, term_not(table, premise), conclusion);
}

/* Conditionals */

static bool is_negation_of(const Term *negation, const Term *term) {
  return negation->kind == TERM_NOT && term_operand(negation, 0) == term;
}

/* What `branch` comes to where `condition` has the value `holds`. */
static const Term *branch_given(TermTable *table, const Term *branch, const Term *condition,
                                bool holds) {
  if (branch == condition)
    return term_boolean(table, holds);
  if (is_negation_of(branch, condition))
    return term_boolean(table, !holds);
  if (branch->kind == TERM_IF && term_operand(branch, 0) == condition)
    return term_operand(branch, holds ? 1 : 2);
  return branch;
}

static bool equates(const Term *condition, const Term *left, const Term *right) {
  return condition->kind == TERM_EQUAL && term_list_has(condition->operands, left) &&
         term_list_has(condition->operands, right);
}

const Term *term_if(TermTable *table, const Term *condition, const Term *then,
                    const Term *otherwise) {
  g_assert(condition->sort == SORT_BOOLEAN && then->sort == otherwise->sort);
  if (term_is_constant(condition))
    return condition->integer ? then : otherwise;
  if (condition->kind == TERM_NOT)
    return term_if(table, term_operand(condition, 0), otherwise, then);
  then = branch_given(table, then, condition, true);
  otherwise = branch_given(table, otherwise, condition, false);
  if (then == otherwise || equates(condition, then, otherwise))
    return otherwise;
  if (term_is_true(then))
    return term_or(table, condition, otherwise);
  if (term_is_false(then))
    return term_and(table, term_not(table, condition), otherwise);
  if (term_is_true(otherwise))
    return term_implies(table, condition, then);
  if (term_is_false(otherwise))
    return term_and(table, condition, then);
  return term_make(table, TERM_IF, then->sort, 0, TERMS(condition, then, otherwise));
}

/* Comparisons. Their `kind` is TERM_EQUAL or TERM_LESS_EQUAL. */

static const Term *compare(TermTable *table, TermKind kind, const Term *left, const Term *right);

static bool has_constant_branch(const Term *term) {
  return term->kind == TERM_IF &&
         (term_is_constant(term_operand(term, 1)) || term_is_constant(term_operand(term, 2)));
}

/* Orders the sides of an equation that has no linear form: by age, a constant last. */
static const Term *compare_as_written(TermTable *table, TermKind kind, const Term *left,
                                      const Term *right) {
  if (kind == TERM_EQUAL && left->sort != SORT_INTEGER &&
      (term_is_constant(left) || (!term_is_constant(right) && left->id > right->id)))
    return term_make(table, kind, SORT_BOOLEAN, 0, TERMS(right, left));
  return term_make(table, kind, SORT_BOOLEAN, 0, TERMS(left, right));
}

/* `(c ? 1 : x) == 2` is `!c && x == 2`. Only one branch recurses, so the work is linear. */
static const Term *compare_sides(TermTable *table, TermKind kind, const Term *left,
                                 const Term *right) {
  const Term *plain = compare_as_written(table, kind, left, right);
  if (term_is_constant(plain))
    return plain;
  const Term *choice = term_operand(plain, 0);
  const Term *constant = term_operand(plain, 1);
  if (!has_constant_branch(choice) || !term_is_constant(constant))
    return plain;
  const Term *then = compare(table, kind, term_operand(choice, 1), constant);
  const Term *otherwise = compare(table, kind, term_operand(choice, 2), constant);
  return term_if(table, term_operand(choice, 0), then, otherwise);
}

/* Brings `difference <= 0` or `difference == 0` to one form: the coefficients have no
 * common factor and the first is positive, the positive monomials stand on the left,
 * and the rest on the right. */
static const Term *compare_with_zero(TermTable *table, TermKind kind, Linear *difference) {
  Integer constant = difference->constant;
  if (difference->count == 0)
    return term_boolean(table, kind == TERM_EQUAL ? constant == 0 : constant <= 0);
  Integer factor = linear_extract_factor(difference);
  Range values = kind == TERM_EQUAL ? range_point(-constant) : range_at_most(-constant);
  values = range_unscale(values, factor);
  if (range_is_empty(values))
    return term_boolean(table, false);
  bool is_reversed = kind == TERM_LESS_EQUAL && factor < 0;
  Sides sides = linear_sides(table, difference, is_reversed ? values.low - 1 : values.high);
  const Term *comparison = compare_sides(table, kind, sides.left, sides.right);
  return is_reversed ? term_not(table, comparison) : comparison;
}

static const Term *compare(TermTable *table, TermKind kind, const Term *left, const Term *right) {
  g_assert(left->sort == right->sort);
  if (left == right)
    return term_boolean(table, true);
  if (left->range.high < right->range.low)
    return term_boolean(table, kind == TERM_LESS_EQUAL);
  if (left->range.low > right->range.high)
    return term_boolean(table, false);
  Linear difference;
  if (left->sort == SORT_INTEGER && linear_difference(&difference, left, right))
    return compare_with_zero(table, kind, &difference);
  return compare_sides(table, kind, left, right);
}

static const Term *equivalence(TermTable *table, const Term *left, const Term *right) {
  if (term_is_constant(left))
    return left->integer ? right : term_not(table, right);
  if (term_is_constant(right))
    return equivalence(table, right, left);
  if (left->kind == TERM_NOT)
    return term_not(table, equivalence(table, term_operand(left, 0), right));
  if (right->kind == TERM_NOT)
    return equivalence(table, right, left);
  return compare(table, TERM_EQUAL, left, right);
}

const Term *term_equal(TermTable *table, const Term *left, const Term *right) {
  g_assert(left->sort == right->sort);
  if (left->sort == SORT_BOOLEAN)
    return equivalence(table, left, right);
  if (left->sort != SORT_SEQUENCE)
    return compare(table, TERM_EQUAL, left, right);
  const Term *ends = term_sequence_cancel(table, &left, &right);
  return term_and(table, ends, compare(table, TERM_EQUAL, left, right));
}

const Term *term_distinct(TermTable *table, const Term *left, const Term *right) {
  return term_not(table, term_equal(table, left, right));
}

const Term *term_less_equal(TermTable *table, const Term *left, const Term *right) {
  g_assert(left->sort != SORT_BOOLEAN && left->sort != SORT_SEQUENCE);
  return compare(table, TERM_LESS_EQUAL, left, right);
}

const Term *term_less(TermTable *table, const Term *left, const Term *right) {
  return term_not(table, term_less_equal(table, right, left));
}

/* Quantifiers */

const Term *term_forall(TermTable *table, TermList variables, const Term *body) {
  g_assert(body->sort == SORT_BOOLEAN);
  TermList operands = {0};
  LIST_EACH (variable, variables) {
    g_assert(term_is_variable(variable));
    if (term_mentions(table, body, variable))
      LIST_PUSH(table->arena, &operands, variable);
  }
  if (operands.count == 0)
    return body;
  if (body->kind == TERM_FORALL)
    LIST_APPEND(table->arena, &operands, body->operands);
  else
    LIST_PUSH(table->arena, &operands, body);
  return term_make(table, TERM_FORALL, SORT_BOOLEAN, 0, operands);
}

const Term *term_exists(TermTable *table, TermList variables, const Term *body) {
  return term_not(table, term_forall(table, variables, term_not(table, body)));
}
