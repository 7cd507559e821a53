/* Functions, checked on the values: two applications whose arguments have the same values must
 * have the same value. A clash is mended by moving a value if that is harmless, and otherwise by
 * the clause that states this of the two. */
#include "prover/solver/ground/ground_state.h"

/* Moves may undo each other, so only this many rounds make any. */
enum { ROUNDS_WITH_MOVES = 3 };

static uint64_t hash_call(const Quantity *application) {
  uint64_t hash = application->function;
  LIST_EACH (argument, application->arguments)
    hash = (hash * UINT64_C(0x9E3779B97F4A7C15)) ^ (uint64_t)argument->value;
  return (hash * UINT64_C(0x9E3779B97F4A7C15)) >> 32;
}

static bool is_same_call(const Quantity *left, const Quantity *right) {
  if (left->function != right->function || left->arguments.count != right->arguments.count)
    return false;
  LIST_EACH (argument, left->arguments) {
    if (argument->value != right->arguments.items[argument_index]->value)
      return false;
  }
  return true;
}

static bool mend_by_moving(Ground *ground, Quantity *older, Quantity *newer) {
  LIST_EACH (argument, newer->arguments) {
    Quantity *other = older->arguments.items[argument_index];
    if (argument != other &&
        (values_try(ground, argument, argument->home) || values_try(ground, other, other->home)))
      return true;
  }
  return values_try(ground, newer, older->value) || values_try(ground, older, newer->value);
}

static Literal are_equal(Ground *ground, Quantity *left, Quantity *right) {
  Sum difference;
  sum_clear(&difference);
  sum_add_leaf(&difference, 1, left);
  sum_add_leaf(&difference, -1, right);
  return atom_of_sum(ground, &difference, true, 0);
}

/* `f(a) == f(b) || a != b` */
static void state_congruence(Ground *ground, Quantity *older, Quantity *newer) {
  LiteralList literals = {0};
  LIST_PUSH(ground->arena, &literals, are_equal(ground, older, newer));
  LIST_EACH (argument, newer->arguments)
    LIST_PUSH(ground->arena, &literals,
              literal_not(are_equal(ground, argument, older->arguments.items[argument_index])));
  LIST_PUSH(ground->arena, &ground->agenda, disjuncts_new(ground, CHOOSE_FIRST, literals));
}

/* Returns whether a value was moved. */
static bool look_for_clashes(Ground *ground, bool may_move) {
  size_t mask = ((size_t)2 << g_bit_storage(ground->applications.count)) - 1;
  g_autofree Quantity **calls = g_new0(Quantity *, mask + 1);
  bool has_moved = false;
  ground->work += 1 + ground->applications.count / 2;
  LIST_EACH (application, ground->applications) {
    if (application->arguments.count == 0)
      continue;
    size_t slot = hash_call(application) & mask;
    while (calls[slot] && !is_same_call(calls[slot], application))
      slot = (slot + 1) & mask;
    if (!calls[slot])
      calls[slot] = application;
    else if (calls[slot]->value == application->value)
      continue;
    else if (may_move && mend_by_moving(ground, calls[slot], application))
      has_moved = true;
    else
      state_congruence(ground, calls[slot], application);
  }
  return has_moved;
}

bool congruence_holds(Ground *ground) {
  unsigned round = 0;
  while (look_for_clashes(ground, round < ROUNDS_WITH_MOVES) && ground->agenda.count == 0)
    round++;
  return ground->agenda.count == 0;
}
