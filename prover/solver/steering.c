#include "prover/solver/steering.h"

#include "prover/term/term_table.h"

typedef struct Steering {
  TermTable *table;
  Facts *facts;
  GHashTable *seen;
  TermList conditions;
} Steering;

/* Tries to make `term` large, or small. For a boolean, large is true. */
static void steer(Steering *steering, const Term *term, bool is_upward);

static void decide(Steering *steering, const Term *condition, bool holds) {
  TermTable *table = steering->table;
  LIST_PUSH(table->arena, &steering->conditions, holds ? condition : term_not(table, condition));
}

static void steer_choice(Steering *steering, const Term *choice, bool is_upward) {
  const Term *condition = term_operand(choice, 0);
  Range truth = facts_range(steering->facts, condition);
  Range then = facts_range(steering->facts, term_operand(choice, 1));
  Range otherwise = facts_range(steering->facts, term_operand(choice, 2));
  bool is_better = is_upward ? then.high >= otherwise.high : then.low <= otherwise.low;
  bool holds = range_is_point(truth) ? truth.low : is_better;
  decide(steering, condition, holds);
  steer(steering, term_operand(choice, holds ? 1 : 2), is_upward);
}

/* One operand is enough: the first that can go that way. */
static void steer_one(Steering *steering, TermList operands, bool is_upward) {
  LIST_EACH (operand, operands) {
    if (range_contains(facts_range(steering->facts, operand), is_upward)) {
      steer(steering, operand, is_upward);
      return;
    }
  }
}

static bool falls_with(const Term *term, uint32_t position) {
  if (term->kind == TERM_MULTIPLY)
    return term_operand(term, 0)->range.high < 0;
  return term->kind == TERM_NOT ||
         ((term->kind == TERM_LESS_EQUAL || term->kind == TERM_EQUAL) && position == 0);
}

static void steer(Steering *steering, const Term *term, bool is_upward) {
  if (term->kind == TERM_FORALL || !g_hash_table_add(steering->seen, (void *)term))
    return;
  if (term->kind == TERM_IF) {
    steer_choice(steering, term, is_upward);
  } else if (term->kind == (is_upward ? TERM_OR : TERM_AND)) {
    steer_one(steering, term->operands, is_upward);
  } else {
    LIST_EACH (operand, term->operands)
      steer(steering, operand, is_upward != falls_with(term, operand_index));
  }
}

const Term *steer_towards(TermTable *table, Facts *facts, const Term *wanted) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Steering steering = {table, facts, seen};
  steer(&steering, wanted, true);
  if (steering.conditions.count == 0)
    return NULL;
  AssumptionStack stack = facts_stack(facts);
  stack.push(facts);
  LIST_EACH (condition, steering.conditions)
    stack.assume(facts, condition);
  const Term *simplified = facts_simplify(facts, wanted);
  stack.pop(facts, 1);
  return term_and(table, term_all(table, steering.conditions), simplified);
}
