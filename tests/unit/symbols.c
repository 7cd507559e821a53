/* Names of types, inheritance, overriding and implicit members. */
#include "tests/unit/support/java_classes.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static const char *messages_of(JavaClasses *java, const char *text) {
  java_classes_reset(java, (JavaSettings){0});
  java_classes_add(java, "T.java", text);
  return java_classes_messages(java);
}

static const char *class_of_field(JavaClasses *java, const char *class, const char *name) {
  return java_field(java, class, name)->type->symbol->binary_name;
}

static const char *supertype_text(JavaClasses *java, const char *field, const char *ancestor) {
  JavaType *type = java_field(java, "T", field)->type;
  JavaType *supertype = java_as_super(java->table, type, java_class(java, ancestor));
  return supertype ? java_type_text(java->table, supertype) : "none";
}

static const char *methods_named(JavaClasses *java, const char *class, const char *name) {
  return java_methods_text(java, class_find_methods(java->table, java_class(java, class),
                                                    name_intern(java->names, name)));
}

static const char *overridden_by(JavaClasses *java, const char *class, const char *signature) {
  return java_methods_text(java,
                           method_overridden(java->table, java_method(java, class, signature)));
}

static const char *function_of(JavaClasses *java, const char *class) {
  return java_methods_text(java, class_functional_methods(java->table, java_class(java, class)));
}

static void imports_shadow_in_order(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "List.java", "package p; class List {} class Date {} class String {}");
  java_classes_add(java, "T.java",
                   "package p; import java.util.*; import java.sql.Date;"
                   "import static java.util.Map.*; import static java.lang.Thread.State;"
                   "class T { List a; Date b; String c; Set d; Entry e; State f; Long g; }");
  assert_string_equal(class_of_field(java, "p.T", "a"), "p.List");
  assert_string_equal(class_of_field(java, "p.T", "b"), "java.sql.Date");
  assert_string_equal(class_of_field(java, "p.T", "c"), "p.String");
  assert_string_equal(class_of_field(java, "p.T", "d"), "java.util.Set");
  assert_string_equal(class_of_field(java, "p.T", "e"), "java.util.Map$Entry");
  assert_string_equal(class_of_field(java, "p.T", "f"), "java.lang.Thread$State");
  assert_string_equal(class_of_field(java, "p.T", "g"), "java.lang.Long");
  assert_string_equal(java_classes_messages(java), "");
}

static void only_accessible_member_classes_are_inherited(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "T.java",
                   "class Node {} class T extends java.util.HashMap { Node a; Entry b; }");
  assert_string_equal(class_of_field(java, "T", "a"), "Node");
  assert_string_equal(class_of_field(java, "T", "b"), "java.util.Map$Entry");
}

static void headers_may_mention_each_other(void **state) {
  assert_string_equal(
      messages_of(*state, "package p; import static p.B.*;"
                          "class A extends Base<A.Inherited> {} class B extends A {}"
                          "class Base<X> { static class Inherited {} }"
                          "abstract class C extends B.Inherited implements Comparable<C> {}"),
      "");
}

static void supertypes_are_substituted(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "T.java",
                   "import java.util.*; class Rows<R> extends ArrayList<R[]> {}"
                   "class T<V extends Number & List<Long>> {"
                   "Rows<String> a; Rows b; V c; Rows<? extends Number> d; }");
  assert_string_equal(supertype_text(java, "a", "java.lang.Iterable"), "Iterable<String[]>");
  assert_string_equal(supertype_text(java, "b", "java.util.List"), "List");
  assert_string_equal(supertype_text(java, "c", "java.util.Collection"), "Collection<Long>");
  assert_string_equal(supertype_text(java, "d", "java.util.List"), "List<Number[]>");
  assert_string_equal(supertype_text(java, "a", "java.util.Set"), "none");
  assert_ptr_equal(java_erasure(java->table, java_field(java, "T", "c")->type),
                   java_class(java, "java.lang.Number")->erasure);
}

static void inner_classes_take_outer_arguments(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "T.java",
                   "class O<X> { class I<Y> {} } class T extends O<Long> {"
                   "I<String> a; O<Byte>.I<Short> b; O.I c; }");
  assert_string_equal(java_types_text(java->table, java_field(java, "T", "a")->type->arguments),
                      "Long, String");
  assert_string_equal(java_types_text(java->table, java_field(java, "T", "b")->type->arguments),
                      "Byte, Short");
  assert_ptr_equal(java_field(java, "T", "c")->type, java_class(java, "O$I")->erasure);
}

static void overriding_follows_generics(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "T.java",
                   "class A<X> { void f(X x) {} <U extends X> void g(U u) {}"
                   "  <U extends Number> void h(U u) {} private void p() {} }"
                   "class B extends A<String> { void f(String s) {} void f(Long n) {}"
                   "  void g(String s) {} <U extends Thread> void h(U u) {} void p() {} }");
  assert_string_equal(overridden_by(java, "B", "f(String)"), "A.f(X)");
  assert_string_equal(overridden_by(java, "B", "f(Long)"), "");
  assert_string_equal(overridden_by(java, "B", "g(String)"), "A.g(U)");
  assert_string_equal(overridden_by(java, "B", "h(U)"), "");
  assert_string_equal(overridden_by(java, "B", "p()"), "");
  assert_string_equal(methods_named(java, "B", "f"), "B.f(String) B.f(Long)");
  assert_string_equal(methods_named(java, "B", "h"), "B.h(U) A.h(U)");
}

static void overriding_respects_packages(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "A.java", "package p; public class A { void f() {} void g() {} }");
  java_classes_add(java, "B.java", "package p; public class B extends A { public void g() {} }");
  java_classes_add(java, "C.java",
                   "package q; class C extends p.B { public void f() {} public void g() {} }");
  assert_string_equal(overridden_by(java, "q.C", "f()"), "");
  assert_string_equal(overridden_by(java, "q.C", "g()"), "B.g() A.g()");
}

static void dispatch_prefers_classes_then_specific_defaults(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "T.java",
                   "interface I { void f(); static void s() {} }"
                   "interface J extends I { default void f() {} } class Base { public void f() {} }"
                   "class ByDefault implements I, J {} class ByClass extends Base implements J {}");
  MethodSymbol *method = java_method(java, "I", "f()");
  assert_ptr_equal(method_implementation(java->table, method, java_class(java, "ByDefault")),
                   java_method(java, "J", "f()"));
  assert_ptr_equal(method_implementation(java->table, method, java_class(java, "ByClass")),
                   java_method(java, "Base", "f()"));
  assert_string_equal(methods_named(java, "ByClass", "f"), "Base.f()");
  assert_string_equal(methods_named(java, "J", "s"), "");
  assert_string_equal(methods_named(java, "J", "hashCode"), "Object.hashCode()");
  assert_string_equal(methods_named(java, "J", "clone"), "");
}

static void functional_interfaces_have_one_function(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "T.java",
                   "interface A { Object get(); } interface B { String get(); }"
                   "interface Both extends A, B {} interface Two extends A { void put(); }"
                   "interface Other extends Two { default Object get() { return null; } }");
  assert_string_equal(function_of(java, "Both"), "B.get() A.get()");
  assert_string_equal(function_of(java, "Two"), "");
  assert_string_equal(function_of(java, "Other"), "Two.put()");
  assert_string_equal(function_of(java, "java.util.Comparator"), "Comparator.compare(T, T)");
}

static void implicit_members_are_added(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "T.java",
                   "class T {} enum E { A, B {} }"
                   "record R(int x, long... y) { R {} public int x() { return x; } }");
  assert_string_equal(java_methods_text(java, java_class(java, "T")->methods), "T.T()");
  assert_string_equal(java_methods_text(java, java_class(java, "E")->methods),
                      "E.E() E.values() E.valueOf(String)");
  assert_string_equal(java_methods_text(java, java_class(java, "R")->methods),
                      "R.R(int, long...) R.x() R.y() R.equals(Object) R.hashCode() R.toString()");
  assert_string_equal(java_type_text(java->table, java_class(java, "E")->superclass), "Enum<E>");
  assert_int_equal(java_class(java, "E")->modifiers, AST_SEALED);
  assert_int_equal(java_field(java, "E", "B")->ordinal, 1);
}

static void local_classes_are_named_as_by_javac(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "T.java",
                   "class T { void m() { class L {} } static void s() { class L {} } }");
  const char *const methods[] = {"m()", "s()"};
  ClassSymbol *locals[2];
  for (int at = 0; at < 2; at++) {
    const MethodSymbol *method = java_method(java, "T", methods[at]);
    AstClass *declaration = method->declaration->body->statements.items[0]->local_class;
    locals[at] = scope_declare_local_class(java->table, method->scope, declaration, NULL);
  }
  assert_string_equal(locals[0]->binary_name, "T$1L");
  assert_string_equal(locals[1]->binary_name, "T$2L");
  assert_ptr_equal(locals[0]->outer_instance, java_class(java, "T"));
  assert_null(locals[1]->outer_instance);
}

static void a_missing_type_is_one_warning(void **state) {
  JavaClasses *java = *state;
  assert_string_equal(
      messages_of(java, "import org.log.Log; class T extends Log { Log<T> a; Log.Level b; }"),
      "warning: cannot find the type 'org.log.Log'; methods that need it will be unknown\n");
  assert_string_equal(class_missing_ancestor(java->table, java_class(java, "T"))->name, "Log");
}

static void a_missing_type_hides_no_override(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "A.java",
                   "package p; import org.log.Log; public class A { public void f(Log l) {} }");
  java_classes_add(java, "B.java",
                   "package q; import org.log.*; class B extends p.A {"
                   "public void f(Log l) {} public void f(Level l) {} }");
  assert_string_equal(overridden_by(java, "q.B", "f(Log)"), "A.f(Log)");
  assert_string_equal(overridden_by(java, "q.B", "f(Level)"), "");
}

static void bad_declarations_are_errors(void **state) {
  static const char *const CASES[][2] = {
      {"class A extends B {} class B extends A {}", "a class cannot inherit from itself\n"},
      {"interface A extends A {}", "a class cannot inherit from itself\n"},
      {"class A {} class A {}", "the class 'A' is declared twice\n"},
      {"class A { class B {} class B {} }", "the class 'A.B' is declared twice\n"},
      {"class A { int f; long f; }", "the field 'f' is declared twice\n"},
      {"class A<X> { void f(X x) {} void f(Object o) {} }", "'f(Object)' is declared twice\n"},
      {"class A extends String {}", "a final class cannot be extended\n"},
      {"class A implements Thread {}", "an interface is needed here, not a class\n"},
      {"class A<X> extends X {}", "a class is needed here\n"},
      {"class A { Class<A, A> a, b; }", "'Class' takes 1 type argument, not 2\n"},
      {"class A { Class<int> a; }",
       "a type argument cannot be 'int'; it must be a reference type\n"},
      {"class A<X extends Y, Y extends X> {}",
       "the bounds of 'Y' must be classes, or one other type variable\n"},
  };
  for (size_t at = 0; at < G_N_ELEMENTS(CASES); at++)
    assert_string_equal(messages_of(*state, CASES[at][0]), CASES[at][1]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup_teardown(imports_shadow_in_order, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(only_accessible_member_classes_are_inherited,
                                      java_classes_set_up, java_classes_tear_down),
      cmocka_unit_test_setup_teardown(headers_may_mention_each_other, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(supertypes_are_substituted, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(inner_classes_take_outer_arguments, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(overriding_follows_generics, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(overriding_respects_packages, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(dispatch_prefers_classes_then_specific_defaults,
                                      java_classes_set_up, java_classes_tear_down),
      cmocka_unit_test_setup_teardown(functional_interfaces_have_one_function, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(implicit_members_are_added, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(local_classes_are_named_as_by_javac, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(a_missing_type_is_one_warning, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(a_missing_type_hides_no_override, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(bad_declarations_are_errors, java_classes_set_up,
                                      java_classes_tear_down),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
