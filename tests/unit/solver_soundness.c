/* Seeded random Java expressions, computed by the interpreter's operators at one point. No
 * path that holds at the point may prove a goal that fails there. */
#include "prover/term/term_print.h"
#include "tests/unit/support/logic.h"

enum { QUICK_ROUNDS = 600, FULL_ROUNDS = 40, POOL_SIZE = 12, MAX_FACTS = 5 };

typedef struct Valued {
  const Term *term;
  Constant value;
} Valued;

/* Expressions of one kind, each made of earlier ones, so that facts and goal share parts. */
typedef struct Pool {
  Logic *logic;
  TypeKind kind;
  Valued items[POOL_SIZE];
  int count;
} Pool;

static int below(Pool *pool, int count) {
  return g_rand_int_range(pool->logic->random, 0, count);
}

static Valued pick(Pool *pool) {
  if (below(pool, 4) > 0)
    return pool->items[below(pool, pool->count)];
  Constant constant = logic_random_constant(pool->logic, pool->kind);
  return (Valued){term_of_constant(pool->logic->table, constant), constant};
}

static Valued operate(Pool *pool, Operator op, TypeKind result, Valued left, Valued right) {
  const Term *term = term_operate(pool->logic->table, op, ARITHMETIC_WRAPPING, left.value.kind,
                                  result, left.term, operator_is_unary(op) ? NULL : right.term);
  return (Valued){term, operator_evaluate(op, result, left.value, right.value)};
}

static Valued comparison(Pool *pool) {
  Operator op = OP_EQUAL + below(pool, OP_GREATER_EQUAL - OP_EQUAL + 1);
  Valued left = pick(pool);
  return operate(pool, op, TYPE_BOOLEAN, left, pick(pool));
}

static Valued compound(Pool *pool) {
  Valued left = pick(pool);
  Valued right = pick(pool);
  bool is_float = type_kind_is_float(pool->kind);
  Operator op = below(pool, (is_float ? OP_REMAINDER : OP_XOR) + 1);
  if (!is_float && right.value.integer == 0)
    op = OP_NEGATE;
  switch (below(pool, 6)) {
  case 0: {
    Valued condition = comparison(pool);
    return (Valued){term_if(pool->logic->table, condition.term, left.term, right.term),
                    condition.value.integer ? left.value : right.value};
  }
  case 1: {
    TypeKind between = TYPE_BYTE + below(pool, is_float ? 7 : 5);
    left = operate(pool, OP_CONVERT, between, left, left);
    return operate(pool, OP_CONVERT, pool->kind, left, left);
  }
  case 2:
    return operate(pool, below(pool, 2) ? OP_ADD : OP_SUBTRACT, pool->kind, left, right);
  default:
    return operate(pool, op, pool->kind, left, right);
  }
}

static const Term *true_fact(Pool *pool) {
  Valued fact = comparison(pool);
  if (below(pool, 4) == 0)
    fact = operate(pool, OP_AND + below(pool, 3), TYPE_BOOLEAN, fact, comparison(pool));
  return fact.value.integer ? fact.term : term_not(pool->logic->table, fact.term);
}

static void check_round(Logic *logic, TypeKind kind, int compounds, Effort effort) {
  TermTable *table = logic->table;
  Pool pool = {.logic = logic, .kind = kind};
  for (const char *name = "xyz"; *name; name++) {
    const Term *variable = logic_variable(logic, arena_text(logic->arena, name, 1), kind);
    pool.items[pool.count++] = (Valued){variable, logic_random_constant(logic, kind)};
  }
  for (; compounds > 0; compounds--) {
    Valued next = compound(&pool);
    pool.items[pool.count++] = next;
  }
  const Path *path = NULL;
  for (int facts = below(&pool, MAX_FACTS + 1); facts > 0; facts--)
    path = path_assume(table, path, true_fact(&pool));
  const Term *goal = term_not(table, true_fact(&pool));
  Solver *solver = solver_new(logic->context, table);
  Answer answer = solver_prove(solver, path, goal, effort);
  solver_free(solver);
  if (answer == ANSWER_PROVED)
    fail_msg("%s |- %s",
             term_print(table, term_all(table, path_facts_since(table, path, NULL)), NULL),
             term_print(table, goal, NULL));
}

static void check_in_new_table(Logic logic, TypeKind kind, int compounds, Effort effort) {
  logic.table = term_table_new(logic.arena);
  check_round(&logic, kind, compounds, effort);
  term_table_free(logic.table);
}

static void intervals_and_lemmas_prove_nothing_false(void **state) {
  for (int round = 0; round < QUICK_ROUNDS; round++)
    check_in_new_table(*(Logic *)*state, TYPE_INT + round % 4, 6, EFFORT_QUICK);
}

static void the_exact_theories_prove_nothing_false(void **state) {
  for (int round = 0; round < FULL_ROUNDS; round++)
    check_in_new_table(*(Logic *)*state, round % 2 ? TYPE_INT : TYPE_FLOAT, 4, EFFORT_FULL);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      LOGIC_TEST(intervals_and_lemmas_prove_nothing_false),
      LOGIC_TEST(the_exact_theories_prove_nothing_false),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
