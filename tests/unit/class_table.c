/* Where classes are looked for, and how specs, skeletons and class files are joined. */
#include "tests/unit/support/java_classes.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static const char *find_small_spec(const char *path) {
  if (strcmp(path, "java/lang/Object.spec") == 0)
    return "package java.lang; public class Object {}";
  if (strcmp(path, "java/util/Stack.spec") == 0)
    return "package java.util; public class Stack<T> { /*@ pure @*/ public T peek(); }";
  if (strcmp(path, "java/lang/StringBuilder.spec") == 0)
    return "package java.lang; public final class StringBuilder {}";
  return NULL;
}

static void write_text(JavaClasses *java, const char *name, const char *text) {
  java_classes_write(java, name, text, strlen(text));
}

static void a_class_file_fills_the_gaps_of_a_spec(void **state) {
  JavaClasses *java = *state;
  java_classes_reset(java, (JavaSettings){.find_builtin_spec = find_small_spec});
  assert_int_equal(java_method(java, "java.util.Stack", "peek()")->origin, FROM_BUILTIN);
  assert_int_equal(java_method(java, "java.util.Stack", "push(T)")->origin, FROM_CLASS_FILE);
  assert_string_equal(java_type_text(java->table, java_class(java, "java.util.Stack")->superclass),
                      "Vector<T>");
  assert_ptr_equal(java_class(java, "java.lang.StringBuilder")->superclass,
                   known_type(java->table, KNOWN_OBJECT));
  assert_int_equal(java_method(java, "java.lang.StringBuilder", "length()")->result->kind,
                   JAVA_INT);
}

static void specs_serve_without_a_jdk(void **state) {
  JavaClasses *java = *state;
  java_classes_reset(java,
                     (JavaSettings){.find_builtin_spec = find_small_spec, .has_no_jdk = true});
  assert_string_equal(java_methods_text(java, java_class(java, "java.util.Stack")->methods),
                      "Stack.peek() Stack.Stack()");
  assert_null(class_table_find(java->table, "java.util.Vector"));
}

static void only_given_sources_displace_specs(void **state) {
  JavaClasses *java = *state;
  write_text(java, "java/util/Stack.java", "package java.util; class Stack {}");
  write_text(java, "java/util/Date.java", "package java.util; class Date { class Day {} }");
  JavaSettings settings = {.sourcepath = (const char *[]){java->folder, NULL},
                           .find_builtin_spec = find_small_spec};
  java_classes_reset(java, settings);
  assert_int_equal(java_class(java, "java.util.Date$Day")->origin, FROM_SOURCEPATH);
  assert_int_equal(java_class(java, "java.util.Stack")->origin, FROM_BUILTIN);
  java_classes_reset(java, settings);
  java_classes_add(java, "Stack.java", "package java.util; class Stack {}");
  assert_string_equal(java_methods_text(java, java_class(java, "java.util.Stack")->methods),
                      "Stack.Stack()");
}

static void a_skeleton_joins_its_source_in_either_order(void **state) {
  static const char *const FILES[][2] = {
      {"B.java", "import java.util.List;"
                 "class B<X> { X x; void set(X x, List<X> all) {} class In { void f() {} } }"},
      {"B.spec", "class B<Y> { /*@ ghost int sets; @*/ /*@ nullable @*/ Y x;"
                 "/*@ requires y != null; @*/ void set(Y y, List<Y> all);"
                 "class In { /*@ pure @*/ void f(); } }"}};
  JavaClasses *java = *state;
  for (int first = 0; first < 2; first++) {
    java_classes_reset(java, (JavaSettings){0});
    java_classes_add(java, FILES[first][0], FILES[first][1]);
    java_classes_add(java, FILES[1 - first][0], FILES[1 - first][1]);
    const MethodSymbol *set = java_method(java, "B", "set(X, List<X>)");
    assert_non_null(set->declaration->body);
    assert_non_null(set->specification->contract);
    assert_ptr_equal(set->specification->parameters.items[0]->symbol, set->parameters.items[0]);
    assert_true(java_field(java, "B", "sets")->modifiers & AST_GHOST);
    assert_true(java_field(java, "B", "x")->modifiers & AST_NULLABLE);
    assert_true(java_method(java, "B$In", "f()")->modifiers & AST_PURE);
    assert_string_equal(java_classes_messages(java), "");
  }
}

static void a_skeleton_must_match_its_source(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "B.java", "class B { int n; int f(int a) { return a; } void s() {} }");
  java_classes_add(java, "B.spec",
                   "class B { long n; int m; int f(long a); long f(int a); static void s();"
                   "class In {} }");
  assert_string_equal(java_classes_messages(java), "'B' has no member class 'In'\n"
                                                   "the field 'n' has the type int\n"
                                                   "'B' has no field 'm'\n"
                                                   "'B' has no method 'f(long)'\n"
                                                   "'f(int)' returns int\n"
                                                   "'s()' is not static\n");
}

static void a_skeleton_keeps_what_the_compiled_method_throws(void **state) {
  JavaClasses *java = *state;
  java_classes_add(java, "Reader.spec", "package java.io; public class Reader { int read(); }");
  const MethodSymbol *read = java_method(java, "java.io.Reader", "read()");
  assert_int_equal(read->origin, FROM_SPECS);
  assert_string_equal(java_types_text(java->table, read->throws), "IOException");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup_teardown(a_class_file_fills_the_gaps_of_a_spec, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(specs_serve_without_a_jdk, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(only_given_sources_displace_specs, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(a_skeleton_joins_its_source_in_either_order,
                                      java_classes_set_up, java_classes_tear_down),
      cmocka_unit_test_setup_teardown(a_skeleton_must_match_its_source, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(a_skeleton_keeps_what_the_compiled_method_throws,
                                      java_classes_set_up, java_classes_tear_down),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
