/* The printer. A formula must come out as text that reads back as the same formula. */
#include "core/calculus/print/print.h"
#include "tests/unit/support/java_program.h"

#include <setjmp.h>

#include <cmocka.h>

static const char *reprinted(JavaClasses *java, const char *assertion) {
  const Method *method = java_method_m(
      java, arena_format(java->arena,
                         "int f; static int g; /*@ pure @*/ int twice(int k) { return 2 * k; }"
                         "/*@ predicate cell(A c, int v) = c.f |-> v; @*/"
                         "/*@ exits %s; @*/ void m(int x, int y, boolean p, int[] a, A o) { }",
                         assertion));
  return print_formula(java->arena, method->contract->cases.items[0]->exits.items[0]);
}

static void formulas_print_as_they_are_written(void **state) {
  static const char *const FORMULAS[] = {
      "x - (y - 1) == x - y - -x * (y + 2)",
      "(x & 1) == y << 2 + x",
      "(p ==> x > 0) ==> p ==> !(x < y)",
      "(p || x == 0) && p || p == (x == y)",
      "(p ? x : y) + (byte) x > (p ? 1 : p ? 2 : 3)",
      "(\\forall int i, j; i < j; a[i] <= \\old(a[j]) + a.length)",
      "o.twice(this.f) == A.g && o instanceof A && \\fresh(o)",
      "\\typeof(o) <: \\type(A) && \\invariant_for(o)",
      "o.f |-> ?v ** A.g |-> v + 1 ** a[*] |-> _ ** cell(this, _) || emp",
      "\\flow == norm || \\flow <: Exception - RuntimeException || \\flow == Error",
      "(int) \\seq_concat(\\seq_empty, \\seq_singleton(x))[0] == x",
  };
  for (size_t index = 0; index < G_N_ELEMENTS(FORMULAS); index++)
    assert_string_equal(reprinted(*state, FORMULAS[index]), FORMULAS[index]);
}

static void needless_parentheses_go(void **state) {
  assert_string_equal(reprinted(*state, "((x * y) + (x)) > 0 && (p)"), "x * y + x > 0 && p");
}

static void a_method_prints_with_its_contract(void **state) {
  JavaClasses *java = *state;
  const Method *method =
      java_method_m(java, "int f; /*@ requires n > 0; assignable f; guarantees strong except f; @*/"
                          "int m(int n) { try { return n; } finally { f = n; } }");
  assert_string_equal(print_method(java->arena, method), "requires n > 0;\n"
                                                         "assignable this.f;\n"
                                                         "guarantees strong except f;\n"
                                                         "int A.m(A this, int n) {\n"
                                                         "  try ret#n catch (any@%2)#%3 {\n"
                                                         "    this.f := n;\n"
                                                         "    %2#%3\n"
                                                         "  }\n"
                                                         "}\n");
}

static void a_class_prints_its_own_contracts(void **state) {
  JavaClasses *java = *state;
  const Method *method =
      java_method_m(java, "int f; /*@ invariant f >= 0;"
                          "predicate one(A a) = a.f |-> 1 inv a != null;"
                          "lemma open(A a): one(a) |- a.f |-> _; @*/ void m() {}");
  assert_string_equal(print_class_contracts(java->arena, method->owner),
                      "invariant this.f >= 0;\n"
                      "predicate one(A a) = a.f |-> 1 inv a != null;\n"
                      "lemma open(A a): one(a) |- a.f |-> _;\n");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      JAVA_TEST(formulas_print_as_they_are_written),
      JAVA_TEST(needless_parentheses_go),
      JAVA_TEST(a_method_prints_with_its_contract),
      JAVA_TEST(a_class_prints_its_own_contracts),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
