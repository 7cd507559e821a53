/* first_order.h: satisfiability in many-sorted first-order logic.
 *
 * A formula here is a boolean term made of connectives, conditionals, equality, quantifiers and
 * symbols over booleans and uninterpreted sorts (term_sorts.h). Z3 gets the sorts as such, so a
 * query whose functions and quantifier alternations form no circle of sorts is decidable. Limits
 * are in units of work, so the same queries in the same order get the same answers. */
#pragma once

#include "prover/term/term_sorts.h"

typedef struct FirstOrder FirstOrder;
typedef struct Query Query;

typedef enum { QUERY_UNSATISFIABLE, QUERY_SATISFIABLE, QUERY_UNDECIDED } QueryAnswer;

/* Lives in the arena of `table`. `sort_names` has one for each uninterpreted sort. */
FirstOrder *first_order_new(TermTable *table, const char *const *sort_names);

/* Free its queries first. */
void first_order_free(FirstOrder *logic);

/* Of all checks so far. */
uint64_t first_order_work(const FirstOrder *logic);

/* An empty set of formulas. It may be checked many times, and grow in between. */
Query *query_new(FirstOrder *logic);

/* The same, tuned for formulas that have no quantifier and are mostly connectives. */
Query *query_new_propositional(FirstOrder *logic);

void query_free(Query *query);

void query_assert(Query *query, const Term *formula);

/* Asserts that `sort` has at most `size` elements, and at least one. */
void query_bound_sort(Query *query, Sort sort, uint32_t size);

/* Do the formulas have a model in which the `assumptions` hold? Each of those is a boolean variable
 * or its negation. */
[[nodiscard]] QueryAnswer query_check(Query *query, TermList assumptions, unsigned limit);

/* After QUERY_SATISFIABLE: the value in the model of a formula with no quantifier. */
bool query_holds(Query *query, const Term *formula);

/* After QUERY_UNSATISFIABLE: did the refutation use this assumption? */
bool query_used(Query *query, const Term *assumption);

/* The formulas as an SMT-LIB script that ends in `(check-sat)`. It lives in the table's arena. */
const char *query_text(Query *query);
