/* The assignment, the way back from it, and the clauses that conflicts teach. */
#include "prover/solver/ground/ground_state.h"

void trail_assign(Ground *ground, Literal literal, const Disjuncts *reason) {
  Proposition *proposition = proposition_of(ground, literal);
  proposition->truth = literal & 1 ? TRUTH_FALSE : TRUTH_TRUE;
  proposition->level = ground->levels.count;
  proposition->reason = reason;
  LIST_PUSH(ground->arena, &ground->trail, literal);
}

void trail_open_level(Ground *ground) {
  LIST_PUSH(ground->arena, &ground->levels,
            (GroundLevel){ground->trail.count, ground->undos.count, ground->applications.count,
                          ground->open_cells.count, ground->open_top});
}

static void undo(Ground *ground, const Undo *entry) {
  Quantity *quantity = entry->quantity;
  switch (entry->kind) {
  case UNDO_PROPOSITION:
    entry->proposition->is_relevant = false;
    break;
  case UNDO_LEAF:
    quantity->is_relevant = false;
    break;
  case UNDO_SUM:
    quantity->is_relevant = false;
    LIST_EACH (addend, quantity->addends)
      addend.leaf->uses.count--;
    break;
  case UNDO_LOWER:
    quantity->lower = entry->bound;
    break;
  case UNDO_UPPER:
    quantity->upper = entry->bound;
    break;
  case UNDO_EXCLUSION:
    quantity->exclusions--;
    proposition_of(ground, entry->bound.reason)->exclusions--;
    break;
  }
}

void trail_backtrack(Ground *ground, uint32_t level) {
  if (level >= ground->levels.count)
    return;
  GroundLevel kept = ground->levels.items[level];
  while (ground->trail.count > kept.trail) {
    Proposition *proposition = proposition_of(ground, ground->trail.items[--ground->trail.count]);
    proposition->last_truth = proposition->truth;
    proposition->truth = TRUTH_OPEN;
  }
  while (ground->undos.count > kept.undos)
    undo(ground, &ground->undos.items[--ground->undos.count]);
  ground->levels.count = level;
  ground->propagated = kept.trail;
  ground->applications.count = kept.applications;
  ground->open_cells.count = kept.open_cells;
  ground->open_top = kept.open_top;
  ground->agenda.count = 0;
  ground->examined = 0;
  ground->has_news = true;
}

bool trail_fail(Ground *ground, const Disjuncts *clause) {
  ground->conflict.count = 0;
  LIST_EACH (literal, *clause)
    LIST_PUSH(ground->arena, &ground->conflict, literal);
  return false;
}

/* Propagation */

static DisjunctsList *watchers_of(const Ground *ground, Literal literal) {
  return &proposition_of(ground, literal)->watchers[literal & 1];
}

/* The second literal of `clause` is false. Puts one that is not in its place, if there is one. */
static bool watch_another(Ground *ground, Disjuncts *clause) {
  for (uint32_t index = 2; index < clause->count; index++) {
    Literal literal = clause->items[index];
    if (truth_of(ground, literal) != TRUTH_FALSE) {
      clause->items[index] = clause->items[1];
      clause->items[1] = literal;
      LIST_PUSH(ground->arena, watchers_of(ground, literal), clause);
      return true;
    }
  }
  return false;
}

static bool visit_watchers(Ground *ground, Literal falsified) {
  DisjunctsList *watchers = watchers_of(ground, falsified);
  bool is_consistent = true;
  uint32_t kept = 0;
  ground->work += 1 + watchers->count / 4;
  LIST_EACH (clause, *watchers) {
    Literal other = clause->items[0] == falsified ? clause->items[1] : clause->items[0];
    clause->items[0] = other;
    clause->items[1] = falsified;
    bool is_at_stake = is_consistent && truth_of(ground, other) != TRUTH_TRUE;
    if (is_at_stake && watch_another(ground, clause))
      continue;
    watchers->items[kept++] = clause;
    if (is_at_stake && truth_of(ground, other) == TRUTH_OPEN)
      trail_assign(ground, other, clause);
    else if (is_at_stake)
      is_consistent = trail_fail(ground, clause);
  }
  watchers->count = kept;
  return is_consistent;
}

bool trail_propagate(Ground *ground) {
  while (ground->propagated < ground->trail.count) {
    if (!visit_watchers(ground, literal_not(ground->trail.items[ground->propagated++])))
      return false;
  }
  return true;
}

/* Learning */

/* Takes a false literal into the clause that is being learned. Returns 1 if it is of the current
 * level, and so must still be resolved. What holds at level 0 holds always. */
static uint32_t take_in(Ground *ground, Literal literal) {
  Proposition *proposition = proposition_of(ground, literal);
  if (proposition->is_seen || proposition->level == 0)
    return 0;
  g_assert(truth_of(ground, literal) == TRUTH_FALSE);
  proposition->is_seen = true;
  if (proposition->level == ground->levels.count)
    return 1;
  LIST_PUSH(ground->arena, &ground->learned, literal);
  return 0;
}

/* Resolves the conflict with reasons until one literal of the current level is left. That comes
 * first in `learned`. The second is false always, so that every clause has two to watch. */
static void resolve(Ground *ground) {
  LiteralList *learned = &ground->learned;
  learned->count = 0;
  LIST_PUSH(ground->arena, learned, LITERAL_FALSE);
  LIST_PUSH(ground->arena, learned, LITERAL_FALSE);
  uint32_t unresolved = 0;
  LIST_EACH (literal, ground->conflict)
    unresolved += take_in(ground, literal);
  for (uint32_t position = ground->trail.count; unresolved > 0;) {
    Literal implied = ground->trail.items[--position];
    Proposition *proposition = proposition_of(ground, implied);
    if (!proposition->is_seen)
      continue;
    if (--unresolved == 0)
      learned->items[0] = literal_not(implied);
    else
      LIST_EACH (literal, *proposition->reason)
        unresolved += take_in(ground, literal);
    proposition->is_seen = false;
    ground->work++;
  }
  LIST_EACH (literal, *learned)
    proposition_of(ground, literal)->is_seen = false;
}

/* Puts the latest of the other learned literals second, and returns its level. */
static uint32_t order_learned(Ground *ground) {
  LiteralList *learned = &ground->learned;
  uint32_t latest = 1;
  for (uint32_t index = 2; index < learned->count; index++) {
    if (proposition_of(ground, learned->items[index])->level >
        proposition_of(ground, learned->items[latest])->level)
      latest = index;
  }
  learned->items[1] = learned->items[latest];
  if (latest > 1)
    learned->items[latest] = learned->items[--learned->count];
  return proposition_of(ground, learned->items[1])->level;
}

uint32_t trail_learn(Ground *ground, uint32_t floor) {
  uint32_t level = 0;
  LIST_EACH (literal, ground->conflict) {
    g_assert(truth_of(ground, literal) == TRUTH_FALSE);
    level = MAX(level, proposition_of(ground, literal)->level);
  }
  if (level == 0) {
    ground->is_contradictory = true;
    return 0;
  }
  /* A clause may have been false for a while before it became relevant. */
  trail_backtrack(ground, level);
  resolve(ground);
  uint32_t useful = order_learned(ground);
  trail_backtrack(ground, MAX(useful, MIN(floor, level - 1)));
  Disjuncts *clause = disjuncts_new(ground, CHOOSE_FIRST, ground->learned);
  LIST_PUSH(ground->arena, watchers_of(ground, clause->items[0]), clause);
  LIST_PUSH(ground->arena, watchers_of(ground, clause->items[1]), clause);
  trail_assign(ground, clause->items[0], clause);
  ground->work += clause->count;
  return level;
}
