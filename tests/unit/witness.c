/* When there is a witness and when there must be none. That they fail on the JVM, and pass once
 * mended, is tested by tests/oracles/witnesses. */
#include "front/report/entry.h"
#include "front/report/repeats.h"
#include "front/witness/oracle/oracle.h"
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

static void a_guess_does_not_blame_a_caller(void **state) {
  Result result = confirmed(*state,
                            RESOURCE "static R lose(int n) { R r = new R(); n = 1 / n; return r; } "
                                     "static void m(int n) { lose(n).close(); }",
                            NULL);
  assert_int_equal(result.suspects.count, 0);
  assert_int_equal(result.verdict, VERDICT_UNKNOWN);
}

static void a_guess_names_the_field_that_close_skips(void **state) {
  Result result = confirmed(*state,
                            "static class B implements AutoCloseable { AutoCloseable a, b; "
                            "B(AutoCloseable a, AutoCloseable b) { this.a = a; this.b = b; } "
                            "public void close() throws Exception { a.close(); b.close(); } }",
                            NULL);
  assert_int_equal(result.findings.count, 2);
  assert_string_equal(LIST_LAST(result.findings).witness->cause, "leak of b in A$B.close()");
}

static void a_suspect_of_another_kind_leaves_room_for_guesses(void **state) {
  Finding other = {FINDING_LOST_EXCEPTION};
  Result closing = confirmed(*state,
                             "static class B implements AutoCloseable { AutoCloseable a, b; "
                             "B(AutoCloseable a, AutoCloseable b) { this.a = a; this.b = b; } "
                             "public void close() throws Exception { a.close(); b.close(); } }",
                             &other);
  assert_int_equal(closing.verdict, VERDICT_FAILED);
  Result opening = confirmed(
      *state, RESOURCE "static void m(int n) { R r = new R(); n = 1 / n; r.close(); }", &other);
  assert_int_equal(opening.verdict, VERDICT_FAILED);
}

static json_t *entry_with_cause(const char *name, const char *cause) {
  return json_pack("{ssssssss s[{sssss{ss}}]}", "class", "A", "name", name, "signature", name,
                   "verdict", "failed", "findings", "kind", "leak", "message", "lost", "witness",
                   "cause", cause);
}

static void a_root_cause_is_reported_once(void **state) {
  (void)state;
  Repeats *repeats = repeats_new();
  json_t *entries = json_pack("[ooo]", entry_with_cause("f()", "one"),
                              entry_with_cause("g()", "other"), entry_with_cause("h()", "one"));
  JSON_EACH (entry, entries) {
    repeats_apply(repeats, entry);
    assert_int_equal(entry_verdict(entry), entry_index < 2 ? VERDICT_FAILED : VERDICT_UNKNOWN);
  }
  assert_string_equal(entry_text(entry_cause(json_array_get(entries, 2)), "message"),
                      "has the fault that is reported for `A.f()`: lost");
  json_decref(entries);
  repeats_free(repeats);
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
      JAVA_TEST(a_guess_does_not_blame_a_caller),
      JAVA_TEST(a_guess_names_the_field_that_close_skips),
      JAVA_TEST(a_suspect_of_another_kind_leaves_room_for_guesses),
      JAVA_TEST(a_root_cause_is_reported_once),
      JAVA_TEST(text_stays_text),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
