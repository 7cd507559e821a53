/* `surety entail` from text to answers: the dialect, its limits and its errors. */
#include "front/smtlib/solve.h"

#include <setjmp.h>

#include <cmocka.h>

#define HEAP                                                                                       \
  "(declare-sort Loc 0) (declare-datatypes ((Node 0)) (((node (next Loc)))))"                      \
  "(declare-heap (Loc Node)) (declare-const x Loc) (declare-const y Loc) (declare-const z Loc)"    \
  "(declare-const n Int)\n"

#define SEGMENT                                                                                    \
  HEAP "(define-fun-rec ls ((a Loc) (b Loc)) Bool (or (and (= a b) (_ emp Loc Node))"              \
       " (exists ((u Loc)) (and (distinct a b) (sep (pto a (node u)) (ls u b))))))"

/* The answers, or the first error as `line:column: message`. */
static char *outcome_of(const char *text, size_t length) {
  Arena *arena = arena_new();
  Diagnostics diagnostics = {arena};
  const Source *source = source_from_text(arena, "test.smt2", text, length);
  SmtAnswerList answers = smt_solve(arena, source, &diagnostics);
  GString *outcome = g_string_new(NULL);
  LIST_EACH (answer, answers)
    g_string_append_printf(outcome, "%s%s", answer_index ? " " : "", smt_answer_text(answer));
  LIST_EACH (diagnostic, diagnostics.all) {
    if (diagnostic->severity != SEVERITY_ERROR)
      continue;
    Position at = source_position(source, diagnostic->span.start);
    g_string_append_printf(outcome, "%u:%u: %s", at.line, at.column, diagnostic->message);
    break;
  }
  arena_free(arena);
  return g_string_free(outcome, false);
}

static void expect(const char *text, const char *expected) {
  g_autofree char *outcome = outcome_of(text, strlen(text));
  assert_string_equal(outcome, expected);
}

static void each_check_gets_an_answer(void **state) {
  (void)state;
  expect("", "");
  expect(SEGMENT "(check-sat) (assert (ls x y)) (check-sat) (assert (not (ls x y))) (check-sat)",
         "sat sat unsat");
  expect(SEGMENT "(assert (ls x y)) (push 1) (declare-const w Loc) (assert (= x (as nil Loc)))"
                 "(assert (distinct x y)) (check-sat) (pop 1) (declare-const w Int) (check-sat)"
                 "(check-sat-assuming ((not (ls x y)))) (check-sat) (exit) (check-sat)",
         "unsat sat unsat sat");
}

static void heaps_are_exact(void **state) {
  (void)state;
  expect(HEAP "(assert (pto x (node y))) (assert (not (_ emp Loc Node))) (check-sat)", "sat");
  expect(HEAP "(assert (sep (pto x (node y)) (pto y (node x))))"
              "(push) (assert (not (pto x (node y)))) (check-sat) (pop)"
              "(assert (not (sep (pto x (node y)) true))) (check-sat)",
         "sat unsat");
  expect(HEAP "(assert (sep (pto x (node y)) (pto x (node z)))) (check-sat)", "unsat");
  expect(HEAP "(assert (pto (as nil Loc) (node y))) (check-sat)", "unsat");
}

/* A pure formula holds of every heap, so it does not entail `emp`. */
static void pure_formulas_do_not_describe_the_empty_heap(void **state) {
  (void)state;
  expect(HEAP "(assert (= x y)) (assert (not emp)) (check-sat)", "unknown");
  expect(HEAP "(assert (and (= x y) emp)) (assert (not emp)) (check-sat)", "unsat");
}

static void connectives_are_distributed(void **state) {
  (void)state;
  expect(SEGMENT "(assert (not (=> (ite (= x y) emp (pto x (node y))) (ls x y)))) (check-sat)",
         "unsat");
  expect(SEGMENT "(assert (or (ls x y) (pto x (node y)))) (assert (not (ls x y))) (check-sat)",
         "sat");
  expect(SEGMENT "(assert (ls x y)) (assert (not (or emp (exists ((u Loc))"
                 " (let ((cell (node u))) (sep (pto x cell) (ls u y))))))) (check-sat)",
         "unsat");
}

static void terms_follow_the_standard(void **state) {
  (void)state;
  expect(HEAP "(assert (not (and (= (div (- 7) 2) (- 4)) (= (mod (- 7) 2) 1) (= (- 9 3 2) 4)"
              " (< 1 2 3) (=> false true false) (= (abs (- 2)) (* 1 2))))) (check-sat)",
         "unsat");
  expect(HEAP "(define-fun twice ((k Int)) Int (+ k k)) (assert (= (twice n) 7)) (check-sat)",
         "unsat");
  expect(HEAP "(define-fun twice ((k Int)) Int (+ k k)) (assert (= (twice n) 8)) (check-sat)",
         "sat");
  expect(HEAP "(declare-const cell Node) (assert (and (pto x cell) (= (next cell) y)))"
              "(assert (not (pto x (node y)))) (check-sat)",
         "unsat");
}

static void comments_quotes_and_line_ends_are_read(void **state) {
  (void)state;
  expect("; a ( comment\r\n(set-info :source |a ) \" ;\r\nb|)\t(set-info :note \"a \"\" )\")\r"
         "(declare-const |a b| Int) ; (\r(assert (< |a b| |a b|))(check-sat)",
         "unsat");
}

static void what_is_not_supported_is_unknown(void **state) {
  (void)state;
  expect(HEAP "(check-sat) (assert (wand (pto x (node y)) (pto x (node y)))) (check-sat)",
         "sat unknown");
  expect(SEGMENT "(assert (and (ls x y) (ls y x))) (check-sat)", "unknown");
  expect(SEGMENT "(assert (sep (ls x y) (not (ls y x)))) (check-sat)", "unknown");
  expect(SEGMENT "(assert (forall ((u Loc)) (ls u u))) (check-sat)", "unknown");
  expect(HEAP "(declare-const r Real) (assert (< r 1.5)) (check-sat)", "unknown");
  expect(HEAP "(assert (= (div n 0) 3)) (check-sat)", "unknown");
  expect("(declare-heap (Int Int)) (assert (pto 1 2)) (check-sat)", "unknown");
  expect("(declare-datatype L ((nil) (cons (tail L)))) (assert (= nil (cons nil))) (check-sat)",
         "unknown");
  expect(HEAP "(push) (assert (wand emp emp)) (pop) (check-sat)", "sat");
}

static void malformed_text_is_located(void **state) {
  (void)state;
  expect("(check-sat)\n  (assert (and true", "2:11: this `(` is never closed");
  expect("(check-sat))", "1:12: this `)` closes nothing");
  expect("(set-info :source |open", "1:19: this quoted symbol is never closed");
  expect("(assert 1x)", "1:9: a symbol cannot start with a digit");
  expect("(assert [)", "1:9: this character cannot start a token");
  expect("(prove true)", "1:2: `prove` is not a command");
  expect("(pop 1)", "1:1: expected a number of levels from 0 to 0");
  g_autofree char *deep = g_strnfill(100000, '(');
  expect(deep, "1:1001: parentheses nest more than 1000 deep");
}

static void ill_sorted_text_is_located(void **state) {
  (void)state;
  expect(HEAP "(assert (= x w))", "2:14: `w` is not declared");
  expect(HEAP "(declare-const x Int)", "2:16: `x` is declared already");
  expect(HEAP "(declare-const w Place)", "2:18: the sort `Place` is not declared");
  expect(HEAP "(assert (= x n))", "2:14: expected a term of sort `Loc`, but this is of sort `Int`");
  expect(HEAP "(assert (pto x (node x y)))", "2:16: `node` takes 1 argument, not 2");
  expect(HEAP "(assert (pto n (node x)))",
         "2:14: `declare-heap` has no cells at addresses of sort `Int`");
  expect(SEGMENT "\n(assert (ls x))", "3:9: `ls` takes 2 arguments, not 1");
}

static void bad_predicates_are_refused_by_name(void **state) {
  (void)state;
  expect(HEAP "(define-fun-rec endless ((a Loc)) Bool (exists ((u Loc)) (sep (pto a (node u)) "
              "(endless u))))",
         "2:17: the predicate `endless` is ill-founded: unfolding it never ends");
  expect(HEAP "(define-funs-rec ((ping ((a Loc)) Bool) (pong ((a Loc)) Bool)) ((pong a) (ping a)))",
         "2:20: the predicate `ping` is ill-founded: unfolding it never ends");
  expect(
      HEAP "(define-fun-rec liar ((a Loc)) Bool (or emp (not (liar a))))",
      "2:51: the predicate `liar` is negative: it occurs under a negation in its own definition");
  expect(
      HEAP "(define-fun-rec liar ((a Loc)) Bool (=> (liar a) emp))",
      "2:42: the predicate `liar` is negative: it occurs under a negation in its own definition");
}

/* Each token in turn is dropped, or replaced by one of a few others. */
static void damaged_scripts_get_an_answer_or_an_error(void **state) {
  (void)state;
  static const char script[] = SEGMENT
      "(define-funs-rec ((p ((a Loc) (k Int)) Bool)) ((ite (< k 1) emp (ls a a))))"
      "(define-sort S () Loc) (declare-fun w () S) (push 1)"
      "(assert (let ((v (next (node x)))) (sep (p v (mod n 2)) (pto y (node (as nil Loc))))))"
      "(assert (not (ls x y))) (check-sat)";
  static const char *const replacements[] = {"",     "()",  "x",        "1.5",
                                             "Real", "emp", "(ls x y)", "((x))"};
  for (size_t start = 0, length = 0; script[start]; start += MAX(length, 1)) {
    length = strcspn(script + start, "() \n");
    for (size_t at = 0; length > 0 && at < G_N_ELEMENTS(replacements); at++) {
      g_autofree char *text = g_strdup_printf("%.*s%s%s", (int)start, script, replacements[at],
                                              script + start + length);
      g_autofree char *outcome = outcome_of(text, strlen(text));
      assert_true(*outcome);
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_check_gets_an_answer),
      cmocka_unit_test(heaps_are_exact),
      cmocka_unit_test(pure_formulas_do_not_describe_the_empty_heap),
      cmocka_unit_test(connectives_are_distributed),
      cmocka_unit_test(terms_follow_the_standard),
      cmocka_unit_test(comments_quotes_and_line_ends_are_read),
      cmocka_unit_test(what_is_not_supported_is_unknown),
      cmocka_unit_test(malformed_text_is_located),
      cmocka_unit_test(ill_sorted_text_is_located),
      cmocka_unit_test(bad_predicates_are_refused_by_name),
      cmocka_unit_test(damaged_scripts_get_an_answer_or_an_error),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
