/* Rebuilding terms with other parts. A term is newer than its operands, so a search for
 * a part stops at any older term. */
#include "prover/term/linear.h"
#include "prover/term/term_arithmetic.h"
#include "prover/term/term_bits.h"
#include "prover/term/term_float.h"
#include "prover/term/term_sequence.h"
#include "prover/term/term_table.h"

typedef const Term *Combine(TermTable *table, const Term *left, const Term *right);

static const Term *fold(TermTable *table, Combine *combine, TermList operands) {
  const Term *result = operands.items[0];
  for (uint32_t index = 1; index < operands.count; index++)
    result = combine(table, result, operands.items[index]);
  return result;
}

static const Term *rebuild_sequence(TermTable *table, const Term *term, TermList operands) {
  switch ((SequenceOperation)term->operation) {
  case SEQUENCE_EMPTY:
    return term;
  case SEQUENCE_SINGLETON:
    return term_sequence_singleton(table, operands.items[0]);
  case SEQUENCE_CONCAT:
    return fold(table, term_sequence_concat, operands);
  case SEQUENCE_LENGTH:
    return term_sequence_length(table, operands.items[0]);
  case SEQUENCE_ITEM:
    return term_sequence_item(table, operands.items[0], operands.items[1], term->sort);
  }
  g_assert_not_reached();
}

const Term *term_rebuild(TermTable *table, const Term *term, TermList operands) {
  g_assert(operands.count == term->operands.count);
  const Term *const *parts = operands.items;
  switch (term->kind) {
  case TERM_CONSTANT:
    return term;
  case TERM_APPLY:
    return term_apply(table, term->symbol, operands);
  case TERM_NOT:
    return term_not(table, parts[0]);
  case TERM_AND:
    return term_all(table, operands);
  case TERM_OR:
    return term_any(table, operands);
  case TERM_IF:
    return term_if(table, parts[0], parts[1], parts[2]);
  case TERM_EQUAL:
    return term_equal(table, parts[0], parts[1]);
  case TERM_FORALL:
    return term_forall(table, (TermList){operands.items, operands.count - 1, 0},
                       LIST_LAST(operands));
  case TERM_LESS_EQUAL:
    return term_less_equal(table, parts[0], parts[1]);
  case TERM_ADD:
    return fold(table, term_add, operands);
  case TERM_MULTIPLY:
    return term_multiply(table, parts[0], parts[1]);
  case TERM_DIVIDE:
    return term_total_divide(table, parts[0], parts[1]);
  case TERM_REMAINDER:
    return term_total_remainder(table, parts[0], parts[1]);
  case TERM_WRAP:
    return term_wrap(table, parts[0], term_wrap_width(term), term->operation < 0);
  case TERM_BITS:
    return term_bits(table, term->operation, parts[0], parts[1]);
  case TERM_FLOAT:
    return term->operation == FLOAT_CONVERT ? term_float_convert(table, term->sort, parts[0])
                                            : term_float(table, term->operation, operands);
  case TERM_SEQUENCE:
    return rebuild_sequence(table, term, operands);
  }
  g_assert_not_reached();
}

typedef struct Substitution {
  TermTable *table;
  GHashTable *results;
  uint32_t oldest; /* the least id of a term to be replaced */
} Substitution;

static const Term *substitute(Substitution *substitution, const Term *term);

static const Term *substitute_operands(Substitution *substitution, const Term *term) {
  g_autofree const Term **operands = g_new(const Term *, term->operands.count);
  bool has_changed = false;
  LIST_EACH (operand, term->operands) {
    operands[operand_index] = substitute(substitution, operand);
    has_changed |= operands[operand_index] != operand;
  }
  if (!has_changed)
    return term;
  return term_rebuild(substitution->table, term, (TermList){operands, term->operands.count, 0});
}

static const Term *substitute(Substitution *substitution, const Term *term) {
  if (term->id < substitution->oldest)
    return term;
  const Term *result = g_hash_table_lookup(substitution->results, term);
  if (result)
    return result;
  if (term->operands.count == 0)
    return term;
  result = substitute_operands(substitution, term);
  g_hash_table_insert(substitution->results, (void *)term, (void *)result);
  return result;
}

const Term *term_substitute(TermTable *table, const Term *term, TermList from, TermList to) {
  g_assert(from.count == to.count);
  if (from.count == 0 || term_is_constant(term))
    return term;
  g_autoptr(GHashTable) results = g_hash_table_new(NULL, NULL);
  Substitution substitution = {table, results, UINT32_MAX};
  LIST_EACH (replaced, from) {
    g_assert(replaced->sort == to.items[replaced_index]->sort);
    g_hash_table_insert(results, (void *)replaced, (void *)to.items[replaced_index]);
    substitution.oldest = MIN(substitution.oldest, replaced->id);
  }
  return substitute(&substitution, term);
}

static void start_search(TermTable *table) {
  g_array_set_size(table->search_marks, term_table_count(table));
  table->search_count++;
}

/* False if this search has been there before. */
static bool visit(TermTable *table, const Term *term) {
  uint32_t *mark = &g_array_index(table->search_marks, uint32_t, term->id);
  bool is_new = *mark != table->search_count;
  *mark = table->search_count;
  return is_new;
}

static bool search(TermTable *table, const Term *term, const Term *part) {
  if (term->id <= part->id || !visit(table, term))
    return term == part;
  LIST_EACH (operand, term->operands) {
    if (search(table, operand, part))
      return true;
  }
  return false;
}

bool term_mentions(TermTable *table, const Term *term, const Term *part) {
  start_search(table);
  return search(table, term, part);
}

static bool search_sort(TermTable *table, const Term *term, Sort sort) {
  if (term->sort == sort || !visit(table, term))
    return term->sort == sort;
  LIST_EACH (operand, term->operands) {
    if (search_sort(table, operand, sort))
      return true;
  }
  return false;
}

bool term_mentions_sort(TermTable *table, const Term *term, Sort sort) {
  start_search(table);
  return search_sort(table, term, sort);
}

static void collect_ground_parts(Arena *arena, TermList terms, GHashTable *seen, TermList *parts) {
  LIST_EACH (term, terms) {
    if (!g_hash_table_add(seen, (void *)term))
      continue;
    if (term->kind != TERM_FORALL)
      collect_ground_parts(arena, term->operands, seen, parts);
    LIST_PUSH(arena, parts, term);
  }
}

TermList term_ground_parts(TermTable *table, TermList terms) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  TermList parts = {0};
  collect_ground_parts(table->arena, terms, seen, &parts);
  return parts;
}

static const Term *solve_linear(TermTable *table, const Term *left, const Term *right,
                                const Term *variable) {
  Linear difference;
  if (!linear_difference(&difference, left, right))
    return NULL;
  Integer sign = linear_coefficient(&difference, variable);
  if (integer_magnitude(sign) != 1 || !linear_add(&difference, -sign, variable))
    return NULL;
  const Term *others = linear_term(table, &difference);
  return sign > 0 ? term_negate(table, others) : others;
}

const Term *term_solve(TermTable *table, const Term *equation, const Term *variable) {
  if (equation == variable)
    return term_boolean(table, true);
  if (equation->kind == TERM_NOT && variable->sort == SORT_BOOLEAN) {
    const Term *denied = term_solve(table, term_operand(equation, 0), variable);
    return denied ? term_not(table, denied) : NULL;
  }
  if (equation->kind != TERM_EQUAL || term_operand(equation, 0)->sort != variable->sort)
    return NULL;
  const Term *left = term_operand(equation, 0);
  const Term *right = term_operand(equation, 1);
  const Term *solution = NULL;
  if (left == variable || right == variable)
    solution = left == variable ? right : left;
  else if (variable->sort == SORT_INTEGER)
    solution = solve_linear(table, left, right, variable);
  return solution && !term_mentions(table, solution, variable) ? solution : NULL;
}
