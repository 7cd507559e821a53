/* When there is a witness and when there must be none. That they fail on the JVM, and pass once
 * mended, is tested by tests/harness/witnesses.py. */
#include "front/witness/oracle.h"
#include "tests/unit/support/java_program.h"

#include <setjmp.h>

#include <cmocka.h>

#define RESOURCE "static class R implements AutoCloseable { public void close() { } } "

/* Checks the last of `members` as if the prover had given up on it, with `suspect` if that is set.
 */
static Result confirmed(JavaClasses *java, const char *members, const Finding *suspect) {
  Arena *arena = java->arena;
  Translation translation =
      java_translate(java, arena_format(arena, "class A { %s }", members), false);
  const Method *method = LIST_LAST(translation.methods);
  Result result = {VERDICT_UNKNOWN};
  LIST_PUSH(arena, &result.findings, (Finding){FINDING_LIMIT});
  if (suspect)
    LIST_PUSH(arena, &result.suspects, *suspect);
  WitnessFinder *finder = witness_finder_new(translation.program, (WitnessOptions){0});
  witness_suspect_leak(finder, arena, method, &result);
  witness_confirm(finder, arena, method, &result, WITNESS_SUSPECTS);
  witness_finder_free(finder);
  return result;
}

static const Witness *witness_of(JavaClasses *java, const char *members, FindingKind kind) {
  return LIST_LAST(confirmed(java, members, &(Finding){kind}).findings).witness;
}

static void a_leak_is_sought_where_the_prover_gives_up(void **state) {
  Result result = confirmed(
      *state, RESOURCE "static void m(int n) { R r = new R(); n = 1 / n; r.close(); }", NULL);
  assert_int_equal(result.verdict, VERDICT_FAILED);
  const Witness *witness = LIST_LAST(result.findings).witness;
  assert_string_equal(witness->steps.items[0], "A.m(0);");
  assert_string_equal(witness->observed, "it loses an open `R`");
  assert_null(witness->source);
}

static void a_resource_that_is_handed_on_is_not_lost(void **state) {
  static const char *const METHODS[] = {
      RESOURCE "static R m() { return new R(); }",
      RESOURCE "static R kept; static void m(int n) { kept = new R(); n = 1 / n; }",
      RESOURCE "static void m(int n) { try (R r = new R()) { n = 1 / n; } }",
  };
  for (size_t index = 0; index < G_N_ELEMENTS(METHODS); index++)
    assert_int_equal(confirmed(*state, METHODS[index], NULL).verdict, VERDICT_UNKNOWN);
}

static void a_handled_exception_is_not_lost(void **state) {
  assert_non_null(witness_of(*state,
                             "static int m(int n) { try { n = 1 / n; } finally { return n; } }",
                             FINDING_LOST_EXCEPTION));
  assert_null(witness_of(
      *state,
      "static int m(int n) { try { n = 1 / n; } catch (Exception e) { } finally { return n; } }",
      FINDING_LOST_EXCEPTION));
}

static void a_precondition_is_never_broken(void **state) {
  assert_non_null(witness_of(*state, "static int m(int n) { return 1 / n; }", FINDING_EXCEPTION));
  assert_null(witness_of(
      *state, "/*@ requires n > 0; guarantees nothrow; @*/ static int m(int n) { return 1 / n; }",
      FINDING_EXCEPTION));
}

static void text_stays_text(void **state) {
  JavaClasses *java = *state;
  assert_string_equal(java_string_literal(java->arena, "\"\\u000a\n\u00e9"),
                      "\"\\\"\\\\u000a\\012\\u00e9\"");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      JAVA_TEST(a_leak_is_sought_where_the_prover_gives_up),
      JAVA_TEST(a_resource_that_is_handed_on_is_not_lost),
      JAVA_TEST(a_handled_exception_is_not_lost),
      JAVA_TEST(a_precondition_is_never_broken),
      JAVA_TEST(text_stays_text),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
