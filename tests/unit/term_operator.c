/* Each operator's term, in each of its encodings, against `operator_evaluate`. */
#include "prover/solver/theory/float_lemmas.h"
#include "prover/solver/z3/problem.h"
#include "prover/solver/z3/vector_encoding.h"
#include "prover/term/float_range.h"
#include "prover/term/term_float.h"
#include "prover/term/term_print.h"
#include "prover/term/term_table.h"
#include "tests/unit/support/logic.h"

#include <math.h>

enum { FOLDED_SAMPLES = 400, ENCODED_SAMPLES = 40, SOLVED_SAMPLES = 6, LIMIT = 10000000 };

typedef struct Signature {
  Operator op;
  TypeKind left;
  TypeKind right;
  TypeKind result;
} Signature;

/* An operator on two variables, values for them, and what Java gives. */
typedef struct Sample {
  const Term *term;
  const Term *variables[2];
  const Term *values[2];
  const Term *expected;
} Sample;

typedef void Checker(Logic *logic, Session *session, Sample sample);

static bool takes(Operator op, TypeKind kind) {
  bool is_logical = op >= OP_AND && op <= OP_NOT_EQUAL;
  if (kind == TYPE_BOOLEAN)
    return is_logical || op == OP_NOT;
  if (type_kind_is_float(kind))
    return op <= OP_REMAINDER || operator_is_comparison(op) || op == OP_NEGATE;
  return kind >= TYPE_INT && op != OP_NOT;
}

static const Term *operate(Logic *logic, Signature signature, const Term *const *operands) {
  return term_operate(logic->table, signature.op, ARITHMETIC_WRAPPING, signature.left,
                      signature.result, operands[0],
                      operator_is_unary(signature.op) ? NULL : operands[1]);
}

/* Every other sample has a constant operand, which the simplifier treats apart. */
static Sample draw(Logic *logic, Signature signature, bool has_constant) {
  TermTable *table = logic->table;
  Constant left = logic_random_constant(logic, signature.left);
  Constant right = logic_random_constant(logic, signature.right);
  bool divides = signature.op == OP_DIVIDE || signature.op == OP_REMAINDER;
  if (divides && type_kind_is_integer(right.kind) && right.integer == 0)
    right.integer = -1;
  Sample sample = {
      .variables = {logic_variable(logic, "x", left.kind), logic_variable(logic, "y", right.kind)},
      .values = {term_of_constant(table, left), term_of_constant(table, right)},
      .expected =
          term_of_constant(table, operator_evaluate(signature.op, signature.result, left, right))};
  const Term *operands[] = {sample.variables[0], sample.variables[1]};
  int side = g_rand_boolean(logic->random);
  if (has_constant)
    operands[side] = sample.values[side];
  sample.term = operate(logic, signature, operands);
  return sample;
}

static void check_signature(Logic *logic, Checker *check, Signature signature, int samples) {
  Watchdog *watchdog = watchdog_new();
  Session *session = session_new(logic->table, watchdog, solver_context_meter(logic->context));
  for (int round = 0; round < samples; round++)
    check(logic, session, draw(logic, signature, round % 2));
  session_free(session);
  watchdog_free(watchdog);
}

static void check_all(Logic *logic, Checker *check, int samples) {
  for (TypeKind kind = TYPE_BOOLEAN; kind <= TYPE_DOUBLE; kind++) {
    for (Operator op = OP_ADD; op < OP_CONVERT; op++) {
      TypeKind result = operator_is_comparison(op) ? TYPE_BOOLEAN : kind;
      if (takes(op, kind))
        check_signature(logic, check, (Signature){op, kind, kind, result}, samples);
      if (takes(op, kind) && op >= OP_SHIFT_LEFT && op <= OP_SHIFT_RIGHT_UNSIGNED)
        check_signature(logic, check,
                        (Signature){op, kind, kind == TYPE_INT ? TYPE_LONG : TYPE_INT, kind},
                        samples);
    }
    for (TypeKind result = TYPE_BYTE; kind != TYPE_BOOLEAN && result <= TYPE_DOUBLE; result++)
      check_signature(logic, check, (Signature){OP_CONVERT, kind, kind, result}, samples);
  }
}

static void require(Logic *logic, bool is_right, Sample sample) {
  TermTable *table = logic->table;
  if (!is_right)
    fail_msg("%s should be %s for x = %s, y = %s", term_print(table, sample.term, NULL),
             term_print(table, sample.expected, NULL), term_print(table, sample.values[0], NULL),
             term_print(table, sample.values[1], NULL));
}

static void check_folding(Logic *logic, G_GNUC_UNUSED Session *session, Sample sample) {
  const Term *folded =
      term_substitute(logic->table, sample.term, (TermList){sample.variables, 2, 0},
                      (TermList){sample.values, 2, 0});
  require(logic, folded == sample.expected, sample);
  require(logic, range_within(sample.expected->range, sample.term->range), sample);
}

static void constants_fold_as_on_the_jvm(void **state) {
  check_all(*state, check_folding, FOLDED_SAMPLES);
}

static Outcome solve_with(Logic *logic, Problem *problem, Sample sample, bool is_expected) {
  const Term *agrees = term_equal(logic->table, sample.term, sample.expected);
  problem_push(problem);
  problem_assume(problem, is_expected ? agrees : term_not(logic->table, agrees));
  Outcome outcome = problem_check(problem, LIMIT, false).outcome;
  problem_pop(problem, 1);
  return outcome;
}

/* The lemmas must allow Java's value; an operator that is not abstracted, only that. */
static void check_integers(Logic *logic, Session *session, Sample sample) {
  for (int is_nonlinear = 0; is_nonlinear < 2; is_nonlinear++) {
    Encoding *encoding = encoding_new(session, is_nonlinear);
    Problem *problem = problem_new(session, encoding, INSTANCES_BY_TRIGGERS);
    for (int side = 0; side < 2; side++)
      problem_assume(problem,
                     term_equal(logic->table, sample.variables[side], sample.values[side]));
    require(logic, solve_with(logic, problem, sample, true) == OUTCOME_SATISFIABLE, sample);
    if (!(sample.term->theories & ~(is_nonlinear ? THEORY_NONLINEAR : 0)))
      require(logic, solve_with(logic, problem, sample, false) == OUTCOME_UNSATISFIABLE, sample);
    problem_free(problem);
    encoding_free(encoding);
    if (!(sample.term->theories & THEORY_NONLINEAR))
      break;
  }
}

static void the_integer_encoding_agrees(void **state) {
  check_all(*state, check_integers, SOLVED_SAMPLES);
}

static void check_vectors(Logic *logic, Session *session, Sample sample) {
  if (sample.term->kind == TERM_FLOAT && sample.term->operation == FLOAT_REMAINDER)
    return; /* known only by intervals */
  Z3_context z3 = session->z3;
  VectorEncoding encoding = vector_encoding_new(session);
  Z3_ast agrees = vector_compare(&encoding, TERM_EQUAL, sample.term, sample.expected);
  for (int side = 0; side < 2; side++) {
    Z3_ast variable = vector_encode(&encoding, sample.variables[side]);
    Z3_ast value = vector_encode(&encoding, sample.values[side]);
    Z3_sort sort = Z3_get_sort(z3, variable);
    if (sample.values[side]->sort == SORT_INTEGER)
      value = session_numeral(session, sample.values[side]->integer, sort);
    agrees = Z3_substitute(z3, agrees, 1, &variable, &value);
  }
  require(logic, Z3_get_bool_value(z3, Z3_simplify(z3, agrees)) == Z3_L_TRUE, sample);
  vector_encoding_free(&encoding);
}

static void the_vector_encoding_agrees(void **state) {
  check_all(*state, check_vectors, ENCODED_SAMPLES);
}

/* Intervals */

static Range random_range_around(Logic *logic, TypeKind kind, const Term *value) {
  Range range = value->range;
  for (int more = g_rand_int_range(logic->random, 0, 3); more > 0; more--)
    range = range_hull(range,
                       term_of_constant(logic->table, logic_random_constant(logic, kind))->range);
  return range;
}

static Range range_under(const Term *term, Sample sample, const Range *ranges) {
  for (int side = 0; side < 2; side++) {
    if (term == sample.variables[side])
      return ranges[side];
  }
  g_autofree Range *operands = g_new(Range, term->operands.count);
  LIST_EACH (operand, term->operands)
    operands[operand_index] = range_under(operand, sample, ranges);
  return term_range_given(term, operands);
}

static TypeKind kind_of(const Term *variable) {
  TypeKind kind = TYPE_BOOLEAN;
  while (term_sort_of(kind) != variable->sort ||
         !range_within(variable->range, term_range_of(kind)))
    kind++;
  return kind;
}

static void check_intervals(Logic *logic, G_GNUC_UNUSED Session *session, Sample sample) {
  Range ranges[2];
  for (int side = 0; side < 2; side++)
    ranges[side] = random_range_around(logic, kind_of(sample.variables[side]), sample.values[side]);
  require(logic, range_within(sample.expected->range, range_under(sample.term, sample, ranges)),
          sample);
}

static void intervals_hold_the_value(void **state) {
  check_all(*state, check_intervals, FOLDED_SAMPLES);
}

/* C's `pow` gives 1 for some powers of 1 and -1 where Java's gives NaN. */
static double java_power(double base, double exponent) {
  return fabs(base) == 1 && !isfinite(exponent) ? NAN : pow(base, exponent);
}

/* The C library's functions are within one ulp too, so they stand in for a JVM's. */
static void math_functions_lie_in_their_intervals(void **state) {
  static const struct {
    const char *name;
    double (*function)(double);
  } FUNCTIONS[] = {{"abs", fabs}, {"sqrt", sqrt}, {"floor", floor}, {"ceil", ceil}, {"rint", rint},
                   {"sin", sin},  {"cos", cos},   {"exp", exp},     {"log", log},   {"pow", NULL}};
  Logic *logic = *state;
  TermTable *table = logic->table;
  for (size_t round = 0; round < 5 * FOLDED_SAMPLES * G_N_ELEMENTS(FUNCTIONS); round++) {
    size_t index = round % G_N_ELEMENTS(FUNCTIONS);
    Sample sample = draw(logic, (Signature){OP_ADD, TYPE_DOUBLE, TYPE_DOUBLE, TYPE_DOUBLE}, false);
    double (*function)(double) = FUNCTIONS[index].function;
    double first = sample.values[0]->real;
    sample.term = term_library_function(table, "java.lang.Math", FUNCTIONS[index].name,
                                        (TermList){sample.variables, function ? 1 : 2, 0});
    sample.expected = term_real(
        table, SORT_DOUBLE, function ? function(first) : java_power(first, sample.values[1]->real));
    check_intervals(logic, NULL, sample);
  }
}

static void order_lemmas_hold(void **state) {
  Logic *logic = *state;
  TermTable *table = logic->table;
  TermList variables = TERMS(logic_read(logic, "d"), logic_read(logic, "d2"),
                             logic_read(logic, "d3"), logic_read(logic, "d4"));
  static const char *const OPERATORS[] = {"+",    "-",    "*",     "/",   "sqrt", "floor",
                                          "ceil", "rint", "float", "int", "long"};
  for (size_t index = 0; index < G_N_ELEMENTS(OPERATORS); index++) {
    const char *spelling = OPERATORS[index];
    bool is_binary = !spelling[1];
    const Term *first =
        logic_read(logic, arena_format(logic->arena, "(%s d %s)", spelling, is_binary ? "d2" : ""));
    const Term *second = logic_read(
        logic, arena_format(logic->arena, "(%s d3 %s)", spelling, is_binary ? "d4" : ""));
    const Term *lemmas = float_order_lemmas(table, TERMS(first, second));
    assert_false(term_is_true(lemmas));
    for (int round = 0; round < (is_binary ? 5 : 1) * FOLDED_SAMPLES; round++) {
      TermList values = {0};
      while (values.count < variables.count)
        LIST_PUSH(logic->arena, &values,
                  term_of_constant(table, logic_random_constant(logic, TYPE_DOUBLE)));
      if (!term_is_true(term_substitute(table, lemmas, variables, values)))
        fail_msg("%s on %s, %s, %s and %s", spelling, term_print(table, values.items[0], NULL),
                 term_print(table, values.items[1], NULL), term_print(table, values.items[2], NULL),
                 term_print(table, values.items[3], NULL));
    }
  }
}

static void an_inexact_function_is_not_one_value(void **state) {
  Logic *logic = *state;
  Range sine = logic_read(logic, "(sin 1.0)")->range;
  assert_in_range(sine.high - sine.low, 2, 5);
  assert_ptr_equal(logic_read(logic, "(exp 0.0)"), logic_read(logic, "1.0"));
  assert_ptr_equal(logic_read(logic, "(pow -2.0 3.0)"), logic_read(logic, "-8.0"));
  assert_ptr_equal(logic_read(logic, "(min -0.0 0.0)"), logic_read(logic, "-0.0"));
  assert_true(term_is_true(logic_read(logic, "(isNaN (max d (/ 0.0 0.0)))")));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      LOGIC_TEST(constants_fold_as_on_the_jvm),
      LOGIC_TEST(the_integer_encoding_agrees),
      LOGIC_TEST(the_vector_encoding_agrees),
      LOGIC_TEST(intervals_hold_the_value),
      LOGIC_TEST(math_functions_lie_in_their_intervals),
      LOGIC_TEST(order_lemmas_hold),
      LOGIC_TEST(an_inexact_function_is_not_one_value),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
