/* Each relevant clause gets a true literal: one that it has, the only one that it can have, or
 * one that is chosen. */
#include "prover/solver/ground/ground_state.h"

static void add_to_agenda(Ground *ground, DisjunctsList clauses) {
  LIST_EACH (clause, clauses)
    LIST_PUSH(ground->arena, &ground->agenda, clause);
}

static void mark_leaf(Ground *ground, Quantity *leaf) {
  if (leaf->is_relevant)
    return;
  leaf->is_relevant = true;
  leaf->relevant_since = ground->levels.count;
  LIST_PUSH(ground->arena, &ground->undos, (Undo){.kind = UNDO_LEAF, .quantity = leaf});
  add_to_agenda(ground, consequences_of_leaf(ground, leaf));
  LIST_EACH (argument, leaf->arguments)
    mark_leaf(ground, argument);
  if (leaf->function)
    LIST_PUSH(ground->arena, &ground->applications, leaf);
}

static void mark_sum(Ground *ground, Quantity *sum) {
  if (sum->is_relevant)
    return;
  sum->is_relevant = true;
  LIST_PUSH(ground->arena, &ground->undos, (Undo){.kind = UNDO_SUM, .quantity = sum});
  LIST_EACH (addend, sum->addends) {
    LIST_PUSH(ground->arena, &addend.leaf->uses, sum);
    mark_leaf(ground, addend.leaf);
  }
}

bool relevance_mark(Ground *ground, Literal literal) {
  Proposition *proposition = proposition_of(ground, literal);
  if (proposition->is_relevant)
    return true;
  proposition->is_relevant = true;
  LIST_PUSH(ground->arena, &ground->undos,
            (Undo){.kind = UNDO_PROPOSITION, .proposition = proposition});
  if (!proposition->quantity) {
    add_to_agenda(ground, consequences_of_literal(ground, literal));
    return true;
  }
  if (quantity_is_leaf(proposition->quantity))
    mark_leaf(ground, proposition->quantity);
  else
    mark_sum(ground, proposition->quantity);
  return values_assume(ground, literal);
}

void relevance_open(Ground *ground, const Disjuncts *clause) {
  LIST_PUSH(ground->arena, &ground->open_cells, (OpenCell){clause, ground->open_top});
  ground->open_top = ground->open_cells.count;
}

typedef enum { CLAUSE_MET, CLAUSE_OPEN, CLAUSE_IN_CONFLICT } ClauseState;

static ClauseState examine(Ground *ground, const Disjuncts *clause) {
  Literal open = LITERAL_FALSE;
  Literal met = LITERAL_FALSE;
  uint32_t open_count = 0;
  ground->work += 1 + clause->count / 8;
  LIST_EACH (literal, *clause) {
    Truth truth = truth_of(ground, literal);
    if (truth == TRUTH_TRUE && proposition_of(ground, literal)->is_relevant)
      return CLAUSE_MET;
    if (truth == TRUTH_TRUE && met == LITERAL_FALSE)
      met = literal;
    if (truth == TRUTH_OPEN) {
      open = literal;
      open_count++;
    }
  }
  if (met == LITERAL_FALSE && open_count > 1)
    return CLAUSE_OPEN;
  if (met == LITERAL_FALSE && open_count == 0) {
    trail_fail(ground, clause);
    return CLAUSE_IN_CONFLICT;
  }
  if (met == LITERAL_FALSE) {
    met = open;
    trail_assign(ground, met, clause);
  }
  return relevance_mark(ground, met) ? CLAUSE_MET : CLAUSE_IN_CONFLICT;
}

bool relevance_work_off_agenda(Ground *ground) {
  for (;;) {
    if (!trail_propagate(ground))
      return false;
    if (ground->examined == ground->agenda.count)
      break;
    const Disjuncts *clause = ground->agenda.items[ground->examined++];
    ClauseState state = examine(ground, clause);
    if (state == CLAUSE_IN_CONFLICT)
      return false;
    if (state == CLAUSE_OPEN)
      relevance_open(ground, clause);
  }
  ground->agenda.count = 0;
  ground->examined = 0;
  return true;
}

/* How likely a literal is to hold with no conflict. */
typedef enum {
  PROSPECT_NONE, /* the bounds rule it out */
  PROSPECT_POOR,
  PROSPECT_UNKNOWN,
  PROSPECT_FAIR,
  PROSPECT_GOOD, /* the values make it true */
} Prospect;

static bool holds_of(const Proposition *atom, Integer value) {
  return atom->is_equation ? value == atom->constant : value <= atom->constant;
}

static Prospect prospect_of(const Ground *ground, Literal literal) {
  const Proposition *proposition = proposition_of(ground, literal);
  const Quantity *quantity = proposition->quantity;
  bool is_positive = !(literal & 1);
  if (!quantity && proposition->last_truth == TRUTH_OPEN)
    return PROSPECT_UNKNOWN;
  if (!quantity)
    return (proposition->last_truth == TRUTH_TRUE) == is_positive ? PROSPECT_FAIR : PROSPECT_POOR;
  if (holds_of(proposition, quantity_value(quantity)) == is_positive)
    return PROSPECT_GOOD;
  bool is_possible = false;
  if (proposition->is_equation)
    is_possible = is_positive ? quantity_admits(quantity, proposition->constant)
                              : quantity->lower.value < quantity->upper.value;
  else
    is_possible = is_positive ? quantity->lower.value <= proposition->constant
                              : quantity->upper.value > proposition->constant;
  return is_possible ? PROSPECT_POOR : PROSPECT_NONE;
}

static Literal choose_literal(const Ground *ground, const Disjuncts *clause) {
  Literal best = LITERAL_FALSE;
  Prospect best_prospect = PROSPECT_NONE;
  LIST_EACH (literal, *clause) {
    if (truth_of(ground, literal) != TRUTH_OPEN)
      continue;
    Prospect prospect = prospect_of(ground, literal);
    if (clause->choice == CHOOSE_CASE)
      return prospect >= PROSPECT_FAIR ? literal : literal_not(literal);
    if (prospect == PROSPECT_GOOD || (clause->choice == CHOOSE_FIRST && prospect != PROSPECT_NONE))
      return literal;
    if (best == LITERAL_FALSE || prospect > best_prospect) {
      best = literal;
      best_prospect = prospect;
    }
  }
  return best;
}

bool relevance_choose(Ground *ground) {
  OpenCell cell = ground->open_cells.items[ground->open_top - 1];
  ClauseState state = examine(ground, cell.clause);
  if (state != CLAUSE_OPEN) {
    ground->open_top = cell.below;
    return state == CLAUSE_MET;
  }
  /* The clause stays open, for the case that the decision is taken back. */
  Literal decision = choose_literal(ground, cell.clause);
  trail_open_level(ground);
  trail_assign(ground, decision, NULL);
  return relevance_mark(ground, decision);
}
