#include "prover/solver/intervals/facts_store.h"
#include "prover/term/term_float.h"
#include "prover/term/term_table.h"

enum { MAX_INDIRECT_STEPS = 1000000 };

Facts *facts_new(TermTable *table) {
  Facts *facts = ARENA_NEW(table->arena, Facts);
  *facts = (Facts){
      .table = table,
      .knowledge = g_array_new(false, true, sizeof(Knowledge)),
      .recollections = g_array_new(false, true, sizeof(Recollection)),
      .trail = g_array_new(false, false, sizeof(Knowledge)),
      .scopes = g_array_new(false, false, sizeof(guint)),
      .consistent_depth = G_MAXUINT,
      .epoch = 1,
  };
  return facts;
}

void facts_free(Facts *facts) {
  g_array_unref(facts->knowledge);
  g_array_unref(facts->recollections);
  g_array_unref(facts->trail);
  g_array_unref(facts->scopes);
}

uint64_t facts_steps(const Facts *facts) {
  return facts->steps;
}

Knowledge facts_knowledge(const Facts *facts, const Term *term) {
  if (term->id < facts->knowledge->len && g_array_index(facts->knowledge, Knowledge, term->id).term)
    return g_array_index(facts->knowledge, Knowledge, term->id);
  return (Knowledge){term->range, term, NULL};
}

void facts_contradict(Facts *facts) {
  facts->consistent_depth = MIN(facts->consistent_depth, facts->scopes->len);
}

bool facts_are_contradictory(const Facts *facts) {
  return facts->consistent_depth != G_MAXUINT;
}

static void learn(Facts *facts, Knowledge knowledge) {
  Knowledge before = facts_knowledge(facts, knowledge.term);
  g_array_append_val(facts->trail, before);
  if (knowledge.term->id >= facts->knowledge->len)
    g_array_set_size(facts->knowledge, term_table_count(facts->table));
  g_array_index(facts->knowledge, Knowledge, knowledge.term->id) = knowledge;
  facts->epoch++;
}

static Range known_range(const Facts *facts, const Term *term) {
  return facts_knowledge(facts, term).range;
}

/* Returns whether that is news. */
static bool narrow(Facts *facts, const Term *term, Range range) {
  Knowledge knowledge = facts_knowledge(facts, term);
  if (range_within(knowledge.range, range))
    return false;
  knowledge.range = range_intersect(knowledge.range, range);
  if (range_is_empty(knowledge.range)) {
    facts_contradict(facts);
    return false;
  }
  learn(facts, knowledge);
  return true;
}

/* Takes the single value of `excluded`, if it has one, off an end of the term's range. */
static void exclude(Facts *facts, const Term *term, Range excluded) {
  Range range = known_range(facts, term);
  if (range_is_point(excluded) && range.low == excluded.low)
    narrow(facts, term, range_at_least(excluded.low + 1));
  else if (range_is_point(excluded) && range.high == excluded.low)
    narrow(facts, term, range_at_most(excluded.low - 1));
}

/* The monomials of `sum` add up to a member of `total`, which bounds each by the others. */
static void narrow_monomials(Facts *facts, const Linear *sum, Range total) {
  LIST_EACH (monomial, *sum) {
    Range share = total;
    LIST_EACH (other, *sum) {
      if (other.atom != monomial.atom)
        share = range_subtract(
            share, range_multiply(range_point(other.coefficient), known_range(facts, other.atom)));
    }
    narrow(facts, monomial.atom, range_unscale(share, monomial.coefficient));
  }
}

static void assume_linear(Facts *facts, TermKind kind, Linear *difference, bool holds) {
  Integer bound = -difference->constant;
  Range values = kind == TERM_EQUAL ? range_point(bound)
                 : holds            ? range_at_most(bound)
                                    : range_at_least(bound + 1);
  values = range_unscale(values, linear_extract_factor(difference));
  const Term *form = linear_term(facts->table, difference);
  if (kind == TERM_EQUAL && !holds)
    exclude(facts, form, values);
  else if (narrow(facts, form, values))
    narrow_monomials(facts, difference, values);
}

static const Term *oldest_alias(const Facts *facts, const Term *term) {
  while (facts_knowledge(facts, term).alias)
    term = facts_knowledge(facts, term).alias;
  return term;
}

/* An alias is older than its term, as an operand is, so estimates cannot go in circles. */
static void equate(Facts *facts, const Term *left, const Term *right) {
  left = oldest_alias(facts, left);
  right = oldest_alias(facts, right);
  narrow(facts, left, known_range(facts, right));
  narrow(facts, right, known_range(facts, left));
  if (left == right)
    return;
  Knowledge newer = facts_knowledge(facts, left->id > right->id ? left : right);
  newer.alias = left->id > right->id ? right : left;
  learn(facts, newer);
}

/* `lesser + gap <= greater` */
static void assume_order(Facts *facts, const Term *lesser, const Term *greater, Integer gap) {
  Range distance = range_at_least(gap);
  narrow(facts, lesser, range_subtract(known_range(facts, greater), distance));
  narrow(facts, greater, range_add(known_range(facts, lesser), distance));
}

static void assume_comparison(Facts *facts, const Term *comparison, bool holds) {
  const Term *left = term_operand(comparison, 0);
  const Term *right = term_operand(comparison, 1);
  Linear difference;
  if (left->sort == SORT_INTEGER && linear_difference(&difference, left, right) &&
      difference.count > 0)
    assume_linear(facts, comparison->kind, &difference, holds);
  if (comparison->kind == TERM_LESS_EQUAL) {
    assume_order(facts, holds ? left : right, holds ? right : left, holds ? 0 : 1);
  } else if (holds) {
    equate(facts, left, right);
  } else {
    exclude(facts, left, known_range(facts, right));
    exclude(facts, right, known_range(facts, left));
  }
}

static void assume(Facts *facts, const Term *fact, bool holds);

static bool is_ruled_out(const Facts *facts, const Term *fact, bool holds) {
  if (fact->kind == TERM_NOT)
    return is_ruled_out(facts, term_operand(fact, 0), !holds);
  if (fact->kind != TERM_EQUAL && fact->kind != TERM_LESS_EQUAL)
    return !range_contains(known_range(facts, fact), holds);
  Range sides[] = {known_range(facts, term_operand(fact, 0)),
                   known_range(facts, term_operand(fact, 1))};
  return !range_contains(range_intersect(known_range(facts, fact), term_range_given(fact, sides)),
                         holds);
}

/* Some of `choices` has the value `holds`. If only one still can, it does. */
static void assume_some(Facts *facts, TermList choices, bool holds) {
  const Term *only = NULL;
  LIST_EACH (choice, choices) {
    if (is_ruled_out(facts, choice, holds))
      continue;
    if (only)
      return;
    only = choice;
  }
  if (only)
    assume(facts, only, holds);
  else
    facts_contradict(facts);
}

static void assume(Facts *facts, const Term *fact, bool holds) {
  facts->steps++;
  if (!narrow(facts, fact, range_point(holds)))
    return;
  if (fact->kind == TERM_NOT) {
    assume(facts, term_operand(fact, 0), !holds);
  } else if (fact->kind == (holds ? TERM_AND : TERM_OR)) {
    LIST_EACH (operand, fact->operands)
      assume(facts, operand, holds);
  } else if (fact->kind == TERM_AND || fact->kind == TERM_OR) {
    assume_some(facts, fact->operands, holds);
  } else if (fact->kind == TERM_EQUAL || fact->kind == TERM_LESS_EQUAL) {
    assume_comparison(facts, fact, holds);
  } else if (fact->kind == TERM_FLOAT) {
    assume(facts, term_float_ordering(facts->table, fact), holds);
  } else if (fact->kind == TERM_IF && is_ruled_out(facts, term_operand(fact, 0), false)) {
    assume(facts, term_operand(fact, 1), holds);
  } else if (fact->kind == TERM_IF && is_ruled_out(facts, term_operand(fact, 0), true)) {
    assume(facts, term_operand(fact, 2), holds);
  }
}

static void assume_true(void *facts, const Term *fact) {
  assume(facts, fact, true);
}

static void push(void *self) {
  Facts *facts = self;
  g_array_append_val(facts->scopes, facts->trail->len);
}

static void pop(void *self, uint32_t count) {
  Facts *facts = self;
  guint depth = facts->scopes->len - count;
  guint kept = g_array_index(facts->scopes, guint, depth);
  for (guint left = facts->trail->len; left > kept; left--) {
    Knowledge before = g_array_index(facts->trail, Knowledge, left - 1);
    g_array_index(facts->knowledge, Knowledge, before.term->id) = before;
  }
  g_array_set_size(facts->trail, kept);
  g_array_set_size(facts->scopes, depth);
  if (facts->consistent_depth > depth)
    facts->consistent_depth = G_MAXUINT;
  facts->epoch++;
}

AssumptionStack facts_stack(Facts *facts) {
  return (AssumptionStack){facts, push, pop, assume_true};
}

/* Assumes the opposite, which brings the premises of an implication to bear on it. */
static bool follows_indirectly(Facts *facts, const Term *goal) {
  push(facts);
  assume(facts, goal, false);
  facts_range(facts, goal);
  bool is_absurd = facts_are_contradictory(facts);
  pop(facts, 1);
  return is_absurd;
}

const Term *facts_remaining_goal(Facts *facts, const Term *goal) {
  TermTable *table = facts->table;
  if (facts_range(facts, goal).low || facts_are_contradictory(facts))
    return term_boolean(table, true);
  TermList conjuncts = goal->kind == TERM_AND ? goal->operands : TERMS(goal);
  g_autofree const Term **storage = g_new(const Term *, conjuncts.count);
  TermList open = {storage, 0, 0};
  LIST_EACH (conjunct, conjuncts) {
    if (!facts_range(facts, conjunct).low)
      storage[open.count++] = conjunct;
  }
  /* Each try may estimate all of the goal's terms again. */
  uint64_t limit = facts->steps + MAX_INDIRECT_STEPS;
  LIST_EACH (conjunct, open) {
    if (facts->steps < limit && follows_indirectly(facts, conjunct))
      storage[conjunct_index] = term_boolean(table, true);
  }
  return term_all(table, open);
}
