#include "prover/term/term_sum.h"

#include "prover/term/linear.h"
#include "prover/term/term_table.h"

/* `low <= index && index < high`, and the conjuncts that say something else. */
typedef struct Bounds {
  const Term *low;
  const Term *high;
  TermList rest;
} Bounds;

static bool mentions_any(TermTable *table, const Term *term, TermList variables) {
  LIST_EACH (variable, variables) {
    if (term_mentions(table, term, variable))
      return true;
  }
  return false;
}

/* Takes `conjunct` as a bound on `index`, if it is one that `bounds` still lacks. */
static bool take_bound(TermTable *table, Bounds *bounds, const Term *index, const Term *conjunct) {
  bool is_negated = conjunct->kind == TERM_NOT;
  const Term *comparison = is_negated ? term_operand(conjunct, 0) : conjunct;
  Linear difference;
  if (comparison->kind != TERM_LESS_EQUAL || term_operand(comparison, 0)->sort != SORT_INTEGER ||
      !linear_difference(&difference, term_operand(comparison, 0), term_operand(comparison, 1)))
    return false;
  Integer sign = linear_coefficient(&difference, index);
  if (integer_magnitude(sign) != 1 || !linear_add(&difference, -sign, index))
    return false;
  /* The comparison says `index < edge` if the sign is positive, else `edge <= index`. */
  const Term *others = linear_term(table, &difference);
  const Term *edge = sign > 0 ? term_subtract(table, term_integer(table, 1), others) : others;
  const Term **bound = (sign > 0) != is_negated ? &bounds->high : &bounds->low;
  if (*bound || term_mentions(table, edge, index))
    return false;
  *bound = edge;
  return true;
}

static Bounds bounds_on(TermTable *table, const Term *index, const Term *condition) {
  Bounds bounds = {0};
  TermList conjuncts = condition->kind == TERM_AND ? condition->operands : TERMS(condition);
  LIST_EACH (conjunct, conjuncts) {
    if (!take_bound(table, &bounds, index, conjunct))
      LIST_PUSH(table->arena, &bounds.rest, conjunct);
  }
  /* A bound that the index's own range implies has been simplified away. */
  if (!bounds.low && bounds.high && index->range.low == 0)
    bounds.low = term_integer(table, 0);
  return bounds;
}

/* Appends the largest subterms of `term` that mention none of `bound`. */
static void collect_parameters(TermTable *table, const Term *term, TermList bound, GHashTable *seen,
                               TermList *parameters) {
  if (term_is_constant(term) || !g_hash_table_add(seen, (void *)term))
    return;
  if (!mentions_any(table, term, bound)) {
    LIST_PUSH(table->arena, parameters, term);
    return;
  }
  if (term->kind == TERM_FORALL) {
    bound = LIST_COPY(table->arena, bound);
    for (uint32_t index = 0; index + 1 < term->operands.count; index++)
      LIST_PUSH(table->arena, &bound, term_operand(term, index));
  }
  LIST_EACH (operand, term->operands)
    collect_parameters(table, operand, bound, seen, parameters);
}

/* All summands use the same variables, so that equal ones are one term. */
static const Term *summand_variable(TermTable *table, Sort sort, uint32_t position) {
  TermList *variables = &table->summand_variables[sort];
  while (variables->count <= position)
    LIST_PUSH(table->arena, variables, term_variable(table, "k", sort, RANGE_ALL));
  return variables->items[position];
}

static const Symbol *symbol_for(TermTable *table, Summand summand) {
  Symbol *symbol = g_hash_table_lookup(table->sums, summand.body);
  if (symbol && symbol->summand->variables.count == summand.variables.count &&
      symbol->summand->is_product == summand.is_product)
    return symbol;
  Range range = range_multiply(summand.body->range, range_at_least(0));
  if (summand.is_product)
    range = summand.body->range.low >= 0 ? range_at_least(0) : RANGE_ALL;
  symbol = term_symbol(table, summand.is_product ? "\\product" : "\\sum", SORT_INTEGER, range);
  symbol->summand = arena_copy(table->arena, &summand, sizeof summand);
  g_hash_table_insert(table->sums, (void *)summand.body, symbol);
  return symbol;
}

static const Term *sum_over(TermTable *table, const Term *index, Bounds bounds, const Term *body,
                            bool is_product) {
  TermList replaced = {0};
  LIST_PUSH(table->arena, &replaced, index);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  collect_parameters(table, body, TERMS(index), seen, &replaced);
  Summand summand = {.is_product = is_product};
  TermList arguments = {0};
  LIST_APPEND(table->arena, &arguments, TERMS(bounds.low, bounds.high));
  LIST_EACH (term, replaced) {
    LIST_PUSH(table->arena, &summand.variables, summand_variable(table, term->sort, term_index));
    if (term != index)
      LIST_PUSH(table->arena, &arguments, term);
  }
  summand.body = term_substitute(table, body, replaced, summand.variables);
  return term_apply(table, symbol_for(table, summand), arguments);
}

/* Keeps the bounds within the range of the index, which the body may have relied on. */
static Bounds within_range(TermTable *table, Bounds bounds, Range range) {
  if (bounds.low->range.low < range.low) {
    const Term *first = term_integer(table, range.low);
    bounds.low = term_if(table, term_less(table, bounds.low, first), first, bounds.low);
  }
  if (bounds.high->range.high > range.high + 1) {
    const Term *end = term_integer(table, range.high + 1);
    bounds.high = term_if(table, term_less(table, end, bounds.high), end, bounds.high);
  }
  return bounds;
}

/* Sums over the last variable first; its bounds may mention the others. */
static const Term *fold(TermTable *table, TermList variables, const Term *condition,
                        const Term *body, bool is_product) {
  const Term *unit = term_integer(table, is_product);
  if (variables.count == 0 || term_is_false(condition))
    return term_if(table, condition, body, unit);
  const Term *index = LIST_LAST(variables);
  Bounds bounds = index->sort == SORT_INTEGER ? bounds_on(table, index, condition) : (Bounds){0};
  if (!bounds.low || !bounds.high)
    return NULL;
  TermList outer = {0};
  LIST_EACH (conjunct, bounds.rest) {
    if (term_mentions(table, conjunct, index))
      body = term_if(table, conjunct, body, unit);
    else
      LIST_PUSH(table->arena, &outer, conjunct);
  }
  const Term *inner =
      sum_over(table, index, within_range(table, bounds, index->range), body, is_product);
  variables.count--;
  return fold(table, variables, term_all(table, outer), inner, is_product);
}

const Term *term_sum(TermTable *table, TermList variables, const Term *condition,
                     const Term *body) {
  return fold(table, variables, condition, body, false);
}

const Term *term_product(TermTable *table, TermList variables, const Term *condition,
                         const Term *body) {
  return fold(table, variables, condition, body, true);
}

bool term_bounds_of(TermTable *table, const Term *index, const Term *condition, const Term **least,
                    const Term **greatest) {
  Bounds bounds = bounds_on(table, index, condition);
  *least = bounds.low;
  *greatest = bounds.high ? term_subtract(table, bounds.high, term_integer(table, 1)) : NULL;
  return bounds.low && bounds.high;
}

bool term_is_sum(const Term *term) {
  return term->kind == TERM_APPLY && term->symbol->summand;
}

const Term *term_summand_at(TermTable *table, const Term *sum, const Term *index) {
  TermList values = {sum->operands.items + 1, sum->operands.count - 1, 0};
  values = LIST_COPY(table->arena, values);
  values.items[0] = index;
  const Summand *summand = sum->symbol->summand;
  return term_substitute(table, summand->body, summand->variables, values);
}

const Term *term_sum_between(TermTable *table, const Term *sum, const Term *low, const Term *high) {
  TermList arguments = LIST_COPY(table->arena, sum->operands);
  arguments.items[0] = low;
  arguments.items[1] = high;
  return term_apply(table, sum->symbol, arguments);
}

const Term *term_sum_unit(TermTable *table, const Term *sum) {
  return term_integer(table, sum->symbol->summand->is_product);
}

const Term *term_sum_join(TermTable *table, const Term *sum, const Term *left, const Term *right) {
  return sum->symbol->summand->is_product ? term_multiply(table, left, right)
                                          : term_add(table, left, right);
}
