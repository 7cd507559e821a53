/* Each rule of the optimiser, where it applies and where it must not. That the optimised core
 * means the same is tested by the programs in tests/cases and tests/oracles/generator. */
#include "core/calculus/optimize/optimize.h"
#include "core/calculus/print/print.h"
#include "tests/unit/support/java_program.h"

#include <setjmp.h>

#include <cmocka.h>

typedef struct Listing {
  Arena *arena;
  const char *text;
} Listing;

static void list_control(const Expr *expr, void *context) {
  Listing *listing = context;
  const char *word = NULL;
  if (expr->kind == EXPR_TRY) {
    word = "try";
    LIST_EACH (handler, expr->attempt.handlers)
      word = arena_format(listing->arena, "%s(%s)", word,
                          flow_pattern_name(listing->arena, &handler.pattern));
  } else if (expr->kind == EXPR_IF || expr->kind == EXPR_THROW || expr->kind == EXPR_FAULT) {
    word = expr->kind == EXPR_IF ? "if" : "throw";
  } else if (expr->kind == EXPR_FLOW && expr->flow.flow.kind != FLOW_NORMAL) {
    word = print_expr(listing->arena, expr);
  }
  if (word)
    listing->text =
        arena_format(listing->arena, "%s%s%s", listing->text, listing->text[0] ? " " : "", word);
}

/* The handlers, branches and raises that are left of `code`, outermost first. */
static const char *control_left(JavaClasses *java, const char *code) {
  Method *method = java_method_m(
      java, arena_format(java->arena,
                         "static int shared; static void f() {} double m(int n, boolean b) { %s }",
                         code));
  optimize_method(java->arena, method);
  Listing listing = {java->arena, ""};
  expr_walk(method->body, list_control, &listing);
  return listing.text;
}

static void constants_fold_as_on_the_jvm(void **state) {
  assert_string_equal(control_left(*state, "return (true ? 0.1f : n) + 0.2;"),
                      "ret#0.30000000149011613");
  assert_string_equal(control_left(*state, "if (1 > 2) return 1; return 2;"), "ret#2.0");
  assert_string_equal(control_left(*state, "return 1 / 0;"), "throw");
}

static void a_handler_that_nothing_reaches_is_dropped(void **state) {
  assert_string_equal(control_left(*state, "try { n++; } catch (Error e) { f(); } return 0;"),
                      "ret#0.0");
  assert_string_equal(control_left(*state, "try { f(); } catch (Error e) { f(); } return 0;"),
                      "try(Error) ret#0.0");
}

static void initialising_and_allocating_can_reach_a_handler(void **state) {
  assert_string_equal(control_left(*state, "try { n = shared; } catch (Error e) { } return 0;"),
                      "try(Error) ret#0.0");
  assert_string_equal(
      control_left(*state, "try { int[] a = new int[9]; } catch (Error e) { } return 0;"),
      "try(Error) ret#0.0");
}

static void a_block_contract_keeps_its_handlers(void **state) {
  assert_string_equal(
      control_left(*state, "try { /*@ signals (Error) true; @*/ { n++; } } catch (Error e) { }"
                           "return 0;"),
      "try(Error) ret#0.0");
}

static void a_jump_to_the_end_is_resolved(void **state) {
  assert_string_equal(control_left(*state, "l: { f(); if (b) break l; } return 0;"), "if ret#0.0");
  assert_string_equal(control_left(*state, "l: { if (b) break l; f(); } return 0;"),
                      "try(break l) if brk_1#() ret#0.0");
}

static void a_throw_is_resolved_only_if_its_handler_is_certain(void **state) {
  const char *code = "try { f(); } catch (RuntimeException e) {"
                     "  try { throw e; } catch (%s other) { return 1; } } return 0;";
  JavaClasses *java = *state;
  assert_string_equal(control_left(java, arena_format(java->arena, code, "Exception")),
                      "try(RuntimeException) ret#1.0 ret#0.0");
  assert_string_equal(control_left(java, arena_format(java->arena, code, "ClassCastException")),
                      "try(RuntimeException) try(ClassCastException) throw ret#1.0 ret#0.0");
  assert_string_equal(control_left(java, arena_format(java->arena, code, "Error")),
                      "try(RuntimeException) throw ret#0.0");
}

static void a_finally_after_plain_code_becomes_a_sequence(void **state) {
  assert_string_equal(control_left(*state, "try { n++; } finally { f(); } return 0;"), "ret#0.0");
  assert_string_equal(control_left(*state, "try { if (b) return 1; } finally { f(); } return 0;"),
                      "try(any) if ret#1.0 ret#0.0");
}

static void handlers_fuse_unless_the_inner_one_can_throw(void **state) {
  const char *code =
      "try { try { f(); } catch (Exception e) { %s } } catch (Error e) { } return 0;";
  JavaClasses *java = *state;
  assert_string_equal(control_left(java, arena_format(java->arena, code, "n++;")),
                      "try(Exception)(Error) ret#0.0");
  assert_string_equal(control_left(java, arena_format(java->arena, code, "f();")),
                      "try(Error) try(Exception) ret#0.0");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      JAVA_TEST(constants_fold_as_on_the_jvm),
      JAVA_TEST(a_handler_that_nothing_reaches_is_dropped),
      JAVA_TEST(initialising_and_allocating_can_reach_a_handler),
      JAVA_TEST(a_block_contract_keeps_its_handlers),
      JAVA_TEST(a_jump_to_the_end_is_resolved),
      JAVA_TEST(a_throw_is_resolved_only_if_its_handler_is_certain),
      JAVA_TEST(a_finally_after_plain_code_becomes_a_sequence),
      JAVA_TEST(handlers_fuse_unless_the_inner_one_can_throw),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
