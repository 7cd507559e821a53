/* Bounds on quantities, and the repair of the values that break them.
 *
 * A leaf is moved into its bounds. A sum is mended through a leaf that nothing else depends on,
 * or else by the simplex method, which sees only the sums that have been out of bounds. */
#include "prover/solver/ground/ground_state.h"

static void make_pending(Ground *ground, Quantity *quantity) {
  if (!quantity->is_pending)
    LIST_PUSH(ground->arena, &ground->pending, quantity);
  quantity->is_pending = true;
  ground->has_news = true;
}

static bool is_excluded(Ground *ground, const Quantity *quantity, Integer value) {
  return atom_excluding(ground, quantity, value) != LITERAL_TRUE;
}

static bool is_content(Ground *ground, const Quantity *quantity) {
  Integer value = quantity_value(quantity);
  return quantity_admits(quantity, value) && !is_excluded(ground, quantity, value);
}

static void set_bound(Ground *ground, Quantity *quantity, UndoKind side, Bound bound) {
  Bound *known = side == UNDO_LOWER ? &quantity->lower : &quantity->upper;
  if (side == UNDO_LOWER ? bound.value <= known->value : bound.value >= known->value)
    return;
  LIST_PUSH(ground->arena, &ground->undos, (Undo){*known, side, .quantity = quantity});
  *known = bound;
}

static void exclude(Ground *ground, Quantity *quantity, Bound bound) {
  quantity->exclusions++;
  proposition_of(ground, bound.reason)->exclusions++;
  LIST_PUSH(ground->arena, &ground->undos,
            (Undo){.bound = bound, .kind = UNDO_EXCLUSION, .quantity = quantity});
}

/* False, with a conflict, if the bounds cross, or meet at a value that is excluded. */
static bool has_room(Ground *ground, const Quantity *quantity) {
  if (quantity->lower.value < quantity->upper.value)
    return true;
  bool is_point = quantity->lower.value == quantity->upper.value;
  if (is_point && !is_excluded(ground, quantity, quantity->lower.value))
    return true;
  ground->conflict.count = 0;
  LIST_PUSH(ground->arena, &ground->conflict, literal_not(quantity->lower.reason));
  LIST_PUSH(ground->arena, &ground->conflict, literal_not(quantity->upper.reason));
  if (is_point)
    LIST_PUSH(ground->arena, &ground->conflict,
              atom_excluding(ground, quantity, quantity->lower.value));
  return false;
}

bool values_assume(Ground *ground, Literal atom) {
  const Proposition *proposition = proposition_of(ground, atom);
  Quantity *quantity = proposition->quantity;
  Bound bound = {proposition->constant, atom};
  bool holds = !(atom & 1);
  if (holds)
    set_bound(ground, quantity, UNDO_UPPER, bound);
  if (holds && proposition->is_equation)
    set_bound(ground, quantity, UNDO_LOWER, bound);
  if (!holds && proposition->is_equation)
    exclude(ground, quantity, bound);
  if (!holds && !proposition->is_equation)
    set_bound(ground, quantity, UNDO_LOWER, (Bound){bound.value + 1, atom});
  if (!is_content(ground, quantity))
    make_pending(ground, quantity);
  return has_room(ground, quantity);
}

static void enqueue(Ground *ground, Quantity *sum) {
  if (!sum->is_queued)
    LIST_PUSH(ground->arena, &ground->queue, sum);
  sum->is_queued = true;
}

void values_move(Ground *ground, Quantity *leaf, Integer value) {
  if (leaf->value == value)
    return;
  LIST_PUSH(ground->arena, &ground->moves, (Move){leaf->value, leaf});
  leaf->value = value;
  if (leaf->exclusions > 0)
    make_pending(ground, leaf);
  ground->work += 1 + leaf->uses.count / 2;
  LIST_EACH (sum, leaf->uses) {
    if (sum->exclusions > 0)
      make_pending(ground, sum);
    enqueue(ground, sum);
  }
}

bool values_try(Ground *ground, Quantity *leaf, Integer value) {
  Integer before = leaf->value;
  if (value == before || integer_magnitude(value) > LARGEST_VALUE)
    return false;
  leaf->value = value;
  bool is_harmless = is_content(ground, leaf);
  ground->work++;
  for (uint32_t left = leaf->uses.count; is_harmless && left > 0; left--)
    is_harmless = is_content(ground, leaf->uses.items[left - 1]);
  if (!is_harmless)
    leaf->value = before;
  return is_harmless;
}

/* Bounds */

/* Mends `sum` by a leaf that is in no other relevant sum, and so not in the tableau. */
static bool mend_alone(Ground *ground, const Quantity *sum, Integer value) {
  Integer change = CLAMP(value, sum->lower.value, sum->upper.value) - value;
  for (uint32_t left = sum->addends.count; left > 0; left--) {
    Addend addend = sum->addends.items[left - 1];
    if (addend.leaf->uses.count > 1 || ABS(addend.coefficient) != 1)
      continue;
    Integer moved = addend.leaf->value + addend.coefficient * change;
    if (quantity_admits(addend.leaf, moved) && integer_magnitude(moved) <= LARGEST_VALUE &&
        !is_excluded(ground, addend.leaf, moved)) {
      values_move(ground, addend.leaf, moved);
      return true;
    }
  }
  return false;
}

static Step mend_bounds(Ground *ground, bool *is_integral) {
  LIST_EACH (quantity, ground->pending) {
    if (!quantity_is_leaf(quantity))
      enqueue(ground, quantity);
    else if (!quantity_admits(quantity, quantity->value))
      values_move(ground, quantity,
                  CLAMP(quantity->home, quantity->lower.value, quantity->upper.value));
  }
  while (ground->queue.count > 0) {
    Quantity *sum = ground->queue.items[--ground->queue.count];
    sum->is_queued = false;
    Integer value = quantity_value(sum);
    ground->work++;
    if (quantity_admits(sum, value) || mend_alone(ground, sum, value))
      continue;
    Step step = simplex_add(ground, sum) ? simplex_solve(ground, is_integral) : STEP_GIVEN_UP;
    if (step != STEP_DONE || !*is_integral)
      return step;
  }
  return STEP_DONE;
}

static void take_moves_back(Ground *ground) {
  while (ground->moves.count > 0) {
    Move move = ground->moves.items[--ground->moves.count];
    move.leaf->value = move.before;
  }
  LIST_EACH (sum, ground->queue)
    sum->is_queued = false;
  ground->queue.count = 0;
}

/* Exclusions */

static bool nudge_leaf(Ground *ground, Quantity *leaf) {
  return values_try(ground, leaf, leaf->home) || values_try(ground, leaf, leaf->value + 1) ||
         values_try(ground, leaf, leaf->value - 1);
}

static bool nudge(Ground *ground, Quantity *quantity) {
  for (uint32_t left = quantity->addends.count; left > 0; left--) {
    if (nudge_leaf(ground, quantity->addends.items[left - 1].leaf))
      return true;
  }
  return quantity_is_leaf(quantity) && nudge_leaf(ground, quantity);
}

/* `q == k || q < k || q > k` */
static void split(Ground *ground, Quantity *quantity) {
  Integer value = quantity_value(quantity);
  Literal is_equal = atom_excluding(ground, quantity, value);
  Literal is_less = atom_of(ground, quantity, false, value - 1);
  Literal is_greater = literal_not(atom_of(ground, quantity, false, value));
  relevance_open(ground, DISJUNCTS(ground, CHOOSE_EASIEST, is_less, is_greater, is_equal));
}

/* Only the quantities that have an excluded value stay pending. */
static void mend_exclusions(Ground *ground) {
  uint32_t kept = 0;
  LIST_EACH (quantity, ground->pending) {
    bool is_wrong =
        quantity->exclusions > 0 && is_excluded(ground, quantity, quantity_value(quantity));
    quantity->is_pending = is_wrong && (kept > 0 || !nudge(ground, quantity));
    if (quantity->is_pending && kept == 0)
      split(ground, quantity);
    if (quantity->is_pending)
      ground->pending.items[kept++] = quantity;
  }
  ground->pending.count = kept;
}

Step values_mend(Ground *ground) {
  bool is_integral = true;
  Step step = mend_bounds(ground, &is_integral);
  simplex_clear(ground);
  if (step == STEP_DONE && is_integral)
    mend_exclusions(ground);
  else
    take_moves_back(ground);
  ground->moves.count = 0;
  ground->has_news = step != STEP_DONE;
  return step;
}
