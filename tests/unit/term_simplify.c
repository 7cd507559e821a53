/* The simplifier and the solver against Z3 on seeded random terms; normal forms; printing. */
#include "prover/solver/z3/encoding.h"
#include "prover/term/term_bits.h"
#include "prover/term/term_print.h"
#include "tests/unit/support/logic.h"

enum { ROUNDS = 400, VARIABLES = 3, DEPTH = 3, WIDTH = 4 };

/* One expression built twice: by the constructors, and as written with Z3's own operators.
 * Variables have few values, so that wrap-around is common and Z3 can try them all. */
typedef struct Pair {
  const Term *term;
  Z3_ast written;
} Pair;

typedef struct Generator {
  Logic *logic;
  Watchdog *watchdog;
  Session *session;
  Encoding *encoding;
  Pair variables[VARIABLES];
} Generator;

static Generator generator_new(Logic *logic) {
  static const Range RANGES[VARIABLES] = {{-8, 7}, {0, 5}, {-2, 1}};
  Generator generator = {.logic = logic, .watchdog = watchdog_new()};
  generator.session =
      session_new(logic->table, generator.watchdog, solver_context_meter(logic->context));
  generator.encoding = encoding_new(generator.session, true);
  for (int index = 0; index < VARIABLES; index++) {
    const char *name = arena_format(logic->arena, "%c", 'x' + index);
    const Term *variable = term_variable(logic->table, name, SORT_INTEGER, RANGES[index]);
    generator.variables[index] = (Pair){variable, encoding_of(generator.encoding, variable)};
  }
  return generator;
}

static void generator_free(Generator *generator) {
  encoding_free(generator->encoding);
  session_free(generator->session);
  watchdog_free(generator->watchdog);
}

static int below(Generator *generator, int count) {
  return g_rand_int_range(generator->logic->random, 0, count);
}

static Pair number(Generator *generator, int value) {
  Z3_context z3 = generator->session->z3;
  return (Pair){term_integer(generator->logic->table, value),
                Z3_mk_int(z3, value, Z3_mk_int_sort(z3))};
}

static Z3_ast written_wrap(Generator *generator, Z3_ast value, unsigned width, bool is_signed) {
  Z3_context z3 = generator->session->z3;
  return Z3_mk_bv2int(z3, Z3_mk_int2bv(z3, width, value), is_signed);
}

/* On vectors wide enough for every value here, where Z3's operators truncate as Java's do. */
static Z3_ast by_vectors(Generator *generator, Z3_ast (*operate)(Z3_context, Z3_ast, Z3_ast),
                         Pair left, Pair right) {
  Z3_context z3 = generator->session->z3;
  return Z3_mk_bv2int(
      z3, operate(z3, Z3_mk_int2bv(z3, 64, left.written), Z3_mk_int2bv(z3, 64, right.written)),
      true);
}

static Pair random_boolean(Generator *generator, int depth);

static Pair random_integer(Generator *generator, int depth) {
  TermTable *table = generator->logic->table;
  Z3_context z3 = generator->session->z3;
  if (depth == 0 || below(generator, 6) == 0)
    return below(generator, 3) ? generator->variables[below(generator, VARIABLES)]
                               : number(generator, below(generator, 13) - 6);
  Pair left = random_integer(generator, depth - 1);
  Pair right = random_integer(generator, depth - 1);
  Z3_ast both[] = {left.written, right.written};
  Pair divisor = range_contains(right.term->range, 0) ? number(generator, -3) : right;
  Pair condition = {0};
  switch (below(generator, 12)) {
  case 0:
  case 1:
    return (Pair){term_add(table, left.term, right.term), Z3_mk_add(z3, 2, both)};
  case 2:
    return (Pair){term_subtract(table, left.term, right.term), Z3_mk_sub(z3, 2, both)};
  case 3:
    return (Pair){term_multiply(table, left.term, right.term), Z3_mk_mul(z3, 2, both)};
  case 4:
    return (Pair){term_divide(table, left.term, divisor.term),
                  by_vectors(generator, Z3_mk_bvsdiv, left, divisor)};
  case 5:
    return (Pair){term_remainder(table, left.term, divisor.term),
                  by_vectors(generator, Z3_mk_bvsrem, left, divisor)};
  case 6:
  case 7:
    return (Pair){term_wrap(table, left.term, WIDTH, true),
                  written_wrap(generator, left.written, WIDTH, true)};
  case 8:
    return (Pair){term_bits(table, BITS_AND, left.term, right.term),
                  by_vectors(generator, Z3_mk_bvand, left, right)};
  case 9:
    return (Pair){term_bits(table, BITS_XOR, left.term, right.term),
                  by_vectors(generator, Z3_mk_bvxor, left, right)};
  default:
    condition = random_boolean(generator, depth - 1);
    return (Pair){term_if(table, condition.term, left.term, right.term),
                  Z3_mk_ite(z3, condition.written, left.written, right.written)};
  }
}

static Pair random_comparison(Generator *generator, int depth) {
  TermTable *table = generator->logic->table;
  Z3_context z3 = generator->session->z3;
  Pair left = random_integer(generator, depth);
  Pair right = random_integer(generator, below(generator, depth + 1));
  switch (below(generator, 3)) {
  case 0:
    return (Pair){term_equal(table, left.term, right.term),
                  Z3_mk_eq(z3, left.written, right.written)};
  case 1:
    return (Pair){term_less(table, left.term, right.term),
                  Z3_mk_lt(z3, left.written, right.written)};
  default:
    return (Pair){term_less_equal(table, left.term, right.term),
                  Z3_mk_le(z3, left.written, right.written)};
  }
}

static Pair random_boolean(Generator *generator, int depth) {
  TermTable *table = generator->logic->table;
  Z3_context z3 = generator->session->z3;
  if (depth == 0 || below(generator, 2))
    return random_comparison(generator, depth);
  Pair left = random_boolean(generator, depth - 1);
  Pair right = random_boolean(generator, depth - 1);
  Z3_ast both[] = {left.written, right.written};
  switch (below(generator, 5)) {
  case 0:
    return (Pair){term_not(table, left.term), Z3_mk_not(z3, left.written)};
  case 1:
    return (Pair){term_and(table, left.term, right.term), Z3_mk_and(z3, 2, both)};
  case 2:
    return (Pair){term_or(table, left.term, right.term), Z3_mk_or(z3, 2, both)};
  case 3:
    return (Pair){term_equal(table, left.term, right.term), Z3_mk_eq(z3, both[0], both[1])};
  default: {
    Pair condition = random_boolean(generator, depth - 1);
    return (Pair){term_if(table, condition.term, left.term, right.term),
                  Z3_mk_ite(z3, condition.written, both[0], both[1])};
  }
  }
}

/* An assignment to the variables, as constants. */
typedef struct Point {
  const Term *values[VARIABLES];
} Point;

static Point random_point(Generator *generator) {
  Point point;
  for (int index = 0; index < VARIABLES; index++) {
    Range range = generator->variables[index].term->range;
    point.values[index] = term_integer(
        generator->logic->table, range.low + below(generator, (int)(range.high - range.low + 1)));
  }
  return point;
}

static Integer written_value(Generator *generator, Z3_ast written, Point point) {
  Z3_context z3 = generator->session->z3;
  Z3_ast variables[VARIABLES];
  Z3_ast values[VARIABLES];
  for (int index = 0; index < VARIABLES; index++) {
    variables[index] = generator->variables[index].written;
    values[index] = encoding_of(generator->encoding, point.values[index]);
  }
  Integer value = 0;
  Z3_ast closed = Z3_substitute(z3, written, VARIABLES, variables, values);
  assert_true(session_read(generator->session, Z3_simplify(z3, closed), &value));
  return value;
}

static const Term *folded_value(Generator *generator, const Term *term, Point point) {
  for (int index = 0; index < VARIABLES; index++)
    term = term_substitute(generator->logic->table, term, TERMS(generator->variables[index].term),
                           TERMS(point.values[index]));
  assert_int_equal(term->kind, TERM_CONSTANT);
  return term;
}

static void simplifying_keeps_the_value(void **state) {
  enum { POINTS = 6 };
  Generator generator = generator_new(*state);
  for (int round = 0; round < 2 * ROUNDS; round++) {
    Pair pair = round % 2 ? random_boolean(&generator, DEPTH) : random_integer(&generator, DEPTH);
    for (int tried = 0; tried < POINTS; tried++) {
      Point point = random_point(&generator);
      Integer expected = written_value(&generator, pair.written, point);
      assert_true(range_contains(pair.term->range, expected));
      assert_int_equal(folded_value(&generator, pair.term, point)->integer, expected);
      if (!(pair.term->theories & THEORY_BITS))
        assert_int_equal(
            written_value(&generator, encoding_of(generator.encoding, pair.term), point), expected);
    }
  }
  generator_free(&generator);
}

/* `fact` or its negation, whichever holds at `point`. */
static const Term *true_at(Generator *generator, Pair fact, Point point) {
  bool holds = written_value(generator, fact.written, point);
  return holds ? fact.term : term_not(generator->logic->table, fact.term);
}

/* A path that holds at a point cannot prove what fails there, and the countermodel that
 * comes back must be one by Z3's own arithmetic. */
static void a_false_goal_is_refuted(void **state) {
  Logic *logic = *state;
  TermTable *table = logic->table;
  Generator generator = generator_new(logic);
  for (int round = 0; round < ROUNDS; round++) {
    Point point = random_point(&generator);
    const Path *path = NULL;
    for (int facts = below(&generator, 6); facts > 0; facts--)
      path = path_assume(table, path,
                         true_at(&generator, random_boolean(&generator, facts % DEPTH), point));
    Pair denial = random_boolean(&generator, DEPTH - 1);
    const Term *goal = term_not(table, true_at(&generator, denial, point));
    assert_false(solver_knows(logic->solver, path, goal));
    assert_int_equal(solver_prove(logic->solver, path, goal, EFFORT_FULL), ANSWER_REFUTED);
    Point model;
    for (int index = 0; index < VARIABLES; index++)
      model.values[index] = solver_model_value(logic->solver, generator.variables[index].term);
    assert_int_equal(written_value(&generator, denial.written, model),
                     written_value(&generator, denial.written, point));
  }
  generator_free(&generator);
}

static void equal_terms_are_one_term(void **state) {
  static const char *const SAME[][2] = {
      {"(- (+ x y) y)", "x"},
      {"(-. (+. x y) y)", "x"},
      {"(* (+ x 1) (- y 1))", "(+ (* y x) (- (- y x) 1))"},
      {"(< x y)", "(! (>= x y))"},
      {"(< x y)", "(<= (+ x 1) y)"},
      {"(<= (* 2 x) 7)", "(< x 4)"},
      {"(== (* 2 x) 7)", "false"},
      {"(== p q)", "(== q p)"},
      {"(== (if b 1 2) 2)", "(! b)"},
      {"(if (== p q) p q)", "q"},
      {"(and b (< x y) (>= x y))", "false"},
      {"(+. (byte x) 1)", "(+ (byte x) 1)"},
      {"(byte (short x))", "(byte x)"},
      {"(forall k (< x y))", "(< x y)"},
      {"(concat (concat s empty) (concat s2 s3))", "(concat (concat s s2) s3)"},
      {"(same (concat (singleton x) s) (concat (singleton y) s))", "(== x y)"},
      {"(item (concat (singleton x) s) 0)", "x"},
      {"(sum j (in j 0 n) (a j))", "(sum k (and (<= k (- n 1)) (> k -1)) (a k))"},
  };
  Logic *logic = *state;
  for (size_t index = 0; index < G_N_ELEMENTS(SAME); index++) {
    if (logic_read(logic, SAME[index][0]) != logic_read(logic, SAME[index][1]))
      fail_msg("%s is not %s", SAME[index][0], SAME[index][1]);
  }
}

static void numbers_too_large_to_fold_stay_exact(void **state) {
  Logic *logic = *state;
  const char *huge = "(* (* 4611686018427387904 4611686018427387904) 1024)";
  const Term *above = logic_read(logic, arena_format(logic->arena, "(> (+ %s u) u)", huge));
  const Term *equal = logic_read(logic, arena_format(logic->arena, "(== (* 2 %s) %s)", huge, huge));
  assert_int_equal(solver_prove(logic->solver, NULL, above, EFFORT_FULL), ANSWER_PROVED);
  assert_int_not_equal(solver_prove(logic->solver, NULL, equal, EFFORT_FULL), ANSWER_PROVED);
}

static void equations_are_solved(void **state) {
  Logic *logic = *state;
  TermTable *table = logic->table;
  const Term *unknown = logic_read(logic, "u");
  assert_ptr_equal(term_solve(table, logic_read(logic, "(== (- n u) 1)"), unknown),
                   logic_read(logic, "(- n 1)"));
  assert_null(term_solve(table, logic_read(logic, "(== n (* 2 u))"), unknown));
  assert_null(term_solve(table, logic_read(logic, "(== u (a u))"), unknown));
}

static void terms_print_as_contracts(void **state) {
  static const char *const TEXTS[][2] = {
      {"(< x y)", "x < y"},
      {"(>= x y)", "x >= y"},
      {"(- 3 (+ x (* 2 y)))", "3 - x - 2 * y"},
      {"(- (- x) 1)", "-x - 1"},
      {"(+. x 1)", "(int) (x + 1)"},
      {"(/ (+ x 1) y)", "(x + 1) / y"},
      {"(== (& x y) 0)", "(x & y) == 0"},
      {"(and (or b b2) (!= p null))", "(b || b2) && p != null"},
      {"(if b x (if b2 y 0))", "b ? x : b2 ? y : 0"},
      {"(exists k (== (a k) 0))", "(\\exists int k; a(k) == 0)"},
      {"(sum k (in k 0 n) (a k))", "(\\sum int k; 0 <= k && k < n; a(k))"},
      {"(length (concat s (singleton x)))", "s.length + 1"},
      {"(concat s (singleton x))", "\\seq_concat(s, \\seq_singleton(x))"},
      {"(! (< (sqrt d) 0.5))", "!(Math.sqrt(d) < 0.5)"},
      {"(! (isNaN f))", "!Float.isNaN(f)"},
  };
  Logic *logic = *state;
  for (size_t index = 0; index < G_N_ELEMENTS(TEXTS); index++)
    assert_string_equal(term_print(logic->table, logic_read(logic, TEXTS[index][0]), NULL),
                        TEXTS[index][1]);
}

static void a_huge_term_prints_short(void **state) {
  Logic *logic = *state;
  const Term *term = logic_read(logic, "x");
  const Symbol *function = term_symbol(logic->table, "f", SORT_INTEGER, RANGE_ALL);
  for (int level = 0; level < 200; level++)
    term = term_apply(logic->table, function, TERMS(term, term));
  const char *text = term_print(logic->table, term, NULL);
  assert_in_range(strlen(text), 1, 2000);
  assert_non_null(strstr(text, "…"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      LOGIC_TEST(simplifying_keeps_the_value), LOGIC_TEST(a_false_goal_is_refuted),
      LOGIC_TEST(equal_terms_are_one_term),    LOGIC_TEST(numbers_too_large_to_fold_stay_exact),
      LOGIC_TEST(equations_are_solved),        LOGIC_TEST(terms_print_as_contracts),
      LOGIC_TEST(a_huge_term_prints_short),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
