/* The solver on each of its theories. A goal that is proved has a twin that is not. */
#include "prover/solver/solver_state.h"
#include "prover/term/term_print.h"
#include "tests/unit/support/logic.h"

typedef struct Case {
  const char *path;
  const char *follows;
  const char *does_not;
} Case;

static Answer ask(Logic *logic, const char *path, const char *goal, Effort effort) {
  const Path *facts = logic_read_path(logic, path);
  return solver_prove(logic->solver, facts, logic_read(logic, goal), effort);
}

/* The twin must end with a countermodel, not at a limit. */
static void check_cases(Logic *logic, const Case *cases, size_t count) {
  unsigned faults = 0;
  for (const Case *each = cases; each < cases + count; each++) {
    if (ask(logic, each->path, each->follows, EFFORT_FULL) != ANSWER_PROVED) {
      print_error("not proved: %s |- %s\n", each->path, each->follows);
      faults++;
    }
    Answer twin = ask(logic, each->path, each->does_not, EFFORT_FULL);
    if (twin != ANSWER_REFUTED && twin != ANSWER_UNPROVED) {
      print_error("no countermodel: %s |- %s\n", each->path, each->does_not);
      faults++;
    }
  }
  assert_int_equal(faults, 0);
}

#define CHECK_CASES(state, cases) check_cases(*(state), (cases), G_N_ELEMENTS(cases))

static const Case WITHOUT_Z3[] = {
    {"(<= 0 i) (< i n)", "(<= (+. i 1) n)", "(< (+. i 1) n)"},
    {"(<= 0 i) (< i n)", "(< (- n (+. i 1)) (- n i))", "(< (+. i 2) 0)"},
    {"(!= p null) (== p q)", "(!= q null)", "(!= p2 null)"},
    {"(== p q) (== q q2)", "(== p q2)", "(== p p2)"},
    {"(<= 0 x) (!= x 0)", "(> x 0)", "(> x 1)"},
    {"b (=> b (> x 5))", "(> (* 2 x) 11)", "(> (* 2 x) 12)"},
    {"", "(=> (in x 0 10) (< (*. x x) 100))", "(=> (in x 0 12) (< (*. x x) 100))"},
    {"(< x y) (< y x)", "false", NULL},
    {"(<= -100.0 d) (<= d 100.0)", "(<= (sqrt (abs d)) 10.0)", "(< (sqrt (abs d)) 10.0)"},
};

static void assert_only_intervals_worked(const Solver *solver) {
  assert_null(solver->ground);
  assert_null(solver->session);
  assert_true(solver_work(solver) > 0);
}

static void intervals_and_equalities_need_no_z3(void **state) {
  Logic *logic = *state;
  for (size_t index = 0; index < G_N_ELEMENTS(WITHOUT_Z3); index++)
    assert_int_equal(ask(logic, WITHOUT_Z3[index].path, WITHOUT_Z3[index].follows, EFFORT_QUICK),
                     ANSWER_PROVED);
  assert_only_intervals_worked(logic->solver);
  for (size_t index = 0; index < G_N_ELEMENTS(WITHOUT_Z3); index++) {
    if (WITHOUT_Z3[index].does_not)
      check_cases(logic, &WITHOUT_Z3[index], 1);
  }
}

static void linear_arithmetic(void **state) {
  static const Case CASES[] = {
      {"(< x y) (< y z)", "(< (+ x 1) z)", "(< (+ x 2) z)"},
      {"(== x y)", "(== (a x) (a y))", "(== (a x) (a z))"},
      {"(<= 0 x) (<= x y)", "(== (>>> (+. x y) 1) (/ (+ x y) 2))",
       "(== (>> (+. x y) 1) (/ (+ x y) 2))"},
      {"(< x 0)", "(<= (% x 2) 0)", "(== (% x 2) (& x 1))"},
      {"", "(== (+ (* (/ x 7) 7) (% x 7)) x)", "(== (/ x 2) (>> x 1))"},
      {"(!= x -2147483648)", "(>= (if (< x 0) (-. x) x) 0)", "(>= (if (< y 0) (-. y) y) 0)"},
      {"(== y 0)", "(== (/ x y) (/ x 0))", "(<= (/ 1 y) 1)"},
  };
  CHECK_CASES(state, CASES);
}

static void nonlinear_arithmetic(void **state) {
  static const Case CASES[] = {
      {"(> y 0) (>= x 0)", "(in (%. x y) 0 y)", "(in (%. z y) 0 y)"},
      {"(!= y 0)", "(== (+ (* (/ x y) y) (% x y)) x)", "(== (* (/ x y) y) x)"},
      {"(in i 0 m) (in j 0 n)", "(< (+ (* i n) j) (* m n))", "(< (+ (* i m) j) (* m n))"},
      {"(in i 0 m) (in j 0 n) (== k (* m n))", "(in (+. (*. i n) j) 0 k)",
       "(in (+. (*. i n) n) 0 k)"},
      {"(in i 0 n) (< n 1000) (== (* 2 t) (* i (+ i 1)))",
       "(== (* 2 (+. t (+. i 1))) (* (+. i 1) (+ (+. i 1) 1)))",
       "(== (* 2 (+. t i)) (* (+. i 1) (+ (+. i 1) 1)))"},
      {"(>= x 0) (< x y)", "(< (* x x) (* y y))", "(< (*. x x) (*. y y))"},
      {"(> y 0) (>= x 0)", "(<= (* (/. x y) y) x)", "(< (* (/. x y) y) x)"},
  };
  CHECK_CASES(state, CASES);
}

static void bit_operations(void **state) {
  static const Case CASES[] = {
      {"(> n 0)", "(in (& x (-. n 1)) 0 n)", "(in (& x n) 0 n)"},
      {"", "(== (^ (^ x y) y) x)", "(== (| (^ x y) y) x)"},
      {"", "(== (+. (^ x y) (<< (& x y) 1)) (+. x y))", "(== (+. (^ x y) (& x y)) (+. x y))"},
      {"(in n 0 31)", "(> (<< 1 n) n)", "(> (<< 1 (+ n 1)) n)"},
      {"", "(== (*. (*. x 31) 33) (*. x 1023))", "(== (*. (*. x 31) 33) (* x 1023))"},
      {"", "(== (% (*. x 6) 2) 0)", "(== (% (*. x 6) 3) 0)"},
      {"", "(== (<< x 33) (*. x 2))", "(== (<< l 33) (*. l 2))"},
      {"", "(== (< (& (^ x (+. x y)) (^ y (+. x y))) 0) (!= (+. x y) (+ x y)))",
       "(== (< (^ x (+. x y)) 0) (!= (+. x y) (+ x y)))"},
      {"(> x 0)", "(== (& (& x (-. x)) (-. (& x (-. x)) 1)) 0)", "(== (& x (-. x 1)) 0)"},
      {"(forall k (in (a k) 0 1024))", "(< (^ (a i) (a j)) 1024)", "(< (^ (a i) (a j)) 1023)"},
      {"(forall k (== (a k) (& k 85)))", "(== (& (a i) 170) 0)", "(== (& (a i) 171) 0)"},
      {"(forall k (=> (in k 0 n) (== (a k) (* k k)))) (in i 1 n)",
       "(== (- (a i) (a (- i 1))) (- (* 2 i) 1))", "(== (- (a i) (a (- i 1))) (* 2 i))"},
      {"(forall k (>= (a k) 0))", "(>= (| (a i) (a j)) (a i))", "(> (| (a i) (a j)) (a i))"},
  };
  CHECK_CASES(state, CASES);
}

static void floats(void **state) {
  static const Case CASES[] = {
      {"(! (isNaN d))", "(== d d)", "(== d2 d2)"},
      {"(== d 0.0)", "(== (+ d 0.0) d)", "(same (+ d 0.0) d)"},
      {"(== d 0.5)", "(== (* d 2.0) 1.0)", "(!= (* d 2.0) 1.0)"},
      {"(< d d2) (<= d2 d3)", "(< d d3)", "(< d2 d3)"},
      {"(< f f2)", "(> (- f2 f) (float 0))", "(< (- f2 f) (float 1.0e38))"},
      {"(isFinite d)", "(== (- d d) 0.0)", "(== (- d2 d2) 0.0)"},
      {"", "(== (int (double x)) x)", "(== (int (float x)) x)"},
      {"(<= 0.0 d) (< d 1.0)", "(in (int (* d 10.0)) 0 10)", "(in (int (* d 10.0)) 0 9)"},
      {"(isFinite d)", "(<= (abs (sin d)) 1.0)", "(<= (abs (sin d2)) 1.0)"},
      {"(<= 0.0 d) (<= d 3.0)", "(>= (sin d) 0.0)", "(>= (cos d) 0.0)"},
      {"(! (isNaN d))", "(<= (if (> d 1.0) 0.0 (exp d)) 2.72)",
       "(<= (if (> d 1.0) 0.0 (exp d)) 2.71)"},
      {"(>= d 1.0)", "(>= (log d) 0.0)", "(> (log d) 0.0)"},
      {"(<= -3.0 d) (<= d 2.0)", "(<= (pow d 2.0) 9.001)", "(<= (pow d 2.0) 4.001)"},
      {"(isFinite d) (>= d 0.0)", "(< (% d 360.0) 360.0)", "(< (% d2 360.0) 360.0)"},
      {"(! (isNaN d))", "(<= (min d 1.0) 1.0)", "(<= (min d2 1.0) 1.0)"},
  };
  CHECK_CASES(state, CASES);
}

#define SORTED "(forall j k (=> (and (<= 0 j) (< j k) (< k n)) (<= (a p j) (a p k))))"

static void quantifiers(void **state) {
  static const Case CASES[] = {
      {SORTED " (in m 0 n) (< (a p m) x)", "(forall i (=> (in i 0 (+ m 1)) (< (a p i) x)))",
       "(forall i (=> (in i 0 (+ m 2)) (< (a p i) x)))"},
      {"(forall k (=> (in k 0 n) (<= (a p k) (a p (+ k 1))))) (> n 2)", "(<= (a p 0) (a p 3))",
       "(< (a p 0) (a p 3))"},
      {"(forall k (=> (in k 0 n) (== (c p (+ x k)) (a q (+ y k))))) (in i x (+ x n))",
       "(== (c p i) (a q (+ y (- i x))))", "(== (c p i) (a q i))"},
      {"(forall k (> (a (if b p q) k) 0)) b", "(> (a p 7) 0)", "(> (a q 7) 0)"},
      {"(forall k (=> (in k 0 n) (> (if (== k i) x (a p k)) 0))) (in i 0 n)", "(> x 0)", "(> x 1)"},
      {"(in m 0 n)", "(exists k (and (in k 0 n) (== (a p k) (a p m))))",
       "(exists k (and (in k 1 n) (== (a p k) (a p m))))"},
      {"(forall i (=> (in i 0 m) (forall j (=> (in j 0 n) (== (a (prow p i) j) 0))))) (> m 1) (> n "
       "0)",
       "(== (a (prow p 1) 0) 0)", "(== (a (prow p 2) 0) 0)"},
      {"", "(forall k (<= (a p k) 2147483647))", "(forall k (< (a p k) 2147483647))"},
      {"(== (% x 2) 0)", "(exists k (== x (* 2 k)))", "(exists k (== x (* 4 k)))"},
  };
  CHECK_CASES(state, CASES);
}

static void a_matching_loop_ends_with_a_candidate(void **state) {
  const char *endless = "(forall k (< (u k) (u (u2 k)))) (forall k (< (u k) (u (u3 k))))";
  assert_int_equal(ask(*state, endless, "(> (u 0) 0)", EFFORT_QUICK), ANSWER_UNPROVED);
  assert_in_range(ask(*state, endless, "(> (u 0) 0)", EFFORT_FULL), ANSWER_REFUTED,
                  ANSWER_UNPROVED);
}

static void sequences(void **state) {
  static const Case CASES[] = {
      {"(same s (concat (singleton x) s2))", "(== (length s) (+ (length s2) 1))",
       "(== (length s) 1)"},
      {"(same s (concat (singleton x) s2))", "(== (item s 0) x)", "(== (item s 1) x)"},
      {"(same s (concat (singleton x) s2)) (same s (concat (singleton y) s3))",
       "(and (== x y) (same s2 s3))", "(same s s3)"},
      {"(same s (concat (singleton x) s2)) (same s3 (concat s2 (singleton y)))",
       "(same (concat (singleton x) s3) (concat s (singleton y)))",
       "(same (concat s3 (singleton x)) (concat s (singleton y)))"},
      {"(== (length s) 0)", "(same s empty)", "(== (item s 0) 0)"},
      {"(same s (concat (singleton x) s2)) (in i 1 (length s))",
       "(== (item s i) (item s2 (- i 1)))", "(== (item s i) (item s2 i))"},
      {"(forall u (=> (in u 0 (length s)) (> (item s u) 0))) (same s (concat (singleton x) s2))",
       "(forall i (=> (in i 0 (length s2)) (> (item s2 i) 0)))",
       "(forall i (=> (in i 0 (length s2)) (> (item s2 i) 1)))"},
      {"(== (length s) (length s2)) (forall u (=> (in u 0 (length s)) (== (item s u) (item s2 "
       "u))))",
       "(same s s2)", "(same s s3)"},
  };
  CHECK_CASES(state, CASES);
}

static void sums(void **state) {
  static const Case CASES[] = {
      {"(== n 0)", "(== (sum k (in k 0 n) (a p k)) 0)", "(== (sum k (in k 0 m) (a p k)) 0)"},
      {"(in i 0 n) (== u (sum k (in k 0 i) (a p k)))",
       "(== (+ u (a p i)) (sum j (in j 0 (+. i 1)) (a p j)))",
       "(== (+ u (a p i)) (sum j (in j 1 (+. i 1)) (a p j)))"},
      {"(in i 0 n)", "(== (sum k (in k 0 i) (if (== k i) x (a p k))) (sum k (in k 0 i) (a p k)))",
       "(== (sum k (in k 0 n) (if (== k i) x (a p k))) (sum k (in k 0 n) (a p k)))"},
      {"(in i 0 n) (== u (sum k (and (in k 0 i) (> (a p k) 0)) 1))",
       "(== (if (> (a p i) 0) (+ u 1) u) (sum k (and (in k 0 (+ i 1)) (> (a p k) 0)) 1))",
       "(== (+ u 1) (sum k (and (in k 0 (+ i 1)) (> (a p k) 0)) 1))"},
      {"(<= 0 i) (<= i n) (forall k (>= (a p k) 0))",
       "(<= (sum k (in k 0 i) (a p k)) (sum k (in k 0 n) (a p k)))",
       "(< (sum k (in k 0 i) (a p k)) (sum k (in k 0 n) (a p k)))"},
      {"(<= 0 n)", "(<= (sum k (and (in k 0 n) (> (a p k) 0)) 1) n)",
       "(<= (sum k (and (in k 0 m) (> (a p k) 0)) 1) m)"},
      {"(<= 0 m) (<= m n)",
       "(== (+ (sum k (in k 0 m) (a p k)) (sum k (in k m n) (a p k))) (sum k (in k 0 n) (a p k)))",
       "(== (+ (sum k (in k 0 i) (a p k)) (sum k (in k i n) (a p k))) (sum k (in k 0 n) (a p k)))"},
      {"", "(== (sum k (in k 1 5) k) 10)", "(== (sum k (in k 1 5) k) 15)"},
  };
  CHECK_CASES(state, CASES);
}

static const char *model_text(Logic *logic, const char *term) {
  const Term *value = solver_model_value(logic->solver, logic_read(logic, term));
  return value ? term_print(logic->table, value, NULL) : "none";
}

static void countermodels_give_real_values(void **state) {
  Logic *logic = *state;
  assert_int_equal(ask(logic, "(== (a p 3) x)", "(> (+. x 1) x)", EFFORT_FULL), ANSWER_REFUTED);
  assert_string_equal(model_text(logic, "(+. (a p (+ 1 2)) 1)"), "-2147483648");
  assert_string_equal(model_text(logic, "s"), "none");
  assert_int_equal(ask(logic, "(in x 2 y)", "(!= (* x y) 221)", EFFORT_FULL), ANSWER_REFUTED);
  assert_string_equal(model_text(logic, "y"), "17");
  assert_int_equal(ask(logic, "", "(!= (^ x 1431655765) -7)", EFFORT_FULL), ANSWER_REFUTED);
  assert_string_equal(model_text(logic, "x"), "-1431655764");
  assert_int_equal(ask(logic, "(== d 0.0)", "(same (+ d 0.0) d)", EFFORT_FULL), ANSWER_REFUTED);
  assert_string_equal(model_text(logic, "d"), "-0.0");
}

static void countermodels_are_small(void **state) {
  Logic *logic = *state;
  assert_int_equal(ask(logic, "(> (+ x y) 17) (< z -8)", "false", EFFORT_FULL), ANSWER_REFUTED);
  assert_string_equal(model_text(logic, "(* (* x y) z)"), "-729");
}

static void axioms_outlast_the_path_they_were_added_on(void **state) {
  Logic *logic = *state;
  const Path *deep = logic_read_path(logic, "(< x y) (< y z)");
  const Term *goal = logic_read(logic, "(< x w)");
  assert_false(solver_knows(logic->solver, deep, goal));
  solver_add_axiom(logic->solver, logic_read(logic, "(<= y w)"));
  assert_true(solver_knows(logic->solver, deep, goal));
  assert_true(solver_knows(logic->solver, deep->parent, goal));
  assert_false(solver_knows(logic->solver, NULL, goal));
}

/* `if (b_i) n++;` many times over, from an `n` that is only known to be small. */
static void a_long_row_of_branches_needs_no_z3(void **state) {
  enum { BRANCHES = 1000 };
  Logic *logic = *state;
  TermTable *table = logic->table;
  const Term *first = logic_read(logic, "n");
  const Term *count = first;
  for (int branch = 0; branch < BRANCHES; branch++) {
    const Term *bumped = term_operate(table, OP_ADD, ARITHMETIC_WRAPPING, TYPE_INT, TYPE_INT, count,
                                      term_integer(table, 1));
    count = term_if(table, logic_variable(logic, "b", TYPE_BOOLEAN), bumped, count);
  }
  const Path *path = logic_read_path(logic, "(in n 0 1000000)");
  const Term *bumps = term_subtract(table, count, first);
  const Term *bounds = term_and(table, term_less_equal(table, first, count),
                                term_less_equal(table, bumps, term_integer(table, BRANCHES)));
  assert_int_equal(solver_prove(logic->solver, path, bounds, EFFORT_FULL), ANSWER_PROVED);
  assert_only_intervals_worked(logic->solver);
  assert_in_range(term_table_count(table), BRANCHES, 10 * BRANCHES);
  const Term *too_tight = term_less(table, bumps, term_integer(table, BRANCHES));
  assert_int_equal(solver_prove(logic->solver, path, too_tight, EFFORT_FULL), ANSWER_REFUTED);
}

/* Z3's work and its choice of model must not depend on earlier proofs. */
static void answers_repeat(void **state) {
  Logic *logic = *state;
  const char *outcomes[2];
  for (int round = 0; round < 2; round++) {
    Logic fresh = *logic;
    fresh.table = term_table_new(logic->arena);
    fresh.solver = solver_new(logic->context, fresh.table);
    g_hash_table_remove_all(fresh.symbols);
    assert_int_equal(ask(&fresh, "(> x 9) (> y x)", "(!= (% (* x y) 97) 5)", EFFORT_FULL),
                     ANSWER_REFUTED);
    outcomes[round] = arena_format(logic->arena, "%s %" G_GUINT64_FORMAT, model_text(&fresh, "y"),
                                   solver_work(fresh.solver));
    solver_free(fresh.solver);
    term_table_free(fresh.table);
  }
  assert_string_equal(outcomes[0], outcomes[1]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      LOGIC_TEST(intervals_and_equalities_need_no_z3),
      LOGIC_TEST(linear_arithmetic),
      LOGIC_TEST(nonlinear_arithmetic),
      LOGIC_TEST(bit_operations),
      LOGIC_TEST(floats),
      LOGIC_TEST(quantifiers),
      LOGIC_TEST(a_matching_loop_ends_with_a_candidate),
      LOGIC_TEST(sequences),
      LOGIC_TEST(sums),
      LOGIC_TEST(countermodels_give_real_values),
      LOGIC_TEST(countermodels_are_small),
      LOGIC_TEST(axioms_outlast_the_path_they_were_added_on),
      LOGIC_TEST(a_long_row_of_branches_needs_no_z3),
      LOGIC_TEST(answers_repeat),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
