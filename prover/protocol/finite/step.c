#include "prover/protocol/finite/step.h"

#include <string.h>

enum { RANDOM_STEP_WORK = 50000, RANDOM_START_WORK = 1500000, ENABLING_WORK = 300000 };

typedef struct Search {
  Stepping stepping;
  Evaluator evaluator;
  TermList guard;
  Element *cells;
  Element *next;
  uint64_t deadline; /* in the attempt's work */
} Search;

/* False if some value depends on an unknown cell, which is then `wanted`. */
static bool compute_next(Evaluator *evaluator, const Action *action, Element *next) {
  const Instance *instance = evaluator->instance;
  memcpy(next, evaluator->cells, instance->state_cells);
  LIST_EACH (update, action->updates) {
    Element *cell = next + instance->first_cell[update.function->index];
    tuple_first(evaluator->attempt, update.function->parameters);
    do {
      *cell = instance_evaluate(evaluator, update.value);
      if (*cell++ == ELEMENT_UNKNOWN)
        return false;
    } while (tuple_next(evaluator->attempt, instance, update.function->parameters));
  }
  const Element *open = memchr(next, ELEMENT_UNKNOWN, instance->state_cells);
  if (open)
    evaluator->wanted = (uint32_t)(open - next);
  return !open;
}

static bool extend(Search *search, uint32_t conjunct);

/* Is one of the formulas, from number `first` on, false whatever the unknown cells are? */
static bool is_refuted(const Search *search, TermList formulas, uint32_t first) {
  Evaluator evaluator = search->evaluator;
  evaluator.is_thorough = true;
  for (uint32_t at = first; at < formulas.count; at++)
    if (instance_evaluate(&evaluator, formulas.items[at]) == false)
      return true;
  return false;
}

static bool branch(Search *search, uint32_t conjunct, uint32_t cell) {
  int size = search->stepping.instance->cell_sizes[cell];
  Attempt *attempt = search->evaluator.attempt;
  bool may_break_axioms =
      search->stepping.is_partial && search->stepping.instance->is_constant[cell];
  int first = search->stepping.is_random ? g_rand_int_range(attempt->random, 0, size) : 0;
  bool goes_on = true;
  for (int at = 0; goes_on && at < size; at++) {
    search->cells[cell] = (first + at) % size;
    if (!may_break_axioms || !is_refuted(search, attempt->protocol->axioms, 0))
      goes_on = extend(search, conjunct);
  }
  search->cells[cell] = ELEMENT_UNKNOWN;
  return goes_on;
}

/* The conjuncts before `conjunct` hold. Returns whether the search goes on. */
static bool extend(Search *search, uint32_t conjunct) {
  Evaluator *evaluator = &search->evaluator;
  if (evaluator->attempt->work >= search->deadline)
    return false;
  for (; conjunct < search->guard.count; conjunct++) {
    Element value = instance_evaluate(evaluator, search->guard.items[conjunct]);
    if (value == false)
      return true;
    if (value == ELEMENT_UNKNOWN) {
      uint32_t cell = evaluator->wanted;
      if (evaluator->is_thorough && is_refuted(search, search->guard, conjunct + 1))
        return true;
      return branch(search, conjunct, cell);
    }
  }
  if (search->stepping.is_partial)
    return search->stepping.visit(search->stepping.context, search->cells, search->cells);
  if (!compute_next(evaluator, search->stepping.action, search->next))
    return branch(search, conjunct, evaluator->wanted);
  return !attempt_is_spent(evaluator->attempt) &&
         search->stepping.visit(search->stepping.context, search->cells, search->next);
}

bool step_each(Attempt *attempt, Stepping stepping) {
  const Instance *instance = stepping.instance;
  g_autofree Element *cells = g_new(Element, instance->all_cells + instance->state_cells + 1);
  memset(cells, ELEMENT_UNKNOWN, instance->all_cells);
  if (stepping.state)
    memcpy(cells, stepping.state, instance->state_cells);
  Search search = {.stepping = stepping,
                   .evaluator = {.attempt = attempt,
                                 .instance = instance,
                                 .cells = cells,
                                 .is_thorough = stepping.action == &attempt->protocol->start},
                   .guard = stepping.action->guard,
                   .cells = cells,
                   .next = cells + instance->all_cells,
                   .deadline = MIN(attempt->work + stepping.most_work, attempt->most_work)};
  attempt->work += 10;
  return extend(&search, 0);
}

typedef struct Taken {
  const Instance *instance;
  Element *cells;
  Element *next;
  bool is_found;
} Taken;

static bool take(void *context, const Element *cells, const Element *next) {
  Taken *taken = context;
  if (taken->cells)
    memcpy(taken->cells, cells, taken->instance->all_cells);
  memcpy(taken->next, next, taken->instance->state_cells);
  taken->is_found = true;
  return false;
}

bool step_randomly(Attempt *attempt, const Instance *instance, const Action *action,
                   const Element *state, Element *cells, Element *next) {
  Taken taken = {.instance = instance, .cells = cells, .next = next};
  bool is_start = action == &attempt->protocol->start;
  step_each(attempt, (Stepping){.instance = instance,
                                .action = action,
                                .state = state,
                                .is_random = true,
                                .most_work = is_start ? RANDOM_START_WORK : RANDOM_STEP_WORK,
                                .visit = take,
                                .context = &taken});
  return taken.is_found;
}

void step_enable(Attempt *attempt, const Instance *instance, const Action *action, Element *state) {
  step_each(attempt, (Stepping){.instance = instance,
                                .action = action,
                                .state = state,
                                .is_random = true,
                                .is_partial = true,
                                .most_work = ENABLING_WORK,
                                .visit = take,
                                .context = &(Taken){.instance = instance, .next = state}});
}

void step_apply(Attempt *attempt, const Instance *instance, const Action *action,
                const Element *cells, Element *next) {
  Evaluator evaluator = {.attempt = attempt, .instance = instance, .cells = cells};
  bool is_known = compute_next(&evaluator, action, next);
  g_assert(is_known);
}
