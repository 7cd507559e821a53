/* The well-formedness check: it accepts a lowered body, and names each way to damage one. */
#include "core/calculus/well_formed.h"
#include "tests/unit/support/java_program.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

typedef struct Search {
  ExprKind kind;
  const Expr *found;
} Search;

static void note_first(const Expr *expr, void *context) {
  Search *search = context;
  if (!search->found && expr->kind == search->kind)
    search->found = expr;
}

static Expr *first_of(const Method *method, ExprKind kind) {
  Search search = {kind};
  expr_walk(method->body, note_first, &search);
  assert_non_null(search.found);
  return (Expr *)search.found;
}

static Method *sound_method(JavaClasses *java) {
  Method *method = java_method_m(java, "int m(int n, long wide) {"
                                       "  l: { if (n > 0) break l; int inner = m(n, wide); }"
                                       "  /*@ ghost int g = n; @*/ return n; }");
  assert_null(well_formed_check(java->arena, method));
  return method;
}

static void assert_violation(JavaClasses *java, const Method *method, const char *words) {
  const char *violation = well_formed_check(java->arena, method);
  if (!violation || !strstr(violation, words))
    fail_msg("expected \"%s\", got \"%s\"", words, violation ? violation : "nothing");
}

static void a_variable_needs_its_scope_and_its_slot(void **state) {
  Method *method = sound_method(*state);
  method->slot_count = 2;
  assert_violation(*state, method, "`wide` has no slot of its own");

  method = sound_method(*state);
  Variable stranger = *method->parameters.items[1];
  first_of(method, EXPR_OPERATION)->operation.left.variable = &stranger;
  assert_violation(*state, method, "line 1: `n` is not in scope");
}

static void operands_need_their_kinds(void **state) {
  Method *method = sound_method(*state);
  first_of(method, EXPR_OPERATION)->operation.right.variable = method->parameters.items[2];
  assert_violation(*state, method, "the right operand is long, not int");

  method = sound_method(*state);
  first_of(method, EXPR_IF)->branch.condition.variable = method->parameters.items[1];
  assert_violation(*state, method, "the condition is int, not boolean");

  method = sound_method(*state);
  first_of(method, EXPR_ASSIGN)->assign.target = method->parameters.items[0];
  assert_violation(*state, method, "the value assigned is boolean, not Object");
}

static void a_call_needs_all_its_arguments(void **state) {
  Method *method = sound_method(*state);
  first_of(method, EXPR_CALL)->call.arguments.count--;
  assert_violation(*state, method, "2 arguments for the 3 parameters of `m`");
}

static void only_the_method_s_own_return_may_leave_it(void **state) {
  Method *method = sound_method(*state);
  first_of(method, EXPR_TRY)->attempt.handlers.count = 0;
  assert_violation(*state, method, "nothing catches `break l`");

  method = sound_method(*state);
  method->result = type_plain(TYPE_BOOLEAN);
  first_of(method, EXPR_CALL)->call.method = sound_method(*state);
  assert_violation(*state, method, "the value returned is int, not boolean");
}

static void a_formula_is_evaluated_only_in_ghost_code(void **state) {
  Method *method = sound_method(*state);
  Expr *ghost = first_of(method, EXPR_GHOST);
  *ghost = *ghost->ghost;
  assert_violation(*state, method, "outside ghost code");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      JAVA_TEST(a_variable_needs_its_scope_and_its_slot),
      JAVA_TEST(operands_need_their_kinds),
      JAVA_TEST(a_call_needs_all_its_arguments),
      JAVA_TEST(only_the_method_s_own_return_may_leave_it),
      JAVA_TEST(a_formula_is_evaluated_only_in_ghost_code),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
