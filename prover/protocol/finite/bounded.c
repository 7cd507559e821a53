#include "prover/protocol/finite/bounded.h"

#include "prover/protocol/finite/step.h"

#include <string.h>

enum { CHECK_LIMIT = 100000000, WORK_PER_NODE = 20 };

/* For each cell and value, at `cell * instance->largest + value`: when the cell has that value. */
typedef const Term **Valuation;

struct Bounded {
  Attempt *attempt;
  TermTable *terms;
  const Instance *instance;
  Query *query;
  const Term *exists[PROTOCOL_MOST_SORTS][PROTOCOL_MOST_ELEMENTS];
  Valuation before;
  Valuation after;
  TermList selectors;     /* for each action, and last for `start`: it is the one that is taken */
  GHashTable *hypotheses; /* a formula, to the variable that makes it hold before */
  GHashTable *goals;      /* a formula, to the variable that makes it fail after */
  TermList assumptions;   /* of the last check */
};

static const Term *new_flag(Bounded *bounded) {
  return term_variable(bounded->terms, "flag", SORT_BOOLEAN, RANGE_BOOLEAN);
}

static const Term *existence(const Bounded *bounded, Sort sort, Element element) {
  return sort == SORT_BOOLEAN ? term_boolean(bounded->terms, true)
                              : bounded->exists[sort_number(sort)][element];
}

/* From terms to propositions */

static const Term *ground(Bounded *bounded, Valuation cells, const Term *formula);
static const Term *has_value(Bounded *bounded, Valuation cells, const Term *term, Element value);

/* The arguments before number `at` have selected the row `row` of the function's cells. */
static const Term *cell_has_value(Bounded *bounded, Valuation cells, const Term *term,
                                  Element value, uint32_t at, uint32_t row) {
  const Instance *instance = bounded->instance;
  if (at == term->operands.count)
    return cells[(instance->first_cell[function_of(term)->index] + row) * instance->largest +
                 value];
  const Term *argument = term->operands.items[at];
  uint32_t size = instance_size(instance, argument->sort);
  const Term *cases[PROTOCOL_MOST_ELEMENTS];
  uint32_t count = 0;
  for (uint32_t element = 0; element < size; element++) {
    const Term *selects = has_value(bounded, cells, argument, element);
    if (!term_is_false(selects))
      cases[count++] =
          term_and(bounded->terms, selects,
                   cell_has_value(bounded, cells, term, value, at + 1, row * size + element));
  }
  return count == 1 ? cases[0]
                    : term_any(bounded->terms, (TermList){.items = cases, .count = count});
}

static const Term *has_value(Bounded *bounded, Valuation cells, const Term *term, Element value) {
  TermTable *terms = bounded->terms;
  if (function_of(term))
    return cell_has_value(bounded, cells, term, value, 0, 0);
  if (term->kind == TERM_APPLY)
    return term_boolean(terms, tuple_element(bounded->attempt, term) == value);
  if (term->kind == TERM_IF) {
    const Term *condition = ground(bounded, cells, term->operands.items[0]);
    const Term *then = has_value(bounded, cells, term->operands.items[1], value);
    const Term *otherwise = has_value(bounded, cells, term->operands.items[2], value);
    return term_if(terms, condition, then, otherwise);
  }
  const Term *holds = ground(bounded, cells, term);
  return value ? holds : term_not(terms, holds);
}

static const Term *ground_forall(Bounded *bounded, Valuation cells, const Term *formula) {
  Attempt *attempt = bounded->attempt;
  TermTable *terms = bounded->terms;
  TermList variables = term_bound_variables(formula);
  g_autoptr(GPtrArray) cases = g_ptr_array_new();
  g_autofree const Term **parts = g_new(const Term *, variables.count + 1);
  tuple_first(attempt, variables);
  do {
    LIST_EACH (variable, variables)
      parts[variable_index] =
          term_not(terms, existence(bounded, variable->sort, tuple_element(attempt, variable)));
    parts[variables.count] = ground(bounded, cells, term_body(formula));
    TermList clause = {.items = parts, .count = variables.count + 1};
    g_ptr_array_add(cases, (void *)term_any(terms, clause));
  } while (!attempt_is_spent(attempt) && tuple_next(attempt, bounded->instance, variables));
  return term_all(terms, (TermList){.items = (const Term **)cases->pdata, .count = cases->len});
}

static const Term *ground_equality(Bounded *bounded, Valuation cells, const Term *formula) {
  const Term *left = formula->operands.items[0];
  const Term *right = formula->operands.items[1];
  const Term *equal = term_boolean(bounded->terms, false);
  for (uint32_t value = 0; value < instance_size(bounded->instance, left->sort); value++) {
    const Term *first = has_value(bounded, cells, left, value);
    const Term *second = term_is_false(first) ? first : has_value(bounded, cells, right, value);
    equal = term_or(bounded->terms, equal, term_and(bounded->terms, first, second));
  }
  return equal;
}

static const Term *ground(Bounded *bounded, Valuation cells, const Term *formula) {
  bounded->attempt->work += WORK_PER_NODE;
  if (formula->kind == TERM_APPLY)
    return has_value(bounded, cells, formula, true);
  if (formula->kind == TERM_FORALL)
    return ground_forall(bounded, cells, formula);
  if (formula->kind == TERM_EQUAL)
    return ground_equality(bounded, cells, formula);
  g_autofree const Term **operands = g_new(const Term *, formula->operands.count);
  LIST_EACH (operand, formula->operands)
    operands[operand_index] = ground(bounded, cells, operand);
  return term_rebuild(bounded->terms, formula,
                      (TermList){.items = operands, .count = formula->operands.count});
}

/* The problem */

static void assert_implication(Bounded *bounded, const Term *premise, const Term *conclusion) {
  if (conclusion->kind != TERM_AND) {
    query_assert(bounded->query, term_implies(bounded->terms, premise, conclusion));
    return;
  }
  LIST_EACH (conjunct, conclusion->operands)
    assert_implication(bounded, premise, conjunct);
}

static void assert_exactly_one(Bounded *bounded, TermList flags) {
  query_assert(bounded->query, term_any(bounded->terms, flags));
  LIST_EACH (flag, flags)
    for (uint32_t other = 0; other < flag_index; other++)
      assert_implication(bounded, flag, term_not(bounded->terms, flags.items[other]));
}

/* The elements that exist are the first few. */
static void declare_elements(Bounded *bounded) {
  const Protocol *protocol = bounded->attempt->protocol;
  for (uint32_t sort = 0; sort < protocol->sorts.count; sort++) {
    const Term **exists = bounded->exists[sort];
    exists[0] = term_boolean(bounded->terms, true);
    for (uint32_t element = 1; element < bounded->instance->sizes.of[sort]; element++) {
      exists[element] = protocol->fixed_sizes[sort] ? exists[0] : new_flag(bounded);
      assert_implication(bounded, exists[element], exists[element - 1]);
    }
  }
}

static void declare_cell(Bounded *bounded, uint32_t cell, Sort sort) {
  const Term **values = &bounded->before[cell * bounded->instance->largest];
  if (sort == SORT_BOOLEAN) {
    values[true] = new_flag(bounded);
    values[false] = term_not(bounded->terms, values[true]);
    return;
  }
  uint32_t size = instance_size(bounded->instance, sort);
  for (uint32_t value = 0; value < size; value++) {
    values[value] = new_flag(bounded);
    assert_implication(bounded, values[value], existence(bounded, sort, value));
  }
  assert_exactly_one(bounded, (TermList){.items = values, .count = size});
}

static void add_update(Bounded *bounded, const Term *selector, Update update) {
  const Instance *instance = bounded->instance;
  const Function *function = update.function;
  const Term **values = &bounded->after[instance->first_cell[function->index] * instance->largest];
  bool is_relation = function->symbol->sort == SORT_BOOLEAN;
  tuple_first(bounded->attempt, function->parameters);
  do {
    for (uint32_t value = is_relation; value < instance_size(instance, update.value->sort); value++)
      values[value] =
          term_if(bounded->terms, selector,
                  has_value(bounded, bounded->before, update.value, value), values[value]);
    if (is_relation)
      values[false] = term_not(bounded->terms, values[true]);
    values += instance->largest;
  } while (tuple_next(bounded->attempt, instance, function->parameters));
}

static void add_action(Bounded *bounded, const Action *action) {
  const Term *selector = new_flag(bounded);
  LIST_PUSH(bounded->attempt->arena, &bounded->selectors, selector);
  LIST_EACH (conjunct, action->guard)
    assert_implication(bounded, selector, ground(bounded, bounded->before, conjunct));
  LIST_EACH (update, action->updates)
    add_update(bounded, selector, update);
}

Bounded *bounded_new(Attempt *attempt, const Instance *largest) {
  const Protocol *protocol = attempt->protocol;
  size_t slots = (size_t)largest->all_cells * largest->largest + 1;
  Bounded *bounded = ARENA_NEW(attempt->arena, Bounded);
  *bounded = (Bounded){.attempt = attempt,
                       .terms = protocol->terms,
                       .instance = largest,
                       .query = query_new_propositional(attempt->logic),
                       .before = ARENA_ARRAY(attempt->arena, const Term *, slots),
                       .hypotheses = g_hash_table_new(NULL, NULL),
                       .goals = g_hash_table_new(NULL, NULL)};
  declare_elements(bounded);
  LIST_EACH (function, protocol->functions)
    for (uint32_t row = 0; row < instance_tuples(largest, function->parameters); row++)
      declare_cell(bounded, largest->first_cell[function->index] + row, function->symbol->sort);
  bounded->after = arena_copy(attempt->arena, bounded->before, slots * sizeof(const Term *));
  LIST_EACH (axiom, protocol->axioms)
    query_assert(bounded->query, ground(bounded, bounded->before, axiom));
  LIST_EACH (action, protocol->actions)
    add_action(bounded, &action);
  add_action(bounded, &protocol->start);
  assert_exactly_one(bounded, bounded->selectors);
  return bounded;
}

void bounded_free(Bounded *bounded) {
  query_free(bounded->query);
  g_hash_table_unref(bounded->hypotheses);
  g_hash_table_unref(bounded->goals);
}

/* Checks */

static void assume(Bounded *bounded, const Term *literal) {
  LIST_PUSH(bounded->attempt->arena, &bounded->assumptions, literal);
}

static void assume_formula(Bounded *bounded, const Term *formula, bool is_goal) {
  GHashTable *flags = is_goal ? bounded->goals : bounded->hypotheses;
  const Term *flag = g_hash_table_lookup(flags, formula);
  if (!flag) {
    flag = new_flag(bounded);
    g_hash_table_insert(flags, (void *)formula, (void *)flag);
    const Term *holds = ground(bounded, is_goal ? bounded->after : bounded->before, formula);
    assert_implication(bounded, flag, is_goal ? term_not(bounded->terms, holds) : holds);
  }
  assume(bounded, flag);
}

/* Once the attempt is spent, a formula may have been grounded only in part. */
static QueryAnswer check(Bounded *bounded) {
  if (attempt_is_spent(bounded->attempt))
    return QUERY_UNDECIDED;
  return attempt_check(bounded->attempt, bounded->query, bounded->assumptions, CHECK_LIMIT);
}

QueryAnswer bounded_check_start(Bounded *bounded, const Term *goal) {
  bounded->assumptions.count = 0;
  assume(bounded, LIST_LAST(bounded->selectors));
  assume_formula(bounded, goal, true);
  return check(bounded);
}

QueryAnswer bounded_check_step(Bounded *bounded, TermList hypotheses, const Term *goal) {
  bounded->assumptions.count = 0;
  assume(bounded, term_not(bounded->terms, LIST_LAST(bounded->selectors)));
  assume_formula(bounded, goal, true);
  LIST_EACH (hypothesis, hypotheses)
    assume_formula(bounded, hypothesis, false);
  return check(bounded);
}

bool bounded_used(Bounded *bounded, const Term *hypothesis) {
  return query_used(bounded->query, g_hash_table_lookup(bounded->hypotheses, hypothesis));
}

/* Models */

static void read_function(Bounded *bounded, const Instance *instance, const Function *function,
                          Element *cells) {
  Attempt *attempt = bounded->attempt;
  const Term *application = protocol_application(attempt->protocol, function);
  Element *cell = cells + instance->first_cell[function->index];
  tuple_first(attempt, function->parameters);
  do {
    *cell = instance_size(instance, application->sort) - 1;
    while (*cell > 0 &&
           !query_holds(bounded->query, has_value(bounded, bounded->before, application, *cell)))
      --*cell;
    cell++;
  } while (tuple_next(attempt, instance, function->parameters));
}

static Counterexample read_model(Bounded *bounded) {
  Attempt *attempt = bounded->attempt;
  const Protocol *protocol = attempt->protocol;
  Sizes sizes = {0};
  for (uint32_t sort = 0; sort < protocol->sorts.count; sort++)
    for (uint32_t element = 0; element < bounded->instance->sizes.of[sort]; element++)
      sizes.of[sort] += query_holds(bounded->query, bounded->exists[sort][element]);
  const Instance *instance = instance_of(attempt, sizes);
  Element *cells = ARENA_ARRAY(attempt->arena, Element, instance->all_cells + 1);
  LIST_EACH (function, protocol->functions)
    read_function(bounded, instance, function, cells);
  const Action *action = &protocol->start;
  for (uint32_t at = 0; at < protocol->actions.count; at++)
    if (query_holds(bounded->query, bounded->selectors.items[at]))
      action = &protocol->actions.items[at];
  Element *state = ARENA_ARRAY(attempt->arena, Element, instance->state_cells + 1);
  step_apply(attempt, instance, action, cells, state);
  return (Counterexample){.instance = instance,
                          .move = {.action = action, .cells = cells, .state = state}};
}

Counterexample bounded_counterexample(Bounded *bounded) {
  const Protocol *protocol = bounded->attempt->protocol;
  Counterexample best = read_model(bounded);
  for (uint32_t sort = 0; sort < protocol->sorts.count; sort++) {
    const Term **exists = bounded->exists[sort];
    while (best.instance->sizes.of[sort] > 1 && !protocol->fixed_sizes[sort]) {
      assume(bounded, term_not(bounded->terms, exists[best.instance->sizes.of[sort] - 1]));
      bool is_smaller = check(bounded) == QUERY_SATISFIABLE;
      bounded->assumptions.count--;
      if (!is_smaller)
        break;
      best = read_model(bounded);
    }
    if (best.instance->sizes.of[sort] < bounded->instance->sizes.of[sort])
      assume(bounded, term_not(bounded->terms, exists[best.instance->sizes.of[sort]]));
  }
  return best;
}
