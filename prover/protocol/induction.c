#include "prover/protocol/induction.h"

enum { QUICK_LIMIT = 300000, FULL_LIMIT = 1500000, MOST_GROWTH = 4 };

/* `sizes` bounds each sort for which it is not 0. */
static Query *query_with(Attempt *attempt, TermList formulas, Sizes sizes) {
  Query *query = query_new(attempt->logic);
  LIST_EACH (axiom, attempt->protocol->axioms)
    query_assert(query, axiom);
  LIST_EACH (formula, formulas)
    query_assert(query, formula);
  for (uint32_t sort = 0; sort < attempt->protocol->sorts.count; sort++)
    if (sizes.of[sort] > 0)
      query_bound_sort(query, sort_uninterpreted(sort), sizes.of[sort]);
  return query;
}

static QueryAnswer decide(Attempt *attempt, TermList formulas, Sizes sizes, unsigned limit) {
  Query *query = query_with(attempt, formulas, sizes);
  QueryAnswer answer = attempt_check(attempt, query, (TermList){0}, limit);
  query_free(query);
  return answer;
}

QueryAnswer induction_is_possible(Attempt *attempt, TermList formulas) {
  return decide(attempt, formulas, (Sizes){0}, QUICK_LIMIT);
}

/* Bounds one sort after another, as tightly as leaves `formulas` a model. */
static Sizes sizes_of_model(Attempt *attempt, TermList formulas, Sizes least) {
  Sizes sizes = {0};
  for (uint32_t sort = 0; sort < attempt->protocol->sorts.count; sort++) {
    sizes.of[sort] = least.of[sort];
    while (sizes.of[sort] < least.of[sort] + MOST_GROWTH &&
           decide(attempt, formulas, sizes, FULL_LIMIT) == QUERY_UNSATISFIABLE)
      sizes.of[sort]++;
  }
  return sizes;
}

/* The formulas whose models are steps of `action` from `hypotheses` to the negation of `goal`. */
static TermList obligation(Attempt *attempt, const Action *action, TermList hypotheses,
                           const Term *goal) {
  const Protocol *protocol = attempt->protocol;
  TermList formulas = {0};
  if (action != &protocol->start)
    LIST_APPEND(attempt->arena, &formulas, hypotheses);
  LIST_APPEND(attempt->arena, &formulas, action->guard);
  LIST_PUSH(attempt->arena, &formulas,
            term_not(protocol->terms, protocol_after(protocol, action, goal)));
  return formulas;
}

/*    axioms, invariant, guard(a) |- after(a, c)        axioms, guard(start) |- after(start, c)
 *   --------------------------------------------      ----------------------------------------
 *                    a keeps c                                    c holds at first
 */
static void check_conjunct(Attempt *attempt, TermList invariant, Conjunct conjunct,
                           const Action *action, unsigned effort, Induction *induction) {
  LIST_EACH (hypothesis, conjunct.support)
    g_assert(term_list_has(invariant, hypothesis));
  TermList formulas = obligation(attempt, action, conjunct.support, conjunct.formula);
  induction->answer = decide(attempt, formulas, (Sizes){0}, QUICK_LIMIT * effort);
  if (induction->answer != QUERY_UNSATISFIABLE) {
    formulas = obligation(attempt, action, invariant, conjunct.formula);
    induction->answer = decide(attempt, formulas, (Sizes){0}, FULL_LIMIT * effort);
  }
  if (induction->answer == QUERY_SATISFIABLE)
    induction->sizes = sizes_of_model(attempt, formulas, induction->sizes);
  if (induction->answer != QUERY_UNSATISFIABLE)
    return;
  Query *query = query_with(attempt, formulas, (Sizes){0});
  uint32_t number = 1;
  while (invariant.items[number - 1] != conjunct.formula)
    number++;
  LIST_PUSH(attempt->arena, &induction->queries,
            arena_format(attempt->arena, "; Conjunct %u of the invariant holds after `%s`.\n%s",
                         number, action->name, query_text(query)));
  query_free(query);
}

Induction induction_check(Attempt *attempt, ConjunctList invariant, Sizes least, unsigned effort) {
  const Protocol *protocol = attempt->protocol;
  TermList formulas = {0};
  LIST_EACH (conjunct, invariant)
    LIST_PUSH(attempt->arena, &formulas, conjunct.formula);
  Induction induction = {.answer = QUERY_UNSATISFIABLE, .sizes = least};
  LIST_EACH (conjunct, invariant) {
    induction.failing = conjunct.formula;
    attempt_announce(attempt, "checking conjunct %u of %u for all sizes", conjunct_index + 1,
                     invariant.count);
    for (uint32_t at = 0; at <= protocol->actions.count; at++) {
      const Action *action = at == 0 ? &protocol->start : &protocol->actions.items[at - 1];
      /* An action keeps a formula that it leaves as it is. */
      if (at == 0 || protocol_after(protocol, action, conjunct.formula) != conjunct.formula)
        check_conjunct(attempt, formulas, conjunct, action, effort, &induction);
      if (induction.answer != QUERY_UNSATISFIABLE)
        return induction;
    }
  }
  induction.failing = NULL;
  return induction;
}
